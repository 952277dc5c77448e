"""Why one line is worse than another.

The line played is given the better one's Stones, say, and played out again: what it gains is what
they were worth. When all that a turn leaves behind has been exchanged so, the rest of the loss lies
in what it builds. The final sheets then show on which lines the points are missed.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from citywright.bots.coach import shifts, wording
from citywright.bots.coach.lines import Line, finished
from citywright.bots.coach.playouts import difference, play_out
from citywright.bots.coach.profiles import is_team, profile_for
from citywright.bots.coach.results import Play
from citywright.bots.coach.turns import is_choice
from citywright.bots.coach_profile import Fact, LastMove
from citywright.core.errors import counted
from citywright.core.state import CHANCE

WHAT_IFS, SHEETS = 0.25, 1.0
"""Shares of a turn's nodes: for each exchange, and for the final sheets."""
LEAST_POINTS, LEAST_SHARE = 1.0, 0.15
"""A part of the loss that is smaller than either is not told."""
SURE = 1.5
"""Nor is one within so many standard errors of nothing, unless it is known to be a loss or gain."""
MOST_TOPICS = 2
SLIGHT = 0.3
"""A topic that weighs less than this share of the first is left out."""
THIN = 0.4
"""Where the topics weigh less than this share of the loss, the next turn is looked at too."""
BUILT, REST = "What it builds", "Everything else"
UNSEEN = "No one thing on the board accounts for it: it shows only as the game is played on."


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
) -> Explanation | None:
    """``None`` if the loss lies in nothing that could be worse: a quirk of the network."""
    start, least = played.states[0], max(LEAST_POINTS, LEAST_SHARE * loss)
    mover = 0 if is_team(start) else start.actor or 0
    parts, foreseen, rest = list[Part](), set[tuple[int, str]](), loss
    for title, fact, (points, error) in _exchanges(better, played, names, nodes, rng):
        rest -= points
        sure = abs(points) > SURE * error or points > loss / 2
        if abs(points) < least or not (points * fact.weight < 0 if fact.weight else sure):
            continue
        if points > 0:
            parts.append(Part(title, points, fact.cause, (fact.sentence, fact.outlook), fact.marks))
            foreseen.add(((mover + 1) % len(names), fact.line))
        else:
            parts.append(Part(title, points, fact.cause, (fact.sentence,)))
    found = shifts.shifts(better, played, loss, SHEETS * nodes, rng)
    own = {each.line: each for each in found if each.seat == mover}
    good, bad = wording.facts(better, names), wording.facts(played, names)
    topics = _topics(good, bad, own) if rest >= least else []
    sequel = list[Topic]()
    if rest >= least:
        thin = sum(topic.weight for topic in topics) < THIN * rest
        sequel = _topics(*_sequels(better, played, names), own)[:1] if thin else []
        # A line's shift is noisy, and must not silence the only difference that there is.
        topics = topics or ([] if sequel else _topics(good, bad, {})[:1])
        foreseen |= {(mover, topic.fact.line) for topic in (*topics, *sequel)}
        parts.append(_built(rest, topics, sequel))
    elif rest <= -least:
        merits = [topic.good.sentence for topic in _topics(bad, good, {}) if topic.good]
        parts.append(Part(BUILT, rest, "", tuple(merits[:1])))
    parts.sort(key=lambda part: -part.points)
    if not parts or parts[0].points <= 0:
        return None
    # Gains that are too small to tell one by one would leave the parts adding up to too much.
    if (excess := sum(part.points for part in parts) - loss) >= LEAST_POINTS:
        parts.append(Part(REST, -excess, "", ()))
    shown = [topic.good for topic in topics if topic.good]
    marks = [mark for fact in (*shown, *(topic.fact for topic in sequel)) for mark in fact.marks]
    reasons = [*map(Part.reason, parts), shifts.told(found, foreseen, least, played, names)]
    return Explanation(
        wording.play(played, names, reasons, [mark for part in parts for mark in part.marks]),
        wording.play(better, names, [fact.sentence for fact in shown], marks),
        parts[0].cause or None,
        round(parts[0].points / sum(part.points for part in parts if part.points > 0), 2),
    )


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
    kept: list[Topic] = []
    for topic in topics:
        repeats = topic.fact.standing and any(t.fact.cause == topic.fact.cause for t in kept)
        kept += [topic] * (topic.weight >= SLIGHT * topics[0].weight and not repeats)
    return kept[:MOST_TOPICS]


def _sequels(
    better: Line, played: Line, names: Sequence[str]
) -> tuple[wording.Facts, wording.Facts]:
    """What the mover's next turn gains after the better line, and does after the other."""
    good, bad = _next_turn(better), _next_turn(played)
    if not good or not bad:
        return {}, {}
    gains = {t: f for t, f in wording.facts(good, names).items() if f.weight > 0 and not f.standing}
    return gains, {t: f for t, f in wording.facts(bad, names).items() if t in gains}


def _next_turn(line: Line) -> Line | None:
    """The mover's as the network plays on, unless a deal or the end comes first."""
    mover, state = line.states[0].actor, line.end
    while state.actor not in (CHANCE, None):
        if not is_choice(state):
            state = state.play(state.legal_moves()[0])
        elif (turn := finished(Line((state,)))).states[0].actor == mover:
            return turn
        else:
            state = turn.end
    return None


def _built(points: float, topics: Sequence[Topic], sequel: Sequence[Topic]) -> Part:
    """What the line played does comes first, so that ``It`` always means that one."""
    own = [t.bad for t in topics if t.bad and (t is topics[0] or not (t.bad.standing and t.good))]
    sentences, subject = [fact.sentence for fact in own], "The better turn"
    sentences += [t.bad.outlook for t in topics[:1] if t.bad and not t.good]
    for topic in topics:
        if topic.good:
            sentences.append(subject + topic.good.sentence.removeprefix("It"))
            sentences.append(topic.good.outlook * (topic is topics[0]))
            subject = "The better turn also"
    for later in filter(None, (topic.good for topic in sequel)):
        sentences.append(f"{subject} prepares a turn that{later.sentence.removeprefix('It')}")
    main = max((*topics, *sequel), key=lambda topic: topic.weight, default=None)
    if main in sequel:
        # Room to build is what prepares the next turn, whichever line that turn happens to score.
        main = next((t for t in topics if t.fact.standing and not t.fact.line), main)
    marks = sum((fact.marks for fact in own), ())
    return Part(
        BUILT, points, main.fact.cause if main else "", tuple(sentences) or (UNSEEN,), marks
    )
