/** The kinds of hex, with their names and colours. */

export type District = "H" | "M" | "B" | "T" | "G";
type Plaza = `${District}*`;
export type Kind = "Q" | District | Plaza;
/** Some of Athena's Mini-tiles are two Districts in one hex. */
export type Split = `${District}/${District}`;
export type AnyKind = Kind | Split;

interface Colours {
  ground: string;
  dark: string;
  light: string;
}

export const DISTRICTS: District[] = ["H", "M", "B", "T", "G"];

export const KIND_NAMES: Record<Kind, string> = {
  Q: "Quarry",
  H: "House",
  M: "Market",
  B: "Barracks",
  T: "Temple",
  G: "Garden",
  "H*": "House Plaza",
  "M*": "Market Plaza",
  "B*": "Barracks Plaza",
  "T*": "Temple Plaza",
  "G*": "Garden Plaza",
};

const BLUE = { ground: "#56a8dc", dark: "#17508f", light: "#cfe8f7" };
const YELLOW = { ground: "#f4c244", dark: "#875400", light: "#fdeebb" };
const RED = { ground: "#d5523f", dark: "#87211a", light: "#f9d5c9" };
const PURPLE = { ground: "#9166c2", dark: "#4d2a80", light: "#e4d6f4" };
const GREEN = { ground: "#7dbb57", dark: "#235f30", light: "#daeec4" };

export const KIND_COLOURS: Record<Kind, Colours> = {
  Q: { ground: "#b9b7b2", dark: "#5d5c5e", light: "#e9e7e1" },
  H: BLUE,
  M: YELLOW,
  B: RED,
  T: PURPLE,
  G: GREEN,
  "H*": BLUE,
  "M*": YELLOW,
  "B*": RED,
  "T*": PURPLE,
  "G*": GREEN,
};

/** The stars on each colour's Plaza in the standard edition. */
export const STARS: Record<District, number> = { H: 1, M: 2, B: 2, T: 2, G: 3 };

export const isPlaza = (kind: Kind): kind is Plaza => kind.endsWith("*");
export const districtOf = (plaza: Plaza): District => plaza[0] as District;

export const isSplit = (kind: AnyKind): kind is Split => kind.includes("/");
/** The two Districts of a split hex, or else the one kind. */
export const halves = (kind: AnyKind) => kind.split("/") as Kind[];
export const kindName = (kind: AnyKind) =>
  (isSplit(kind) ? "split " : "") + halves(kind).map((half) => KIND_NAMES[half]).join(" and ");
