"""The networks that play Akropolis."""

from itertools import compress, product
from pathlib import Path

from citywright.akropolis.rules.options import OPPONENT, VARIANTS
from citywright.bots.evaluator import FittingConfig, TrainingConfig

WEIGHTS = Path(__file__).with_name("weights")
_EVALUATOR = "citywright.akropolis.kernel.evaluator:AkropolisEvaluator"

_NAMES = [choice.value for choice in VARIANTS.choices]
VARIANT_MIX = [
    variants
    for chosen in product((False, True), repeat=len(_NAMES))
    for variants in ((), tuple(compress(_NAMES, chosen)))
]
"""Every combination of variants, and none in half of the games."""

# With more passes or a higher rate, rare patterns come to stand for the luck of single games.
_FITTING = FittingConfig(
    games_per_round=1000,
    rounds_remembered=4,
    passes=1.5,
    learning_rate=1.2e-3,
    final_learning_rate=3e-5,
    averaging=0.995,
)
EXPANSION_FITTING = FittingConfig(
    games_per_round=400,
    rounds_remembered=10,
    passes=3,
    learning_rate=1.5e-3,
    final_learning_rate=3e-5,
    averaging=0.995,
)
"""Their networks have no patterns, and their games cost more."""

DUEL = TrainingConfig(
    "akropolis-duel",
    "akropolis",
    suits=lambda state: state.setup.options.chosen() == {"players": 2},
    practice=({"players": 2},),
    games=600_000,
    fitting=_FITTING,
    evaluator_name=_EVALUATOR,
    folder=WEIGHTS,
)

SOLO = TrainingConfig(
    "akropolis-solo",
    "akropolis",
    suits=lambda state: state.setup.options["players"] == 1,
    practice=tuple(
        {"players": 1, "opponent": opponent.value, "variants": variants}
        for variants in VARIANT_MIX
        for opponent in OPPONENT.choices
    ),
    games=220_000,
    fitting=_FITTING,
    evaluator_name=_EVALUATOR,
    folder=WEIGHTS,
)

TABLE = TrainingConfig(
    "akropolis-table",
    "akropolis",
    practice=tuple(
        {"players": players, "long": long, "variants": variants}
        for variants in VARIANT_MIX
        for players, long in ((4, False), (3, False), (2, False), (2, True), (3, True))
    ),
    games=110_000,
    fitting=_FITTING,
    evaluator_name=_EVALUATOR,
    folder=WEIGHTS,
)

NETWORKS = (DUEL, SOLO, TABLE)
