"""Lines in words, with the reasons that set one apart from another."""

from collections.abc import Iterable, Sequence

from citywright.bots.coach.lines import Line
from citywright.bots.coach.subjects import subject_for
from citywright.bots.subject import Fact
from citywright.core.state import CHANCE, Move, State
from citywright.games import find_game

MOST_REASONS = 3
SLIGHT = 0.2
"""A reason that weighs less than this share of the first is left out."""

Facts = dict[str, Fact]


def words(states: Sequence[State], moves: Sequence[Move], names: Sequence[str]) -> str:
    """The commentary, less the deals and the word that only closes a turn."""
    game = find_game(states[0].setup.game)
    steps = [step for step in zip(states, moves, strict=False) if step[0].actor != CHANCE]
    told = [step for step in steps if str(step[1]) != "end"] or steps
    return " ".join(game.describe(state, move, names) for state, move in told)


def facts(line: Line, names: Sequence[str]) -> Facts:
    start = line.states[0]
    return {f.topic: f for f in subject_for(start).facts(start, line.moves, line.end, names)}


def merits(own: Facts) -> tuple[str, ...]:
    """What speaks for a line by itself. If it changes nothing for the better, how things stand."""
    deeds = [fact for fact in own.values() if fact.weight > 0 and not fact.standing]
    told = deeds or [fact for fact in own.values() if fact.weight >= 0] or own.values()
    return _weightiest((fact.weight, fact.sentence) for fact in told)


def advantages(own: Facts, other: Facts) -> tuple[str, ...]:
    """What a line does better than another: its own deeds, and the costs that it avoids."""
    found = []
    for topic, gap in _gaps(own, other).items():
        sentence = own[topic].sentence if topic in own else other[topic].otherwise
        found += [(gap, sentence)] if sentence else []
    return _weightiest(found)


def drawbacks(own: Facts, other: Facts) -> tuple[str, ...]:
    """What a line does on the topics where another does better."""
    gaps = _gaps(other, own)
    return _weightiest((gaps[topic], own[topic].sentence) for topic in gaps if topic in own)


def _gaps(better: Facts, worse: Facts) -> dict[str, float]:
    absent, gaps = Fact("", 0, ""), {}
    for topic in better | worse:
        one, other = better.get(topic, absent), worse.get(topic, absent)
        if one.weight > other.weight and one.sentence != other.sentence:
            gaps[topic] = one.weight - other.weight
    return gaps


def _weightiest(weighed: Iterable[tuple[float, str]]) -> tuple[str, ...]:
    ranked = sorted(weighed, key=lambda pair: -pair[0])
    kept = [text for weight, text in ranked if weight >= min(SLIGHT * ranked[0][0], ranked[0][0])]
    return tuple(dict.fromkeys(kept))[:MOST_REASONS]
