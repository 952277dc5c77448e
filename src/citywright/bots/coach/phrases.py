"""A turn's figures in words, which the terminal, the review's file and the page all show."""

from citywright.bots.coach.results import FAULTS, Judgement

MARGIN = 2
"""A ± is so many standard errors."""
NOTABLE_CHANCE = 0.015
"""A turn that cost less did nothing to the chances worth telling."""


def loss(turn: Judgement) -> str:
    margin = MARGIN * turn.error
    return f"{turn.loss:.1f} ± {margin:.1f}" if margin else f"{turn.loss:.1f}"


def chances(turn: Judgement) -> str:
    """The mover's, beside those after the better turn. Nothing if the two hardly differ."""
    after = turn.after.chances[turn.seat]
    if turn.verdict not in FAULTS or turn.chance_lost < NOTABLE_CHANCE:
        return ""
    return f"{after:.0%} in place of {min(1, after + turn.chance_lost):.0%}"


def cost(turn: Judgement) -> str:
    if turn.verdict == "stand-in":
        return "A bot played this turn, so it is not graded."
    if turn.verdict == "unclear":
        return f"It may have lost {loss(turn)} points, but the playouts disagree too much to tell."
    if turn.verdict == "best":
        return "The coach found nothing better."
    if turn.verdict not in FAULTS:
        return f"It is only {loss(turn)} points behind the coach’s choice."
    moved = chances(turn)
    return f"It lost {loss(turn)} points{f', and left the chances at {moved}' if moved else ''}."
