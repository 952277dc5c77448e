/** The second half of the rules: what scores, and who wins. */

import { KindIcon, StoneIcon } from "../art/index.tsx";
import { EXAMPLES } from "./examples.ts";
import { Card, CityPicture } from "./pictures.tsx";

/** Each colour's condition, its variant's, and its line in the worked example. */
export const COLOURS = [
  {
    kind: "H",
    name: "Houses",
    example: EXAMPLES.houses,
    wish: "keep together.",
    rule: "Only your largest group of touching Houses counts.",
    alt:
      "Three touching Houses are ticked. A fourth, cut off from them by a Plaza, is crossed out.",
    doubled: "their group’s value is 10 or more",
    levels: [1, 1, 2],
    stars: 2,
  },
  {
    kind: "M",
    name: "Markets",
    example: EXAMPLES.markets,
    wish: "hate rivals.",
    rule: "One counts if no other Market is next to it. A Market Plaza does no harm.",
    alt: "Two Markets side by side are crossed out. One beside a Market Plaza is ticked.",
    doubled: "next to a Market Plaza",
    levels: [2],
    stars: 2,
  },
  {
    kind: "B",
    name: "Barracks",
    example: EXAMPLES.barracks,
    wish: "guard the edge.",
    rule: "They count if at least one side faces the open table.",
    alt: "Barracks on the City’s edge are ticked. Barracks with hexes all round are crossed out.",
    doubled: "three or more sides face the open table",
    levels: [1],
    stars: 0,
  },
  {
    kind: "T",
    name: "Temples",
    example: EXAMPLES.temples,
    wish: "want a crowd.",
    rule: "One counts if there is a hex on all six sides, of any kind or height.",
    alt: "A Temple with six neighbours is ticked. One on the City’s edge is crossed out.",
    doubled: "on level 2 or higher",
    levels: [],
    stars: 0,
  },
  {
    kind: "G",
    name: "Gardens",
    example: EXAMPLES.gardens,
    wish: "grow anywhere.",
    rule: "Every one counts.",
    alt: "A Garden inside the City and a raised one on its edge are both ticked.",
    doubled: "next to a lake",
    levels: [2],
    stars: 3,
  },
] as const;

export function Conditions() {
  return (
    <section>
      <h2>Which Districts count</h2>
      <p>
        Each colour has one condition. Hexes that share a side are neighbours, however different
        their heights.
      </p>
      <div class="ak-rules-cards">
        {COLOURS.map(({ kind, name, wish, rule, example, alt }) => (
          <Card
            key={kind}
            title={
              <>
                <KindIcon kind={kind} /> {name} {wish}
              </>
            }
            picture={<CityPicture {...example} alt={alt} />}
          >
            {rule}
          </Card>
        ))}
        <Card
          title="A hole is a lake."
          picture={
            <CityPicture
              {...EXAMPLES.lake}
              alt="An empty cell enclosed by the City is a lake. Barracks whose only empty side faces it are crossed out."
            />
          }
        >
          It is not the open table for Barracks, nor a neighbour for a Temple.
        </Card>
      </div>
    </section>
  );
}

const STONES = 3;
const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

export function Scoring() {
  const points = COLOURS.map(({ levels, stars }) => sum(levels) * stars);
  return (
    <section>
      <h2>Score value × stars</h2>
      <p>
        A District that counts is worth its level: 1 on the table, 2 on top of that, and so on. For
        each colour, add those up and multiply by the stars on your Plazas of that colour. A Plaza
        works from anywhere in your City, and height adds no stars. Each Stone that you kept is one
        more point.
      </p>
      <div class="ak-rules-beside">
        <CityPicture
          {...EXAMPLES.scored}
          alt="A City with a group of three Houses, one of them on level 2, and a stray House. It has a Market and a Garden on level 2, Barracks on its edge, two House Plazas, a Market Plaza and a Garden Plaza."
        />
        <table class="ak-rules-sheet">
          <thead>
            <tr>
              {["Line", "Value", "Stars", "Points"].map((head) => (
                <th key={head} scope="col">{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {COLOURS.map(({ kind, name, levels, stars }, i) => (
              <tr key={kind}>
                <th scope="row">
                  <KindIcon kind={kind} /> {name}
                </th>
                <td>{levels.join(" + ") || 0}</td>
                <td>× {stars}</td>
                <td>{points[i]}</td>
              </tr>
            ))}
            <tr>
              <th scope="row" colSpan={3}>
                <StoneIcon /> Stones
              </th>
              <td>{STONES}</td>
            </tr>
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={3}>Total</th>
              <td>{sum(points) + STONES}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      <p>
        These Barracks are well placed, yet earn nothing: without a Plaza, a colour is multiplied by
        zero.
      </p>
    </section>
  );
}

export function Ending() {
  return (
    <section>
      <h2>The end</h2>
      <p>
        Play stops when the stacks are gone and a single tile remains, which nobody gets. The most
        points win. A tie goes to the player with more Stones, and if those are equal too, the win
        is shared.
      </p>
    </section>
  );
}
