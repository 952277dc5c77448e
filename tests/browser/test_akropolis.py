"""The Akropolis table, played by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from citywright import new_game
from citywright.akropolis.rules.scoring import scoring_houses
from tests.browser.akropolis_games import open_table_at, promised
from tests.browser.driving import (
    DESKTOP,
    MOVES_FOR_TWO,
    PHONE,
    assert_accessible,
    build_the_free_tile,
    expect_turn,
    intercept_socket_requests,
    make_table,
    open_table,
)
from tests.browser.layout import SETTLE
from tests.playing import played

# The marks of the legal places, less any that a button lies over.
OPEN_DOTS = """() => [...document.querySelectorAll('.ak-spots circle')].map((dot) => {
    const { left, top, width, height } = dot.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, raised: dot.matches('.raised') };
}).filter(({ x, y }) => [[0, 0], [20, -20]].every(([dx, dy]) =>
    document.elementFromPoint(x + dx, y + dy)?.matches('.ak-viewport')))"""


def button(page, name):
    return page.get_by_role("button", name=name)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def dot(page, number):
    """A legal place: on top of the City where there is one, since those are harder to hit."""
    page.locator(".ak-spots").wait_for()
    dots = page.evaluate(OPEN_DOTS)
    dots = [dot for dot in dots if dot["raised"]] or dots
    chosen = dots[number % len(dots)]
    return chosen["x"], chosen["y"]


def on_the_table(page, point):
    """A point measured from the marks, which move when the view follows a tile."""
    x, y = middle(page.locator(".ak-spots"))
    return point[0] - x, point[1] - y


def pivot_on_the_table(page):
    page.evaluate(SETTLE)
    return on_the_table(page, middle(page.locator(".ak-ghost .pivot")))


def play_out(table, hold, build):
    """Play every person's turn that is left, holding each preview to what the rules then do."""
    page, previews, begun = table.page, [], table.get()["ply"]
    choosing, result = page.get_by_text("hoose a tile to build"), page.get_by_label("Result")
    while True:
        choosing.or_(result).wait_for()
        if result.is_visible():
            break
        hold(len(previews))
        expect(button(page, "Build")).to_be_enabled()
        previews.append(promised(page)[0])
        build()
        page.locator(".ak-ghost").wait_for(state="detached")

    shown = table.get()
    changes = []
    state = new_game("akropolis", **shown["options"])
    for entry in shown["log"]:
        before, state, seat = state, state.play(entry["move"]), entry["seat"]
        if seat in shown["yours"] and entry["ply"] > begun:
            points = state.scores()[seat].total - before.scores()[seat].total
            changes.append({"points": points, "stones": state.stones[seat] - before.stones[seat]})
    assert state.actor is None
    assert previews == changes
    return state


def test_a_whole_game_by_mouse_against_a_bot(desktop):
    def hold(turn):
        desktop.locator('.ak-offer[aria-disabled="false"]').nth(-(turn % 2)).click()
        place = dot(desktop, 7 * turn)
        desktop.mouse.move(*place)
        desktop.mouse.click(*place, button="right")
        desktop.mouse.click(*place)

    table = open_table(desktop, ("Ada", "bot:random"))
    state = play_out(table, hold, button(desktop, "Build").click)
    assert max(hex_.level for hex_ in state.cities[0].hexes.values()) > 1


def test_the_last_turns_of_a_solo_game_by_touch(phone, server):
    def hold(turn):
        phone.locator('.ak-offer[aria-disabled="false"]').last.tap()
        place = dot(phone, 5 * turn)
        aimed = on_the_table(phone, place)
        phone.touchscreen.tap(*place)
        button(phone, "Turn right").tap()
        assert pivot_on_the_table(phone) == pytest.approx(aimed, abs=16)

    history = played("akropolis", 1, players=1)
    ply = [ply for ply, state in enumerate(history.states) if state.actor == 0][-5]
    play_out(open_table_at(phone, server, 1, history, ply), hold, button(phone, "Build").tap)


def test_the_last_turns_by_keyboard_for_two_people_at_one_screen(desktop):
    def hold(turn):
        for key in ("1", "n", "r", "ArrowDown", "ArrowUp"):
            desktop.keyboard.press(key)
        name = ("Ada", "Ben")[turn % 2]
        expect(desktop.get_by_role("application", name=f"City of {name}")).to_be_focused()

    play_out(
        make_table(desktop).advance(MOVES_FOR_TWO - 4).show(),
        hold,
        lambda: desktop.keyboard.press("Enter"),
    )


