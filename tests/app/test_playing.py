"""The app as a player meets it."""

import re

from playwright.sync_api import expect

from citywright.records import Record
from tests.app.driving import run_python, table_worker
from tests.app.playing import go, saved_by, start_game, stored_ply
from tests.browser.driving import (
    DESKTOP,
    assert_accessible,
    build_the_free_tile,
    button,
    expect_turn,
)
from tests.browser.test_companion import SITE, pick
from tests.browser.test_pad import expect_totals
from tests.playing import played
from tests.server.client import eventually

NO_PAUSE = "localStorage[`citywright:${location.pathname}:bot-pause`] = 0"
KILL_PYTHON = "import asyncio, os; asyncio.get_running_loop().call_later(0.01, os.abort); 0"
COUNT_JOBS = """
from citywright.browser import thinking
jobs, think = [], thinking.think
thinking.think = lambda job: jobs.append(job) or think(job)
"""


def play_the_hint(page):
    """A turn with a deal in it takes more than one."""
    button(page, "Hint").click()
    button(page, "Show a hint").click()
    panel, play = page.get_by_role("form", name="Hint"), button(page, "Play move 1")
    play.click()
    while eventually(lambda: panel.is_hidden() or play.is_visible()) and panel.is_visible():
        play.click()


def test_home_needs_no_python_and_a_failed_load_or_a_crash_loses_nothing(open_app, host, watch):
    watch.tolerate("ERR_CONTENT_LENGTH_MISMATCH|Pyodide|fatal|Abort|abort|Stack|File ")
    host.cut_off = {path for path in host.files if "pyodide" in path}
    page = open_app(**DESKTOP)
    expect(page.get_by_role("region", name="On this device")).to_contain_text("citywright serve")
    expect(button(page, "Play with friends")).to_have_count(0)
    button(page, "Play Akropolis").click()
    expect(page.locator(".app-loading")).to_contain_text("The download was cut off")
    assert_accessible(page)

    host.cut_off = set()
    button(page, "Try again").click()
    expect_turn(page, "Your turn")
    button(page, "Players").click()
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("link|server"))
    page.keyboard.press("Escape")

    dealt = stored_ply(page)
    with page.expect_event("worker"):
        run_python(table_worker(page), KILL_PYTHON)
    build_the_free_tile(page)
    eventually(lambda: stored_ply(page) == dealt + 2)
    expect_turn(page, "Your turn")

    go(page, "new/akropolis")
    expect(page.get_by_label("Who plays seat 2")).to_contain_text("Master")
    expect(page.get_by_label("Who plays seat 2")).not_to_contain_text("Friend")
    go(page, "table/anothers")
    expect(page.get_by_role("heading", level=1)).to_have_text("This game is not on this device")


def test_bots_the_coach_records_the_pad_and_the_companion_work_offline(open_app, host):
    page = open_app(service_workers="allow", **DESKTOP)
    page.evaluate(NO_PAUSE)
    expect(page.get_by_text("Ready to play offline.", exact=True)).to_be_visible()
    host.offline = True
    page.reload()

    with page.expect_event("worker", lambda worker: "thinking" in worker.url) as early:
        start_game(page, "akropolis", "master")
    dealt = stored_ply(page)
    play_the_hint(page)
    eventually(lambda: stored_ply(page) == dealt + 2)
    record = Record.parse(saved_by(page, button(page, "Download the record")).read_text())
    assert sum(move.startswith("take") for move in map(str, record.moves)) == 2

    start_game(page, "rivermount", "expert")
    play_the_hint(page)
    button(page, "Moves").click()
    expect(page.get_by_role("region", name="Moves")).to_contain_text("Ben")

    stop_a_review_and_finish_another(page, early.value)
    score_and_share_a_pad(page)

    go(page, "companion/akropolis")
    page.get_by_role("radio", name="2", exact=True).check()
    button(page, "Start the game").click()
    pick(page, *SITE)
    button(page, "Enter").click()
    expect_turn(page, "Your turn")


def upload(page, game):
    go(page, "review")
    record = Record(game.state.setup, ("Ada", "Zoë"), game.moves).text()
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record.encode()}
    page.get_by_label("Choose a file").set_input_files(file)


def stop_a_review_and_finish_another(page, thinking_worker):
    upload(page, played("akropolis", 2))
    page.get_by_role("link", name="Cancel").click()
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    run_python(thinking_worker, COUNT_JOBS)

    game = played("akropolis", 1).until(3)
    upload(page, game)
    page.get_by_role("slider").press("Home")
    expect(page.get_by_label("The turn shown")).to_contain_text("Ada, turn 1")
    # A job for each of its two turns, and none of the other game's 36.
    assert run_python(thinking_worker, "len(jobs)") == 2


def score_and_share_a_pad(page):
    go(page, "pad/akropolis")
    page.get_by_label("Houses: value").fill("8")
    page.get_by_label("Houses: stars").fill("3")
    button(page, "Next: Player 2").click()
    page.get_by_label("Houses: value").fill("0")
    expect_totals(page, 8 * 3, 0)
    button(page, "Share").click()
    page.goto(page.get_by_role("textbox", name="Link to the result").input_value())
    expect(page.get_by_role("heading", level=1)).to_contain_text("a shared result")
    expect_totals(page, 8 * 3, 0)
