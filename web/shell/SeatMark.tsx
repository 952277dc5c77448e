/** Each seat has a shape as well as a colour, so that colour is never the only sign. */

const SHAPES = [
  "M-5.5 0a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
  "M-5-5h10v10h-10z",
  "M0-6.5 6.5 5h-13z",
  "M0-7 7 0 0 7-7 0z",
];

export const seatColour = (seat: number) => `var(--seat-${seat % SHAPES.length})`;

export function SeatShape({ seat, x = 0, y = 0 }: { seat: number; x?: number; y?: number }) {
  const shape = SHAPES[seat % SHAPES.length];
  return <path d={shape} fill={seatColour(seat)} transform={`translate(${x} ${y})`} />;
}

export function SeatMark({ seat }: { seat: number }) {
  return (
    <svg class="seat-mark" viewBox="-7 -7 14 14" aria-hidden="true">
      <SeatShape seat={seat} />
    </svg>
  );
}

/** The heading of a seat's column in a sheet. */
export function SeatHeading({ seat, name }: { seat: number; name: string }) {
  return (
    <th scope="col" class="one-line" title={name}>
      <SeatMark seat={seat} /> {name}
    </th>
  );
}
