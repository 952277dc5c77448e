"""The network that plays Athena."""

from collections.abc import Mapping
from itertools import cycle
from pathlib import Path

from citywright.akropolis.bots.training import EXPANSION_FITTING, VARIANT_MIX
from citywright.akropolis.rules.options import OPPONENT
from citywright.bots.evaluator import SearchConfig, TrainingConfig

_OTHER_TABLES: list[Mapping[str, object]] = [
    *({"players": 1, "opponent": opponent.value} for opponent in OPPONENT.choices),
    *({"players": players} for players in (2, 3, 4, 3, 4)),
    *({"players": players, "long": True} for players in (2, 3)),
    {"players": 2},
]

ATHENA = TrainingConfig(
    "akropolis-athena",
    "akropolis",
    # Every second game is for two players with no variants.
    practice=tuple(
        {"athena": True, **options}
        for table, variants in zip(cycle(_OTHER_TABLES), VARIANT_MIX * len(_OTHER_TABLES))
        for options in ({"players": 2}, {**table, "variants": variants})
    ),
    games=56_000,
    fitting=EXPANSION_FITTING,
    # Few, as a search prices playouts by its first two, which here cost several times the rest.
    search=SearchConfig(turns_a_move=6, rough=True),
    evaluator_name="citywright.akropolis.athena.kernel.evaluator:AthenaEvaluator",
    folder=Path(__file__).with_name("weights"),
)

NETWORKS = (ATHENA,)
