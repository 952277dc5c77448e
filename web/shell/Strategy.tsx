/** What the strategy pages share. benchmarks/strategy.py writes their data. */

import type { ComponentChildren } from "preact";
import "./strategy.css";

/** By column, a mean and the half-width of its 95% interval. Null where it was too rare. */
export type Figure = Record<string, number[] | null>;

const written = (value: number, digits: number) =>
  (Number(value.toFixed(digits)) + 0).toFixed(digits).replace("-", "−");

/** The mean of some columns, for a sentence. */
export function about(figure: Figure, columns: string[], digits = 0): string {
  const means = columns.flatMap((column) => figure[column]?.[0] ?? []);
  return written(means.reduce((sum, mean) => sum + mean, 0) / means.length, digits);
}

interface ChartProps {
  caption: string;
  figure: Figure;
  /** After each number. */
  unit?: string;
  digits?: number;
}

/** A bar for each column, with its interval. */
function Chart({ caption, figure, unit = "", digits = 1 }: ChartProps) {
  const ends = Object.values(figure).flatMap((it) => it ? [it[0] - it[1], it[0] + it[1]] : []);
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const share = (value: number) => `${100 * value / (most - least)}%`;
  const between = (a: number, b: number) => (
    { bottom: share(Math.min(a, b) - least), height: share(Math.abs(a - b)) }
  );
  return (
    <figure class="strategy-chart panel">
      <figcaption>{caption}</figcaption>
      <dl>
        {Object.entries(figure).map(([column, it]) => (
          <div key={column}>
            <dt>{column}</dt>
            <dd>
              {it ? <b>{written(it[0], digits)}{unit}</b> : <small>rare</small>}
              <span class="plot">
                <i class="zero" style={between(0, 0)} />
                {it && <i class="bar" style={between(0, it[0])} />}
                {it && <i class="interval" style={between(it[0] - it[1], it[0] + it[1])} />}
              </span>
              {it && <span class="visually-hidden">, give or take {it[1]}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

/** One piece of advice, beside the figures that it rests on. */
export function Advice(
  { title, children, ...chart }: ChartProps & { title: string; children: ComponentChildren },
) {
  return (
    <div class="strategy-advice">
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
      <Chart {...chart} />
    </div>
  );
}

export function StrategyChapter(
  { games, children }: { games: number; children: ComponentChildren },
) {
  return (
    <section>
      <h2>Strategy</h2>
      <p>
        These figures come from {games}{" "}
        two-player games of the Master against itself. A piece’s worth is what it adds to your final
        lead, when one position is played out with and without it on the same deals. The thin line
        on a bar shows how far chance may have moved it.
      </p>
      {children}
    </section>
  );
}
