import asyncio

from citywright.tables.lobby import Lobby
from citywright.tables.lobby_messages import NewTable, Player
from citywright.tables.machine_turns import decided, retry_notice

TABLE, _ = Lobby({}).new_table(
    NewTable("rivermount", [Player("Bo", "random"), Player("Al")], first=0)
)


def turn(table, move):
    """The table after its bot has thought of that move, and how often it paused."""
    pauses = []

    async def think(_bot, _table):
        return move

    async def sleep(seconds):
        pauses.append(seconds)

    change = asyncio.run(decided(table, table.machine_to_move, think, 60, sleep))
    return change(table), len(pauses)


def test_a_bot_pauses_before_a_move_but_not_before_ending_its_turn():
    built, pauses = turn(TABLE, move := str(TABLE.state.legal_moves()[0]))
    assert (built.history.moves[-1], pauses) == (move, 1)
    ended, pauses = turn(built, "end")
    assert (ended.actor, pauses) == (1, 0)


def test_a_bot_with_no_move_gets_a_stand_in():
    assert turn(TABLE, None)[0].seats[0].stand_in == "greedy"


def test_only_a_second_failure_is_told_and_the_wait_doubles_up_to_half_a_minute():
    first, *later = (retry_notice(TABLE.seats[0], "it is tired", count) for count in range(1, 9))
    assert first is None
    assert later[0][0] == "Bo could not move: it is tired. Trying again."
    assert [seconds for _, seconds in later] == [1, 2, 4, 8, 16, 30, 30]
