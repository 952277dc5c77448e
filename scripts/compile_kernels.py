"""Compiles every strong bot's kernels into the user's cache, so that no first game has to wait."""

import logging

from citywright import new_game
from citywright.bots.courses import COURSES
from citywright.bots.learned import ready_engine

if __name__ == "__main__":
    logging.disable(logging.WARNING)
    for course in COURSES.values():
        ready_engine(new_game(course.game, **course.practice[0]))
