"""From the score pad to the history, and from there to a file and another browser."""

from playwright.sync_api import expect

from tests.browser.driving import NOWHERE, PHONE, assert_accessible, button
from tests.browser.layout import SMALL, assert_fits


def test_a_pad_is_saved_once_charted_corrected_exported_and_removed(new_page, watch):
    watch.tolerate("ERR_FAILED")
    page, answers = new_page("/#/pad/akropolis", **PHONE), []

    def lose_the_first_answer(route):
        answers.append(route.fetch())
        route.fulfill(response=answers[-1]) if len(answers) > 1 else route.abort()

    for name, houses, onward in (("Ada", "9", "Next: Player 2"), ("=Bo", "4", "See the result")):
        page.get_by_label("Name").fill(name)
        page.get_by_label("Houses: value").fill(houses)
        page.get_by_label("Houses: stars").fill("3")
        button(page, onward).tap()
    button(page, "Ada").tap()
    page.route("**/history/plays/*", lose_the_first_answer, times=2)
    button(page, "Save to history").dblclick()
    expect(page.get_by_role("link", name="Saved")).to_be_visible()
    page.get_by_label("Houses: value").fill("10")
    # This one is saved when the connection comes back, though the pad has been left by then.
    page.route("**/history/plays/*", lambda route: route.abort())
    button(page, "Save as a new game").tap()
    expect(page.get_by_text("No connection.")).to_be_visible()
    page.goto(NOWHERE)
    expect(page.get_by_text("There is no such page")).to_be_visible()
    with page.expect_response("**/history/plays/*"):
        page.unroute("**/history/plays/*")
    page.goto("/#/history/games")
    games = page.get_by_role("region", name="Games").get_by_role("listitem")
    expect(games).to_contain_text(["=Bo 30", "Ada 27"])
    expect(games).to_have_count(2)

    games.first.tap()
    page.get_by_role("link", name="Correct").tap()
    page.get_by_label("Houses: value").fill("11")
    button(page, "Save the correction").tap()
    with page.expect_download() as saved:
        button(page, "Export as CSV").tap()
    button(page, "Statistics").tap()
    page.reload()
    expect(page.locator(".history-tiles b")).to_have_text(["2", "2", "33", "30.0"])
    expect(page.get_by_role("img", name="oldest first: 27, 33")).to_be_visible()
    assert_fits(page, [SMALL])
    assert_accessible(page)

    other = new_page("/#/history/games", **PHONE)
    expect(other.get_by_text("No games yet")).to_be_visible()
    other.locator("input[type=file]").set_input_files(saved.value.path())
    expect(other.get_by_text("Added 2 games.")).to_be_visible()
    other.get_by_role("button", name="Ada 33").tap()
    for _ in ("asked", "confirmed"):
        button(other, "Remove").tap()
    button(other, "Statistics").tap()
    expect(other.locator(".history-tiles b")).to_have_text(["1", "1", "27", "27.0"])


def test_a_save_that_waits_for_the_connection_does_not_undo_a_later_correction(new_page, watch):
    watch.tolerate("ERR_FAILED")
    page = new_page("/#/pad/akropolis", **PHONE)
    for houses, onward in (("9", "Next: Player 2"), ("4", "See the result")):
        page.get_by_label("Houses: value").fill(houses)
        page.get_by_label("Houses: stars").fill("3")
        button(page, onward).tap()
    page.route("**/history/plays/*", lambda route: route.abort())
    button(page, "Save to history").tap()
    expect(page.get_by_text("No connection.")).to_be_visible()
    page.goto(NOWHERE)
    expect(page.get_by_text("There is no such page")).to_be_visible()
    page.go_back()
    page.get_by_label("Houses: value").fill("17")
    button(page, "Correct the saved one").tap()
    expect(page.get_by_text("No connection.")).to_be_visible()
    # Both saves are being repeated, each at least every two seconds.
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    page.wait_for_timeout(2500)
    repeats = [body for body in sent if "pad" in body]
    assert len(repeats) > 1
    assert all("17" in body for body in repeats)