def test_on_a_slow_line_effects_are_asked_for_ahead_and_never_hold_up_a_move(desktop, watch):
    waiting, offers = [], desktop.locator('.ak-offer[aria-disabled="false"]')
    intercept_socket_requests(desktop)
    desktop.route("**/effects", lambda route: waiting.append(route))
    with desktop.expect_request(lambda request: "take 2" in (request.post_data or "")):
        open_table(desktop)
    offers.first.click()
    desktop.keyboard.press("n")
    expect(desktop.get_by_text("Counting…")).to_be_visible()
    expect(button(desktop, "Build")).to_be_enabled()
    assert [route.request.post_data_json["piece"] for route in waiting] == ["take 1", "take 2"]
    for route in waiting:
        route.continue_()
    assert promised(desktop)[0]["stones"] == 0
    offers.last.click()
    expect(desktop.locator('[data-fact="stones"] b')).to_have_text("−1")
    assert len(waiting) == 2

    # A refusal is told, and the move can still be made.
    watch.tolerate("status of 400")
    desktop.route("**/effects", lambda route: route.fulfill(status=400, json={"detail": "Vast."}))
    button(desktop, "Build").click()
    expect_turn(desktop, "Ben")
    offers.first.click()
    desktop.keyboard.press("n")
    expect(desktop.get_by_label("Your move")).to_contain_text("you can play it. Vast.")
    button(desktop, "Build").click()
    expect_turn(desktop, "Ada")


def test_what_cannot_be_done_says_why(desktop):
    table = open_table(desktop)
    bar = desktop.get_by_role("region", name="Your move")
    button(desktop, "Tile 3").click(force=True)
    expect(bar).to_contain_text("Tile 3 costs 2 Stones and you have 1.")

    button(desktop, "Tile 1").click()
    desktop.mouse.click(*middle(desktop.get_by_role("application")))
    expect(bar).to_contain_text("A tile must lie flat")
    expect(button(desktop, "Build")).to_be_disabled()
    desktop.keyboard.press("Enter")
    for _ in range(12):
        desktop.keyboard.press("ArrowRight")
    expect(bar).to_contain_text("must touch your City")
    expect(desktop.get_by_role("status").filter(has_text="Not legal")).to_contain_text("must touch")

    desktop.keyboard.press("Escape")
    expect(desktop.locator(".ak-ghost")).to_have_count(0)
    assert table.state().turn == 0


def test_a_tile_under_the_pointer_turns_six_ways_and_a_second_click_builds_it(desktop):
    table = open_table(desktop)
    button(desktop, "Tile 1").click()
    box = desktop.get_by_role("application").bounding_box()
    desktop.mouse.move(box["x"] + 40, box["y"] + box["height"] / 2)
    seen = []
    for _ in range(7):
        cells = desktop.locator(".ak-ghost .cell")
        expect(cells).to_have_count(3)
        (q0, r0), (q1, r1), _ = (map(int, text.split(",")) for text in cells.all_text_contents())
        seen.append((q1 - q0, r1 - r0))
        desktop.keyboard.press("r")
    assert seen == [(0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1), (1, 0), (0, 1)]

    desktop.mouse.click(*dot(desktop, 0))
    desktop.mouse.click(*middle(desktop.locator(".ak-ghost .pivot")))
    expect(desktop.get_by_text("Ben, choose a tile")).to_be_visible()
    assert table.state().turn == 1


def test_fingers_drag_the_tile_and_pinch_the_city(phone):
    open_table(phone)
    touch = phone.context.new_cdp_session(phone)

    def swipe(*steps):
        kinds = ["touchStart", *["touchMove"] * (len(steps) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*steps, []], strict=True):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    button(phone, "Tile 1").tap()
    pivot, (x, y) = phone.locator(".ak-ghost .pivot"), dot(phone, -1)
    # The tile rides above the finger, and is drawn a level above its dot.
    aimed = on_the_table(phone, (x, y - 12))
    swipe([middle(pivot)], [(x, y + 30)], [(x, y + 64)])
    assert pivot_on_the_table(phone) == pytest.approx(aimed, abs=6)

    width = phone.locator(".ak-spots").bounding_box()["width"]
    x, y = middle(phone.get_by_role("application"))
    swipe(*[[(x - gap, y + 100), (x + gap, y + 100)] for gap in (40, 60, 80)])
    assert phone.locator(".ak-spots").bounding_box()["width"] > 1.5 * width
    button(phone, "Fit the City").tap()
    assert phone.locator(".ak-spots").bounding_box()["width"] == pytest.approx(width)


