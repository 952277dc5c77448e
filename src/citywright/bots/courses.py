"""The registry of learned networks."""

from citywright.bots.akropolis import courses as akropolis
from citywright.bots.akropolis.athena import courses as athena
from citywright.bots.akropolis.pantheon import courses as pantheon
from citywright.bots.engine import Course
from citywright.bots.rivermount import courses as rivermount
from citywright.core.state import State

COURSES: dict[str, Course] = {
    course.name: course
    for course in (*athena.COURSES, *pantheon.COURSES, *akropolis.COURSES, *rivermount.COURSES)
}


def course_for(state: State) -> Course:
    return next(c for c in COURSES.values() if c.game == state.setup.game and c.suits(state))
