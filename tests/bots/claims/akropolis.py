"""The claims about Akropolis, in every mode."""

import re
from dataclasses import replace

from citywright.akropolis import City
from citywright.akropolis.athena.rules.cards import CARDS
from citywright.akropolis.rules.hexes import Hex, neighbours
from citywright.akropolis.rules.scoring import verdicts
from tests.bots.claims import WHO, N, holds

KINDS = {"House": "H", "Market": "M", "Barracks": "B", "Temple": "T", "Garden": "G", "Quarry": "Q"}
LINES = {"H": "houses", "M": "markets", "B": "barracks", "T": "temples", "G": "gardens"}
STARS = {"H": 1, "M": 2, "B": 2, "T": 2, "G": 3}
COLOUR = "(House|Market|Barracks|Temple|Garden)s?"
HEX = "((?:House|Market|Barracks|Temple|Garden)(?: Plaza)?)s?"
PLACE, TITLE = "(City|Capital)", r"([A-Z][\w’' -]+?)"
TITLES = {card.title: name for name, card in CARDS.items()}


def kind(name):
    return KINDS[name.removesuffix(" Plaza")] + "*" * name.endswith(" Plaza")


def kinds(names):
    return [kind(name) for name in re.split("[–/]", names)]


def is_team(t):
    return hasattr(t.before, "capital")


def cities(t, place=None):
    """Before and after. With no place named, the one that scores."""
    if is_team(t) and place != "City":
        return t.before.capital.city, t.after.capital.city
    return t.before.cities[t.seat], t.after.cities[t.seat]


def line(state, seat, name):
    return next(each for each in state.sheet(seat) if each.name == LINES[kind(name)[0]])


def change(t, name, field):
    was, now = (getattr(line(state, t.seat, name), field) for state in (t.before, t.after))
    return now - was


def gain(t, seat):
    return t.after.scores()[seat].total - t.before.scores()[seat].total


def laid(t, name, place=None):
    old, new = cities(t, place)
    return [h for h in new.districts(kind(name)) if h.level > old.level(h.cell)]


def covered(t, name, place=None):
    old, new = cities(t, place)
    return [h for h in old.districts(kind(name)) if new.level(h.cell) > h.level]


def best_groups(city):
    def size(group):
        return len(group), sum(house.level for house in group)

    groups = city.groups("H")
    return [group for group in groups if size(group) == max(map(size, groups))] or [[]]


def worths(t, name):
    """What the Districts of a kind were worth, and are. Tied groups give several readings."""

    def readings(city):
        variants = () if is_team(t) else t.before.variants
        if kind(name) != "H":
            found = verdicts(city, variants)
            return [{v.district: v.worth for v in found if v.district.kind == kind(name)}]
        groups = best_groups(city)
        times = 1 + ("houses" in variants and sum(house.level for house in groups[0]) >= 10)
        return [{h: h.level * times * (h in g) for h in city.districts("H")} for g in groups]

    old, new = cities(t)
    return [(was, now) for was in readings(old) for now in readings(new)]


def kept(test):
    """A claim about how many Districts that were there, and still are, changed in some way."""
    return lambda t, count, name: any(
        count == sum(test(was[h], now[h]) for h in now if h in was) for was, now in worths(t, name)
    )


def adds(t, count, doubled, name, levels):
    heights = set(map(int, re.findall(r"\d+", str(levels or 1))))
    for _, now in worths(t, name):
        new = [h for h in laid(t, name) if now[h]]
        if (len(new), {h.level for h in new}) == (count, heights):
            return not doubled or all(now[h] == 2 * h.level for h in new)
    return False


def wastes(t, count, name):
    return any(count == sum(not now[h] for h in laid(t, name)) for _, now in worths(t, name))


def another_group(t):
    old, new = map(best_groups, cities(t))
    return not set().union(*old) & set().union(*new)


def altars(t, title):
    names = [c.name for c in t.before.box.challenges if c.title == title]
    return [altar.cell for altar in t.after.capital.altars if altar not in t.before.capital.altars
            and altar.challenge in names]  # fmt: skip


def counting(state):
    return set(state.capital.counting(state.scenario))