def test_a_drag_on_a_laptops_touch_screen_starts_no_fling(desktop):
    """Such a browser sends touches, though its elements have no ``ontouchmove``."""
    open_table(desktop)
    drag = "city => city.dispatchEvent(new Event('touchmove', { cancelable: true }))"
    assert desktop.get_by_role("application").evaluate(drag) is False


def test_a_line_lights_the_hexes_that_count_and_explains_the_rest(desktop):
    table = make_table(desktop).advance(20)
    city = table.state().cities[0]
    table.show()
    for line, kind, counts, reason in [
        ("Markets", "M", lambda hex_: not city.touching(hex_, "M"), "Touches another Market."),
        ("Temples", "T", lambda hex_: not city.empty_sides(hex_), "Not surrounded."),
        ("Houses", "H", lambda hex_: hex_ in scoring_houses(city), "Not in the largest group."),
    ]:
        button(desktop, line).hover()
        expect(desktop.locator(".ak-key")).to_contain_text(line)
        districts, plazas = city.districts(kind), city.count(f"{kind}*")
        marks = [f"✓{hex_.level}" if counts(hex_) else "✕" for hex_ in districts]
        shown = desktop.locator(".ak-verdict:not([data-verdict=stars])").all_text_contents()
        assert sorted(shown) == sorted(marks)
        assert (reason in desktop.locator(".ak-key").inner_text()) == ("✕" in marks)
        assert desktop.locator(".ak-dimmed").count() == len(city.hexes) - len(districts) - plazas


def test_a_rivals_city_can_be_read_and_the_unseen_tiles_listed(desktop):
    table = make_table(desktop).advance(2)
    table.show()
    button(desktop, re.compile("^Ben, ")).click()
    hexes = desktop.get_by_role("list", name="Hexes in the City of Ben").get_by_role("listitem")
    expect(hexes).to_have_count(4 + 3)
    expect(hexes.filter(has_text="House Plaza at 0, 0 on level 1")).to_contain_text("Quarry east")
    button(desktop, "Unseen tiles").click()
    expect(desktop.get_by_role("dialog").get_by_role("img")).to_have_count(11 * 3)
    assert_accessible(desktop)


def test_a_replay_shows_the_city_that_has_just_grown(desktop):
    make_table(desktop).advance().show()
    button(desktop, "Replay").click()
    for name in ("Ada", "Ben"):
        desktop.keyboard.press("ArrowRight")
        hexes = desktop.get_by_role("list", name=f"Hexes in the City of {name}")
        expect(hexes.get_by_role("listitem")).to_have_count(4 + 3)


def test_a_bots_turn_is_looked_back_on_in_its_own_city(desktop):
    open_table(desktop, ("Ada", "bot:random"))
    build_the_free_tile(desktop)
    button(desktop, "Moves").click()
    desktop.locator(".turn-row").filter(has_text="Random takes").wait_for()
    build_the_free_tile(desktop)
    expect(desktop.locator(".turn-row").filter(has_text="Ada takes")).to_have_count(2)
    desktop.locator(".turn-row").filter(has_text="Random takes").first.click()
    expect(desktop.get_by_role("application", name="City of Random")).to_be_visible()
    button(desktop, "Back to the game").click()
    expect(desktop.get_by_role("application", name="City of Ada")).to_be_visible()


def test_hidden_scores_are_neither_shown_nor_spoken(desktop):
    open_table(desktop, hide_scores=True)
    button(desktop, "Tile 1").press("Enter")
    spoken = desktop.get_by_role("status").filter(has_text="Level 1")
    expect(spoken).to_contain_text("Leaves 1 Stone.")
    expect(spoken).not_to_contain_text("Score")
    board = desktop.locator(".ak-board")
    assert not re.search(r"\bpoints?\b|Total|\d ×", board.aria_snapshot())
    expect(board.locator(".points, .tag")).to_have_count(0)


@pytest.mark.parametrize(
    ("screen", "theme"), [(DESKTOP, "light"), (DESKTOP, "dark"), (PHONE, "dark")]
)
def test_the_table_is_accessible_and_fits_the_screen(new_page, screen, theme):
    page = new_page(color_scheme=theme, **screen)
    make_table(page, ("Ada", "Ben", "Cleo", "Dimitrios")).advance(8).show()
    button(page, "Tile 1").press("Enter")
    button(page, "Houses").click()
    assert_accessible(page)
    for part in page.locator(".ak-board > section").all():
        expect(part).to_be_in_viewport(ratio=0.99)
