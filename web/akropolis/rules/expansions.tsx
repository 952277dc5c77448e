/** The rules of Athena and Pantheon. Each card's own rule is printed on it at the table. */

import { HexArt, type Kind, kindName } from "../art/index.tsx";
import type { Split } from "../art/kinds.ts";
import { Statue } from "../athena/Statue.tsx";
import { Picture } from "../city/Picture.tsx";
import type { Hex } from "../city/Terrain.tsx";
import { Pattern } from "../goals/GoalCard.tsx";
import { Medal } from "../pantheon/art.tsx";
import { altarOn } from "../pantheon/Places.tsx";
import { lay } from "./examples.ts";
import { Card } from "./pictures.tsx";

/** Hexes on their own, each on top of those written before it on its cell. */
const singles = (hexes: string) => lay(hexes.split(" "));

const RING = "Q@1,0 Q@0,1 Q@-1,1 Q@-1,0 Q@0,-1 Q@1,-1";
const SPLIT: Split = "M/G";

function Sample({ hexes, fresh, alt }: { hexes: string; fresh?: string; alt: string }) {
  const sample = singles(hexes).map((hex) => ({ ...hex, fresh: hex.tile === fresh }));
  return (
    <div class="ak-rules-picture">
      <Pattern goal={{ sample }} label={alt} />
    </div>
  );
}

function Altars({ hexes, altars, alt }: { hexes: Hex[]; altars: boolean[]; alt: string }) {
  const plazas = hexes.filter(({ kind }) => kind.endsWith("*"));
  const shown = hexes.map((hex) => ({ ...hex, altar: altars[plazas.indexOf(hex)] }));
  return (
    <div class="ak-rules-picture">
      <Picture hexes={shown} decorate={altarOn} label={alt} />
    </div>
  );
}

export function Athena() {
  const beside = singles("M@-1,0 M@1,0");
  const split: Hex = { q: 0, r: 0, kind: SPLIT, facing: 2, level: 1, tile: SPLIT };
  return (
    <section>
      <h2>Athena</h2>
      <p>
        This expansion sets out four <b>Construction cards</b>, each with four one-hex{" "}
        <b>Mini-tiles</b>. After laying your tile, you may complete any card whose pattern your City
        shows. Everyone can complete each card once.
      </p>
      <div class="ak-rules-cards">
        <Card
          title="Meet a card"
          picture={<Sample hexes={`G@0,0 ${RING}`} alt="A Garden with a hex on all six sides." />}
        >
          Oasis asks for a surrounded Garden. A blank hex stands for any hex. Rotation never
          matters, and levels only where the card says so.
        </Card>
        <Card
          title="Lay a Mini-tile"
          picture={
            <ul class="ak-rules-picture ak-rules-row">
              {(["B", "H*", SPLIT] as (Kind | Split)[]).map((kind) => (
                <li key={kind}>
                  <svg viewBox="-44 -50 88 100" role="img" aria-label={kindName(kind)}>
                    <HexArt kind={kind} />
                  </svg>
                </li>
              ))}
            </ul>
          }
        >
          Choose one from the card and lay it at once: beside your City, or on any hex but another
          Mini-tile. Covering a Quarry earns a Stone, and later tiles can rest on it.
        </Card>
        <Card
          title="Raise the Statue"
          picture={
            <div
              class="ak-rules-picture ak-rules-row"
              role="img"
              aria-label="A Statue of Athena with two sections, and a whole one."
            >
              <Statue sections={[false, false, true, true]} />
              <Statue sections={[true, true, true, true]} />
            </div>
          }
        >
          The cards give the head, torso, legs and pedestal. With all four, each of your Stones is
          worth 5 points.
        </Card>
      </div>
      <div class="ak-rules-beside">
        <div>
          <h3>Split hexes</h3>
          <p>
            A split hex is both of its Districts, each worth the full level. You choose how it
            turns, and each half looks only through its own three sides. Here the Market half
            touches the Market on the left, which spoils both. The Market on the right sees only a
            Garden.
          </p>
        </div>
        <div class="ak-rules-picture">
          <Picture
            hexes={[...beside, split]}
            label="A split hex between two Markets, with its Market half to the left."
          />
        </div>
      </div>
      <ul>
        <li>You may pass, and complete the card on a later turn if you still meet it.</li>
        <li>
          In solo, the Architect wins each section with you. You first give him one of the card’s
          Mini-tiles: a Plaza if there is one, else a split hex, else a District.
        </li>
      </ul>
    </section>
  );
}

