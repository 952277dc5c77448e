/** What a first game can do without: variants, the long game, solo and rulings. */

import type { ComponentChildren } from "preact";
import { KindIcon } from "../art/index.tsx";
import { COLOURS } from "./scoring.tsx";

function Pairs({ heads, children }: { heads: string[]; children: ComponentChildren }) {
  return (
    <table>
      <thead>
        <tr>{heads.map((head) => <th key={head} scope="col">{head}</th>)}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Variants() {
  return (
    <section>
      <h2>Variants</h2>
      <p>
        Switch on any of the five when you set up a game. Each lets a District that already counts
        be worth twice its level.
      </p>
      <Pairs heads={["Variant", "Doubled when"]}>
        {COLOURS.map(({ kind, name, doubled }) => (
          <tr key={kind}>
            <th scope="row">
              <KindIcon kind={kind} /> {name}
            </th>
            <td>{doubled}</td>
          </tr>
        ))}
      </Pairs>
      <h2>The long game</h2>
      <p>
        Two or three players normally leave some tiles in the box, and play through 11 stacks after
        the opening row. The long game uses all 61 tiles: 19 stacks for two players, or 14 for
        three.
      </p>
    </section>
  );
}

const OPPONENTS = [
  ["Hippodamos", "Easy. Each District is worth 1."],
  [
    "Metagenes",
    "Medium. Each District is worth 1, and each Quarry scores 2 points, his starting three too.",
  ],
  ["Callicrates", "Hard. Each District is worth 2."],
];

export function Solo() {
  return (
    <section>
      <h2>Solo</h2>
      <p>
        Set up as for two. You go first with 1 Stone, against an <b>Illustrious Architect</b>{" "}
        with a starting tile and 2 Stones.
      </p>
      <ul>
        <li>
          He buys the cheapest tile that shows a Plaza. If there is none that he can pay for, he
          takes the free one.
        </li>
        <li>Whatever you pay goes to him. What he pays leaves the game.</li>
        <li>He only piles his tiles up. Nothing is covered, and all his Districts count.</li>
      </ul>
      <Pairs heads={["Architect", "How he scores"]}>
        {OPPONENTS.map(([name, scoring]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{scoring}</td>
          </tr>
        ))}
      </Pairs>
    </section>
  );
}

export function Rulings() {
  return (
    <section>
      <h2>Rulings</h2>
      <p>Where the printed rules are silent, this table plays it so:</p>
      <ul>
        <li>There are always enough Stones to earn.</li>
        <li>
          Empty cells that your City cuts off from the open table are a lake, however many they are.
        </li>
        <li>Groups of Houses are compared by their number of hexes. Value only settles a tie.</li>
        <li>
          With variants in solo, the Architect always doubles Barracks and Gardens. He doubles
          Houses once they are worth 10, and up to three Markets per Market Plaza. Only Callicrates
          doubles Temples.
        </li>
      </ul>
      <p class="ak-rules-credit">
        Akropolis is a game by Jules Messaud, published by Gigamic. This adaptation is unofficial,
        with its own words and pictures.
      </p>
    </section>
  );
}
