"""The analysis board, from a table on a phone and from a kept link on a desktop."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import NOWHERE, PHONE, assert_accessible, button, make_table
from tests.browser.layout import SIDEWAYS, SMALL, assert_fits

SAMPLES = Path(__file__).parents[1] / "samples"
COMPILING_MS = 300_000


def test_a_turn_of_a_replay_is_played_another_way_and_the_variation_is_kept(new_page):
    phone = new_page(
        NOWHERE, **PHONE | {"viewport": {"width": SMALL.width, "height": SMALL.height}}
    )
    table = make_table(phone).advance(3)
    played = table.get()["log"]
    table.ask("/events", {"number": table.get()["next"], "kind": "resign", "seat": 0})
    phone.goto(f"/#/table/{table.id}/replay")
    button(phone, "Analyse").tap()

    best = phone.get_by_role("group", name="The best moves").get_by_role("button")
    expect(best).to_have_count(3, timeout=COMPILING_MS)
    expect(phone.get_by_role("group", name="Chances to win")).to_contain_text("%")
    expect(phone.locator(".ak-tab .ak-picture")).to_have_count(2)
    assert_fits(phone, (SMALL, SIDEWAYS), pannable=".ak-viewport")
    # Whichever tile the game took, this is another.
    phone.locator(".ak-offer").nth(int(played[1]["move"].startswith("take 1"))).tap()
    button(phone, "Next legal place (N)").tap()
    expect(phone.locator(".analysis-hand")).to_contain_text("best")
    button(phone, "Build").tap()
    button(phone, "Play the coach’s move").tap()
    expect(phone.locator(".ak-tab[data-on-turn=true]")).to_contain_text("Ada")

    phone.reload()
    button(phone, "Moves").tap()
    variation = phone.locator(".analysis-variation .turn-row")
    expect(variation).to_have_count(2)
    expect(variation.last).to_have_attribute("aria-current", "step")
    assert_accessible(phone)
    button(phone, "Promote this variation").tap()
    expect(variation).to_have_count(3)
    phone.get_by_role("button", name="Choose another deal").last.tap()
    button(phone, "Draw at random").tap()
    button(phone, "Moves").tap()
    expect(phone.locator(".analysis-variation .analysis-deal")).to_have_count(2)
    button(phone, "Delete this variation").first.tap()
    button(phone, "Delete").tap()
    expect(phone.locator(".turn-row")).to_have_count(2)
    assert table.get()["log"] == played


def test_a_link_and_an_analysis_of_version_1_open_and_the_keys_walk_them(desktop):
    link = (SAMPLES / "analysis-link-1.txt").read_text().strip()
    stored = json.loads((SAMPLES / "analysis-storage-1.json").read_text(encoding="utf-8"))
    desktop.evaluate(
        "all => Object.entries(all).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))",
        stored | {"citywright.analysis-coach": False},
    )
    desktop.get_by_role("link", name="Analysis").click()
    desktop.get_by_role("link", name="Rivermount: Ada, Zoë").click()
    assert desktop.url.endswith(link)

    # The main line's two turns have the link's variation between them, and then the browser's.
    turns = desktop.locator(".turn-row")
    expect(turns).to_have_count(4)
    for key, turn in [("ArrowDown", 2), ("ArrowUp", 1), ("ArrowUp", 0), ("ArrowRight", 3)]:
        desktop.keyboard.press(key)
        expect(turns.nth(turn)).to_have_attribute("aria-current", "step")
    button(desktop, "Link").click()
    shared = desktop.get_by_role("textbox", name="Whole analysis").input_value()

    desktop.evaluate("localStorage.clear(); localStorage['citywright.analysis-coach'] = false")
    desktop.goto(shared)
    expect(turns.nth(3)).to_have_attribute("aria-current", "step")
    expect(turns.nth(3)).to_contain_text("Zoë builds")
    desktop.goto(shared[:-20])
    expect(desktop.get_by_role("main")).to_contain_text("damaged or cut short")
