"""Several browsers at one table, each with a profile of its own."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    MARKUP,
    NOWHERE,
    PHONE,
    Table,
    assert_accessible,
    build_the_free_tile,
    button,
    expect_turn,
    intercept_socket_requests,
    moves,
    open_table,
    rewrite_tables,
)
from tests.browser.proxy import Proxy

NETWORK_ERRORS = "ERR_(INTERNET|CONNECTION|EMPTY|SOCKET|NETWORK|FAILED)|WebSocket connection"


def link(page, label):
    """The link's fragment, which any of the test's addresses of the server can follow."""
    return "/#" + urlsplit(page.get_by_role("textbox", name=label).input_value()).fragment


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def from_the_menu(page, name):
    button(page, "More").tap()
    button(page, name).tap()


def player(page, name):
    return (
        page.get_by_role("region", name="At the table")
        .get_by_role("listitem")
        .filter(has_text=name)
    )


def test_friends_join_by_a_link_and_one_goes_offline_and_comes_back(new_page, server, watch):
    watch.tolerate(NETWORK_ERRORS)
    host = new_page("/#/new/akropolis", **DESKTOP)
    host.get_by_label("Name of seat 1").fill("Ada")
    host.get_by_label("Who plays seat 2").select_option("Friend online")
    for choice in ("Ada", "Daily"):
        host.get_by_role("radio", name=choice).check()
    button(host, "Invite friends").click()
    expect(host.get_by_text("citywright serve --host 0.0.0.0")).to_be_visible()
    table, invitation = Table.shown_on(host), link(host, "Invitation link")
    host.get_by_text("Let others watch").click()
    watcher = new_page(link(host, "Watching link"), **PHONE)
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    expect(watcher.get_by_label("Your name")).to_have_count(0)
    host.goto(invitation)
    expect(host.get_by_role("list", name="Seats")).to_contain_text("AdaYou")

    with Proxy(server.port) as proxy:
        guest = new_page(invitation, proxy.url, color_scheme="dark", **PHONE)
        expect(guest.get_by_role("heading", level=1)).to_have_text("Join Ada for Akropolis")
        assert guest.url == f"{proxy.url}/#/table/{table.id}"
        assert_accessible(guest)
        join(guest, MARKUP)
        expect(player(host, MARKUP)).to_contain_text(re.compile("Connected.*2 d 0 h"))
        expect(host).to_have_title(re.compile("^● Your turn"))
        build_the_free_tile(host)
        expect(guest).to_have_title(re.compile("^● Your turn"))
        expect(guest.locator("link[rel=icon]")).to_have_attribute("href", re.compile("^data:"))

        proxy.cut()
        guest.context.set_offline(True)
        expect(player(host, MARKUP)).to_contain_text("Away")
        build_the_free_tile(guest)
        expect_turn(guest, "Sending")
        expect(guest.get_by_text(re.compile("You are offline.*Your move is kept"))).to_be_visible()
        assert len(moves(table)) == 1

        proxy.restore()
        guest.context.set_offline(False)
        expect_turn(host, "Your turn")
        expect(player(host, MARKUP)).to_contain_text("Connected")
        expect_turn(guest, "Ada’s turn")

        # Firefox would hold each failed socket against the next, so only requests may fail.
        sockets = []
        guest.on("websocket", lambda socket: sockets.append(socket))
        proxy.cut()
        guest.wait_for_event("requestfailed")
        expect(player(host, MARKUP)).to_contain_text("Away")
        build_the_free_tile(host)
        expect_turn(watcher, f"{MARKUP}’s turn")
        proxy.restore()
        expect_turn(guest, "Your turn")
        assert len(sockets) == 1
        assert [move["seat"] for move in moves(table)] == [0, 1, 0]
        button(guest, "Moves").tap()
        told = [move["text"] for move in moves(table)]
        expect(
            guest.get_by_role("dialog").get_by_role("list").get_by_role("button")
        ).to_contain_text(told)
        assert [page.locator("img[src=x]").count() for page in (host, guest, watcher)] == [0] * 3

        guest.goto(invitation)
        expect_turn(guest, "Your turn")
        guest.get_by_role("link", name="Home").tap()
        expect(guest.get_by_role("region", name="Waiting for you")).to_contain_text("Your turn")


def test_a_table_sees_a_take_back_an_absence_a_resignation_and_a_rematch(new_page, watch):
    def a_minute_later(table):
        table["absentFrom"] = table["absentFrom"] and table["now"]

    watch.tolerate(NETWORK_ERRORS)
    ada = new_page(NOWHERE, **PHONE)
    table = open_table(ada, ["Ada", "open"], game="rivermount")
    ada.get_by_text("Play on another device").tap()
    private = link(ada, "Private link")

    # The answer that gives Ben his seat is lost, and he reloads before any other comes.
    ben = new_page(link(ada, "Invitation link"), **PHONE)
    ben.route("**/join", lambda route: route.abort())
    ben.route("**/join", lambda route: (route.fetch(), route.abort()), times=1)
    with ben.expect_event("requestfailed"):
        join(ben, "Ben")
    rewrite_tables(ben, a_minute_later)
    ben.unroute("**/join")

    # Hints are off, so nothing leads to the analysis board.
    button(ben, "More").tap()
    expect(button(ben, "Rules")).to_be_visible()
    expect(button(ben, "Analyse").or_(button(ben, "Download the record"))).to_have_count(0)
    button(ben, "Close").tap()

    for answer, standing in (("Accept", 0), ("Decline", 1)):
        table.advance(1)
        button(ada, "Take back").tap()
        expect(ben.get_by_text("Ada asks to take back their last move.")).to_be_visible()
        expect(ada.get_by_text("Waiting for Ben")).to_be_visible()
        button(ben, answer).tap()
        expect(ada.get_by_text("Waiting for Ben")).to_be_hidden()
        expect(ben.get_by_text("Ada asks")).to_be_hidden()
        assert len(moves(table)) == standing
    expect(ada.get_by_text("Ben declined")).to_be_visible()

    # With its memory cleared, Ada's browser is as good as another device.
    ada.goto(NOWHERE)
    ada.evaluate("localStorage.clear()")
    expect(ben.get_by_text("Ada has been away for a while.Let a bot play")).to_be_visible()
    ada.goto(private)
    expect_turn(ada, "Your turn")
    assert table.tokens[0] not in ada.url

    from_the_menu(ada, "Players and links")
    ada.get_by_text("Play on another device").tap()
    button(ada, "Sign out other devices").tap()
    expect(ada.get_by_text("Your seat is now only here")).to_be_visible()
    assert table.get()["yours"] == []
    assert link(ada, "Private link") != private
    button(ada, "Let a bot play").tap()
    button(ada, "Hand over").tap()
    expect_turn(ben, "Your turn")
    expect(player(ben, "Ada")).to_contain_text("Greedy bot stands in")
    button(ada, "Take my seat back").tap()
    expect(player(ada, "Ada")).to_contain_text("You")

    # Rivermount's board counts up a last round, which a game that is given up never has.
    from_the_menu(ada, "Resign")
    button(ada.get_by_role("dialog", name="Resign?"), "Resign").tap()
    standings = ben.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(standings).to_contain_text([re.compile("Ben.*Winner"), re.compile("Ada.*Resigned")])
    button(ada, "Rematch").tap()
    expect(button(ben, "Take your seat")).to_be_visible()
    ben.get_by_role("link", name="Home").tap()
    ben.get_by_role("region", name="Waiting for you").get_by_role("link", name="Join").tap()
    expect_turn(ada, "Ben’s turn")
    expect(ben).to_have_url(ada.url)
    expect_turn(ben, "Your turn")


def test_one_click_gives_a_link_to_copy_and_scan_even_on_plain_http(phone):
    phone.evaluate("""() => {
        delete Navigator.prototype.clipboard;
        delete window.Notification;
        addEventListener('copy', () => window.copied = String(getSelection()));
    }""")
    phone.route("**/api/site", lambda route: route.fulfill(json={"address": "http://den:8642"}))
    button(phone.get_by_role("region", name="Akropolis"), "Play with friends").tap()
    phone.get_by_role("button", name="Copy the invitation link").tap()
    assert phone.evaluate("copied").startswith("http://den:8642/#/join/")
    expect(phone.get_by_role("img", name="Invitation link, as a QR code")).to_be_visible()
    expect(phone.get_by_role("checkbox", name="Notify me")).to_be_disabled()

    join(phone, "Ada")
    button(phone, "Seat a bot").tap()
    phone.get_by_role("button", name="Random").tap()
    expect_turn(phone, "Your turn")


def test_an_unsent_move_outlasts_a_reload_and_a_silent_socket_is_replaced(new_page, watch):
    watch.tolerate(NETWORK_ERRORS)
    page = new_page(NOWHERE, **PHONE)
    sockets = intercept_socket_requests(page)
    page.clock.install()
    page.route("**/events", lambda route: route.abort())
    table = open_table(page)
    build_the_free_tile(page)
    expect_turn(page, "Sending")
    page.reload()
    page.unroute("**/events")
    expect_turn(page, "Ben’s turn")
    assert len(moves(table)) == 1

    sockets[-1].on_message(lambda _: None)
    table.advance(1)
    page.clock.run_for(30_000)
    expect_turn(page, "Ada’s turn")


def test_a_move_that_the_server_cannot_take_yet_says_why_and_is_kept(desktop, watch):
    watch.tolerate("status of (429|503)")
    intercept_socket_requests(desktop)
    table = open_table(desktop)
    move = {"kind": "move", "move": str(table.state().legal_moves()[0])}
    unsent = [f"citywright.unsent.{table.id}", move | {"number": table.get()["next"]}]
    desktop.evaluate("([name, event]) => localStorage[name] = JSON.stringify(event)", unsent)
    refusal = {"status": 503, "json": {"detail": "The disk is full."}}
    desktop.route("**/events", lambda route: route.fulfill(**refusal))
    desktop.reload()
    expect(desktop.get_by_text("The disk is full. Your move is kept")).to_be_visible()
    refusal |= {"status": 429, "json": {"detail": "Too many requests."}}
    expect(desktop.get_by_text("Too many requests. Your move is kept")).to_be_visible()
    desktop.unroute("**/events")
    expect_turn(desktop, "Ben’s turn")
    assert len(moves(table)) == 1


def test_revoking_shuts_out_a_watcher_and_every_player_gets_new_links(new_page, watch):
    watch.tolerate("status of 404")
    host = new_page("/#/new/akropolis", **PHONE)
    host.get_by_label("Name of seat 1").fill("Ada")
    host.get_by_label("Who plays seat 2").select_option("Friend online")
    button(host, "Invite friends").tap()
    invitation = link(host, "Invitation link")
    host.get_by_text("Let others watch").tap()
    watcher = new_page(link(host, "Watching link"), **PHONE)
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    host.get_by_text("Revoke shared links").tap()
    button(host, "Revoke links").tap()
    expect(watcher.get_by_text("may have revoked your link")).to_be_visible()
    expect(host.get_by_role("textbox", name="Invitation link")).not_to_have_value(
        re.compile(re.escape(invitation))
    )
    assert_accessible(host)
    watcher.goto(invitation)
    expect(watcher.get_by_text("This link opens no table")).to_be_visible()
    watcher.goto(link(host, "Invitation link"))
    expect(watcher.get_by_label("Your name")).to_be_visible()
