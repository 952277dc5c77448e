"""The modes of Akropolis for the shared random-play test, and its count of the pieces."""

from collections import Counter

from citywright.akropolis.notation import Deal, Tile

ALL_VARIANTS = ("houses", "markets", "barracks", "temples", "gardens")


def tiles_off_the_table(state):
    return Counter(state.site.tiles + state.site.unseen)


def hexes_built(state):
    """Covered hexes included: a cell on level n holds n of them."""
    laid = sum(hex_.level for city in state.cities for hex_ in city.hexes.values())
    return laid + len(getattr(state, "heap", ()))


def check_pieces(before, move, after):
    if isinstance(move, Deal):
        assert tiles_off_the_table(after) == tiles_off_the_table(before)
        assert (after.cities, after.stones) == (before.cities, before.stones)
        return
    seat, tile, price = before.actor, before.site.tiles[move.position - 1], move.position - 1
    assert tiles_off_the_table(after) + Counter([tile]) == tiles_off_the_table(before)
    assert hexes_built(after) == hexes_built(before) + 3
    stones = list(before.stones)
    stones[seat] -= price
    assert stones[seat] >= 0
    if move.spot:
        below, above = before.cities[seat].hexes, after.cities[seat].hexes
        assert Tile.of(tuple(above[cell].kind for cell in move.spot)) == tile
        stones[seat] += sum(cell in below and below[cell].kind == "Q" for cell in move.spot)
        if before.setup.options["players"] == 1:
            stones[1] += price
    assert list(after.stones) == stones


MODES = [
    ("akropolis", options, check_pieces)
    for options in (
        {"players": 2},
        {"players": 3, "variants": ("houses", "gardens")},
        {"players": 4, "variants": ALL_VARIANTS},
        {"players": 2, "long": True},
        {"players": 3, "long": True},
        {"players": 1},
        {"players": 1, "opponent": "metagenes"},
        {"players": 1, "opponent": "callicrates", "variants": ALL_VARIANTS},
    )
]