CHANGES = {
    f"adds {N} {COLOUR} Plazas?": lambda t, n, c: n == len(laid(t, f"{c} Plaza")),
    f"covers {N} {COLOUR} Plazas?": lambda t, n, c: n == len(covered(t, f"{c} Plaza")),
    rf"adds {N} (doubled )?{COLOUR}(?: on levels? ([\d, and]+?))?"
    "(?: in the largest group| touching no other Market| on the edge| already surrounded)?": adds,
    f"(?:brings|frees|opens|surrounds) {N} {COLOUR}"
    "(?: into the largest group| from touching another| to the outside)?": kept(
        lambda was, now: now > was == 0
    ),
    f"(?:drops|spoils|shuts) {N} {COLOUR} "
    "(?:out of the largest group|by laying another alongside|off from the outside)": kept(
        lambda was, now: was > now == 0
    ),
    f"doubles {N} {COLOUR} by the variant": kept(lambda was, now: now == 2 * was > 0),
    f"ends the doubling of {N} {COLOUR}": kept(lambda was, now: was == 2 * now > 0),
    f"covers {N} {COLOUR} that scored": lambda t, n, c: any(
        n == sum(was[h] > 0 for h in covered(t, c)) for was, _ in worths(t, c)
    ),
    "makes another group of Houses the one that scores": another_group,
    f"completes {TITLE}": lambda t, title: set(altars(t, title)) & counting(t.after),
    f"makes {N} earlier Altars? count": lambda t, n: (
        n <= len(t.before.capital.altar_cells & counting(t.after) - counting(t.before))
    ),
}
FIGURES = {
    f"{N} points? for {COLOUR}": lambda t, n, c: n == change(t, c, "points") != 0,
    f"no change in points for {COLOUR}": lambda t, c: change(t, c, "points") == 0,
    f"{N} in value, with no {COLOUR} star yet": lambda t, n, c: (
        n == change(t, c, "value") and not change(t, c, "points") + line(t.after, t.seat, c).factor
    ),
    f"{N} stars? for {COLOUR}, and no change in points": lambda t, n, c: (
        (n, 0) == (change(t, c, "factor"), change(t, c, "points"))
    ),
    f"{N} stars? for {COLOUR}, though none scores yet": lambda t, n, c: (
        n == change(t, c, "factor") and not change(t, c, "points") + line(t.after, t.seat, c).value
    ),
}


def line_claim(t, changes, figure):
    each = re.split(r"(?:,| and) (?=[a-z]+s )", changes)
    return holds(FIGURES, figure, t) and all(holds(CHANGES, one, t) for one in each)


def open_temples(t):
    old, new = cities(t)
    return [(h, len(old.empty_sides(h)), len(new.empty_sides(h))) for h in new.districts("T")]


def raised(t, place):
    """The level of each place to build upward, and the kinds under it."""
    city = cities(t, place)[1]
    spots = t.after.capital.spots() if place == "Capital" else city.spots()
    return [
        (city.level(spot[0]) + 1, [city.hexes[cell].kind for cell in spot])
        for spot in spots
        if city.level(spot[0])
    ]


def quarry_pairs(t, place, count):
    levels = {h.cell: h.level for h in cities(t, place)[1].districts("Q")}
    return 2 * count == sum(levels.get(b) == levels[a] for a in levels for b in neighbours(a))


def paid(t):
    return sum(int(words[0]) - 1 for words in t.words("take"))


def stones(t):
    return t.after.stones[t.seat] - t.before.stones[t.seat]


def earned(t):
    if is_team(t):
        return len(covered(t, "Quarry", "City") + covered(t, "Quarry", "Capital"))
    return stones(t) + paid(t)


def taken(t):
    return t.before.site.tiles[int(t.words("take")[0][0]) - 1]


def in_reach(t, rival):
    return [one for tile in t.after.site.tiles[: t.after.stones[rival] + 1] for one in tile]


def with_plaza(state, seat, name):
    """What a Plaza adds to a seat's total, if it touches nothing."""
    if seat >= len(state.cities):
        richer = state.heaped([kind(name)])
    else:
        far = Hex(kind(name), (99, 99), 1, ((99, 99),))
        city = City([*state.cities[seat].hexes.values(), far])
        richer = replace(state, cities=(*state.cities[:seat], city, *state.cities[seat + 1 :]))
    return richer.scores()[seat].total - state.scores()[seat].total


def keeps_plaza(t, which, name, rival, points):
    to_come = [one for tile in (*t.after.site.tiles, *t.after.site.unseen) for one in tile]
    return (
        kind(name) in set(taken(t)).difference(in_reach(t, rival))
        and (kind(name) in to_come) == (which == 1)
        and points == with_plaza(t.after, rival, name)
    )


