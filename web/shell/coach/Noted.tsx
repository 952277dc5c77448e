/** The outline of the places on a board that the coach's reasons speak of. */
export function Noted({ d }: { d: string }) {
  return (
    <g class="coach-noted">
      <path d={d} />
      <path d={d} />
    </g>
  );
}
