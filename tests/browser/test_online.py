"""Several browsers at one table, each with a profile of its own."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.cable import Cable
from tests.browser.driving import (
    DESKTOP,
    MARKUP,
    PHONE,
    Table,
    assert_accessible,
    build_the_free_tile,
    button,
    expect_turn,
    moves,
    open_table,
    rewrite_tables,
)

NETWORK_ERRORS = "ERR_(INTERNET|CONNECTION|EMPTY|SOCKET|NETWORK|FAILED)|WebSocket connection"


def link(page, label):
    """The link's fragment, which any of the test's addresses of the server can follow."""
    return "/#" + urlsplit(page.get_by_role("textbox", name=label).input_value()).fragment


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def player(page, name):
    return (
        page.get_by_role("region", name="At the table")
        .get_by_role("listitem")
        .filter(has_text=name)
    )


def seat_two(host, guest, **options):
    """Ada and Ben at one table, with Ada to move."""
    table = open_table(host, ["Ada", "open"], **options)
    guest.goto(link(host, "Invitation link"))
    sit_down(guest, "Ben")
    expect_turn(guest, "Ada’s turn")
    expect_turn(host, "Your turn")
    return table


def test_friends_join_by_a_link_and_one_goes_offline_and_comes_back(new_page, server, watch):
    watch.tolerate(NETWORK_ERRORS)
    host, watcher = new_page(**DESKTOP), new_page(**PHONE)
    host.goto("/#/new/akropolis")
    host.get_by_label("Name of seat 1").fill("Ada")
    host.get_by_label("Who plays seat 2").select_option("Friend online")
    for choice in ("Ada", "Daily"):
        host.get_by_role("radio", name=choice).check()
    button(host, "Invite friends").click()
    expect(host.get_by_text("citywright serve --host 0.0.0.0")).to_be_visible()
    table, invitation = Table.shown_on(host), link(host, "Invitation link")
    host.get_by_text("Let others watch").click()
    watcher.goto(link(host, "Watching link"))
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    expect(watcher.get_by_label("Your name")).to_have_count(0)
    host.goto(invitation)
    expect(host.get_by_role("list", name="Seats")).to_contain_text("AdaYou")

    with Cable(server.port) as cable:
        guest = new_page(base_url=cable.url, color_scheme="dark", **PHONE)
        guest.goto(invitation)
        expect(guest.get_by_role("heading", level=1)).to_have_text("Join Ada for Akropolis")
        assert guest.url == f"{cable.url}/#/table/{table.id}"
        assert_accessible(guest)
        sit_down(guest, MARKUP)
        expect(player(host, MARKUP)).to_contain_text(re.compile("Connected.*2 d 0 h"))
        expect(host).to_have_title(re.compile("^● Your turn"))
        build_the_free_tile(host)
        expect(guest).to_have_title(re.compile("^● Your turn"))
        expect(guest.locator("link[rel=icon]")).to_have_attribute("href", re.compile("^data:"))

        cable.cut()
        guest.context.set_offline(True)
        expect(player(host, MARKUP)).to_contain_text("Away")
        build_the_free_tile(guest)
        expect_turn(guest, "Sending")
        expect(guest.get_by_text(re.compile("You are offline.*Your move is kept"))).to_be_visible()
        assert len(moves(table)) == 1

        cable.mend()
        guest.context.set_offline(False)
        expect_turn(host, "Your turn")
        expect(player(host, MARKUP)).to_contain_text("Connected")
        expect_turn(guest, "Ada’s turn")

        cable.cut()
        expect(player(host, MARKUP)).to_contain_text("Away")
        build_the_free_tile(host)
        expect_turn(watcher, f"{MARKUP}’s turn")
        cable.mend()
        expect_turn(guest, "Your turn")
        assert [move["seat"] for move in moves(table)] == [0, 1, 0]
        button(guest, "Moves").tap()
        told = [move["text"] for move in moves(table)]
        expect(
            guest.get_by_role("dialog").get_by_role("list").get_by_role("button")
        ).to_contain_text(told)
        assert [page.locator("img[src=x]").count() for page in (host, guest, watcher)] == [0] * 3

        guest.goto(invitation)
        expect_turn(guest, "Your turn")
        assert guest.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        guest.get_by_role("link", name="Home").tap()
        expect(guest.get_by_role("region", name="Waiting for you")).to_contain_text("Your turn")


def test_a_take_back_needs_consent_and_a_resignation_leads_to_a_rematch(desktop, phone):
    table = seat_two(desktop, phone)
    for answer, standing in (("Accept", 0), ("Decline", 1)):
        table.advance(1)
        button(desktop, "Take back").click()
        expect(phone.get_by_text("Ada asks to take back their last move.")).to_be_visible()
        expect(desktop.get_by_text("Waiting for Ben")).to_be_visible()
        button(phone, answer).tap()
        expect(desktop.get_by_text("Waiting for Ben")).to_be_hidden()
        expect(button(phone, answer)).to_be_hidden()
        assert len(moves(table)) == standing
    expect(desktop.get_by_text("Ben declined")).to_be_visible()

    for answer in ("Keep playing", "Resign"):
        assert table.get()["outcome"] is None
        button(desktop, "Resign").click()
        button(desktop.get_by_role("dialog"), answer).click()
    standings = phone.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(standings).to_contain_text([re.compile("Ben.*Winner"), re.compile("Ada.*Resigned")])
    button(desktop, "Rematch").click()
    button(phone, "Take your seat").tap()
    expect_turn(phone, "Your turn")
    expect_turn(desktop, "Ben’s turn")
    assert Table.shown_on(phone).id == Table.shown_on(desktop).id != table.id


def test_a_seat_moves_to_another_device_and_to_a_bot_and_back(new_page, desktop, phone):
    def a_minute_later(table):
        table["absentFrom"] = table["absentFrom"] and table["now"]

    rewrite_tables(phone, a_minute_later)
    table = seat_two(desktop, phone, game="rivermount")
    button(desktop, "Players and links").click()
    desktop.get_by_text("Play on another device").click()
    private = link(desktop, "Private link")
    desktop.close()
    expect(phone.get_by_text("Ada has been away for a while.")).to_be_visible()
    expect(button(phone, "Let a bot play")).to_be_visible()

    other = new_page(**DESKTOP)
    other.goto(private)
    expect_turn(other, "Your turn")
    assert table.tokens[0] not in other.url
    expect(button(phone, "Let a bot play")).to_be_hidden()
    button(other, "Players and links").click()
    assert_accessible(other)
    button(other, "Let a bot play").click()
    other.get_by_role("button", name="Random").click()
    expect_turn(phone, "Your turn")
    expect(player(phone, "Ada")).to_contain_text("Random bot stands in")
    button(other, "Take my seat back").click()
    expect(button(other, "Take my seat back")).to_be_hidden()
    expect(player(phone, "Ada")).to_contain_text("Connected")

    # Rivermount's board counts up a last round, which a game that is given up never has.
    button(other, "Resign").click()
    button(other.get_by_role("dialog"), "Resign").click()
    expect(phone.get_by_role("list", name="Standings")).to_contain_text("Resigned")


def test_one_click_gives_a_link_to_copy_and_scan_even_on_plain_http(desktop):
    desktop.add_init_script("""
        delete Navigator.prototype.clipboard;
        delete window.Notification;
        addEventListener('copy', () => window.copied = String(getSelection()));
    """)
    desktop.route("**/api/site", lambda route: route.fulfill(json={"address": "http://den:8642"}))
    desktop.reload()
    button(desktop.get_by_role("region", name="Akropolis"), "Play with friends").click()
    desktop.get_by_role("button", name="Copy the invitation link").click()
    assert desktop.evaluate("copied").startswith("http://den:8642/#/join/")
    expect(desktop.get_by_role("img", name="Invitation link, as a QR code")).to_be_visible()
    expect(desktop.get_by_role("checkbox", name="Notify me")).to_be_disabled()

    sit_down(desktop, "Ada")
    expect(desktop.get_by_role("list", name="Seats")).to_contain_text("AdaYou")
    desktop.get_by_role("link", name="Citywright").click()
    expect(desktop.get_by_text("Waiting for friends")).to_be_visible()
    desktop.get_by_role("link", name="Open", exact=True).click()
    button(desktop, "Seat a bot").click()
    desktop.get_by_role("button", name="Random").click()
    expect_turn(desktop, "Your turn")


def test_a_seat_and_a_move_outlast_a_reload_that_comes_before_their_answers(desktop, phone, watch):
    watch.tolerate(NETWORK_ERRORS)
    table = open_table(desktop, ["open", "Ada"])
    phone.goto(link(desktop, "Invitation link"))
    for route in ("**/join", "**/events"):
        phone.route(route, lambda route: route.abort())
    phone.route("**/join", lambda route: (route.fetch(), route.abort()), times=1)
    with phone.expect_event("requestfailed"):
        sit_down(phone, "Ben")
    phone.reload()
    phone.unroute("**/join")
    expect_turn(phone, "Your turn")

    build_the_free_tile(phone)
    expect_turn(phone, "Sending")
    phone.get_by_role("link", name="Home").tap()
    phone.get_by_role("link", name="Resume").wait_for()
    phone.reload()
    phone.unroute("**/events")
    phone.get_by_role("link", name="Resume").tap()
    expect_turn(desktop, "Your turn")
    assert len(moves(table)) == 1


def test_a_socket_that_falls_silent_is_replaced(desktop):
    sockets = []
    desktop.route_web_socket(
        re.compile("/live"), lambda socket: sockets.append(socket.connect_to_server())
    )
    desktop.clock.install()
    desktop.reload()
    table = open_table(desktop)
    sockets[-1].on_message(lambda _: None)
    table.advance(1)
    desktop.clock.run_for(30_000)
    expect_turn(desktop, "Ben’s turn")
    assert len(sockets) > 1
