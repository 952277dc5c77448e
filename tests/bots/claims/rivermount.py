"""The claims about Rivermount."""

import re

from citywright.rivermount.rules.pieces import BUILDINGS, SIDES, Piece
from citywright.rivermount.rules.scoring import tally
from tests.bots.claims import WHO, N

NAME, BLOCKS = r"([A-Z][\w’' -]+?)", r"blocks? ([\d, and]+?)"
ROUNDS = r"(this round|in round \d|in each of \d rounds)"
PAIRS = rf"{N} pairs? of a (\w+) and a (\w+)"


def cities(t):
    return t.before.cities[t.seat], t.after.cities[t.seat]


def blocks(text):
    return {int(number) - 1 for number in re.findall(r"\d+", str(text))}


def sheets(t, round_=None):
    """What each city would score in a round."""
    round_ = t.before.round if round_ is None else round_
    return [tally(city, t.before.round_goals(round_), round_ == 2) for city in cities(t)]


def goal(t, name):
    return next(each for each in t.before.goals if each.name == name)


def goal_scores(t, name):
    round_ = t.before.goals.index(goal(t, name)) // 2
    return round_, *(
        next(s for s in each.goals if s.goal.name == name) for each in sheets(t, round_)
    )


def goal_claim(t, verb, name, where, points, when):
    round_, was, now = goal_scores(t, name)
    more, fewer = (now, was) if verb == "meets" else (was, now)
    return (
        points == now.points - was.points
        and blocks(where) == set().union(*more.sets) - set().union(*fewer.sets)
        and when == ("this round" if round_ == t.before.round else f"in round {round_ + 1}")
    )


def lasts(t, when):
    return when == (
        "this round" if t.before.round == 2 else f"in each of {3 - t.before.round} rounds"
    )


def within(wanted, block, most):
    """Whether so many more Buildings can make a block fit a Goal."""
    sides = [side for side in SIDES if len(block.by(side)) < 2] if most else []
    fuller = (block.plus(side, building) for side in sides for building in BUILDINGS)
    return wanted.met_by(block) or any(within(wanted, each, most - 1) for each in fuller)


def short(t, name, index):
    """By how many Buildings a block was short of a Goal, and is, counting up to 3."""
    return [
        next((most for most in range(3) if within(goal(t, name), city.blocks[index], most)), 3)
        for city in cities(t)
    ]


def leaves_short(t, number, count, what, name):
    block, named = cities(t)[1].blocks[number - 1], what.lower().split(" or ")
    sides = [side for side in SIDES if len(block.by(side)) < 2]
    return short(t, name, number - 1)[1] == count and all(
        any(goal(t, name).met_by(block.plus(side, building)) for side in sides)
        for building in named
        if not building.startswith("building")
    )


def sets_back(t, number, name, count):
    was, now = short(t, name, number - 1)
    return now > was == (count or 0)


def landmark_gain(t, block=None):
    was, now = (
        sum(score.points for score in sheet.landmarks if block in (None, score.space.block))
        for sheet in sheets(t)
    )
    return now - was


def service(t, name):
    return next(each for each, title in t.before.box.service_names.items() if title == name)


def pairs(t, name):
    return [min(map(city.count, service(t, name))) for city in cities(t)]


def service_gain(t, name):
    was, now = (
        sum(s.points for s in each.services if s.service == service(t, name)) for each in sheets(t)
    )
    return now - was


def boats_earned(t):
    old, new = ({*city.boats, *city.spent} for city in cities(t))
    return new - old


def worth(t, rival, building):
    """The most that a Building adds to a rival's round."""
    city, round_ = t.after.cities[rival], t.before.round
    placed = [city.place(Piece(space, building)) for space in city.free_spaces()]
    now, *then = (
        tally(each, t.before.round_goals(round_), round_ == 2).total for each in (city, *placed)
    )
    return max(then) - now


CLAIMS = {
    f"It (meets|breaks) {NAME} in {BLOCKS}: {N} points? {ROUNDS}": goal_claim,
    f"It sets block {N} back from {NAME}, which it (?:fitted|was {N} Building.+)": sets_back,
    f"It leaves {BLOCKS} one Building short of a Boat": lambda t, where: all(
        len(cities(t)[1].blocks[index].buildings) == 3 and not cities(t)[1].gave_boat(index)
        for index in blocks(where)
    ),
    f"It leaves block {N} {N} (.+) short of (?:fitting )?{NAME}": leaves_short,
    f"It makes block {N} fit {NAME}, which needs more blocks": lambda t, number, name: (
        short(t, name, number - 1)[0] > short(t, name, number - 1)[1] == 0
        and number - 1 not in set().union(*goal_scores(t, name)[2].sets)
    ),
    f"It (?:raises|lowers) what Landmarks score in {BLOCKS}: {N} points? {ROUNDS}": (
        lambda t, where, n, when: (
            n == landmark_gain(t)
            and lasts(t, when)
            and all(n * landmark_gain(t, index) > 0 for index in blocks(where))
        )
    ),
    f"It leaves {N} free spaces? beside Landmarks, for the types that they ask for": lambda t, n: (
        n == sum(4 - len(b.buildings) for b in cities(t)[1].blocks if "landmark" in b.buildings)
    ),
    f"It buys {NAME}, with {PAIRS}(?: so far|: {N} points? {ROUNDS})": (
        lambda t, name, count, first, second, n, when: (
            (first, second) == service(t, name)
            and (count, n or 0) == (pairs(t, name)[1], service_gain(t, name))
            and (not n or lasts(t, when))
        )
    ),
    f"It (?:makes|breaks) {PAIRS} for {NAME}: {N} points? {ROUNDS}": (
        lambda t, count, first, second, name, n, when: (
            (first, second) == service(t, name)
            and (2 * count, n) == (abs(n), service_gain(t, name))
            and lasts(t, when)
        )
    ),
    f"It leaves the city {N} pairs? for {NAME}, which is on offer": lambda t, n, name: (
        n == pairs(t, name)[1] and service(t, name) in t.after.supply.offer
    ),
    f"It fills {BLOCKS} and earns {N} Boats?": lambda t, where, n: (
        blocks(where) == boats_earned(t) and n == len(boats_earned(t))
    ),
    f"It spends {N} Boats?": lambda t, n: n == 2 * len(t.words("buy")) + len(t.words("recover")),
    f"It uses {N} Action tokens?": lambda t, n: (
        n == sum(len(t.words(verb)) for verb in ("overhaul", "backup", "relocate", "demand"))
    ),
    "It recovers used Action tokens with a Boat": lambda t: t.words("recover"),
    "It turns up two more Services(, with too few Boats left to buy one)?": lambda t, but: (
        t.words("demand") and not (but and len(cities(t)[1].boats) >= 2)
    ),
    rf"It takes the row’s last (\w+) from {WHO}, to whom it was worth {N} points?": (
        lambda t, building, rival, n: (
            n == worth(t, rival, building)
            and building in set(t.before.supply.open_row).difference(t.after.supply.open_row)
        )
    ),
    f"It leaves the city worth {N} points? this round": lambda t, n: n == sheets(t)[1].total,
}
