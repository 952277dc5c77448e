"""The registry of learned networks."""

from citywright.bots.akropolis import courses as akropolis
from citywright.bots.engine import Course
from citywright.core.state import State

COURSES: dict[str, Course] = {course.name: course for course in (*akropolis.COURSES,)}


def course_for(state: State) -> Course:
    return next(c for c in COURSES.values() if c.game == state.setup.game and c.suits(state))
