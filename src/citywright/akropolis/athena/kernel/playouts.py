"""How the network plays on with Athena. A playout counts the mover's own turns."""

from citywright.akropolis.athena.kernel import position as athena
from citywright.akropolis.athena.kernel.endgame import options_after
from citywright.akropolis.athena.kernel.memo import MEMO, forget
from citywright.akropolis.athena.kernel.ranking import RANKER, describe, rank_moves, rank_roughly
from citywright.akropolis.kernel import position as base
from citywright.akropolis.kernel import sheets
from citywright.akropolis.rules.edition import MAX_TILES
from citywright.bots.kernel.options import OPTIONS
from citywright.bots.kernel.playouts import MAX_SEATS, Steps, best_index, kernel_of, work_type
from citywright.bots.kernel.samples import store_features
from citywright.jit.compiler import Struct, helper

# Each turn has a tile and at most one pass, and each seat completes each card once.
WORK = work_type(
    athena.MOMENT,
    2 * MAX_TILES + athena.IN_PLAY * MAX_SEATS,
    ranker=RANKER,
    memo=MEMO,
    options=OPTIONS,
)


@helper
def _shuffle(game: Struct, work: Struct) -> None:
    base.shuffle_tiles(game.position, work.rng)


@helper
def _is_sure(game: Struct, _work: Struct) -> bool:
    return bool(game.position.table.site_count > 1)


@helper
def _rank(game: Struct, network: Struct, work: Struct) -> int:
    forget(work.memo)
    return rank_moves(game, network, work.ranker, thorough=True)


@helper
def _play_best(game: Struct, network: Struct, work: Struct) -> None:
    if game.progress.completing == athena.NOBODY:
        base.deal(game.position)
    if base.is_architect(game.position, athena.actor(game)):
        move = athena.move_of(0, 0, base.slot_of(base.architects_move(game.position)))
    else:
        if work.rough:
            count = rank_roughly(game, network, work.ranker, work.memo)
        else:
            count = rank_moves(game, network, work.ranker, thorough=False)
        best = best_index(work.ranker.values, count)
        move, work.value = work.ranker.moves[best], work.ranker.values[best]
    athena.play(game, move)
    work.nodes += 1


@helper
def _finish_turn(game: Struct, network: Struct, work: Struct) -> None:
    while game.progress.completing != athena.NOBODY:
        _play_best(game, network, work)


@helper
def _begin(game: Struct, network: Struct, work: Struct) -> None:
    athena.play(game, work.move)
    _finish_turn(game, network, work)


@helper
def _advance(game: Struct, network: Struct, work: Struct) -> None:
    work.turns -= athena.actor(game) == work.seat
    _play_best(game, network, work)
    _finish_turn(game, network, work)


@helper
def _practise(game: Struct, network: Struct, work: Struct, sample: Struct) -> bool:
    seat = athena.actor(game)
    _play_best(game, network, work)
    if base.is_architect(game.position, seat) or athena.is_over(game):
        return False
    sample.seat, sample.estimate = seat, work.value
    sample.banked = describe(game, seat, work.ranker)
    store_features(sample, work.ranker.features)
    return True


@helper
def _write_sheet(game: Struct, seat: int, sheet: Struct) -> None:
    sheets.write_sheet(game.position, seat, sheet)
    sheet[sheets.STONES] += athena.statue_points(game, seat)
    for card in range(athena.IN_PLAY):
        sheet[sheets.CARDS] += not athena.is_open(game, seat, card)


run = kernel_of(
    Steps(
        actor=athena.actor,
        is_over=athena.is_over,
        total=athena.score,
        result=athena.margin,
        remember=athena.remember,
        go_back=athena.go_back,
        shuffle=_shuffle,
        is_sure=_is_sure,
        rank=_rank,
        begin=_begin,
        advance=_advance,
        practise=_practise,
        write_sheet=_write_sheet,
        list_options=options_after,
    )
)
