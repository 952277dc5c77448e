"""The routes for puzzles, and for the calling player's mistakes and habits."""

from functools import partial
from typing import Any

import msgspec

from citywright.bots import coach
from citywright.core.errors import OptionError
from citywright.games import GAMES, find_game
from citywright.tables import events
from citywright.tables.analysis.messages import Variation
from citywright.tables.analysis.positions import replayed
from citywright.tables.coach import Reviewing
from citywright.tables.coach_messages import Review
from citywright.tables.errors import Refusal
from citywright.tables.history.plays import source_of
from citywright.tables.messages import Progress
from citywright.tables.players.people import ME, PEOPLE, holding_for
from citywright.tables.players.store import PlayerStore, seats_of
from citywright.tables.practice import mistakes, puzzles
from citywright.tables.practice.attempts import ATTEMPTS, Attempt, Attempts
from citywright.tables.practice.messages import (
    Exercise,
    GamePractice,
    Kept,
    Marked,
    Mistakes,
    Seats,
    Try,
)
from citywright.tables.practice.overview import overview
from citywright.tables.practice.reviews import REVIEWS, Reviews, review_id, reviewed
from citywright.tables.routes.backend import Backend, Visit
from citywright.tables.routes.route import TABLE, Routes

routes = Routes()


@routes.get("/games/{game}/practice")
async def practice(backend: Backend, game: str) -> GamePractice:
    """Give the puzzle of the day, and the player's level, themes and habits."""
    name, player = find_game(game).name, backend.player
    reviews, attempts = await REVIEWS.read(player), await ATTEMPTS.read(player)
    return await backend.offload(lambda: overview(name, reviews, attempts, events.now()))


@routes.get("/games/{game}/puzzles/{theme}")
async def next_puzzle(backend: Backend, game: str, theme: str) -> Exercise | None:
    """Choose a puzzle of a theme, or of `any`, at the player's level. Null if none is left."""
    name, attempts, now = find_game(game).name, await ATTEMPTS.read(backend.player), events.now()
    found = puzzles.next_puzzle(name, theme, attempts, now)
    return puzzles.exercise(name, found, attempts, now) if found else None


@routes.get("/puzzles/{key}")
async def puzzle(backend: Backend, key: str) -> Exercise:
    """Give a puzzle, without its answer."""
    attempts = await ATTEMPTS.read(backend.player)
    return puzzles.exercise(*puzzles.find_puzzle(key), attempts, events.now())


@routes.post("/puzzles/{key}")
async def try_puzzle(backend: Backend, key: str, body: Try) -> Marked:
    """Mark a try at a puzzle, or give up. A player's first of a day is stored."""
    (game, found), now = puzzles.find_puzzle(key), events.now()
    tried = await backend.offload(lambda: replayed(Variation(found.position, body.moves)))
    result = found.match(tried) if body.moves else "missed"
    attempt = Attempt(now, result == "solved", game, found.difficulty)
    attempts = await _noted(backend.player, key, None if result == "unfinished" else attempt)
    shown = puzzles.solution(found) if result == "solved" or not body.moves else None
    return Marked(
        result, attempts.standing(key, now), None, shown, puzzles.level_of(attempts, game)
    )


@routes.post(TABLE + "/mistakes", refuses=(500,))
async def keep_mistakes(visit: Visit, body: Seats) -> Progress[list[Kept]]:
    """Keep the faults that the review finds, for the player to practise. Ask until it is done."""
    table, player, now = visit.table, visit.backend.player, events.now()
    player.require()
    work, own = Reviewing(table), await _own_seats(visit)
    if body.seat is not None and body.seat >= len(table.players):
        raise OptionError(f"Choose a player's seat, from 0 to {len(table.players) - 1}.")
    seats = {review_id(table.history, s): s for s in (own if body.seat is None else [body.seat])}
    reviews = await REVIEWS.read(player)
    known = {key: each.own for key, each in reviews.by_id.items()}
    if any(key not in known or known[key] < (seat in own) for key, seat in seats.items()):
        progress: Progress[Any] = visit.backend.ask_coach(work)
        if progress.result is None:
            return progress
        review = msgspec.json.decode(progress.result, type=Review)
        new = Reviews({k: reviewed(table, review, s, now, own=s in own) for k, s in seats.items()})
        reviews = await REVIEWS.change(player, lambda old: old.merged(new))
    attempts = await ATTEMPTS.read(player)
    kept = [
        Kept(key, each.seat, [mistakes.listed(each, fault, attempts, now) for fault in each.faults])
        for key, each in reviews.by_id.items()
        if key in seats
    ]
    return Progress(1, 1, None, kept)


