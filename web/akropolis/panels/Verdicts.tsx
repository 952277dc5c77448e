/** What one line of the sheet makes of each hex: a mark on the hex, and a key to the marks. */

import { hexagon } from "../city/geometry.ts";
import type { ScoredHex } from "../view.ts";
import { LineLabel } from "./ScoreSheet.tsx";

interface VerdictProps {
  line: string;
  hideScores: boolean;
}

const verdict = (hex: ScoredHex) =>
  hex.stone ? "stone" : hex.stars ? "stars" : hex.worth ? "counts" : "fails";
const SIGNS = { stars: "★", stone: "◆", counts: "✓", fails: "✕" };

export function VerdictMark({ hex, line, hideScores }: VerdictProps & { hex: ScoredHex }) {
  if (hex.line !== line) return <path class="ak-dimmed" d={hexagon(undefined, 50.5)} />;
  const figure = !hideScores && (hex.stars || hex.worth) || "";
  return (
    <g class="ak-verdict" data-verdict={verdict(hex)}>
      <path d={hexagon(undefined, 46)} />
      <rect x="-21" y="-17" width="50" height="30" rx="15" />
      <text x="4" y="5.5">{SIGNS[verdict(hex)]}{figure}</text>
    </g>
  );
}

export function VerdictKey({ hexes, line }: { hexes: ScoredHex[]; line: string }) {
  const groups = new Map<string, ScoredHex[]>();
  for (const hex of hexes.filter((hex) => hex.line === line)) {
    groups.set(hex.reason, [...groups.get(hex.reason) ?? [], hex]);
  }
  const rows = [...groups].sort(([, [a]], [, [b]]) => verdict(a).localeCompare(verdict(b)));
  return (
    <div class="ak-key panel">
      <LineLabel line={line} />
      <ul>
        {rows.map(([reason, group]) => (
          <li key={reason} data-verdict={verdict(group[0])}>
            <b>{SIGNS[verdict(group[0])]}</b> {reason} <small>({group.length})</small>
          </li>
        ))}
        {!rows.length && <li>Nothing in this City counts here yet.</li>}
      </ul>
    </div>
  );
}
