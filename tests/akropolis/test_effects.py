"""Layings that share an answer must each get it from the plain rules, even in very odd Cities."""

from random import Random

import pytest

from citywright import new_game
from citywright.akropolis.athena.rules.cards import CARDS
from citywright.akropolis.athena.rules.minis import facings, mini_cells
from citywright.akropolis.athena.view.table import questions
from citywright.akropolis.pantheon.view.table import question
from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.edition import EDITIONS, MAX_TILES
from citywright.akropolis.rules.hexes import KINDS, SPLITS, Hex, distance, neighbours, spots_at
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.akropolis.view.cities import figures
from citywright.akropolis.view.effects import Ground
from citywright.core.errors import CitywrightError
from tests.views import by_laying, sent

EDITION = EDITIONS.load(None).components
CHALLENGES = new_game("akropolis", pantheon=True).box.challenges
CITIES = 10
GROUND = [(q, r) for q in range(-3, 4) for r in range(-3, 4) if distance((q, r), (0, 0)) <= 3]


def single(rng, kind, cell, level):
    return Hex(kind, cell, level, (cell,), rng.choice(facings(kind)), kind in SPLITS)


def scattered(rng, kinds):
    """Single hexes with gaps, lakes and islands between them, most on one level."""
    level, density = rng.randint(1, 2), rng.choice([0.4, 0.7, 0.9])
    return {
        cell: single(rng, rng.choice(kinds), cell, level + (rng.random() < 0.25))
        for cell in GROUND
        if rng.random() < density
    }


def nearly(rng, sample, missing, kinds):
    """The sample among other hexes, and the spot where a tile can supply the missing one."""
    wanted = {hex_.cell: hex_ for hex_ in sample}
    spot = min(rng.sample(spots_at(missing.cell), 6), key=lambda s: len(wanted.keys() & set(s)))
    hexes = scattered(rng, kinds) if rng.random() < 0.7 else {}
    if rng.random() < 0.5:
        hexes = {cell: hex_ for cell, hex_ in hexes.items() if missing.kind not in hex_.kind}
    hexes |= wanted
    for cell in spot:
        hexes[cell] = single(rng, rng.choice(kinds), cell, missing.level - 1)
    hexes[(9, 0)] = single(rng, "Q", (9, 0), 1)  # So that the City is never empty.
    tile = [wanted[cell].kind if cell in wanted else rng.choice(KINDS) for cell in spot]
    return City(hex_ for hex_ in hexes.values() if hex_.level), spot, tile


def layings(ahead, piece, cards):
    """Each City that the plain rules would build, its spot, its Stones and the promised effect."""
    city, told = ahead.city, sent(ahead.effects(piece, 7, cards))
    for spot, by_way in zip(ahead.spots, by_laying(told), strict=True):
        level = city.level(spot[0]) + 1
        for shift, effect in enumerate(by_way):
            cells, facing = spot[shift:] + spot[:shift], shift if piece[0] in SPLITS else None
            laid = [Hex(k, cell, level, spot, facing) for k, cell in zip(piece, cells, strict=True)]
            after = City([*city.hexes.values(), *laid])
            yield after, spot, 7 + city.quarries_on(spot), effect


def some(rng, spots, count):
    return rng.sample(spots, min(count, len(spots)))


@pytest.mark.parametrize("condition", CONDITIONS, ids=lambda condition: condition.line)
def test_every_line_of_the_sheet(condition):
    rng, own = Random(condition.line), condition.district
    splits = [split for split in SPLITS if own in split]
    kinds = [*KINDS, *[own] * 8, *[f"{own}*"] * 3]
    for number in range(CITIES):
        city = City(scattered(rng, kinds + splits * (number % 3)).values())
        variants = [c.line for c in CONDITIONS if number % 2 == (c is condition)]
        before = city.sheet(7, EDITION.stars, variants)
        cells = [(cell,) for cell in some(rng, mini_cells(city), 30)]
        pieces = [((rng.choice(splits),), cells[:6]), ((rng.choice([own, f"{own}*"]),), cells)]
        for piece, spots in [*pieces, (rng.choices(kinds, k=3), some(rng, city.spots(), 60))]:
            ahead = Ground(city, spots, before, EDITION.stars, variants, 1)
            for after, _, stones, effect in layings(ahead, piece, {}):
                lines = after.sheet(stones, EDITION.stars, variants)
                changed = {line.name: [*figures(line)] for line in lines if line not in before}
                assert effect == {"stones": stones, "sheet": changed}, (city, after)


