"""Practice on a phone, from the home page to the analysis board and back."""

import re
from pathlib import Path

from playwright.sync_api import expect
from sqlalchemy import select

from citywright import parse_state
from citywright.akropolis.rules.notation import read_move
from citywright.bots.puzzles.sets import puzzles_of
from citywright.server.db import schema
from citywright.server.db.database import connect
from tests.browser.akropolis_games import Player
from tests.browser.driving import assert_accessible, button
from tests.browser.layout import SMALL, assert_fits

REVIEWS = (Path(__file__).parents[1] / "samples" / "reviews-1.json").read_text(encoding="utf-8")


def lay(page, position, text):
    state, move, player = parse_state(position), read_move(text), Player(page)
    page.keyboard.press(str(move.position))
    player.place(list(state.cities[state.actor].spots()), move.spot, move.kinds)
    player.press("Build")


def give_reviews(server):
    """To whoever has tried a puzzle."""
    documents, engine = schema.player_documents, connect(str(server.database))
    with engine.begin() as db:
        for player in db.scalars(select(documents.c.player_id).filter_by(name="attempts")).all():
            db.execute(documents.insert().values(player_id=player, name="reviews", text=REVIEWS))
    engine.dispose()


def test_a_puzzle_and_then_a_mistake_from_the_habit_that_it_shows(phone, server):
    page, strip = phone, phone.locator(".exercise-strip")
    page.get_by_role("link", name="Practice").tap()
    page.get_by_role("link", name="Solve puzzles").tap()
    expect(strip).to_contain_text("Find the best move")
    puzzle = puzzles_of("akropolis")[page.url.rpartition("/")[2]]
    lay(page, puzzle.position, puzzle.answers[-1][0])
    expect(page.locator(".exercise-idea")).to_contain_text(puzzle.best.reasons[0])
    assert_fits(page, [SMALL], ignore=".diagram")
    button(page, "Analyse").tap()
    page.wait_for_url(re.compile("#/analysis/"))
    page.go_back()
    button(page, "Next").tap()
    expect(strip).to_contain_text("Find the best move")
    assert puzzle.id not in page.url

    give_reviews(server)
    page.get_by_role("link", name="Back").tap()
    expect(page.get_by_text("Solved 1 of")).to_be_visible()
    expect(page.get_by_text("6.5 points a game")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Turn 1 with Bob").tap()
    expect(strip).to_contain_text("Ann lost 6.5 points here")
    position = "akropolis/1 site=BQM*;GQQ;HHQ;MQT"
    lay(page, position, "take 2 G@1,1 Q@2,1 Q@1,2")
    expect(strip).to_contain_text("That is the move of the game")
    button(page, "Retry").tap()
    lay(page, position, "take 1 B@1,1 Q@2,1 M*@1,2")
    expect(page.locator(".exercise-told")).to_contain_text("Better than in the game, by 6.5 points")
    button(page, "Next").tap()
    expect(page.get_by_text("Missed: back in a day")).to_be_visible()
