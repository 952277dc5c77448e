"""What the coach needs to know of Rivermount."""

from citywright.bots.coach.subject import Subject
from citywright.rivermount.game import Rivermount

SUBJECTS = (Subject(Rivermount, lambda move, _: move == "end"),)
