"""Akropolis as actions and observations. Only this module knows every mode."""

from typing import Any

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.game import Akropolis
from citywright.akropolis.pantheon.game import Pantheon
from citywright.envs.akropolis.athena import AthenaEncoding
from citywright.envs.akropolis.base import BaseEncoding
from citywright.envs.akropolis.pantheon import PantheonEncoding
from citywright.envs.encoding import Encoding


def encoding(start: Akropolis | Pantheon) -> Encoding[Any]:
    if isinstance(start, Pantheon):
        return PantheonEncoding(start)
    return AthenaEncoding(start) if isinstance(start, Athena) else BaseEncoding(start)
