/** The rules page and the home page's picture. */

import { ArtDefs } from "../art/index.tsx";
import { Goal, Laying, Pieces, Quarries, Taking } from "./building.tsx";
import { Athena, Pantheon } from "./expansions.tsx";
import { Rulings, Solo, Variants } from "./options.tsx";
import { Conditions, Ending, Scoring } from "./scoring.tsx";
import { Strategy } from "./Strategy.tsx";
import "./rules.css";

export { Cover } from "../art/cover.tsx";

export function Rules() {
  return (
    <div class="rules ak-rules">
      <ArtDefs />
      <Goal />
      <Pieces />
      <Taking />
      <Laying />
      <Quarries />
      <Conditions />
      <Scoring />
      <Ending />
      <Strategy />
      <Variants />
      <Solo />
      <Athena />
      <Pantheon />
      <Rulings />
    </div>
  );
}
