"""What a turn does in Rivermount, in the words of the rulebook, for the coach."""

from collections.abc import Iterable, Iterator, Sequence

from citywright.bots.coach_profile import CoachProfile, Fact
from citywright.core.errors import counted, listed
from citywright.core.state import Move
from citywright.rivermount.bots.goal_distance import grown, lack
from citywright.rivermount.coach.causes import CAUSES, lines
from citywright.rivermount.coach.what_ifs import WHAT_IFS, most_from
from citywright.rivermount.rules.city import SERVICE_PRICE, City
from citywright.rivermount.rules.goals import SCOPES, Goal
from citywright.rivermount.rules.notation import Action, Buy, Demand, Recover, Take
from citywright.rivermount.rules.pieces import TYPES, noun
from citywright.rivermount.rules.scoring import goal_score, landmark_points, service_score, tally
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import BUILT_BY, ROUNDS

LATER = 0.8
"""The weight of a Goal for each round that it lies ahead."""
NEARLY = (0.8, 0.5, 0.15, 0)
"""By how many Buildings a block is short of something, the share of its points that is in hand."""
_BUILDINGS = {1: "one Building", 2: "two Buildings"}
BOAT_WORTH = 2.5
TOKEN_WORTH = 1.5


def facts(
    before: Rivermount, moves: Sequence[Move], after: Rivermount, names: Sequence[str]
) -> Iterator[Fact]:
    old, new = before.city, after.cities[before.seat]
    built = len(new.pieces())
    for round_ in range(before.round, ROUNDS):
        builds_on = built < BUILT_BY[before.seats][round_]
        when = "this round" if round_ == before.round else f"in round {round_ + 1}"
        for goal in before.round_goals(round_):
            weight = LATER ** (round_ - before.round)
            found = [*_goal(goal, old, new, when, weight)]
            found += _towards(goal, old, new, weight) if builds_on else ()
            cause = "goals" if round_ == before.round else "planning"
            line = f"goal {before.goals.index(goal)}"
            worth = f"{goal.name} scores {counted(goal.points, 'point')} each time, {when}."
            for fact in found:
                outlook = "" if fact.topic.startswith("goal") else worth
                yield fact._replace(cause=cause, line=line, outlook=outlook)
    rounds, last = ROUNDS - before.round, built == BUILT_BY[before.seats][-1]
    yield from _landmarks(old, new, rounds, last)
    yield from _services(before, after, new, rounds)
    yield from _boats_and_tokens(before, moves, new, last)
    yield from _rival(before, moves, after, names)
    total = tally(new, before.round_goals(before.round), rounds == 1).total
    said = f"It leaves the city worth {counted(total, 'point')} this round."
    yield Fact("total", 0.01 * total, said, standing=True)


def _blocks(indices: Sequence[int]) -> str:
    return f"block{'s' * (len(indices) > 1)} {listed(index + 1 for index in sorted(indices))}"


def _marks(indices: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"block {index + 1}" for index in sorted(indices))


def _signed(points: int) -> str:
    return f"{'+' if points > 0 else '−'}{counted(abs(points), 'point')}"


def _goal(goal: Goal, old: City, new: City, when: str, weight: float) -> Iterator[Fact]:
    was, now = goal_score(old, goal), goal_score(new, goal)
    gain = now.points - was.points
    more, fewer = (now, was) if gain > 0 else (was, now)
    blocks = list(set(sum(more.sets, ())) - set(sum(fewer.sets, ())))
    if gain:
        verb = "meets" if gain > 0 else "breaks"
        said = f"It {verb} {goal.name} in {_blocks(blocks)}: {_signed(gain)} {when}."
        yield Fact(f"goal {goal.id}", gain * weight, said, marks=_marks(blocks))


def _towards(goal: Goal, old: City, new: City, weight: float) -> Iterator[Fact]:
    """Blocks that score nothing yet, and have come nearer to a Goal or fallen back."""
    scoring = {
        block for city in (old, new) for blocks in goal.sets(city.blocks) for block in blocks
    }
    together = len(SCOPES[goal.scope][0])
    each, aim = goal.points * weight / together, "fitting " * (together > 1) + goal.name
    gains, losses = [], []
    for index, (was, now) in enumerate(zip(old.blocks, new.blocks, strict=True)):
        if was == now or index in scoring:
            continue
        before, short = (min(lack(goal, b), len(NEARLY) - 1) for b in (was, now))
        block = f"block {index + 1}"
        gain = each * (NEARLY[short] - NEARLY[before])
        if gain < 0:
            stood = f"was {_BUILDINGS[before]} short of" if before else "fitted"
            stood += " fitting" * (together > 1 and before > 0)
            losses.append(
                (gain, f"It sets {block} back from {goal.name}, which it {stood}.", block)
            )
        elif gain and short:
            wanted = list(dict.fromkeys(noun(b) for b, then in grown(now) if goal.met_by(then)))
            what = f"one {listed(wanted, 'or')}" if 0 < len(wanted) < 3 else _BUILDINGS[short]
            gains.append((gain, f"It leaves {block} {what} short of {aim}.", block))
        elif gain:
            gains.append(
                (gain, f"It makes {block} fit {goal.name}, which needs more blocks.", block)
            )
    for verb, found in (("nears", gains), ("spoils", losses)):
        if found:
            _, said, block = max(found, key=lambda each: abs(each[0]))
            yield Fact(f"{verb} {goal.id}", sum(each[0] for each in found), said, marks=(block,))


def _each_round(points: int, rounds: int) -> str:
    return f"{_signed(points)} {'this round' if rounds == 1 else f'in each of {rounds} rounds'}"


