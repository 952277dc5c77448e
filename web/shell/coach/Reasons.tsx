import type { Play } from "./answers.ts";

/** A text less its figures. A sentence that still tells points after that is left out. */
function scoreless(text: string): string {
  return text.split(/(?<=\.) /)
    .map((sentence) => sentence.replace(/(: .*\d|, (to whom|worth|and) .*\d+ point).*/, "."))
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
