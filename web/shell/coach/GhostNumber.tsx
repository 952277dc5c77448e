import "./marks.css";

interface GhostNumberProps {
  x: number;
  y: number;
  /** At 1, it is 26 units wide. */
  size: number;
  index: number;
  chosen: number;
}

/** The number of one of the coach's moves, in a game's drawing. */
export function GhostNumber({ x, y, size, index, chosen }: GhostNumberProps) {
  return (
    <g
      class="coach-number"
      data-chosen={index === chosen}
      transform={`translate(${x} ${y}) scale(${size})`}
    >
      <circle r="13" />
      <text y="5.5">{index + 1}</text>
    </g>
  );
}
