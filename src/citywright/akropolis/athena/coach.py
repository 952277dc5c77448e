"""What a turn does for Athena's cards, beside all that it does in the base game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from citywright.akropolis.athena.rules.cards import ANY_HEX, CARDS
from citywright.akropolis.athena.rules.commentary import mini_name
from citywright.akropolis.athena.rules.edition import SECTIONS
from citywright.akropolis.athena.rules.fits import Fit
from citywright.akropolis.athena.rules.notation import Complete
from citywright.akropolis.athena.rules.state import Athena
from citywright.akropolis.coach import reasons
from citywright.akropolis.coach.what_ifs import turns_left
from citywright.akropolis.rules.solo import ARCHITECT
from citywright.bots.coach_profile import Fact
from citywright.core.errors import counted, listed
from citywright.core.state import Move

CARD_WORTH = 10
NEARLY = (1, 0.55, 0.3, 0.15)
"""By how many things a City lacks for a card, the share of its worth that is in hand."""


def facts(
    before: Athena, moves: Sequence[Move], after: Athena, names: Sequence[str]
) -> Iterator[Fact]:
    completes = any(isinstance(move, Complete) for move in moves)
    for fact in reasons.facts(before, moves, after, names):
        # What such a turn scores beyond another is mostly its Mini-tiles'.
        by_card = completes and fact.line and fact.weight > 0 and not fact.standing
        yield fact._replace(cause="cards") if by_card else fact
    seat = before.builder
    for move in moves:
        if isinstance(move, Complete):
            title, mini = CARDS[move.card].title, mini_name(move.mini)
            said = f"It completes {title}, and lays its {mini} Mini-tile."
            yield Fact(f"card {move.card}", CARD_WORTH, said, "cards")
    if len(before.completed[seat]) < len(after.completed[seat]) == len(SECTIONS):
        stones, each = after.stones[seat], after.stone_points(seat)
        said = f"It makes the Statue whole, so each Stone is worth {each}, with {stones} in hand."
        yield Fact("statue", (each - 1) * (stones + turns_left(after, seat)), said, "cards")
    if gifts := [mini_name(m.give) for m in moves if isinstance(m, Complete) and m.give]:
        gain = after.scores()[ARCHITECT].total - before.scores()[ARCHITECT].total
        given, points = " and a ".join(gifts), counted(gain, "point")
        said = f"It gives {names[ARCHITECT]} a {given}, and he gains {points} in all."
        yield Fact("gift", -gain, said, "denial")
    if turns_left(after, seat):
        yield from _progress(before, after, seat)


def _progress(before: Athena, after: Athena, seat: int) -> Iterator[Fact]:
    for name, _ in after.displays:
        if name in after.completed[seat]:
            continue
        card = CARDS[name]
        was, now = (card.fit(s.cities[seat], s.stones[seat]) for s in (before, after))
        gain = CARD_WORTH * (_share(now) - _share(was))
        if gain > 0 and not now.lacks:
            yield Fact(f"card {name}", gain, f"It meets {card.title}.", "cards")
        elif gain > 0:
            said = f"It comes nearer to {card.title}, which still needs {_needs(now)}."
            yield Fact(f"card {name}", gain, said, "cards")
        elif gain < 0:
            said = f"It sets back {card.title}, which now needs {_needs(now)}."
            yield Fact(f"card {name}", gain, said, "cards")


def _needs(fit: Fit) -> str:
    """``a Market and 2 more hexes of any kind``."""
    counts = Counter(lack.what for lack in fit.lacks)
    hexes = counts.pop(ANY_HEX, 0)
    parts = [what if count == 1 else f"{what} (×{count})" for what, count in counts.items()]
    if hexes:
        parts.append(f"{'one more hex' if hexes == 1 else f'{hexes} more hexes'} of any kind")
    return listed(parts)


def _share(fit: Fit) -> float:
    return NEARLY[len(fit.lacks)] if len(fit.lacks) < len(NEARLY) else 0


PROFILE = replace(
    reasons.PROFILE,
    ends_turn=lambda _move, after: after.completing is None,
    facts=facts,
    nodes=1200,
)
