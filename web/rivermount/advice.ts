/** One piece of advice for a newcomer, chosen by what they are doing. */

import { parts, type Turn } from "./turn/useTurn.ts";
import type { Builder, RivermountView as View } from "./protocol.ts";

const LESSONS = [
  "Take any Building from the row. This round’s two Goals say which blocks will score.",
  "Select a Goal, a tile or a Service to light up what scores for it.",
  "Fill all four spaces of a block to earn its Boat. Two Boats buy a Service.",
  "Landmarks and Services score again in every round, so early ones are worth most.",
  "Goals score only in their own round. Buildings stay, so build for the later ones too.",
  "Select a rival’s card to see their city. A Building that they need may be worth taking.",
  "When a row runs out, the First Player card passes left and its holder starts the next.",
];

export function advice(view: View, turn: Turn, builder: Builder): string {
  const built = builder.layout.filter(Boolean).length;
  const asked = turn.options.length ? parts(turn.options[0])[0] : null;
  if (!turn.active) return "While you wait, see which Buildings in the row would suit the Goals.";
  if (asked === "tile") {
    return "A tile gives 1 if its Landmark stands where it likes, and 1 for each Building of its types there.";
  }
  if (asked === "service" || view.extras.length) {
    return "A Service gives 2 for each pair of its types anywhere in your city, every round.";
  }
  if (turn.path[0]?.key === "take") {
    return "Pick a space. Where the Building would score this round, a number says how much.";
  }
  if (turn.path.length) {
    return "Nothing is spent until the last step. Cancel leaves everything as it was.";
  }
  if (turn.offers("buy")) {
    return "You have two Boats. A Service bought now scores in every round that is left.";
  }
  if (view.round === view.roundEnds.length) {
    return "This is the last round. Unused Boats give 2 points, and unused tokens 1.";
  }
  if (turn.offers("end")) {
    return builder.tokens
      ? "Each action costs a token, and you may take two a turn. Most turns need none."
      : "You get two more Action tokens each round, and a Boat recovers two used ones.";
  }
  return LESSONS[built % LESSONS.length];
}
