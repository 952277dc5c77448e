import type { Game } from "../game.ts";
import type { Table } from "../protocol.ts";
import { SeatHeading } from "../SeatMark.tsx";

/** The score sheet, with a column for each seat in `order`. A team has one for all. */
export function Sheet({ game, table, order }: { game: Game; table: Table; order: number[] }) {
  const { position, seats } = table;
  const { scores } = position;
  const lines = [...new Set(scores.flatMap((score) => Object.keys(score.lines)))];
  return (
    <div class="panel">
      <h3>Score sheet</h3>
      <table class="end-sheet" aria-label="Score sheet">
        <thead>
          <tr>
            <td />
            {order.map((seat) => (
              table.cooperative
                ? <th key={seat} scope="col">Team</th>
                : <SeatHeading key={seat} seat={seat} name={seats[seat].name} />
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line}>
              <th scope="row">
                <game.LineLabel line={line} />
              </th>
              {order.map((seat) => (
                <td key={seat}>
                  <small>{game.working(position, seat, line)}</small>{" "}
                  <b>{scores[seat].lines[line] ?? "–"}</b>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {order.map((seat) => (
              <td key={seat} class={position.winners.includes(seat) ? "won" : undefined}>
                {scores[seat].total}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