export function Pantheon() {
  const capital = "H*@0,0 H@1,0 Q@0,1";
  const three = [capital, "T*@-1,1 T@-1,2 Q@-2,2"];
  return (
    <section>
      <h2>Pantheon</h2>
      <p>
        In this expansion one to four players are a team, and only their shared <b>Capital</b>{" "}
        scores. It does not combine with Athena, the variants, the long game or the Illustrious
        Architect.
      </p>
      <p class="ak-rules-credit">
        These rules are a reconstruction, made without the publisher’s rulebook. The scoring of
        Plazas, the Challenges’ exact wording and the medal targets are this table’s own.
      </p>
      <p>
        You start with 2 Stones and an open hand of three tiles. On your turn, lay one in your own
        City, or pay 1 Stone to lay it in the Capital. Covered Quarries pay you in either place. End
        your turn and draw. The game ends when every hand is empty.
      </p>
      <div class="ak-rules-cards">
        <Card
          title="Meet a Challenge in your City"
          picture={<Sample hexes="G@0,0 G@1,0" fresh="G@1,0" alt="A new Garden beside another." />}
        >
          Three lie face up. This one asks for a new Garden that touches another. A pink rim marks a
          hex that must be on the tile you laid in your City this turn.
        </Card>
        <Card
          title="Place its Altar in the Capital"
          picture={
            <Altars
              hexes={lay(three)}
              altars={[true]}
              alt="A House Plaza with a burning Altar, and a Temple Plaza with none."
            />
          }
        >
          It needs a free Plaza of its colour, and can never be covered. Districts score as usual,
          but a Plaza gives its stars only under an Altar that counts.
        </Card>
        <Card
          title="Win a medal together"
          picture={
            <div
              class="ak-rules-picture ak-rules-row"
              role="img"
              aria-label="Bronze, silver and gold."
            >
              {[0, 1, 2].map((rank) => <Medal key={rank} rank={rank} />)}
            </div>
          }
        >
          Each Scenario has three targets for your number of players. Bronze is a win. Stones score
          nothing.
        </Card>
      </div>
      <p>
        On a Challenge, <b>raised</b> means on level 2 or higher, and <b>on the edge</b>{" "}
        means touching the outside. Every count means at least that many.
      </p>
      <h3>Before or after laying, as often as you like</h3>
      <ul>
        <li>Complete a Challenge. A new one is turned up.</li>
        <li>Pay 1 Stone to replace a Challenge, or 5 to open one more slot.</li>
        <li>Ask a teammate for a Stone. If they agree, they pay 2 and you get 1.</li>
      </ul>
      <h3>The Scenario says which Altars count</h3>
      <div class="ak-rules-cards">
        <Card
          title="Corinth"
          picture={<Altars hexes={lay([capital])} altars={[true]} alt="A lone Altar burns." />}
        >
          All of them. An Altar that counts has its fire lit.
        </Card>
        <Card
          title="Sparta"
          picture={
            <Altars
              hexes={lay([...three, "M*@2,0 M@2,1 Q@1,1"])}
              altars={[true, true, false]}
              alt="Two touching Altars burn, and a lone one does not."
            />
          }
        >
          Those that touch another Altar.
        </Card>
        <Card
          title="Athens"
          picture={
            <Altars
              hexes={lay([capital, "Q@2,0 M@2,1 Q@1,1", "G@1,0 Q@2,0 G*@1,1"])}
              altars={[false, true]}
              alt="An Altar on level 2 burns, and one on level 1 does not."
            />
          }
        >
          Those on level 2 or higher.
        </Card>
      </div>
    </section>
  );
}
