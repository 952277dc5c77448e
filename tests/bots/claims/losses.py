"""What the explanation of a loss claims. Its facts are checked by the rules, and its figures by
playouts on deals that the coach never saw. None of the coach's code takes part."""

import dataclasses
import re
from collections import Counter
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from citywright import CHANCE, bots
from citywright.bots.learned import ready_evaluator
from citywright.games import find_game, mode_of
from tests.bots.claims import NAMES, WHO, N, Turn, akropolis, holds, rivermount

BUILT, REST = "What it builds", "Everything else"
UNSEEN = "No one thing on the board accounts for it"
ARCHITECT = "Hippodamos|Metagenes|Callicrates"
HEAD = r"(.+): about (\d+) points? (lost|gained)"
SHIFT = rf"(?:{WHO}’s )?([A-Z][\w’' -]+?) ([+−]\d+)(?: \(([a-z, ]+)\))?(?:, | and |$)"
SOURCES = {
    "fewer stars": ("stars", -1),
    "more stars": ("stars", 1),
    "built lower": ("height", -1),
    "built higher": ("height", 1),
    "fewer cards completed": ("cards", -1),
    "more cards completed": ("cards", 1),
}


class Audit(NamedTuple):
    claims: int
    untrue: list[str]
    told: float
    """The share of the loss that lies in the parts which the reasons tell as lost."""
    located: float
    """The same, if what a turn builds counts only as far as the lines named lose that much."""
    bare: bool
    """Whether a loss is told with nothing from the position to show for it."""


class Step(NamedTuple):
    state: object
    move: object


def turn_of(state, moves):
    after = state
    for move in moves:
        after = after.play(move)
    return Turn(state, tuple(moves), after)


def last_step(t):
    read = find_game(t.before.setup.game).read_move
    return Step(turn_of(t.before, t.moves[:-1]).after, read(t.moves[-1]))


def left_by(t):
    """In Rivermount, before the turn's end clears the table."""
    return last_step(t).state if t.moves[-1] == "end" else t.after


def exchanged(title, step, t, other):
    """A last step that leaves the other turn's Stones, tokens, offer or hand."""
    state = step.state
    if title == "Stones":
        stones = np.add(state.stones, other.after.stones) - t.after.stones
        return dataclasses.replace(state, stones=tuple(stones.tolist()))
    if title == "The hand":
        return dataclasses.replace(state, hands=other.after.hands)
    if title == "Action tokens":
        cities, more = list(state.cities), left_by(other).city.tokens - left_by(t).city.tokens
        tokens, used = state.city.tokens + more, max(0, state.city.used - more)
        cities[t.seat] = msgspec.structs.replace(state.city, tokens=tokens, used=used)
        return msgspec.structs.replace(state, cities=tuple(cities))
    if state.setup.game == "rivermount":
        theirs = {
            name: getattr(left_by(other).supply, name) for name in ("rows", "backup", "revealed")
        }
        return msgspec.structs.replace(
            state, supply=msgspec.structs.replace(state.supply, **theirs)
        )
    tiles = other.after.site.tiles
    if slot := getattr(step.move, "position", 0):
        tiles = (*tiles[: slot - 1], state.site.tiles[slot - 1], *tiles[slot - 1 :])
    return dataclasses.replace(state, site=dataclasses.replace(state.site, tiles=tiles))


def exchanges(t, other):
    """Those that make sense for two turns, in the coach's order."""
    if t.before.setup.game == "rivermount":
        alike = left_by(t).taken == left_by(other).taken and any(left_by(t).supply.rows)
        return ["Action tokens", *["What it leaves"] * alike]
    if akropolis.is_team(t):
        alike = len(t.after.hands[t.seat]) == len(other.after.hands[t.seat])
        return ["Stones", *["The hand"] * alike]
    return ["Stones", "What it leaves"]


