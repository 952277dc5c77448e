"""The networks."""

from citywright.bots.engine import Course

COURSES: tuple[Course, ...] = ()
