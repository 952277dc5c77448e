"""What the shell puts around a board: the bar, the log, the connection and the end screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from citywright import Record
from tests.browser.driving import (
    DESKTOP,
    MOVES_FOR_TWO,
    NOWHERE,
    PHONE,
    Table,
    assert_accessible,
    build_the_free_tile,
    button,
    expect_turn,
    intercept_socket_requests,
    make_table,
    moves,
    open_table,
    rewrite_tables,
)
from tests.server.process import ServerProcess


def downloaded_record(page, scope):
    with page.expect_download() as download:
        button(scope, "Download the record").click()
    return Record.parse(download.value.path().read_text(encoding="utf-8"))


def test_take_back_undoes_your_move_and_the_reply(desktop):
    table = open_table(desktop, ["Ada", "bot:novice"])
    expect(button(desktop, "Take back")).to_be_disabled()
    button(desktop, "Moves").click()
    listed = desktop.get_by_role("region", name="Moves").get_by_role("list").get_by_role("button")
    build_the_free_tile(desktop)
    expect(listed).to_have_count(2)

    button(desktop, "Take back").click()
    button(desktop.get_by_role("dialog", name="Play on unrated?"), "Take back").click()
    expect(listed).to_have_count(0)
    expect(desktop.get_by_role("log")).to_contain_text("taken back")
    assert moves(table) == []


def test_a_finished_game_is_reopened_only_after_a_question(phone):
    table = make_table(phone).advance().show()
    button(phone, "Take back").tap()
    button(phone, "Keep the result").tap()
    assert table.get()["outcome"]
    button(phone, "Take back").tap()
    button(phone.get_by_role("dialog"), "Take back").tap()
    expect_turn(phone, "’s turn")
    assert len(moves(table)) == MOVES_FOR_TWO - 1


def test_a_screen_reader_hears_moves_and_turns_and_only_shown_scores(desktop):
    table = open_table(desktop)
    table.advance(1)
    told = desktop.get_by_role("log")
    ada, ben = (score.total for score in table.state().scores())
    expect(told).to_contain_text(f"{moves(table)[0]['text']} Scores: Ada {ada}, Ben {ben}. Ben’s")

    button(desktop, "Hide scores").click()
    expect(told).not_to_contain_text("Scores")
    desktop.reload()
    expect_turn(desktop, "Ben’s turn")
    table.advance(1)
    expect(told).to_contain_text(f"{moves(table)[1]['text']} Ada’s turn.")


def test_the_log_looks_back_and_the_game_waits(phone):
    table = open_table(phone).advance(5)
    button(phone, "Moves").tap()
    phone.get_by_role("dialog").get_by_role("list").get_by_role("button").nth(1).tap()
    replay = phone.get_by_role("region", name="Replay")
    expect(replay).to_contain_text(f"Turn 2 of 5 {moves(table)[1]['text']}")
    expect(phone.get_by_role("log").locator("p").last).to_contain_text(moves(table)[1]["text"])
    expect(button(phone, "Take back")).to_be_disabled()

    table.advance(1)
    expect(replay).to_contain_text("Turn 2 of 6")
    button(phone, "Back to the game").tap()
    expect(replay).to_be_hidden()
    expect(button(phone, "Take back")).to_be_enabled()


def test_the_rules_and_the_record_are_at_hand_during_a_game(desktop):
    table = open_table(desktop).advance(2)
    button(desktop, "Rules").click()
    expect(desktop.get_by_role("dialog")).to_contain_text("Quarr")
    desktop.keyboard.press("Escape")
    expect(button(desktop, "Rules")).to_be_focused()
    assert downloaded_record(desktop, desktop).states()[-1] == table.state()


def test_a_turn_s_requests_go_over_the_socket(desktop):
    sent = []
    desktop.on("websocket", lambda socket: socket.on("framesent", lambda m: sent.append(m)))
    table = open_table(desktop)
    build_the_free_tile(desktop)
    expect_turn(desktop, "Ben’s turn")
    assert {"effects", "events"} <= {json.loads(m)["route"] for m in sent if '"route"' in m}
    assert len(moves(table)) == 1


@pytest.mark.parametrize("closes", [True, False], ids=["closed", "silent"])
def test_a_move_that_its_socket_took_and_never_answered_counts_once(desktop, closes):
    def lose_the_answer(request, server):
        if '"events"' in request:
            server.on_message(lambda _: closes and server.close())
        server.send(request)

    intercept_socket_requests(desktop, lose_the_answer)
    table = open_table(desktop)
    with desktop.expect_response("**/events") as repeat:
        build_the_free_tile(desktop)
    assert repeat.value.ok
    expect_turn(desktop, "Ben’s turn")
    assert len(moves(table)) == 1


def test_a_socket_that_has_been_late_is_asked_no_more(desktop):
    asked = []
    intercept_socket_requests(desktop, lambda request, _server: asked.append(request))
    with desktop.expect_response("**/effects"):
        open_table(desktop)
    build_the_free_tile(desktop)
    expect_turn(desktop, "Ben’s turn")
    assert {json.loads(request)["route"] for request in asked} == {"effects"}


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(desktop, watch):
    watch.tolerate("ERR_FAILED")
    intercept_socket_requests(desktop)
    table, sent = open_table(desktop), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    desktop.route("**/events", lose_the_first_answer)
    with desktop.expect_response("**/events") as second:
        build_the_free_tile(desktop)
    assert second.value.ok
    assert len(sent) > 1
    assert set(sent) == {sent[0]}
    assert len(moves(table)) == 1


def test_a_move_on_a_stale_table_is_refused_and_the_page_catches_up(desktop, watch):
    watch.tolerate("status of 409")

    def move_elsewhere_first(request, server):
        if '"events"' in request:
            table.play(table.state().legal_moves()[-1])
        server.send(request)

    intercept_socket_requests(desktop, move_elsewhere_first)
    table = open_table(desktop)
    build_the_free_tile(desktop)
    expect(desktop.get_by_text("that move was not played")).to_be_visible()
    expect_turn(desktop, "Ben’s turn")
    assert len(moves(table)) == 1


def test_a_bot_in_trouble_is_shown(desktop):
    trouble = "Novice could not move."
    rewrite_tables(desktop, lambda table: table.update(trouble=trouble))
    open_table(desktop, ["Ada", "bot:novice"])
    expect(desktop.get_by_role("main").get_by_role("alert")).to_contain_text(trouble)


def test_a_notice_comes_and_goes_while_the_position_stands(desktop):
    notice, sockets = "Master is getting ready.", []
    desktop.route_web_socket(re.compile("/live"), lambda socket: sockets.append(socket))
    desktop.reload()
    table = make_table(desktop)
    desktop.goto(f"/#/table/{table.id}")
    while not sockets:
        desktop.wait_for_timeout(50)
    for sent, shown in ((None, 0), (notice, 1), (None, 0)):
        sockets[0].send(
            json.dumps(table.get() | {"notice": sent, "kept": 0, "now": table.get()["updated"]})
        )
        expect_turn(desktop, "Ada’s turn")
        expect(desktop.get_by_text(notice)).to_have_count(shown)


def test_the_page_carries_on_after_the_server_is_killed(new_page, watch, tmp_path):
    watch.tolerate("ERR_CONNECTION|WebSocket connection")
    with ServerProcess(tmp_path / "tables.sqlite") as server:
        page = new_page(base_url=server.url, **DESKTOP)
        table = open_table(page)
        build_the_free_tile(page)
        expect_turn(page, "Ben’s turn")

        server.kill()
        banner = page.get_by_text("The server cannot be reached")
        expect(banner).to_be_visible()
        build_the_free_tile(page)
        server.start()
        expect_turn(page, "Ada’s turn")
        expect(banner).to_be_hidden()
        assert [move["seat"] for move in moves(table)] == [0, 1]


def test_the_end_screen_gives_the_result_the_record_and_rematches(desktop):
    table = make_table(desktop, hide_scores=True).advance(MOVES_FOR_TWO - 2).show().advance()
    ended, state = table.get(), table.state()
    result = desktop.get_by_role("region", name="Result")
    expect(result.get_by_role("heading", level=2)).to_have_text(ended["outcome"]["verdict"])
    (winner,) = state.winners()
    first, second = state.scores()[winner], state.scores()[1 - winner]
    standings = result.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(standings.first).to_contain_text(f"{ended['seats'][winner]['name']}{first.total}Winner")
    points = [str(score.lines[line]) for line in first.lines for score in (first, second)]
    expect(result.locator("tbody td b")).to_have_text(points)
    expect(result.locator("tfoot td")).to_have_text([str(first.total), str(second.total)])
    expect(result.get_by_role("img", name=f"ended with {first.total}.")).to_be_visible()
    assert downloaded_record(desktop, result).states()[-1] == state

    expect(result.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"#/review/{table.id}"
    )

    button(desktop, "Rematch, same deal").click()
    expect_turn(desktop, "Ben’s turn")
    rematch = Table.shown_on(desktop)
    assert rematch.get()["log"][0]["move"] == ended["log"][0]["move"]
    table.show()
    button(desktop, "Go to the rematch").click()
    expect(desktop).to_have_url(re.compile(re.escape(rematch.id)))


def test_the_end_screen_tells_a_tie_break_and_can_do_without_a_winner(phone):
    def end_without_a_winner(table):
        table["outcome"] = {"verdict": "Nobody wins.", "tieBreak": "The Stones are level too."}
        places = [{"rank": None, "standIn": None, "standInTurns": 0}] * 2
        table["result"] = {"ending": "played-out", "headline": "Nobody wins.", "places": places}
        table["actor"] = table.get("position", {})["actor"] = None

    rewrite_tables(phone, end_without_a_winner)
    make_table(phone).advance(2).show()
    result = phone.get_by_role("region", name="Result")
    expect(result).to_contain_text("Nobody wins.The Stones are level too.")
    expect(result).not_to_contain_text("Winner")


def test_a_finished_game_replays_by_buttons_keys_and_itself(desktop):
    open_table(desktop, ["bot:random", "bot:random"])
    desktop.get_by_role("region", name="Result").wait_for()
    desktop.get_by_role("link", name="Home").click()
    desktop.get_by_role("link", name="Replay").click()
    slider = desktop.get_by_role("slider")
    expect(slider).to_have_value("0")
    for label, key, step in [
        ("Last move", "End", MOVES_FOR_TWO),
        ("Previous move", "ArrowLeft", MOVES_FOR_TWO - 1),
        ("First position", "Home", 0),
        ("Next move", "ArrowRight", 1),
    ]:
        before = slider.input_value()
        desktop.keyboard.press(key)
        expect(slider).to_have_value(str(step))
        slider.fill(before)
        button(desktop, label).click()
        expect(slider).to_have_value(str(step))

    slider.fill(str(MOVES_FOR_TWO - 2))
    button(desktop, "Play the moves").click()
    expect(slider).to_have_value(str(MOVES_FOR_TWO))
    button(desktop, "See the result").click()
    expect(desktop.get_by_role("region", name="Result")).to_be_visible()


@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "dark"), (PHONE, "light")])
def test_the_screens_around_a_game_are_accessible_and_fit(new_page, device, theme):
    page = new_page(color_scheme=theme, **device)

    def check():
        assert_accessible(page)
        size = page.evaluate("(e => [e.scrollWidth, e.scrollHeight])(document.documentElement)")
        assert size == [*device["viewport"].values()]

    table = make_table(page, ["W" * 40, "Ben"]).advance(4).show()
    if device is PHONE:
        button(page, "More").click()
        check()
    button(page, "Rules").click()
    check()
    page.keyboard.press("Escape")
    button(page, "Moves").click()
    check()
    button(page, "Close").click()
    page.goto(NOWHERE)
    table.advance().show()
    page.get_by_role("region", name="Result").wait_for()
    check()
    button(page, "Replay").click()
    check()