def parts(t, other, seeds):
    """What each part is worth, and its standard error. Playouts go a turn beyond the coach's."""
    evaluator, horizons = ready_evaluator(t.before), mode_of(t.before).load("coach").horizons

    def values(step):
        index = evaluator.consider(*step)
        rows = zip(horizons, np.array_split(seeds, len(horizons)), strict=True)
        return [evaluator.play_out(index, some, turns + 1)[0] for turns, some in rows]

    step, found = last_step(t), {}
    was = values(step)
    for title in [*exchanges(t, other), BUILT]:
        then = (
            last_step(other)
            if title == BUILT
            else Step(exchanged(title, step, t, other), step.move)
        )
        now = was if then == step else values(then)
        gaps = [one - two for one, two in zip(now, was, strict=True)]
        means = [gap.mean() for gap in gaps]
        noise = np.mean([gap.var(ddof=1) for gap in gaps]) / len(seeds)
        found[title] = np.mean(means), np.sqrt(noise + np.var(means, ddof=1) / len(means))
        step, was = then, now
    return found


def sheet_gaps(t, other, seeds):
    evaluator = ready_evaluator(t.before)
    own, theirs = (
        evaluator.final_sheets(evaluator.consider(*last_step(x)), seeds)[0] for x in (t, other)
    )
    return {name: own[name] - theirs[name] for name in own}


def mean(gaps):
    return gaps.mean(), gaps.std(ddof=1) / np.sqrt(len(gaps))


def is_about(said, found, error):
    """The playouts rule out neither its sign, nor that it is within a factor of two."""
    found *= np.sign(said) or 1
    return (
        found >= -2 * error
        and abs(said) / 2 - 1 - 3 * error <= found <= 2 * abs(said) + 1 + 3 * error
    )


def figure(t, title):
    goals = [goal.name for goal in getattr(t.before, "goals", ())]
    return f"goal {goals.index(title)}" if title in goals else title.split()[-1].lower()


def tiles(t):
    return Counter(
        map(tuple, t.after.hands[t.seat] if akropolis.is_team(t) else t.after.site.tiles)
    )


def tile_beyond(t, other, name):
    return tuple(akropolis.kinds(name)) in tiles(t) - tiles(other)


def left_tile(t, other):
    (tile,) = tiles(t) - tiles(other)
    return tile


def to_come(t, test):
    return sum(map(test, [h for tile in (*t.after.site.tiles, *t.after.site.unseen) for h in tile]))


def going_on(t):
    """The positions that follow, if everyone takes the first tile."""
    state, rng = t.after, Random(0)
    while state.actor is not None:
        yield state
        if state.actor < 0:
            state = state.play(state.draw(rng))
        else:
            moves = state.legal_moves()
            state = state.play(next((m for m in moves if str(m) == "pass"), moves[0]))


def affords(t, other, seat, few, offered, more):
    site = next(s.site for s in going_on(t) if s.actor == seat)
    reach = [len(site.affordable(each.after.stones[seat])) for each in (t, other)]
    return [few, more, offered] == [*reach, len(site.tiles)]


def outbids(t, _other, seat, stones, first, plazas):
    dealing = next((s for s in going_on(t) if s.actor < 0), None)
    return (
        stones == t.after.stones[seat]
        and (not first or dealing.builder == seat)
        and (plazas or 0) == to_come(t, lambda kind: "*" in kind)
    )


def can_take(t, other, seat, when, price):
    state = next(s for s in going_on(t) if s.actor >= 0)
    slot = [*map(tuple, state.site.tiles)].index(left_tile(t, other))
    return (
        (state.actor, state.site.prices[slot]) == (seat, price or 0)
        and state.stones[seat] >= (price or 0)
        and (when == "moves next") == (t.after.actor >= 0)
    )


def leaves_buildings(t, other, text):
    own, theirs = left_by(t).supply, left_by(other).supply
    for kinds, place in re.findall(r"(a .+?) in the (row|Backup Plans)", text):
        more, fewer = (Counter(s.open_row if place == "row" else s.backup) for s in (own, theirs))
        if Counter(re.findall(r"\ba (\w+)", kinds.lower())) != more - fewer:
            return False
    return True


def takes_building(t, _other, seat, which, kind, points):
    count = t.after.supply.open_row.count(kind.lower())
    return (
        seat == (t.seat + 1) % t.before.seats
        and count >= 1
        and (count == 1) == (which != 1)
        and (not points or points == rivermount.worth(t, seat, kind))
    )


