import type { PadModule } from "../../shell/pad/module.ts";
import { ArtDefs } from "../art/index.tsx";
import { City } from "../city/City.tsx";
import type { RivermountView as View } from "../protocol.ts";
import { Counts } from "./Counts.tsx";
import { drawing, readCity } from "./notation.ts";
import { BoardPainter, Painter } from "./Painter.tsx";
import "./pad.css";

export const pad: PadModule<View> = {
  Frame: ({ children }) => (
    <>
      <ArtDefs />
      {children}
    </>
  ),
  Counts,
  Painter,
  CityEditor: ({ box, city, text, painted }) => (
    <BoardPainter
      {...{ box, text, painted }}
      badge={<span class="pad-progress">{city.progress}</span>}
    />
  ),
  byRound: true,
  Portrait({ box, city: { text }, label }) {
    const { city, builder } = drawing(readCity(text).spaces);
    return <City blocks={box.blocks} {...{ city, builder, label }} />;
  },
};
