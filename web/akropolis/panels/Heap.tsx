import { type Kind, KIND_NAMES, KindIcon } from "../art/index.tsx";

/** The Illustrious Architect's hexes, which he keeps but does not lay out. */
export function Heap({ heap }: { heap: [Kind, number][] }) {
  return (
    <span class="ak-heap">
      {heap.map(([kind, count]) => (
        <span key={kind} data-none={count === 0}>
          <KindIcon kind={kind} />
          <b>{count}</b> <small>{KIND_NAMES[kind]}</small>
          {" "}
        </span>
      ))}
    </span>
  );
}