def reply(t, seat, tile, verb, points):
    (move,) = t.after.legal_moves()
    then = t._replace(before=t.after, after=t.after.play(move))
    signed = points if verb == "gains" else -points
    return list(t.after.site.tiles[move.position - 1]) == kinds(tile) and gain(then, seat) == signed


def lacks(state, seat, title):
    return len(CARDS[TITLES[title]].fit(state.cities[seat], state.stones[seat]).lacks)


def nearer(t, title):
    return lacks(t.before, t.seat, title) - lacks(t.after, t.seat, title)


def needs(t, title, text):
    """Each thing lacking is named once, with its count."""
    fit = CARDS[TITLES[title]].fit(t.after.cities[t.seat], t.after.stones[t.seat])
    whats = [lack.what for lack in fit.lacks]
    for what in set(whats):
        count = whats.count(what)
        text = re.sub(re.escape(what) + (rf" \(×{count}\)" if count > 1 else ""), "", text, count=1)
    hexes = re.search(f"{N} more hex(es)? of any kind", text)
    return whats and not re.sub(r",| |and", "", text.replace(hexes[0], "") if hexes else text)


def challenge(t, title):
    return next(c for c in t.before.box.challenges if c.title == title)


def free(t, colours=LINES):
    plazas = [h.cell for c in colours for h in t.after.capital.city.districts(f"{c}*")]
    return set(plazas) - t.after.capital.altar_cells


def would_count(t, cell):
    beside = t.after.capital.altar_cells.intersection(neighbours(cell))
    high = t.after.capital.city.level(cell) >= 2
    return bool({"corinth": True, "sparta": beside, "athens": high}[t.after.scenario])


def meets(t, title):
    cells = [tuple(map(int, w.split("@")[1].split(","))) for ws in t.words("city") for w in ws]
    return challenge(t, title).cells(t.after.cities[t.seat], tuple(cells))


def could_meet(t, title):
    city, ways = t.after.cities[t.seat], [w for each in t.after.hands[t.seat] for w in each.turns()]
    wanted = challenge(t, title)
    return any(wanted.cells(city.lay(way, spot), spot) for way in ways for spot in city.spots())


