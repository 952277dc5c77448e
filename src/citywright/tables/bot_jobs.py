"""What a worker does for a bot. It imports little, so that a worker stays small."""

from random import Random

from citywright.bots.ladder import LadderBot, within_reach
from citywright.core.state import State


def prepare(bot: str, state: State) -> None:
    LadderBot(bot, Random()).prepare(state)


def choose(bot: str, seed: int, state: State) -> str:
    return str(LadderBot(within_reach(bot, state), Random(seed)).choose(state))