def earns(t, other, stones, seat, own, rival, theirs):
    """After the better turn, which the sentence before speaks of."""
    places = ["City", *["Capital"] * akropolis.is_team(t)]
    under = [kinds.count("Q") for place in places for _, kinds in akropolis.raised(other, place)]
    held = other.after.stones
    return stones in under and (seat is None or (own, theirs) == (held[seat], held[rival]))


def goal_worth(t, _other, name, points, when):
    round_ = t.before.goals.index(rivermount.goal(t, name)) // 2
    due = "this round" if round_ == t.before.round else f"in round {round_ + 1}"
    return (points, when) == (rivermount.goal(t, name).points, due)


def takes_more(t, _other, seat, count):
    """Everyone builds alike, so it is the seat's share of the round's rows."""
    state = left_by(t)
    built = sum(len(city.pieces()) for city in state.cities) + sum(map(len, state.supply.rows))
    return seat == t.seat and count == built // state.seats - len(state.city.pieces())


HEX, STONES, INSTEAD = akropolis.HEX, akropolis.STONES, ", where the better turn"
CONTRASTS = {
    f"It leaves {WHO} {STONES}(?: and Bo {N})?{INSTEAD} leaves {N}(?: and {N})?": (
        lambda t, other, seat, own, his, theirs, his_then: (
            (own, theirs) == (t.after.stones[seat], other.after.stones[seat])
            and (his is None or (his, his_then) == (t.after.stones[1], other.after.stones[1]))
        )
    ),
    f"Next turn {WHO} can afford {N} of the {N} tiles, in place of {N}": affords,
    f"{WHO} has {STONES}( and picks first from the next deal)?"
    f"(?:, with {N} Plazas? still to come)?": outbids,
    f"It (?:leaves|keeps) ([A-Z][^,]+–[^,]+?)(?: on offer)?{INSTEAD} (?:leaves|keeps) (.+)": (
        lambda t, other, own, theirs: tile_beyond(t, other, own) and tile_beyond(other, t, theirs)
    ),
    f"{WHO} (moves next|picks first after the deal), "
    f"and can take it for (?:free|{STONES})": can_take,
    f"Its {HEX} is worth {N} points? to {WHO} at once": lambda t, other, name, points, seat: (
        akropolis.kind(name) in left_tile(t, other)
        and points == akropolis.with_plaza(t.after, seat, name)
    ),
    f"{WHO} has {N} {HEX} stars?": lambda t, _, seat, stars, name: (
        stars == akropolis.line(t.after, seat, name).factor
    ),
    f"A tile there would earn {STONES}(?:, and {WHO} has {N} to {WHO}’s {N})?": earns,
    f"(One|\\d+) {HEX} (?:is|are) still to come": lambda t, other, count, name: any(
        (1 if count == "One" else count) == to_come(each, akropolis.kind(name).__eq__)
        for each in (t, other)
    ),
    f"The tiles still to come hold {N} Plazas?": lambda t, _, n: (
        n == to_come(t, lambda kind: "*" in kind)
    ),
    f"Each tile in the Capital costs {STONES}": lambda t, _, n: n == t.after.box.prices.capital,
    f"It keeps {N} Action tokens?{INSTEAD} keeps {N}": lambda t, other, own, theirs: (
        (own, theirs) == (left_by(t).city.tokens, left_by(other).city.tokens)
    ),
    f"{WHO} has {N} Action tokens? for a Backup Plan": lambda t, _, seat, n: (
        n == left_by(t).cities[seat].tokens
    ),
    f"{WHO} takes {N} more Buildings? before the round is scored": takes_more,
    f"It leaves (a .+){INSTEAD} leaves (a .+)": lambda t, other, own, theirs: (
        leaves_buildings(t, other, own) and leaves_buildings(other, t, theirs)
    ),
    rf"{WHO} moves next, and can take (a|the row’s last) (\w+)"
    f"(?:, for {N} points? this round)?": takes_building,
    f"(.+) scores {N} points? each time, (.+)": goal_worth,
}


