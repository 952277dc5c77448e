"""What the coach needs to know of each mode of Akropolis."""

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.game import Akropolis
from citywright.akropolis.pantheon.game import Pantheon
from citywright.bots.coach.subject import Subject

SUBJECTS = (
    Subject(Pantheon, lambda move, _: move == "end", lambda state: min(state.targets.values())),
    Subject(Athena, lambda _, after: after.completing is None),
    Subject(Akropolis, lambda _move, _after: True),
)
