"""Why one line is worse than another.

The line played is given the better one's Stones, say, and played out again: what it gains is what
they were worth. When all that a turn leaves behind has been exchanged so, the rest of the loss lies
in what it builds. The final sheets then show on which lines the points are missed.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from citywright.bots.coach import shifts, wording
from citywright.bots.coach.lines import Line
from citywright.bots.coach.playouts import difference, play_out
from citywright.bots.coach.profiles import is_team, profile_for
from citywright.bots.coach.results import Play
from citywright.bots.coach_profile import Fact, LastMove
from citywright.core.errors import counted

WHAT_IFS, SHEETS = 0.25, 1.0
"""Shares of a turn's nodes: for each exchange, and for the final sheets."""
LEAST_POINTS, LEAST_SHARE = 1.0, 0.15
"""A part of the loss that is smaller than either is not told."""
SURE = 1.5
"""Nor is one within so many standard errors of nothing, unless it is known to be a loss or gain."""
MOST_TOPICS = 2
SLIGHT = 0.3
"""A topic that weighs less than this share of the first is left out."""
BUILT = "What it builds"


class Explanation(NamedTuple):
    played: Play
    better: Play
    cause: str | None
    share: float
    """Of the loss, by that cause."""


class Part(NamedTuple):
    """A part of the loss, or below 0 what the line played gets in return."""

    title: str
    points: float
    cause: str
    sentences: tuple[str, ...]
    marks: tuple[str, ...] = ()

    def reason(self) -> str:
        points = counted(round(abs(self.points)), "point")
        head = f"{self.title}: about {points} {'lost' if self.points > 0 else 'gained'}."
        return " ".join(filter(None, (head, *self.sentences)))


class Topic(NamedTuple):
    """Facts that favour the better line."""

    weight: float
    good: Fact | None
    bad: Fact | None

    @property
    def fact(self) -> Fact:
        """The one that does more to set the lines apart."""
        return max(filter(None, (self.good, self.bad)), key=lambda fact: abs(fact.weight))


def explanation(
    better: Line, played: Line, loss: float, names: Sequence[str], nodes: float, rng: Random
) -> Explanation:
    start, least = played.states[0], max(LEAST_POINTS, LEAST_SHARE * loss)
    mover = 0 if is_team(start) else start.actor or 0
    found = shifts.shifts(better, played, loss, SHEETS * nodes, rng)
    parts, foreseen, rest = list[Part](), set[tuple[int, str]](), loss
    for title, fact, (points, error) in _exchanges(better, played, names, nodes, rng):
        sure = points * fact.weight < 0 if fact.weight else abs(points) > SURE * error
        rest -= points * sure
        if sure and points >= least:
            parts.append(Part(title, points, fact.cause, (fact.sentence, fact.outlook), fact.marks))
            foreseen.add(((mover + 1) % len(names), fact.line))
        elif sure and points <= -least:
            parts.append(Part(title, points, fact.cause, (fact.sentence,)))
    good, bad = wording.facts(better, names), wording.facts(played, names)
    own = {each.line: each for each in found if each.seat == mover}
    topics = _topics(good, bad, own)
    foreseen |= {(mover, topic.fact.line) for topic in topics}
    if rest >= least or not any(part.points > 0 for part in parts):
        parts.append(_built(rest, topics))
    elif rest <= -least:
        merits = [topic.good.sentence for topic in _topics(bad, good, {}) if topic.good]
        parts.append(Part(BUILT, rest, "", tuple(merits[:1])))
    parts.sort(key=lambda part: -part.points)
    reasons = [*map(Part.reason, parts), shifts.told(found, foreseen, least, played, names)]
    shown = [topic.good for topic in topics if topic.good and rest >= least]
    against = wording.play(played, names, reasons, [mark for part in parts for mark in part.marks])
    marks = [mark for fact in shown for mark in fact.marks]
    instead = wording.play(
        better, names, [f.sentence for f in shown] or wording.merits(good), marks
    )
    share = parts[0].points / sum(part.points for part in parts if part.points > 0)
    return Explanation(against, instead, parts[0].cause or None, round(share, 2))


def _exchanges(
    better: Line, played: Line, names: Sequence[str], nodes: float, rng: Random
) -> Iterator[tuple[str, Fact, tuple[float, float]]]:
    """What each exchange gains, on top of those before it."""
    start = played.states[0]
    own, other = (LastMove(line.states[-2], line.moves[-1], line.end) for line in (played, better))
    lines, differences = [played], []
    for title, swap, tell in profile_for(start).what_ifs:
        if fact := tell(start.actor or 0, own, other, names):
            own = own._replace(before=swap(own, other))
            lines.append(Line((own.before, own.after), (own.move,)))
            differences.append((title, fact))
    if differences:
        values = play_out(lines, WHAT_IFS * len(lines) * nodes, rng)
        for step, (title, fact) in enumerate(differences):
            yield title, fact, difference(values[[step + 1, step]])


def _topics(good: wording.Facts, bad: wording.Facts, own: dict[str, shifts.Shift]) -> list[Topic]:
    """The weightiest first. Where the playouts have seen a topic's line, they have half the say."""
    topics = []
    for name in good | bad:
        one, other = good.get(name), bad.get(name)
        gap = (one.weight if one else 0) - (other.weight if other else 0)
        if gap <= 0 or (one and other and one.sentence == other.sentence):
            continue
        # A cost that both lines bear is no merit of the one that bears less.
        topic = Topic(gap, one if one and (one.weight > 0 or not other) else None, other)
        if shift := own.get(topic.fact.line):
            topic = topic._replace(weight=(gap + shift.cost) / 2)
        topics += [topic] * (bool(topic.fact.cause) and topic.weight > 0)
    topics.sort(key=lambda topic: -topic.weight)
    return [each for each in topics[:MOST_TOPICS] if each.weight >= SLIGHT * topics[0].weight]


def _built(points: float, topics: Sequence[Topic]) -> Part:
    """What the line played does comes first, so that ``It`` always means that one."""
    own = [t.bad for t in topics if t.bad and not (t.bad.standing and t.good)]
    sentences, subject = [fact.sentence for fact in own], "The better turn"
    sentences += [t.bad.outlook for t in topics[:1] if t.bad and not t.good]
    for topic in topics:
        if topic.good:
            sentences.append(subject + topic.good.sentence.removeprefix("It"))
            sentences.append(topic.good.outlook * (topic is topics[0]))
            subject = "The better turn also"
    cause = topics[0].fact.cause if topics else ""
    return Part(BUILT, points, cause, tuple(sentences), sum((fact.marks for fact in own), ()))
