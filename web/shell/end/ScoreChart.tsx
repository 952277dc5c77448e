import type { Game, Target } from "../game.ts";
import { useMedia } from "../hooks.ts";
import type { Table } from "../protocol.ts";
import { seatColour, SeatShape } from "../SeatMark.tsx";
import { turnNumbers, turnsOf } from "../table/turns.ts";

const HEIGHT = 250;
const MARGIN = { top: 12, right: 14, bottom: 40, left: 34 };
const DASHES = ["none", "8 5", "1 5", "10 5 1 5"];
const MARKS_PER_LINE = 5;

/** Round numbers from at or below `low` to at or above `high`, about five steps apart. */
export function ticks(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 6);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(low / gap);
  const count = Math.max(2, Math.ceil(high / gap) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * gap);
}

function stroke(seat: number) {
  return { stroke: seatColour(seat), "stroke-dasharray": DASHES[seat % DASHES.length] };
}

interface ScoreChartProps {
  game: Game;
  table: Table;
  targets: Target[];
}

/** Each seat's total, or the team's, after every turn. Lines differ in dash and marker too. */
export function ScoreChart({ game, table, targets }: ScoreChartProps) {
  const { log } = table;
  const seats = table.cooperative ? [{ name: "The team" }] : table.seats;
  const width = useMedia("(min-width: 520px)") ? 500 : 330;
  const opening = log[0].seat === null ? log[0].totals : seats.map(() => 0);
  const totals = [opening];
  const numbers = turnNumbers(game, table);
  turnsOf(log).forEach(({ entries }, index) => totals[numbers[index]] = entries.at(-1)!.totals);
  const moves = totals.length - 1;
  const levels = ticks(
    Math.min(0, ...totals.flat()),
    Math.max(...totals.flat(), ...targets.map(({ points }) => points)),
  );
  const [low, high] = [levels[0], levels.at(-1)!];
  const floor = HEIGHT - MARGIN.bottom;
  const x = (move: number) => MARGIN.left + (width - MARGIN.left - MARGIN.right) * move / moves;
  const y = (points: number) => floor - (floor - MARGIN.top) * (points - low) / (high - low);
  const marked = Array.from(
    { length: MARKS_PER_LINE },
    (_, mark) => Math.round(moves * (mark + 1) / MARKS_PER_LINE),
  );
  const story = seats.map(({ name }, seat) =>
    `${name} had ${totals[moves >> 1][seat]} halfway and ended with ${totals[moves][seat]}.`
  );

  return (
    <div class="panel end-chart">
      <h3>Scores over the game</h3>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={story.join(" ")}>
        {levels.map((level) => (
          <g key={level}>
            <path d={`M${x(0)} ${y(level)}H${x(moves)}`} stroke="var(--line)" />
            <text x={x(0) - 8} y={y(level) + 4} text-anchor="end">{level}</text>
          </g>
        ))}
        {ticks(0, moves).filter((move) => move <= moves).map((move) => (
          <text key={move} x={x(move)} y={floor + 18}>{move}</text>
        ))}
        <text x={x(moves / 2)} y={HEIGHT - 4}>Turns</text>
        {targets.map(({ name, points }, rank) => (
          <g key={name} class="end-target">
            <path d={`M${x(0)} ${y(points)}H${x(moves)}`} />
            <text x={x(0) + 4 + 72 * rank} y={y(points) + 13}>{name} {points}</text>
          </g>
        ))}
        {seats.map((_, seat) => (
          <g key={seat}>
            <polyline
              points={totals.map((after, move) => `${x(move)},${y(after[seat])}`).join(" ")}
              {...stroke(seat)}
            />
            {marked.map((move, mark) => (
              <SeatShape key={mark} seat={seat} x={x(move)} y={y(totals[move][seat])} />
            ))}
          </g>
        ))}
      </svg>
      <ul>
        {seats.map(({ name }, seat) => (
          <li class="row" key={seat}>
            <svg viewBox="-26 -8 52 16" aria-hidden="true">
              <polyline points="-25,0 25,0" {...stroke(seat)} />
              <SeatShape seat={seat} />
            </svg>
            <span class="one-line">{name}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
