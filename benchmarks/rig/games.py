"""Games played beforehand, which a benchmark stores at any stage, knowing what follows."""

from dataclasses import dataclass
from random import Random

from citywright.core.state import Move, State
from citywright.games import GAMES
from citywright.rivermount.rules.notation import Backup, Overhaul, Relocate, Take
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.view.messages import half
from citywright.tables.lobby import Lobby
from citywright.tables.lobby_messages import NewTable, Player
from citywright.tables.table import Table


@dataclass(frozen=True)
class Turn:
    number: int
    seat: int
    move: str
    ply: int
    piece: str | None


@dataclass(frozen=True)
class Script:
    """What is left of a stored table's game."""

    id: str
    tokens: list[str]
    turns: list[Turn]


def piece_of(state: State, move: Move) -> str | None:
    """The piece that a player picks up to make a move."""
    match move:
        case Take(piece):
            return f"take row:{piece.building}"
        case Backup(_, building):
            return f"backup plan:{building}"
        case Overhaul(piece) | Relocate(piece):
            return f"{str(move).split()[0]} own:{half(piece.space)}:{piece.building}"
    return None if isinstance(state, Rivermount) else " ".join(str(move).split()[:2])


def played(index: int, stage: float, rng: Random) -> tuple[Table, Script]:
    """Two people's table after that share of its random moves. The games take turns by index."""
    game = list(GAMES)[index % len(GAMES)]
    table, tokens = Lobby({}).new_table(NewTable(game, [Player("Ann"), Player("Bob")], first=0))
    tables, turns = [table], []
    while (seat := table.actor) is not None:
        move = str(chosen := rng.choice(table.state.legal_moves()))
        turns.append(Turn(table.next, seat, move, table.ply, piece_of(table.state, chosen)))
        table = table.played(move)
        tables.append(table)
    done = int(stage * len(turns))
    return tables[done], Script(table.id, tokens, turns[done:])
