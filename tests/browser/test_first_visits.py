"""What a player meets around a game: its first look, its turns' numbers, its end and the return."""

from playwright.sync_api import expect

from citywright.bots.coach.turns import turns
from tests.browser.akropolis_games import game_where, open_table_at
from tests.browser.driving import PHONE, Table, button, make_table, open_table

# Chromium sends these two when a page changes under a mouse that rests.
ARRIVE_UNDER_THE_MOUSE = """async line => {
    for (const kind of ['pointerover', 'pointerenter']) {
        line.dispatchEvent(new PointerEvent(kind, { pointerType: 'mouse' }));
    }
    await new Promise(requestAnimationFrame);
}"""


def test_a_line_is_lit_by_a_mouse_that_moves_and_not_by_one_that_rests(desktop):
    open_table(desktop)
    line = desktop.get_by_role("button", name="Gardens")
    line.evaluate(ARRIVE_UNDER_THE_MOUSE)
    assert desktop.locator(".ak-dimmed").count() == 0
    line.hover()
    expect(desktop.locator(".ak-dimmed")).to_have_count(4)


def test_the_log_numbers_turns_as_the_coach_does_and_a_phone_shows_both_scores(new_page, server):
    def has_a_mini_tile(history):
        return any(move.startswith("complete") for move in history.moves)

    seed, history = game_where(has_a_mini_tile, players=1, athena=True)
    page = new_page("/#/nowhere", **PHONE)
    table = open_table_at(page, server, seed, history, len(history.moves))
    for standing in range(2):
        expect(page.locator(".end-total").nth(standing)).to_be_in_viewport(ratio=1)

    button(page, "Moves").tap()
    log = table.get()["log"]
    numbered = page.locator(".turn-row:has(.move-log-number:not(:empty))")
    expect(numbered).to_contain_text(
        [f"{turn.number}{log[turn.ply]['text']}" for turn in turns(history)]
    )
    expect(numbered).to_have_count(len(turns(history)))


def test_a_phone_opens_on_the_latest_games_in_progress(phone):
    for name in ("Ada", "Ben", "Cleo"):
        make_table(phone, [name, "Dion"])
    phone.reload()
    resume = phone.get_by_role("link", name="Resume")
    expect(resume).to_have_count(2)
    expect(resume.last).to_be_in_viewport(ratio=1)
    button(phone, "Show more").tap()
    expect(resume).to_have_count(3)


def test_a_friend_is_told_of_the_same_deal_until_their_first_turn(new_page):
    page = new_page("/#/nowhere", **PHONE)
    host = make_table(page, ["Ada", "open"])
    invited = Table(page, host.id, [host.ask("/links", {"links": True}).json()["invite"]])
    seated = invited.ask("/join", {"name": "Ben", "key": "a key that only Ben knows"}).json()
    host.ask("/events", {"number": host.get()["next"], "kind": "resign", "seat": 0})
    ada = Table(page, **host.ask("/rematch", {"sameDeal": True}).json())
    ben = Table(page, ada.id, seated["tokens"])
    keys = [{"id": ben.id, "tokens": ben.tokens}]
    page.evaluate("keys => localStorage['citywright.tables'] = JSON.stringify(keys)", keys)

    ben.show()
    news = page.get_by_text("This rematch has the last game’s deal.")
    expect(news).to_be_visible()
    ben.advance(1)
    expect(page.get_by_role("banner")).to_contain_text("Ada’s turn")
    expect(news).to_have_count(0)
