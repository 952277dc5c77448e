import type { GameModule, PortraitProps } from "../shell/game.ts";
import { Cover } from "./art/cover.tsx";
import { ArtDefs } from "./art/index.tsx";
import { Board } from "./Board.tsx";
import { City } from "./city/City.tsx";
import { arrange } from "./city/useArrangement.ts";
import { Diagram, Piece } from "./coach/Diagram.tsx";
import { companion } from "./companion/index.tsx";
import { pad } from "./pad/index.tsx";
import { LineLabel } from "./panels/Sheet.tsx";
import { Rules } from "./rules/index.tsx";
import type { Line, RivermountView as View } from "./protocol.ts";

function Portrait({ position: { view }, seat }: PortraitProps<View>) {
  const builder = view.builders[seat];
  return (
    <div class="rm-portrait">
      <ArtDefs />
      <City
        blocks={view.blocks}
        builder={builder}
        city={arrange(builder.layout)}
        label="The finished city"
      />
    </div>
  );
}

export const rivermount: GameModule<View> = {
  Board,
  countsUp: true,
  Portrait,
  Piece,
  Diagram,
  cards: ({ view }) => view.goals,
  Cover,
  Rules,
  pad,
  companion,
  LineLabel,
  LabelArt: ArtDefs,
  working({ view }, seat, line) {
    if (line === "boats" || line === "tokens") return null;
    return view.builders[seat].rounds.map((lines) => lines[line as Line]).join(" + ");
  },
  credit:
    "Rivermount follows a published game’s rules. Its name and components are this project’s own.",
};
