"""An outside engine: it reads lines and answers with lines, as a program in any language can.

This one borrows the rules from the library, and plays the best of a few moves picked at random.
"""

import json
import random
import sys

from citywright import Move, State, new_game

TRIES = 20


def choose(state: State, rng: random.Random) -> Move:
    me, moves = state.actor, rng.choices(state.legal_moves(), k=TRIES)
    assert me is not None, "An engine is asked only on its turn."
    return max(moves, key=lambda move: state.play(move).scores()[me].total)


for line in sys.stdin:
    command, _, rest = line.strip().partition(" ")
    if command == "new":  # new akropolis {"players": 2}
        game, _, options = rest.partition(" ")
        state, rng = new_game(game, **json.loads(options)), random.Random(0)
        print("ready", flush=True)
    elif command == "play":  # play take 2 G@1,1 Q@2,1 Q@1,2
        state = state.play(rest)
    elif command == "go":  # go 1.5, with the seconds to think
        print(choose(state, rng), flush=True)
    elif command == "quit":
        break