def turn_by(bot, state):
    """A bot's turn, to its end or to a deal."""
    moves, after = [], state
    while after.actor not in (CHANCE, None):
        moves.append(str(bot.choose(after)))
        after = after.play(moves[-1])
        if mode_of(state).load("coach").ends_turn(moves[-1], after):
            break
    return Turn(state, tuple(moves), after)


def next_turn(t):
    """The mover's, if ``expert`` plays on."""
    expert, later = bots.create("expert"), t
    while (later := turn_by(expert, later.after)).seat != t.seat:
        assert later.moves
    return later


def is_fact(sentence, t, other):
    sentence = re.sub(ARCHITECT, NAMES[1], sentence)
    claims = {"akropolis": akropolis, "rivermount": rivermount}[t.before.setup.game].CLAIMS
    if match := re.fullmatch("The better turn(?: also)? prepares a turn that (.+)", sentence):
        return holds(claims, f"It {match[1]}", next_turn(other))
    if sentence.startswith("The better turn "):
        return holds(claims, re.sub("^The better turn( also)?", "It", sentence), other)
    if any(re.fullmatch(pattern, sentence) for pattern in CONTRASTS):
        return holds(CONTRASTS, sentence, t, other)
    return holds(claims, sentence, t)


def audit(state, played, better, deals, rng):
    """``played`` and ``better`` are the coach's plays, for seats called ``NAMES``."""
    t, other = turn_of(state, played.moves), turn_of(state, better.moves)
    short, long = (rng.integers(1 << 63, size=deals, dtype=np.uint64) for _ in range(2))
    worth, checks, lost, named = parts(t, other, short), [], [], 0
    bare, heads = False, {reason.partition(":")[0] for reason in played.reasons}
    untold = np.array([(0, 0), *(worth[title] for title in worth.keys() - heads)])
    figures = worth | {REST: (untold[:, 0].sum(), np.linalg.norm(untold[:, 1]))}
    for reason in played.reasons:
        head, *sentences = re.sub(ARCHITECT, NAMES[1], reason).removesuffix(".").split(". ")
        if match := re.fullmatch(HEAD, head):
            title, points = match[1], int(match[2]) * (1 if match[3] == "lost" else -1)
            sentences = [each for each in sentences if not each.startswith(UNSEEN)]
            checks.append((head, is_about(points, *figures[title])))
            checks += [(each, is_fact(each, t, other)) for each in sentences]
            bare = bare or (points > 0 and not sentences)
            lost += [title] * (points > 0)
            continue
        gaps = sheet_gaps(t, other, long)
        for place, sentence in enumerate(sentences):
            listed = re.sub("^(At the end, on average:|In return,) ", "", sentence)
            checks.append((sentence, not re.sub(SHIFT, "", listed)))
            for who, title, points, sources in re.findall(SHIFT, listed):
                seat, line = NAMES.index(who) if who else 0, figure(t, title)
                said, (found, error) = int(points.replace("−", "-")), mean(gaps[line][:, seat])
                sign = -1 if not who or seat == t.seat else 1 / (gaps[line].shape[1] - 1)
                true = is_about(said, found, error) and (sign * said > 0) == (place == 0)
                for source, way in map(SOURCES.get, filter(None, sources.split(", "))):
                    change, noise = mean(gaps[f"{line} {source}"][:, seat])
                    true = true and change * way >= -2 * noise
                checks.append((f"{who} {title} {points} ({found:+.1f} ± {error:.1f})", true))
                named += sign * found * (place == 0)
    checks += [(each, is_fact(each.removesuffix("."), other, t)) for each in better.reasons]
    losses = {title: max(0, points) for title, (points, _) in worth.items()}
    told = sum(losses[title] for title in lost)
    unlocated = max(0, losses[BUILT] - max(0, named)) * (BUILT in lost)
    whole = sum(losses.values()) or np.inf
    untrue = [claim for claim, true in checks if not true]
    return Audit(len(checks), untrue, float(told / whole), float((told - unlocated) / whole), bare)
