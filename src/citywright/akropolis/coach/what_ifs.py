"""What a turn leaves behind besides its City: Stones, and tiles on offer."""

from collections.abc import Sequence
from dataclasses import replace

from citywright.akropolis.coach.districts import still_to_come
from citywright.akropolis.rules.commentary import tile_name
from citywright.akropolis.rules.hexes import KIND_NAMES, PLAZA_OF, PLAZAS
from citywright.akropolis.rules.notation import Take, Tile
from citywright.akropolis.rules.scoring import CONDITIONS
from citywright.akropolis.rules.solo import ARCHITECT, Solo
from citywright.akropolis.rules.state import Akropolis
from citywright.bots.coach_profile import Fact, LastMove, WhatIf
from citywright.core.errors import counted


def turns_left(state: Akropolis, seat: int) -> int:
    tiles = len(state.site.unseen) + len(state.site.tiles) - 1
    return sum((state.turn + step) % state.seats == seat for step in range(tiles))


def to_come(state: Akropolis, kind: str) -> int:
    return sum(tile.count(kind) for tile in (*state.site.tiles, *state.site.unseen))


def richest_rival(state: Akropolis, seat: int) -> int:
    return max((n for n in range(state.seats) if n != seat), key=state.stones.__getitem__)


def with_their_stones(own: LastMove, other: LastMove) -> Akropolis:
    held = zip(own.before.stones, own.after.stones, other.after.stones, strict=True)
    state: Akropolis = own.before
    return replace(state, stones=tuple(was + theirs - now for was, now, theirs in held))


def _stones(seat: int, own: LastMove, other: LastMove, names: Sequence[str]) -> Fact | None:
    state: Akropolis = own.after
    mine, theirs = state.stones[seat], other.after.stones[seat]
    if state.stones == other.after.stones:
        return None
    gap = mine - theirs
    left, instead = f"{names[seat]} {counted(mine, 'Stone')}", str(theirs)
    if isinstance(state, Solo) and state.stones[ARCHITECT] != other.after.stones[ARCHITECT]:
        gap -= state.stones[ARCHITECT] - other.after.stones[ARCHITECT]
        left += f" and {names[ARCHITECT]} {state.stones[ARCHITECT]}"
        instead += f" and {other.after.stones[ARCHITECT]}"
    said = f"It leaves {left}, where the better turn leaves {instead}."
    outlook = [_choice(state, seat, theirs, names), _race(state, seat, names)]
    told = " ".join(filter(None, outlook)) if turns_left(state, seat) else ""
    return Fact("stones", gap, said, "stones", outlook=told)


def _choice(state: Akropolis, seat: int, instead: int, names: Sequence[str]) -> str:
    """How many tiles the Stones reach, on the seat's next turn."""
    prices, offered = state.site.prices, len(state.site.tiles) + 1
    for _ in range((seat - state.turn) % state.seats + 1):
        offered = offered - 1 if offered > 2 else len(prices)
    few, more = (sum(p <= held for p in prices[:offered]) for held in (state.stones[seat], instead))
    reach = f"Next turn {names[seat]} can afford {few} of the {offered} tiles"
    return f"{reach}, in place of {more}." if few < more else ""


def _race(state: Akropolis, seat: int, names: Sequence[str]) -> str:
    """Who can outbid the seat, and for what."""
    rival = richest_rival(state, seat)
    opens = state.site.unseen and (state.turn + len(state.site.tiles) - 1) % state.seats == rival
    first = " and picks first from the next deal" if opens else ""
    plazas = sum(to_come(state, plaza) for plaza in PLAZAS)
    prize = f", with {counted(plazas, 'Plaza')} still to come" if plazas else ""
    held = counted(state.stones[rival], "Stone")
    if state.stones[rival] > state.stones[seat]:
        return f"{names[rival]} has {held}{first}{prize}."
    return f"The tiles still to come hold {counted(plazas, 'Plaza')}." if plazas else ""


def _with_their_site(own: LastMove, other: LastMove) -> Akropolis:
    state: Akropolis = own.before
    tiles = list(other.after.site.tiles)
    if isinstance(own.move, Take):
        tiles.insert(own.move.position - 1, state.site.tiles[own.move.position - 1])
    return replace(state, site=replace(state.site, tiles=tuple(tiles)))


def _site(seat: int, own: LastMove, other: LastMove, names: Sequence[str]) -> Fact | None:
    state: Akropolis = own.after
    mine, theirs = state.site.tiles, other.after.site.tiles
    if sorted(mine) == sorted(theirs) or state.site.exhausted:
        return None
    left = next(tile for tile in mine if mine.count(tile) > theirs.count(tile))
    gone = next(tile for tile in theirs if theirs.count(tile) > mine.count(tile))
    said = f"It leaves {tile_name(left)} on offer, where the better turn leaves {tile_name(gone)}."
    rival, price = (seat + 1) % state.seats, state.site.prices[mine.index(left)]
    line, worth = _worth(state, rival, left, names[rival])
    cost = f"for {counted(price, 'Stone')}" if price else "for free"
    when = "moves next" if len(mine) > 1 else "picks first after the deal"
    reach = f"{names[rival]} {when}, and can take it {cost}. {worth}".strip()
    if isinstance(state, Solo):
        reach = architects_reply(state, names[rival]).sentence if state.actor == ARCHITECT else ""
    elif price > state.stones[rival]:
        reach = ""
    return Fact("site", 0, said, "denial", line, (f"tile {left}",), reach)


def _worth(state: Akropolis, seat: int, tile: Tile, name: str) -> tuple[str, str]:
    """The line for which a seat most wants a tile, and why."""
    wants = [(0.0, "", "")]
    for condition, line in zip(CONDITIONS, state.sheet(seat), strict=False):
        district, plaza = condition.district, PLAZA_OF[condition.district]
        stars, coming = state.edition.stars.of(line.name), to_come(state, district)
        if plaza in tile:
            now = f"Its {KIND_NAMES[plaza]} is worth {counted(stars * line.value, 'point')}"
            said = f"{now} to {name} at once." if line.value else still_to_come(coming, district)
            wants.append((stars * (line.value + coming / state.seats), line.name, said))
        elif district in tile and line.factor:
            said = f"{name} has {counted(line.factor, f'{KIND_NAMES[district]} star')}."
            wants.append((line.factor * tile.count(district), line.name, said))
    return max(wants)[1:]


def architects_reply(state: Solo, name: str) -> Fact:
    (move,) = state.legal_moves()
    gain = state.play(move).scores()[ARCHITECT].total - state.scores()[ARCHITECT].total
    tile = tile_name(state.site.tiles[move.position - 1])
    change = f"{'gains' if gain >= 0 else 'loses'} {counted(abs(gain), 'point')}"
    return Fact("reply", -gain, f"{name} must then take {tile}, and {change}.", standing=True)


WHAT_IFS = (
    WhatIf("Stones", with_their_stones, _stones),
    WhatIf("What it leaves", _with_their_site, _site),
)
