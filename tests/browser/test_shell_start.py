"""The screens before a game: home, setup and rules, and the themes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    MARKUP,
    MOVES_FOR_TWO,
    PHONE,
    Table,
    assert_accessible,
    button,
    expect_turn,
    make_table,
)


def seats(table):
    return [(seat["name"], seat["kind"]) for seat in table["seats"]]


def paper(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_one_click_starts_a_game_against_the_gentlest_bot(desktop):
    expect(desktop.get_by_role("contentinfo")).to_contain_text(re.compile("unofficial.*Messaud"))
    desktop.get_by_role("button", name="Play Akropolis").dblclick()
    expect(desktop).to_have_title("Your turn · Akropolis · Citywright")
    assert [seat["bot"] for seat in Table.shown_on(desktop).get()["seats"]] == [None, "rated-600"]

    desktop.get_by_role("link", name="Home").click()
    expect(desktop.get_by_role("link", name="Resume")).to_have_count(1)


def test_setup_makes_the_table_asked_for_and_remembers_it(desktop):
    desktop.get_by_role("region", name="Akropolis").get_by_role("link", name="Set up").click()
    desktop.get_by_role("radio", name="3").check()
    desktop.get_by_label("Name of seat 1").fill("  Ada ")
    desktop.get_by_label("Who plays seat 2").select_option("Person here")
    desktop.get_by_label("Name of seat 2").fill("Ben")
    desktop.get_by_label("Who plays seat 3").select_option("greedy")
    desktop.get_by_role("radio", name="Ben").check()
    for label in ("Long game", "Gardens", "Hide scores"):
        desktop.get_by_role("checkbox", name=label).check()
    desktop.get_by_role("button", name="Start the game").click()

    table = Table.shown_on(desktop).get()
    assert seats(table) == [("Ben", "person"), ("Greedy", "bot"), ("Ada", "person")]
    assert (table["options"]["long"], table["options"]["variants"]) == (True, ["gardens"])
    expect(desktop.get_by_role("button", name="Show scores")).to_be_visible()

    desktop.goto("/#/new/akropolis")
    desktop.reload()
    expect(desktop.get_by_label("Name of seat 2")).to_have_value("Ben")
    expect(desktop.get_by_role("checkbox", name="Gardens")).to_be_checked()


def test_an_option_that_is_ruled_out_says_why_and_is_left_out(phone):
    phone.goto("/#/new/akropolis")
    long_game = phone.get_by_role("checkbox", name="Long game")
    long_game.check()
    phone.get_by_role("radio", name="Solo").check()
    expect(long_game).to_be_disabled()
    expect(long_game).not_to_be_checked()
    expect(long_game).to_have_accessible_description(re.compile("two or three players"))

    phone.get_by_role("radio", name="Metagenes").check()
    expect(phone.get_by_role("list", name="Seats")).to_contain_text("Metagenes")
    phone.get_by_role("button", name="Start the game").tap()
    table = Table.shown_on(phone).get()
    assert seats(table) == [("Player", "person"), ("Metagenes", "automaton")]
    assert not table["options"].get("long")


def test_pantheon_is_called_a_reconstruction_and_rules_out_what_it_cannot_join(desktop):
    desktop.goto("/#/new/akropolis")
    athena, pantheon = (desktop.get_by_role("checkbox", name=n) for n in ("Athena", "Pantheon"))
    expect(pantheon).to_have_accessible_description(re.compile("reconstruction"))
    expect(desktop.get_by_role("group", name="Scenario")).to_contain_text("only with Pantheon")
    athena.check()
    pantheon.check()
    for ruled_out in (athena, desktop.get_by_role("checkbox", name="Long game")):
        expect(ruled_out).to_be_disabled()
        expect(ruled_out).not_to_be_checked()
        expect(ruled_out).to_have_accessible_description(re.compile("does not combine"))
    expect(desktop.get_by_role("checkbox", name="Gardens")).to_have_count(0)

    desktop.get_by_role("radio", name="Sparta").check()
    desktop.get_by_role("button", name="Start the game").click()
    options = Table.shown_on(desktop).get()["options"]
    assert options == {"players": 2, "pantheon": True, "scenario": "sparta"}


def test_a_refused_name_is_explained_and_the_form_keeps_its_choices(desktop, watch):
    watch.tolerate("status of 400")
    desktop.goto("/#/new/akropolis")
    name = desktop.get_by_label("Name of seat 1")
    desktop.get_by_role("checkbox", name="Temples").check()
    name.fill("A\u202eda")
    name.press("Enter")
    expect(desktop.get_by_role("alert")).to_contain_text("cannot be shown")
    name.fill("Ada")
    name.press("Enter")
    assert Table.shown_on(desktop).get()["options"]["variants"] == ["temples"]


def test_a_game_is_resumed_and_removed_from_the_home_page(desktop):
    removed = make_table(desktop, ["Ada", "Ben"]).advance(1)
    make_table(desktop, ["Cleo", "Dion"])
    desktop.evaluate(f"localStorage['citywright.hints-told.{removed.id}'] = true")
    desktop.reload()
    games = desktop.get_by_role("region", name="Games in progress").get_by_role("listitem")
    expect(games).to_contain_text(["Cleo and Dion", "Ada and Ben"])
    games.last.get_by_role("link", name="Resume").click()
    expect_turn(desktop, "Ben’s turn")

    desktop.go_back()
    for answer, left in (("Keep it", 2), ("Remove", 1)):
        desktop.get_by_role("button", name="Remove the game of Ada and Ben").click()
        desktop.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(games).to_have_count(left)
    desktop.reload()
    expect(games).to_contain_text(["Cleo and Dion"])
    assert removed.id not in desktop.evaluate("JSON.stringify(localStorage)")


def test_names_stay_text(desktop):
    make_table(desktop, [MARKUP, "Ben"]).advance(MOVES_FOR_TWO - 2).show().advance()
    expect(desktop.get_by_role("table", name="Score sheet")).to_contain_text(MARKUP)
    button(desktop, "Moves").click()
    expect(desktop.get_by_role("region", name="Moves")).to_contain_text(MARKUP)
    assert desktop.locator("img[src=x]").count() == 0
    desktop.get_by_role("link", name="Home").click()
    expect(desktop.get_by_role("region", name="Finished games")).to_contain_text(MARKUP)
    assert desktop.locator("img[src=x]").count() == 0


def test_a_wrong_address_says_what_is_wrong(desktop, watch):
    watch.tolerate("status of 404")
    desktop.evaluate("""localStorage['citywright.tables'] = '[{"id": "gone", "tokens": ["a"]}]'""")
    for route, heading in [
        ("new/chess", "There is no such page"),
        ("table/anothers", "This game is not yours to open"),
        ("join/anothers/cut-sho", "This link opens no table"),
        ("table/gone", "This game no longer opens"),
    ]:
        desktop.goto(f"/#/{route}")
        expect(desktop.get_by_role("heading", level=1)).to_have_text(heading)


def test_damaged_or_outdated_memory_does_not_stop_a_game(desktop):
    desktop.evaluate("""() => {
        localStorage['citywright.tables'] = '{not json';
        localStorage['citywright.setup.akropolis'] = JSON.stringify(
            {options: {players: 9, moats: true}, seats: [{name: '', bot: 'retired'}], first: 7});
    }""")
    desktop.goto("/#/new/akropolis")
    desktop.get_by_role("button", name="Start the game").click()
    table = Table.shown_on(desktop).get()
    assert sorted(seats(table)) == [("Player", "person"), ("Rated 600", "bot")]


def test_the_theme_follows_the_system_until_it_is_switched(new_page):
    page = new_page(color_scheme="dark")
    dark = paper(page)
    page.emulate_media(color_scheme="light")
    assert paper(page) != dark

    page.get_by_role("button", name="Switch to the dark theme").click()
    assert paper(page) == dark
    # The theme is set before the body exists, so no frame is painted in the other one.
    page.add_init_script("""new MutationObserver(() => {
        if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
    }).observe(document, {childList: true, subtree: true})""")
    page.reload()
    assert (page.evaluate("firstTheme"), paper(page)) == ("dark", dark)


@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_the_screens_before_a_game_are_accessible_and_fit(new_page, device, theme):
    page = new_page(color_scheme=theme, **device)
    make_table(page, ["W" * 40, "Ben"])
    page.reload()
    for route, last_to_load in [
        ("new/akropolis", page.locator("input:disabled, fieldset:disabled").first),
        ("rules/akropolis", page.get_by_role("button", name="Play Akropolis")),
        ("nowhere", page.get_by_role("link", name="Go to the home page")),
        ("", page.get_by_role("link", name="Resume")),
    ]:
        page.goto(f"/#/{route}")
        last_to_load.wait_for()
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    page.get_by_role("button", name="Remove the game").click()
    assert_accessible(page)
