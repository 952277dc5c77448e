/** The rules page and the home page's picture. */

import { ArtDefs, HexArt } from "../art/index.tsx";

export function Rules() {
  return (
    <section>
      <h2>The goal</h2>
      <p>Build the City worth the most points. Each colour scores its Districts times the stars on its Plazas.</p>
    </section>
  );
}

export function Cover() {
  return (
    <svg viewBox="-100 -50 200 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <ArtDefs />
      <HexArt kind="T" />
    </svg>
  );
}
