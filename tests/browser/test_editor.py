"""Setting up a position on a phone, from the import page to the analysis board."""

import json
import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, button
from tests.browser.layout import SMALL, assert_fits
from tests.playing import played

# As the first release with an editor stored it.
STORED = {
    "version": 1,
    "section": 0,
    "draft": {"options": {}, "cities": {"city0": "home@1r"}, "counts": {"tokens0": 1}, "picks": {}},
}


def test_a_table_is_copied_kept_and_analysed(phone):
    phone.set_viewport_size({"width": SMALL.width, "height": SMALL.height})
    phone.goto("/#/review/")
    phone.get_by_role("link", name="Set up a position").tap()
    phone.get_by_role("link", name="Akropolis").tap()
    result, grid = phone.get_by_label("The position", exact=True), phone.get_by_label("The City")

    def paint(*steps):
        for step in steps:
            grid.press(step) if step.startswith("Arrow") else button(phone, step).tap()

    # The cursor starts above the starting tile. The tile goes on 0,-2 and 1,-2, and on 1,-3.
    paint("Garden", "Garden")
    expect(result).to_contain_text("2 hexes besides the starting ones")
    paint("ArrowLeft", "ArrowLeft", "ArrowUp", "Garden")
    expect(result).to_contain_text("No tile in the box fits")
    phone.get_by_label("Parts of the position").get_by_role("button").first.tap()
    expect(phone.get_by_role("status").get_by_text("No tile in the box fits")).to_be_in_viewport()
    paint("Undo", "Undo", "Quarry", "ArrowLeft", "ArrowLeft", "ArrowUp", "Quarry")
    phone.reload()
    expect(result).to_contain_text("1 of 36 tiles taken · Player 2 to move")
    assert_fits(phone, [SMALL])

    result.get_by_role("button", name="Construction Site: 3 still to choose").tap()
    button(phone, "Choose Construction Site").tap()
    for number in range(3):
        phone.get_by_label("Unseen").get_by_role("button").nth(number).tap()
    assert_fits(phone, [SMALL])
    button(phone, "Done").tap()
    expect(button(phone, "Analyse")).to_be_enabled()
    assert_accessible(phone)
    button(phone, "Analyse").tap()
    expect(phone).to_have_url(re.compile("#/analysis/"))


def test_a_pasted_position_opens_and_a_stored_draft_outlives_another(desktop):
    state = played("rivermount", 1).states[6]
    desktop.evaluate("it => localStorage['citywright.editor.rivermount'] = it", json.dumps(STORED))
    desktop.goto("/#/review/")
    desktop.get_by_role("textbox").fill(state.text())
    button(desktop, "Analyse").click()
    expect(desktop).to_have_url(re.compile("#/analysis/"))
    desktop.goto("/#/editor/from/" + quote(state.text(), safe=""))
    expect(button(desktop, "Analyse")).to_be_enabled()
    button(desktop, "Undo the last change").click()
    expect(desktop.get_by_text("1 Building", exact=True)).to_be_visible()
    expect(desktop.get_by_role("textbox", name="Unused Action tokens")).to_have_value("1")
