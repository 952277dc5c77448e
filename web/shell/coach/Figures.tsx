/** A play on its board: alone with its reasons, or beside a better one with its loss explained. */

import type { Game } from "../game.ts";
import type { Play, Position, Verdict } from "../protocol.ts";
import { Explanation, Reasons } from "./Reasons.tsx";

export interface Figure {
  title: string;
  play: Play;
  tone: Verdict;
}

interface FiguresProps {
  game: Game;
  /** The frames stay empty until it has come. */
  position?: Position;
  played: Figure;
  better?: Figure | null;
}

export function Figures({ game, position, played, better }: FiguresProps) {
  const figure = ({ title, play, tone }: Figure, beside?: Play) => (
    <figure data-verdict={tone}>
      <h3>{title}</h3>
      <div class="diagram" role="img" aria-label={play.words}>
        {position && (
          <game.Diagram
            position={position}
            sketch={play.sketch}
            beside={beside?.sketch}
            marks={play.marks}
          />
        )}
      </div>
      <figcaption>{beside ? play.words : <Reasons play={play} />}</figcaption>
    </figure>
  );
  const said = played.play.reasons.join();
  const cards = position ? game.cards(position).filter(({ name }) => said.includes(name)) : [];
  return (
    <>
      {better && <Explanation play={played.play} />}
      <div class="figures">
        {figure(played, better?.play)}
        {better && figure(better, played.play)}
      </div>
      {cards.map(({ name, sentence }) => (
        <p key={name} class="card">
          <b>{name}.</b> {sentence}
        </p>
      ))}
    </>
  );
}
