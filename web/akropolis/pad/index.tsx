import { useMemo } from "preact/hooks";
import type { PadModule } from "../../shell/pad/module.ts";
import { ArtDefs } from "../art/index.tsx";
import { Picture } from "../city/Picture.tsx";
import { PlazaStars } from "../city/Terrain.tsx";
import { Medal } from "../pantheon/art.tsx";
import { altarOn } from "../pantheon/Places.tsx";
import type { View } from "../protocol.ts";
import { CityEditor } from "./CityEditor.tsx";
import { Counts } from "./Counts.tsx";
import { readCity } from "./notation.ts";
import { Painter } from "./Painter.tsx";
import "./pad.css";

export const pad: PadModule<View> = {
  Frame: ({ box, children }) => (
    <PlazaStars.Provider value={box.stars}>
      <ArtDefs />
      {children}
    </PlazaStars.Provider>
  ),
  Counts,
  Painter,
  CityEditor,
  Portrait({ city, options, label }) {
    const hexes = useMemo(() => readCity(city.text, city), [city.text, options.scenario]);
    return (
      <Picture
        hexes={hexes}
        label={label}
        decorate={options.pantheon ? altarOn : undefined}
      />
    );
  },
  Badge: Medal,
};