@pytest.mark.parametrize("variants", [(), ("barracks", "gardens")])
def test_a_hex_in_the_middle_of_a_wide_lake_is_not_outside(variants):
    shore = [cell for cell in GROUND if distance(cell, (0, 0)) == 3]
    city = City(Hex("Q", cell, 1, (cell,)) for cell in shore)
    ahead = Ground(
        city, city.spots(), city.sheet(7, EDITION.stars, variants), EDITION.stars, variants
    )
    for _, spot, _, effect in layings(ahead, "BGQ", {}):
        in_lake = distance(spot[0], (0, 0)) < 3
        assert ("barracks" in effect.get("sheet", ())) != in_lake, spot
        assert effect["sheet"]["gardens"][1] == 1 + (in_lake and bool(variants)), spot


@pytest.mark.parametrize("card", CARDS.values(), ids=list(CARDS))
def test_every_card_of_athena(card):
    rng, answers = Random(card.name), set()
    sample = list(City.parse(card.sample or "Q@0,0^2").hexes.values())
    own = [hex_.kind for hex_ in sample]
    splits = [split for split in SPLITS if set(split) & set(own)]
    for _ in range(CITIES):
        missing = rng.choice(sample)
        city, spot, tile = nearly(rng, sample, missing, [*KINDS, *own, *splits])
        cells = [(cell,) for cell in (missing.cell, *some(rng, neighbours(missing.cell), 2))]
        spots = [*some(rng, city.spots(), 8), spot]
        minis = [((mini,), cells) for mini in (missing.kind, *some(rng, splits, 1))]
        for piece, places in [(tile, spots), ("QQQ", spots), *minis]:
            ahead = Ground(city, places)
            cards = questions([card], ahead, piece, 7)
            for after, _, stones, effect in layings(ahead, piece, cards):
                assert ("meets" in effect) == (not card.fit(after, stones).lacks), (city, after)
                answers.add("meets" in effect)
    assert answers == {True, False}


def test_every_challenge_of_pantheon():
    met = set()
    for challenge in CHALLENGES:
        rng, own = Random(challenge.name), challenge.colour
        for share in (2, 8):
            kinds = [*KINDS, *[own] * share]
            city = City(scattered(rng, kinds).values())
            ahead = Ground(city, some(rng, city.spots(), 40))
            cards = {challenge.title: question(challenge)}
            for piece in ([own, *rng.choices(kinds, k=2)], "QQQ"):
                for after, spot, _, effect in layings(ahead, piece, cards):
                    assert ("meets" in effect) == bool(challenge.cells(after, spot)), (city, after)
                    met.add("meets" in effect)
    assert met == {True, False}


def in_a_line(tiles):
    spots = [((2 * n, 0), (2 * n + 1, 0), (2 * n, 1)) for n in range(len(tiles))]
    laid = zip(tiles, spots, strict=True)
    return City(
        Hex(kind, cell, 1, spot)
        for tile, spot in laid
        for kind, cell in zip(tile, spot, strict=True)
    )


def test_the_printed_tiles_always_have_effects_and_a_vast_edition_is_refused_at_once():
    cards = {challenge.title: question(challenge) for challenge in CHALLENGES[:3]}
    widest = in_a_line(EDITION.tiles.marked(4))
    assert Ground(widest, widest.spots()).effects("QQQ", 0, cards).meets.keys() == cards.keys()
    vast = in_a_line(["HHH"] * MAX_TILES)
    with pytest.raises(CitywrightError, match="too large to try a piece"):
        Ground(vast, vast.spots()).effects("HHH", 0, cards)
