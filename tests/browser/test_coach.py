"""Hints and a review, from the real coach."""

import re

from playwright.sync_api import expect

from citywright.records import Record
from tests.browser.driving import MARKUP, Table, assert_accessible, button, make_table, moves
from tests.browser.layout import SMALL, assert_fits
from tests.playing import played
from tests.server.client import eventually

# The first answer may have to compile a kernel.
COMPILING_MS = 400_000
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
}"""
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'game.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
}"""


def ask_for_a_hint(page):
    """The plays that the page was given."""

    def answered(answer):
        return answer.url.endswith("/hint") and answer.json()["result"]

    with page.expect_response(answered, timeout=COMPILING_MS) as response:
        button(page, "Hint").click()
    plays = [hint["play"] for hint in response.value.json()["result"]["hints"]]
    expect(page.get_by_role("radio")).to_have_count(len(plays))
    return plays


def test_a_hint_leaves_the_city_in_view_on_a_phone_and_plays_the_chosen_move(phone):
    phone.set_viewport_size({"width": SMALL.width, "height": SMALL.height})
    table = make_table(phone).advance(3).show()
    city = phone.locator(".ak-viewport")
    usual = city.bounding_box()["height"]
    # An answer that never comes.
    phone.route("**/hint", lambda route: None)
    button(phone, "Hint").tap()
    expect(phone.get_by_text("The coach is thinking")).to_be_visible()
    assert city.bounding_box()["height"] >= usual - 8
    button(phone, "Close the hint").tap()
    phone.unroute("**/hint")

    plays = ask_for_a_hint(phone)
    assert city.bounding_box()["height"] >= SMALL.height / 2
    assert phone.get_by_role("group", name="Why").bounding_box()["height"] >= 100
    assert_fits(phone, ignore=".ak-world")
    phone.get_by_role("radio").nth(1).tap()
    expect(phone.locator(".coach-number[data-chosen=true]")).to_have_text("2")
    expect(phone.locator(".coach-number")).to_have_count(len(plays))
    position = plays[1]["moves"][0].split()[1]
    taken = phone.locator(".ak-offer[data-advised=true]")
    expect(taken).to_have_accessible_name(re.compile(f"^Tile {position}"))
    expect(phone.get_by_role("group", name="Why")).to_contain_text(plays[1]["reasons"][0])
    for part in (phone.locator(".ak-stage"), taken, button(phone, "Play move 2")):
        expect(part).to_be_in_viewport(ratio=0.99)
    button(phone, "Play move 2").tap()
    expect(phone.get_by_role("form", name="Hint")).to_be_hidden()
    assert [entry["move"] for entry in moves(table)[3:]] == plays[1]["moves"]


def test_a_hint_keeps_hidden_scores_hidden_and_plays_a_whole_turn_by_keyboard(desktop):
    table = make_table(desktop, game="rivermount", hide_scores=True).show()
    plays = ask_for_a_hint(desktop)
    panel = desktop.get_by_role("form", name="Hint")
    expect(panel).not_to_contain_text(re.compile(r"\d ?point"))
    expect(desktop.get_by_role("radio").first).to_be_focused()
    desktop.keyboard.press("ArrowDown")
    expect(desktop.locator(".coach-number[data-chosen=true]").first).to_have_text("2")
    desktop.keyboard.press("Enter")
    eventually(lambda: len(moves(table)) == len(plays[1]["moves"]))
    assert [entry["move"] for entry in moves(table)] == plays[1]["moves"]


def test_a_record_is_reviewed_and_its_turning_point_tried_again(desktop, watch):
    game = played("akropolis", 1).until(7)
    record = Record(game.state.setup, (MARKUP, "Zoë"), game.moves).text()
    desktop.goto("/#/review/")
    watch.tolerate("status of 400")
    desktop.get_by_role("textbox").fill(record + "take 9\n")
    button(desktop, "Review").click()
    expect(desktop.locator("form").get_by_role("alert")).to_contain_text("Line")
    for hand_in, text, lack in ((PASTE, "Pasted", "citywright:"), (DROP, "citywright: 1", "game:")):
        desktop.evaluate(hand_in, text)
        expect(desktop.get_by_role("textbox")).to_have_value(text)
        expect(desktop.locator("form").get_by_role("alert")).to_contain_text(lack)
    saved = record.replace("\n", "\r\n").encode("utf-16")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": saved}
    desktop.locator("input[type=file]").set_input_files(file)

    chart, shown = desktop.get_by_role("slider"), desktop.get_by_label("The turn shown")
    chart.wait_for(timeout=COMPILING_MS)
    chart.press("Home")
    expect(shown).to_contain_text(f"{MARKUP}, turn 1")
    chart.press("ArrowRight")
    expect(shown).to_contain_text("Zoë, turn 2")
    # Five random moves do not pass without a fault.
    desktop.get_by_label("Turning points").get_by_role("button").last.click()
    expect(shown.get_by_role("figure")).to_have_count(2)
    expect(shown.locator(".ak-rim")).to_have_count(2)
    expect(shown.get_by_label("Why")).to_contain_text(re.compile(r"about \d+ points? lost"))
    expect(desktop.get_by_label("The story of the game").locator("p")).to_have_count(3)
    assert_accessible(desktop)
    assert_fits(desktop)

    number = int(chart.get_attribute("aria-valuenow"))
    button(desktop, "Try again from here").click()
    again = Table.shown_on(desktop)
    assert len(moves(again)) == number - 1
    assert again.get()["yours"] == [again.get()["actor"]]
