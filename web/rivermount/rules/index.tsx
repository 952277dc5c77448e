/** The rules page. */

import { capital } from "../../shell/words.ts";
import { GoalPicture, Pair, TilePicture } from "../art/cards.tsx";
import { ArtDefs, BuildingPicture, SignIcon } from "../art/index.tsx";
import { KINDS } from "../art/kinds.ts";
import { VERBS } from "../turn/verbs.ts";
import { kindName } from "../words.ts";
import { Beside, Corner, GOAL_EXAMPLES } from "./pictures.tsx";
import { Strategy } from "./Strategy.tsx";
import "./rules.css";

const ACTIONS = {
  overhaul: "Swap two Buildings in your city.",
  backup:
    "Swap one of your Buildings with one of the six Backup Plans. A Landmark that leaves gives back a tile of its block, and one that arrives takes a revealed tile.",
  relocate:
    "Move one Building to a free space. If that fills a block for the first time, you earn its Boat.",
  demand:
    "Reveal two extra Services, and buy one of the five if you wish. If you buy one of the usual three, choose which extra takes its place. The other extras are discarded.",
};

function Building() {
  return (
    <>
      <section>
        <p class="rules-lead">
          Build the best city between a river and the mountains. Every turn you take one Building,
          and after each of three rounds every city is scored.
        </p>
        <ul class="rm-rules-kinds">
          {KINDS.map((kind) => (
            <li key={kind}>
              <BuildingPicture kind={kind} />
              <span>
                <SignIcon sign={kind} /> {capital(kindName(kind))}
              </span>
            </li>
          ))}
        </ul>
        <p>
          There are five types of Building, and the black Landmarks, which are of no type. Cards and
          tiles show each by its small sign.
        </p>
      </section>
      <section>
        <h2>Your city</h2>
        <Beside
          picture={
            <Corner
              boat
              label="A full green block with its Boat, beside a grey block with one shop"
              layout={["home", "shop", "park", "school", "shop"]}
            />
          }
        >
          <p>
            You have eight blocks, four on each bank. A block is <SignIcon sign="green" /> green or
            {" "}
            <SignIcon sign="grey" /> grey, and has two spaces <SignIcon sign="river" />{" "}
            by the river and two <SignIcon sign="mountains" /> by the mountains.
          </p>
          <p>
            The first time that you fill a block, you earn its Boat. Each block has only one. A
            spent Boat stays there, turned over.
          </p>
        </Beside>
      </section>
      <section>
        <h2>A turn</h2>
        <p>
          A round has one row of Buildings for each player. Take any one Building from the row in
          play, and put it on any free space. With a Landmark, also choose a revealed Requirement
          tile, which goes beside that block. Then end your turn.
        </p>
        <p>
          When a row runs out, the First Player card passes left and its new holder starts the next
          row. With two players, somebody then plays twice running.
        </p>
        <h3>Actions</h3>
        <p>
          Before or after taking your Building you may take up to two actions, for one Action token
          each. You get two tokens a round, and keep those that you do not use.
        </p>
        <ul class="rm-rules-cards">
          {Object.entries(ACTIONS).map(([verb, text]) => (
            <li key={verb}>
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={VERBS[verb].icon} />
              </svg>
              <span>
                <strong>{VERBS[verb].name}</strong> {text}
              </span>
            </li>
          ))}
        </ul>
        <p>
          A Landmark that changes block takes along one of its old block’s tiles, of your choice.
        </p>
        <h3>Boats</h3>
        <p>
          At any time in your turn, as often as you like, spend two Boats on one of the three
          Services on offer, or one Boat to recover two used tokens. Neither is an action. You
          cannot own two of the same Service.
        </p>
      </section>
    </>
  );
}

function Scoring() {
  return (
    <section>
      <h2>Scoring, after every round</h2>
      <h3>Goals</h3>
      <p>
        Each round has two Goals, and all six can be seen from the start. A Goal scores only in its
        own round, for every block or set of blocks that meets it. A block counts in one set for
        each Goal.
      </p>
      <ul class="rm-rules-cards">
        {GOAL_EXAMPLES.map((goal) => (
          <li key={goal.sentence}>
            <GoalPicture goal={goal} />
            {goal.sentence}
          </li>
        ))}
      </ul>
      <h3>Landmarks</h3>
      <Beside
        picture={
          <Corner
            boat
            tile="river home park"
            glowing={[0, 1, 2]}
            label="A Landmark by the river, in a block with two homes and a shop"
            layout={["landmark", "home", "home", "shop", null, "park"]}
          />
        }
      >
        <TilePicture tile="river home park" />
        <p>
          A tile gives 1 point if its Landmark stands where the round sign says, and 1 for each
          Building of its two types in that block.
        </p>
        <p>
          This Landmark is by the river and has two homes, so it scores 1 + 2 = 3. The park is in
          another block, and does not count.
        </p>
      </Beside>
      <h3>Services</h3>
      <p>
        A Service such as <Pair service={{ name: "", kinds: ["home", "shop"] }} />{" "}
        gives 2 points for each pair of its two types, anywhere in your city. With 5 homes and 3
        shops that is 3 pairs, or 6 points. A Building can serve several Services.
      </p>
      <h3>The end</h3>
      <p>
        After the third round, each unused Boat also gives 2 points and each unused Action token 1.
        The highest total wins. If totals are level the fewest Landmarks win, and after that the win
        is shared.
      </p>
    </section>
  );
}

function SmallPrint() {
  return (
    <>
      <section>
        <h2>Between rounds</h2>
        <p>
          The Backup Plans go back in the bag, and six new ones are drawn with the new rows. The
          revealed tiles are replaced, everybody gets two tokens, and the First Player card passes
          left.
        </p>
        <table>
          <caption>Rows × Buildings</caption>
          <thead>
            <tr>
              {["Players", "Round 1", "Round 2", "Round 3"].map((head) => (
                <th key={head} scope="col">{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[[2, 10, 8, 10], [3, 9, 9, 9], [4, 8, 12, 8]].map(([players, ...lengths]) => (
              <tr key={players}>
                <th scope="row">{players}</th>
                {lengths.map((length, round) => <td key={round}>{players} × {length}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section>
        <h2>What is this project’s own</h2>
        <p>
          The rules follow a summary of a published game, which gives neither its title nor its
          cards. So the name Rivermount, the board, the types of Building, the Goals, the Services,
          the Requirement tiles and all the pictures are our own. So are these rulings, where the
          summary is silent:
        </p>
        <ul>
          <li>
            There is always one revealed tile for each Landmark in the row in play and the Backup
            Plans.
          </li>
          <li>
            Several Landmarks in one block are paired with its tiles in the way that scores most.
          </li>
          <li>A tile that you give back joins the revealed ones before you take any.</li>
          <li>Emptying a block takes no Boat away, and filling it again earns none.</li>
          <li>
            With one used token, a Boat recovers that one. The limit of two actions a turn stays.
          </li>
          <li>An action must change something. Demanding Residents needs no Boats in hand.</li>
          <li>An empty stack of tiles or Services is refilled from its discards.</li>
        </ul>
      </section>
    </>
  );
}

export function Rules() {
  return (
    <div class="rules rm-rules">
      <ArtDefs />
      <Building />
      <Scoring />
      <SmallPrint />
      <Strategy />
    </div>
  );
}