STONES, QUARRIES = f"{N} Stones?", f"{N} Quarr(?:y|ies)"
PANTHEON = {
    f"It gives the Capital {N} {HEX}, free for an Altar": lambda t, n, h: (
        n == len({each.cell for each in laid(t, h)} & free(t))
    ),
    f"It covers {N} {HEX} of the Capital": lambda t, n, h: n == len(covered(t, h)),
    f"It leaves the Capital {N} free Plazas? on which an Altar would count at once": lambda t, n: (
        n == sum(would_count(t, cell) for cell in free(t))
    ),
    f"It leaves the Capital {N} free Plazas? beside another, as Sparta’s .+": lambda t, n: (
        n == sum(bool(free(t).intersection(neighbours(cell))) for cell in free(t))
    ),
    rf"It completes {TITLE}, though its Altar does not count at \w+": lambda t, title: (
        set(altars(t, title)) - counting(t.after)
    ),
    f"It pays {STONES} to build in the Capital": lambda t, n: n == len(t.words("capital")),
    f"It replaces {TITLE} for {STONES}(?:, with no {HEX} free)?": lambda t, title, n, h: (
        [challenge(t, title).name] in t.words("replace")
        and n == t.before.box.prices.replace
        and not (h and free(t, kind(h)[0]))
    ),
    "It turns up one more Challenge for the rest of the game": lambda t: (
        len(t.after.slots) > len(t.before.slots)
    ),
    f"It gets {WHO} a Stone for {STONES} of {WHO}’s": lambda t, seat, n, giver: (
        seat == t.seat and t.before.stones[giver] - t.after.stones[giver] >= n
    ),
    f"It lays a {HEX} in the City, where it can take no Altar": lambda t, h: laid(t, h, "City"),
    f"It adds {N} {HEX} to the City, the colour that {TITLE} asks for": lambda t, n, h, title: (
        n == len(laid(t, h, "City")) and challenge(t, title).colour == kind(h)
    ),
    rf"It lays {N} {HEX} in the City, though the Capital’s .+ {N} stars?": lambda t, n, h, s: (
        (n, s) == (len(laid(t, h, "City")), line(t.after, 0, h).factor)
    ),
    f"It meets {TITLE}, but the Capital has no {HEX} free for the Altar": lambda t, title, h: (
        meets(t, title) and not free(t, kind(h)[0])
    ),
    f"It ends the turn with {TITLE} met and not completed": lambda t, title: (
        meets(t, title) and t.words("end") and not altars(t, title)
    ),
    f"It leaves a tile in hand with which the City could meet {TITLE}": could_meet,
}
ATHENA = {
    f"It completes {TITLE}, and lays its (.+) Mini-tile": lambda t, title, mini: any(
        (words[0], words[1].split("@")[0]) == (TITLES[title], "/".join(kinds(mini)))
        for words in t.words("complete")
    ),
    f"It makes the Statue whole, so each Stone is worth {N}, with {N} in hand": lambda t, each, n: (
        t.after.sheet(t.seat)[-1][1:] == (n, each) and t.before.sheet(t.seat)[-1].factor == 1
    ),
    f"It gives {WHO} a (.+), and he gains {N} points? in all": lambda t, seat, minis, n: (
        n == gain(t, seat)
        and [words[-1] for words in t.words("complete")]
        == ["/".join(kinds(mini)) for mini in minis.split(" and a ")]
    ),
    f"It meets {TITLE}": lambda t, title: nearer(t, title) and not lacks(t.after, t.seat, title),
    f"It comes nearer to {TITLE}, which still needs (.+)": lambda t, title, text: (
        nearer(t, title) > 0 and needs(t, title, text)
    ),
    f"It sets back {TITLE}, which now needs (.+)": lambda t, title, text: (
        nearer(t, title) < 0 and needs(t, title, text)
    ),
}
BASE = {
    f"It covers {QUARRIES} and earns {STONES}": lambda t, quarries, n: (
        quarries == n == earned(t) and not paid(t)
    ),
    f"It covers {QUARRIES} and pays {STONES}(?: to Bo)?: {N} (?:change in )?Stones?": (
        lambda t, *figures: figures == (earned(t), paid(t), stones(t))
    ),
    f"It pays {STONES}(?: to Bo)?": lambda t, n: n == paid(t) == -stones(t),
    "It (.+): (.+)": line_claim,
    f"It lays {N} {COLOUR} (?:without adding to the largest group|.+, for no value)": wastes,
    f"It lays a Temple(?: on level {N})? with {N} sides? still to be built": lambda t, level, n: (
        any(
            (h.level, empty) == (level or 1, n) and h in laid(t, "Temple")
            for h, _, empty in open_temples(t)
        )
    ),
    f"It closes in on a Temple, leaving {N} empty sides?": lambda t, n: any(
        was > now == n for _, was, now in open_temples(t)
    ),
    f"It covers {N} Temples? that had yet to be surrounded": lambda t, n: (
        n == sum(bool(cities(t)[0].empty_sides(h)) for h in covered(t, "Temple"))
    ),
    f"It leaves the largest group of Houses {N} open cells? to grow into": lambda t, n: any(
        n == len({cell for house in group for cell in cities(t)[1].outside_sides(house)})
        for group in best_groups(cities(t)[1])
    ),
    f"It leaves the {PLACE} a place to build on level {N}, over (?:{QUARRIES}|Districts alone)": (
        lambda t, place, level, n: (
            (level, n or 0) in [(at, ks.count("Q")) for at, ks in raised(t, place)]
        )
    ),
    f"It leaves the {PLACE} {N} places? to build on level {N}": lambda t, place, n, level: (
        n == sum(at == level and "*" not in "".join(under) for at, under in raised(t, place))
    ),
    f"It leaves the {PLACE} room to build only on level 1(, or over a Plaza)?": (
        lambda t, place, over: (
            {"*" in "".join(under) for _, under in raised(t, place)} == ({True} if over else set())
        )
    ),
    f"It leaves the {PLACE} {N} pairs? of Quarries side by side on one level": quarry_pairs,
    f"It leaves the {PLACE} with {N} points?": lambda t, _, n: n == t.after.scores()[t.seat].total,
    f"It keeps (a|the tiles’ last) {HEX} from {WHO}, to whom it was worth {N} points? at once": (
        keeps_plaza
    ),
    rf"It keeps {N} {HEX} from {WHO}, who has {N} \w+ stars?": lambda t, n, h, rival, stars: (
        (n, stars) == (taken(t).count(kind(h)), line(t.after, rival, h).factor)
        and kind(h) not in in_reach(t, rival)
    ),
    f"{WHO} must then take (.+), and (gains|loses) {N} points?": reply,
}
CLAIMS = PANTHEON | ATHENA | BASE