def _landmarks(old: City, new: City, rounds: int, last: bool) -> Iterator[Fact]:
    was, now = ([landmark_points(block) for block in city.blocks] for city in (old, new))
    if gain := sum(now) - sum(was):
        changed = [index for index in range(len(was)) if (now[index] - was[index]) * gain > 0]
        verb = "raises" if gain > 0 else "lowers"
        said = f"It {verb} what Landmarks score in {_blocks(changed)}: {_each_round(gain, rounds)}."
        yield Fact("landmarks", gain * rounds, said, "landmarks", "landmarks", _marks(changed))
    if not last and (roomy := {n: b for n, b in enumerate(new.blocks) if b.tiles and b.free}):
        spaces = counted(sum(block.free for block in roomy.values()), "free space")
        weight = 0.4 * rounds * sum(block.free * len(block.tiles) for block in roomy.values())
        said = f"It leaves {spaces} beside Landmarks, for the types that they ask for."
        yield Fact(
            "landmark room", weight, said, "landmarks", "landmarks", _marks(roomy), standing=True
        )


def _services(before: Rivermount, after: Rivermount, new: City, rounds: int) -> Iterator[Fact]:
    old = before.city
    for service in new.services:
        name, now = before.box.service_names[service], service_score(new, service)
        pair, topic = f"of a {service.first} and a {service.second}", f"service {service}"
        if service not in old.services:
            pairs = f"{counted(len(now.pairs), 'pair')} {pair}"
            gain_ = f": {_each_round(now.points, rounds)}" if now.points else " so far"
            said = f"It buys {name}, with {pairs}{gain_}."
            yield Fact(topic, now.points * rounds + 1, said, "services", "services")
        elif gain := now.points - service_score(old, service).points:
            count = abs(len(now.pairs) - len(service_score(old, service).pairs))
            verb = f"{'makes' if gain > 0 else 'breaks'} {counted(count, 'pair')} {pair}"
            said = f"It {verb} for {name}: {_each_round(gain, rounds)}."
            yield Fact(topic, gain * rounds, said, "services", "services")
    if offered := [s for s in after.supply.offer if s not in new.services]:
        best = max(offered, key=lambda service: service_score(new, service).points)
        if rounds > 1 and (pairs_ := len(service_score(new, best).pairs)):
            name = before.box.service_names[best]
            said = f"It leaves the city {counted(pairs_, 'pair')} for {name}, which is on offer."
            yield Fact("offer", 0.4 * rounds * pairs_, said, "services", "services", standing=True)


def _boats_and_tokens(
    before: Rivermount, moves: Sequence[Move], new: City, last: bool
) -> Iterator[Fact]:
    old, line = before.city, "boats" if before.round == ROUNDS - 1 else "services"
    earned = [i for i in range(len(new.blocks)) if new.gave_boat(i) and not old.gave_boat(i)]
    if earned:
        said = f"It fills {_blocks(earned)} and earns {counted(len(earned), 'Boat')}."
        yield Fact("earns", BOAT_WORTH * len(earned), said, "boats", line, _marks(earned))
    if spent := len(new.spent) - len(old.spent):
        said = f"It spends {counted(spent, 'Boat')}."
        yield Fact("boats", -BOAT_WORTH * spent, said, "services", "boats")
    if actions := sum(isinstance(move, Action) for move in moves):
        said = f"It uses {counted(actions, 'Action token')}."
        yield Fact("tokens", -TOKEN_WORTH * actions, said)
    if Recover() in moves:
        yield Fact("recovers", TOKEN_WORTH, "It recovers used Action tokens with a Boat.")
    if Demand() in moves:
        bought = any(isinstance(move, Buy) for move in moves[moves.index(Demand()) :])
        able = bought or len(new.boats) >= SERVICE_PRICE
        but = "" if able else ", with too few Boats left to buy one"
        said = f"It turns up two more Services{but}."
        yield Fact("demands", BOAT_WORTH * (2 if able else -1), said, "services", "services")
    near = [i for i, block in enumerate(new.blocks) if block.free == 1 and not new.gave_boat(i)]
    if near and not last:
        said = f"It leaves {_blocks(near)} one Building short of a Boat."
        yield Fact(
            "boat room",
            NEARLY[1] * BOAT_WORTH * len(near),
            said,
            "boats",
            line,
            _marks(near),
            standing=True,
        )


def _rival(
    before: Rivermount, moves: Sequence[Move], after: Rivermount, names: Sequence[str]
) -> Iterator[Fact]:
    """What the next player can take from the same row."""
    row, taken = after.supply.open_row, [m.piece.building for m in moves if isinstance(m, Take)]
    if not taken or not row or (after.round, after.supply.row) != (before.round, before.supply.row):
        return
    rival = (before.seat + 1) % before.seats
    city, goals, name = after.cities[rival], before.round_goals(before.round), names[rival]
    last = before.round == ROUNDS - 1
    worth = {kind: most_from(city, goals, last, kind) for kind in TYPES if kind in (*row, *taken)}
    best = max((worth[kind] for kind in row if kind in worth), default=0)
    share = 0.7 / (before.seats - 1)
    if worth.get(taken[0], 0) > best:
        points = counted(worth[taken[0]], "point")
        said = f"It takes the row’s last {taken[0]} from {name}, to whom it was worth {points}."
        yield Fact("denies", share * (worth[taken[0]] - best), said)


PROFILE = CoachProfile(
    ends_turn=lambda move, _after: move == "end",
    facts=facts,
    causes=CAUSES,
    what_ifs=WHAT_IFS,
    lines=lines,
    horizons=(2, 3, 4, 6, 8),
    nodes=4500,
)
