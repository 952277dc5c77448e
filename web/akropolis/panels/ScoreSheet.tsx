/** The live sheet of one seat, and what the held tile would make of it. */

import { type Kind, KindIcon, StoneIcon } from "../art/index.tsx";
import type { Sheet } from "../view.ts";
import { capital, counted, signed, total, working } from "../words.ts";

const EMBLEMS: Record<string, Kind> = {
  houses: "H",
  markets: "M",
  barracks: "B",
  temples: "T",
  gardens: "G",
  quarries: "Q",
};

export function LineLabel({ line }: { line: string }) {
  return (
    <span class="ak-line-label">
      {line in EMBLEMS ? <KindIcon kind={EMBLEMS[line]} /> : <StoneIcon />}
      <span>{capital(line)}</span>
    </span>
  );
}

interface ScoreSheetProps {
  name: string;
  sheet: Sheet;
  changes: Sheet;
  hideScores: boolean;
  /** The line that stays lit when the pointer leaves. */
  kept: string | null;
  onKeep(line: string | null): void;
  onPoint(line: string | null): void;
}

function Change({ by }: { by: number }) {
  return <span class="change" data-sign={Math.sign(by)}>{by ? signed(by) : ""}</span>;
}

export function ScoreSheet(props: ScoreSheetProps) {
  const { name, sheet, changes, hideScores, kept, onKeep, onPoint } = props;
  const after = { ...sheet, ...changes };
  return (
    <section class="ak-sheet panel" aria-label={`Score sheet of ${name}`}>
      <h2>
        <span>{name}</span>
        <small>{hideScores ? "Scores show at the end" : "value × stars"}</small>
      </h2>
      {Object.entries(after).map(([line, figures]) => {
        const [points, value, stars] = figures;
        const sum = working(figures) ? `value ${value} times ${counted(stars!, "star")}, ` : "";
        return (
          <button
            key={line}
            type="button"
            class="ak-line"
            aria-label={capital(line) + (hideScores ? "" : `: ${sum}${counted(points, "point")}`)}
            aria-pressed={kept === line}
            data-changed={!hideScores && line in changes}
            onClick={() => onKeep(kept === line ? null : line)}
            onPointerEnter={(event) => event.pointerType === "mouse" && onPoint(line)}
            onPointerLeave={() => onPoint(null)}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && onPoint(line)}
            onBlur={() => onPoint(null)}
          >
            <LineLabel line={line} />
            {!hideScores && (
              <>
                <span class="working">{working(figures)}{working(figures) && <i>★</i>}</span>
                <Change by={points - sheet[line][0]} />
                <b class="points">{points}</b>
              </>
            )}
          </button>
        );
      })}
      {!hideScores && (
        <p class="ak-total">
          <span>Total</span>
          <Change by={total(after) - total(sheet)} />
          <b class="points">{total(after)}</b>
        </p>
      )}
    </section>
  );
}
