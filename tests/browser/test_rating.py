import re

from playwright.sync_api import expect

from tests.browser.driving import Table, build_the_free_tile, button
from tests.browser.layout import SMALL, assert_fits


def test_the_dial_sets_a_bot_and_a_rated_game_shows_its_change(phone):
    phone.goto("/#/new/akropolis")
    dial = phone.get_by_role("slider", name="Strength of seat 2")
    expect(dial).to_have_attribute("aria-valuetext", "Gentle, 600, your size")
    expect(phone.get_by_label("Who plays seat 2")).to_contain_text("Greedy, 1200")
    dial.fill("1000")
    expect(dial).to_have_attribute("aria-valuetext", "Casual, 1000")
    phone.get_by_role("radio", name="Player").check()
    phone.get_by_label("Name of seat 1").fill("you")
    button(phone, "Start the game").tap()
    expect(phone.locator("input:invalid")).to_be_focused()
    phone.get_by_label("Name of seat 1").fill("")
    button(phone, "Start the game").tap()
    table = Table.shown_on(phone)
    assert [seat["bot"] for seat in table.get()["seats"]] == [None, "rated-1000"]

    button(phone, "Hint").tap()
    button(phone, "Keep it rated").tap()
    table.ask("/events", {"number": table.get()["next"], "kind": "resign", "seat": 0})
    change = phone.get_by_role("link", name="Your first rating")
    expect(change).to_contain_text(re.compile(r"7\d\d± \d+$"))
    assert_fits(phone, [SMALL])
    change.tap()
    expect(phone.get_by_role("heading", name="Akropolis rating")).to_contain_text("1 game")

    # The next bot is weaker, and to remove that game after a move is to resign it.
    phone.go_back()
    button(phone, "Next opponent").tap()
    phone.locator(".ak-board[data-playing=true]").wait_for()
    assert int(Table.shown_on(phone).get()["seats"][1]["bot"].removeprefix("rated-")) < 1000
    build_the_free_tile(phone)
    phone.locator(".ak-latest").first.wait_for()
    phone.goto("/#/")
    phone.get_by_role("region", name="Games in progress").get_by_label("Remove the game").tap()
    button(phone, "Resign and remove").tap()
    expect(phone.get_by_role("region", name="Games in progress")).to_be_hidden()
    (rating,) = phone.evaluate("fetch('/api/player/ratings').then((it) => it.json())")
    assert rating["games"] == 2
    assert rating["latest"][-1]["change"] < 0

    # The setup is remembered from before the player had a name.
    phone.goto("/#/you")
    phone.get_by_role("textbox", name="Your name").fill("Zed")
    button(phone, "Save").tap()
    expect(phone.get_by_role("link", name="Zed")).to_be_visible()
    phone.goto("/#/new/akropolis")
    expect(phone.get_by_label("Name of seat 1")).to_have_value("Zed")
