export const KINDS = ["home", "shop", "workshop", "school", "park", "landmark"] as const;
export type Kind = typeof KINDS[number];
export type Side = "river" | "mountains";
export type Colour = "green" | "grey";

/** Each kind's lot, the ink that reads on it, and its edge. */
export const PAINT: Record<Kind, { fill: string; ink: string; edge: string }> = {
  home: { fill: "#d8493a", ink: "#fff", edge: "#932a20" },
  shop: { fill: "#f6bd35", ink: "#5c3a00", edge: "#b57d10" },
  workshop: { fill: "#3583cc", ink: "#fff", edge: "#1d558c" },
  school: { fill: "#975fcb", ink: "#fff", edge: "#61388c" },
  park: { fill: "#2e9449", ink: "#fff", edge: "#1a6130" },
  landmark: { fill: "#2b2d3a", ink: "#f7d060", edge: "#101118" },
};
