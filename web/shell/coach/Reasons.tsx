import type { Play } from "../protocol.ts";

/** Where a reason of either game turns from what a move does to what that is worth. */
const FIGURES = /(: .*\d|, (to whom|worth|and) .*\d+ point|, whose Altar|, for \w+ worth \d).*/;

/** A text less its figures. A sentence that still tells points after that is left out. */
function scoreless(text: string): string {
  return text.split(/(?<=\.) /)
    .map((sentence) => sentence.replace(FIGURES, "."))
    .filter((sentence) => !/\d+ point/.test(sentence))
    .join(" ");
}

/** Why a play is good or bad, and then what it is. */
export function Reasons({ play, hideScores }: { play: Play; hideScores?: boolean }) {
  const told = (text: string) => hideScores ? scoreless(text) : text;
  return (
    <span class="coach-reasons">
      {play.reasons.map(told).map((reason) => reason && <span key={reason}>{`${reason} `}</span>)}
      <small>{told(play.words)}</small>
    </span>
  );
}

/** The parts of a fault's loss, each of which opens with a sentence that sums it up. */
export function Explanation({ play }: { play: Play }) {
  return (
    <ul class="coach-explanation" aria-label="Why">
      {play.reasons.map((reason) => {
        const [, head, rest] = reason.match(/^(.*?\.)(?: (.*))?$/s) ?? ["", reason];
        return (
          <li key={reason}>
            <b>{head}</b> {rest}
          </li>
        );
      })}
    </ul>
  );
}
