import type { BoardProps, GameModule, PortraitProps } from "../shell/game.ts";
import { ArtDefs } from "./art/index.tsx";
import { Board } from "./Board.tsx";
import { Picture } from "./city/Picture.tsx";
import { PlazaStars } from "./city/Terrain.tsx";
import { Heap } from "./panels/Heap.tsx";
import { LineLabel } from "./panels/ScoreSheet.tsx";
import { Cover, Rules } from "./rules/index.tsx";
import type { View } from "./view.ts";
import { working } from "./words.ts";

function Table(props: BoardProps<View>) {
  return (
    <PlazaStars.Provider value={props.position.view.stars}>
      <ArtDefs />
      <Board {...props} />
    </PlazaStars.Provider>
  );
}

function Portrait({ position, seat }: PortraitProps<View>) {
  const { hexes, heap } = position.view.builders[seat];
  return (
    <PlazaStars.Provider value={position.view.stars}>
      <ArtDefs />
      {heap ? <Heap heap={heap} /> : <Picture hexes={hexes} label="The finished City" />}
    </PlazaStars.Provider>
  );
}

export const akropolis: GameModule<View> = {
  Board: Table,
  Portrait,
  Cover,
  Rules,
  LineLabel,
  working: (position, seat, line) => working(position.view.builders[seat].sheet[line] ?? [0]),
  credit: "Akropolis is by Jules Messaud, published by Gigamic.",
};