@routes.get("/player/mistakes/{source}")
async def list_mistakes(backend: Backend, source: str) -> Mistakes:
    """List the player's mistakes in a game such as `akropolis`, or in one review by its id."""
    reviews, attempts = await REVIEWS.read(backend.player), await ATTEMPTS.read(backend.player)
    if source in GAMES:
        return Mistakes(source, mistakes.in_order(reviews, source, attempts, events.now()))
    if not (found := reviews.by_id.get(source)):
        raise Refusal(404, "That review is not among yours. Review the game to practise it.")
    listed = [mistakes.listed(found, fault, attempts, events.now()) for fault in found.faults]
    return Mistakes(found.game, listed)


@routes.get("/mistakes/{key}")
async def mistake(backend: Backend, key: str) -> Exercise:
    """Give one of the player's mistakes, without its answer."""
    reviews, attempts = await REVIEWS.read(backend.player), await ATTEMPTS.read(backend.player)
    return mistakes.exercise(*reviews.find(key), attempts, events.now())


@routes.post("/mistakes/{key}", refuses=(500,))
async def try_mistake(backend: Backend, key: str, body: Try) -> Progress[Marked]:
    """Grade a try at a mistake, or give up. Ask again while there is no result."""
    (source, fault), now = (await REVIEWS.read(backend.player)).find(key), events.now()
    tried = await backend.offload(lambda: replayed(Variation(fault.position, body.moves)))
    grade, start = None, tried.states[0]
    if body.moves and not mistakes.is_whole(tried):
        attempts = await ATTEMPTS.read(backend.player)
        return Progress(1, 1, None, Marked("unfinished", attempts.standing(key, now)))
    if body.moves and not (grade := mistakes.known_grade(fault, tried)):
        job = partial(coach.compare, start, fault.better.moves, tried.moves, names=source.names)
        progress = await backend.think(job, start)
        if progress.result is None:
            return Progress(0, 1, progress.notice, None)
        grade = mistakes.grade(fault, progress.result)
    solved = bool(grade and mistakes.passes(grade))
    attempts = await _noted(backend.player, key, Attempt(now, solved, source.game))
    shown = mistakes.solution(fault) if solved or not body.moves else None
    marked = Marked("solved" if solved else "missed", attempts.standing(key, now), grade, shown)
    return Progress(1, 1, None, marked)


async def _noted(player: PlayerStore, key: str, attempt: Attempt | None) -> Attempts:
    """A program with no cookie may try puzzles, and nothing is kept."""
    attempts = await ATTEMPTS.read(player)
    if attempt and player.present and attempts.counts(key, attempt.at):
        return await ATTEMPTS.change(player, lambda old: old.adding(key, attempt))
    return attempts


async def _own_seats(visit: Visit) -> list[int]:
    """Not a second try's, whose first moves were made before, and perhaps by somebody else."""
    table, player = visit.table, visit.backend.player
    if source_of(table) == "retry":
        return []
    if source_of(table) == "imported":
        people = await PEOPLE.read(player)
        return [seat for seat, each in enumerate(table.players) if people.find(each.name) == ME]
    known = await player.holding(table.id)
    seats = seats_of(table, await holding_for(player, table, visit.held, known))
    return sorted(seat for seat, person in seats.items() if person == ME)
