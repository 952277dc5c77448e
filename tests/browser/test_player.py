"""A player's games follow them: past cleared storage, and to a second browser and back out."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import (
    MARKUP,
    PHONE,
    assert_accessible,
    build_the_free_tile,
    button,
    expect_turn,
    make_table,
)
from tests.browser.layout import assert_fits


def listed(page):
    return page.get_by_role("region", name="Games in progress").get_by_role("listitem")


def test_games_follow_a_player_to_another_browser_until_it_is_signed_out(desktop, new_page):
    table = make_table(desktop, ["Ada", MARKUP])
    desktop.reload()
    expect(listed(desktop)).to_have_count(1)
    desktop.evaluate("localStorage.clear()")
    desktop.reload()
    desktop.get_by_role("link", name="Resume").click()
    expect_turn(desktop, "Ada’s turn")
    build_the_free_tile(desktop)
    expect_turn(desktop, f"{MARKUP}’s turn")

    desktop.goto("/#/you")
    desktop.get_by_role("textbox", name="Your name").fill("Zed")
    button(desktop, "Save").click()
    expect(desktop.get_by_role("link", name="Zed")).to_be_visible()
    button(desktop, "Show my link").click()
    link = desktop.get_by_role("textbox", name="Device link").input_value()

    phone = new_page("/#/nowhere", **PHONE)
    phones = make_table(phone, ["Cleo", "Ada"])
    phone.goto(link)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Play here as Zed?")
    expect(phone.get_by_text("This browser’s 1 game")).to_be_visible()
    button(phone, "Yes, merge them").tap()
    expect(listed(phone)).to_have_count(2)
    phone.goto("/#/new/akropolis")
    phone.get_by_label("Pick a person for seat 1").select_option("Cleo")
    expect(phone.get_by_label("Name of seat 1")).to_have_value("Cleo")
    phone.goto("/#/you")
    expect(phone.get_by_role("listitem")).to_have_text(["Ada", MARKUP, "Cleo"])
    assert_fits(phone)
    assert_accessible(phone)
    phone.goto(f"/#/table/{table.id}")
    expect_turn(phone, "turn")

    button(desktop, "Revoke the link").click()
    button(desktop, "Revoke").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("This game no longer opens")
    expect(desktop.get_by_text("You are signed in only here")).to_be_visible()
    for page, token, yours in ((phone, phones.tokens[0], []), (desktop, "player", [0, 1])):
        shown = {"Authorization": f"Bearer {token}"}
        assert page.request.get(f"/api/tables/{phones.id}", headers=shown).json()["yours"] == yours

    with desktop.expect_download() as saving:
        button(desktop, "Export").click()
    assert len(json.loads(Path(saving.value.path()).read_bytes())["tables"]) == 2
    button(desktop, "Erase…").click()
    button(desktop, "Erase it all").click()
    expect(desktop.get_by_role("link", name="You", exact=True)).to_be_visible()
    assert desktop.request.get("/api/player/latest/5").json()["tables"] == []


def test_a_revocation_that_is_cut_short_can_be_finished_after_a_reload(phone, new_page, watch):
    watch.tolerate("ERR_FAILED")
    phone.goto("/#/you")
    button(phone, "Show my link").tap()
    lost = new_page("/#/nowhere")
    table = make_table(lost, ["Cleo", "Ada"])
    lost.goto(phone.get_by_role("textbox", name="Device link").input_value())
    button(lost, "Yes, merge them").click()
    expect(listed(lost)).to_have_count(1)

    def seats_of_the_lost_device():
        shown = {"Authorization": f"Bearer {table.tokens[0]}"}
        return lost.request.get(f"/api/tables/{table.id}", headers=shown).json()["yours"]

    phone.route("**/player/latest/*", lambda route: route.abort())
    button(phone, "Revoke the link").tap()
    button(phone, "Revoke").tap()
    expect(phone.get_by_text("Revoking was cut short")).to_be_visible()
    phone.unroute("**/player/latest/*")
    phone.reload()
    expect(phone.get_by_text("Revoking was cut short")).to_be_visible()
    assert seats_of_the_lost_device() == [0]

    button(phone, "Revoke the link").tap()
    button(phone, "Revoke").tap()
    expect(phone.get_by_text("You are signed in only here")).to_be_visible()
    assert seats_of_the_lost_device() == []
    phone.reload()
    expect(button(phone, "Show my link")).to_be_visible()
    expect(button(phone, "Revoke the link")).to_have_count(0)
