"""A review as one web page, which needs no script and fetches nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from citywright.bots.coach import FAULTS, Judgement, Play, Review, phrases
from citywright.cli import review_text
from citywright.core.history import History
from citywright.core.state import CHANCE
from citywright.games import find_game

GENERATOR = "Citywright review"


class Curve(NamedTuple):
    """One side's chances: at the start and after each turn, in per cent of the chart."""

    name: str
    points: list[tuple[float, float]]


def page(history: History, review: Review) -> str:
    names = [seat.name for seat in review.seats]

    # A picture escapes the names that it shows.
    def table(turn: Judgement) -> Markup:
        return Markup(history.states[turn.ply].svg(names=names))

    def steps(turn: Judgement, play: Play) -> Iterator[Markup]:
        """A picture for each move that puts a piece somewhere, or else for the first."""
        state, placing = history.states[turn.ply], [move for move in play.moves if "@" in move]
        for move in play.moves:
            if state.actor != CHANCE and move in (placing or play.moves[:1]):
                yield Markup(state.svg(move, names, play.marks))
            state = state.play(move)

    templates = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        generator=GENERATOR,
        title=find_game(review.game).title,
        review=review,
        names=names,
        curves=_curves(review),
        say=review_text,
        cost=phrases.cost,
        FAULTS=FAULTS,
        table=table,
        steps=steps,
    )


def _curves(review: Review) -> list[Curve]:
    forecasts = [
        *(turn.before for turn in review.turns[:1]),
        *(turn.after for turn in review.turns),
    ]
    return [
        Curve(
            name,
            [
                (round(100 * step / len(review.turns), 2), round(100 - 100 * at.chances[seat], 1))
                for step, at in enumerate(forecasts)
            ],
        )
        for seat, (name, _) in enumerate(review_text.sides(review))
    ]
