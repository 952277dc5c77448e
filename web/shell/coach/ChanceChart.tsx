/** Each seat's chance to win as a band, over the points that each turn lost. It is a slider. */

import type { Target } from "../game.ts";
import { isSolo } from "../online/seats.ts";
import { seatColour, SeatMark } from "../SeatMark.tsx";
import type { JudgedTurn, Table } from "../protocol.ts";
import { percent, signed, VERDICTS } from "./words.ts";

interface ChanceChartProps {
  table: Table;
  turns: JudgedTurn[];
  turn: JudgedTurn;
  go(number: number): void;
  /** A team's, from the lowest. Its chance hardly moves, so its band is its expected score. */
  targets: Target[];
}

/** Losses are not drawn larger than they would be beside one of this many points. */
const LEAST_SCALE = 8;

export function ChanceChart({ table, turns, turn, go, targets }: ChanceChartProps) {
  const names = table.cooperative ? ["The team"] : table.seats.map(({ name }) => name);
  const count = turns.length;
  // A turn moves the line in the middle of its column, and a deal moves it between two.
  const moments = [
    { x: 0, ...turns[0].before },
    ...turns.flatMap(({ before, after }, index) => [
      { x: index + 0.2, ...before },
      { x: index + 0.8, ...after },
    ]),
    { x: count, ...turns[count - 1].after },
  ];
  const base = targets[0]?.points ?? 0;
  // Nor does the chance of a solo player, whom the coach expects to play on as well as it would.
  const solo = isSolo(table);
  const marks = solo ? [0] : targets.map(({ points }) => points);
  const shown = [...marks, ...moments.map(({ leads }) => base + leads[0])];
  const highest = 1.15 * Math.max(LEAST_SCALE, ...shown);
  const lowest = solo ? Math.min(-highest / 4, 1.15 * Math.min(...shown)) : 0;
  const height = (points: number) => (points - lowest) / (highest - lowest);
  const sum = (shares: number[]) => shares.reduce((total, share) => total + share, 0);
  /** The top of the band of a seat, which lies on those of the seats before it. */
  const edge = (seat: number) =>
    moments.map(({ x, chances, leads }) => {
      const share = marks.length && seat === 0
        ? height(base + leads[0])
        : sum(chances.slice(0, seat + 1)) / (sum(chances) || 1);
      return `${x},${(100 - 100 * share).toFixed(1)}`;
    });
  const levels = marks.length ? marks.map((points) => 100 - 100 * height(points)) : [50];
  const scale = Math.max(LEAST_SCALE, ...turns.map(({ loss }) => loss));
  // Two standard errors, as for a loss.
  const margin = turn.after.error >= 0.25 ? ` ± ${Math.round(2 * turn.after.error)}` : "";
  const chances = names.map((name, seat) => `${name} ${percent(turn.after.chances[seat])}`);

  function point(event: MouseEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    go(1 + Math.floor(count * (event.clientX - left) / width));
  }

  function press(event: KeyboardEvent) {
    const { number } = turn;
    const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5, Home: -count, End: count };
    if (!(event.key in steps)) return;
    event.preventDefault();
    go(number + steps[event.key as keyof typeof steps]);
  }

  return (
    <section class="panel review-chart" aria-label="Chances">
      <header>
        <h2>{table.cooperative ? "Expected score" : solo ? "Expected lead" : "Chances to win"}</h2>
        <ul>
          {(solo ? names.slice(0, 1) : names).map((name, seat) => (
            <li key={seat}>
              <SeatMark seat={seat} />
              <span class="one-line">
                {targets.length
                  ? `${Math.round(base + turn.after.leads[0])}${margin} points. Medal:`
                  : solo
                  ? `${signed(turn.after.leads[0], 0)}${margin} points. Win:`
                  : name}
              </span>
              <b>{percent(turn.after.chances[seat])}</b>
            </li>
          ))}
        </ul>
      </header>
      <div
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label="Turn"
        aria-valuemin={1}
        aria-valuemax={count}
        aria-valuenow={turn.number}
        aria-valuetext={`Turn ${turn.number}, ${table.seats[turn.seat].name}: ${
          VERDICTS[turn.verdict].name
        }. ${turn.cost} Then ${chances.join(", ")}.`}
        style={{ "--count": count, "--at": turn.number - 1 }}
        onKeyDown={press}
        onClick={point}
        onPointerMove={(event) => event.buttons === 1 && point(event)}
      >
        <div class="bands filled">
          <svg viewBox={`0 0 ${count} 100`} preserveAspectRatio="none">
            {names.map((_, seat) => (
              <polygon
                key={seat}
                points={[...edge(seat), ...edge(seat - 1).reverse()].join(" ")}
                style={{ "--seat": seatColour(seat) }}
              />
            ))}
            <path d={levels.map((y) => `M0 ${y}H${count}`).join("")} />
            {names.slice(0, table.cooperative ? 1 : -1).map((_, seat) => (
              <polyline key={seat} points={edge(seat).join(" ")} />
            ))}
          </svg>
          {targets.map(({ name, points }, rank) => (
            <span key={name} class="target" style={{ top: `${levels[rank]}%` }}>
              {name} {points}
            </span>
          ))}
          <div class="names">
            {names.map((name, seat) => <span key={seat} class="one-line">{name}</span>)}
          </div>
        </div>
        <div class="losses">
          {turns.map(({ number, seat, verdict, loss, better }) => (
            <span key={number} data-verdict={verdict} data-fault={!!better}>
              <i style={{ height: `${75 * Math.max(0, loss) / scale}%` }} />
              {better && <SeatMark seat={seat} />}
            </span>
          ))}
        </div>
        <div class="cursor" />
      </div>
      <p class="soft">
        <span>Bars: points lost, up to {Math.ceil(scale)}</span>
        <span>{count} turns</span>
      </p>
    </section>
  );
}
