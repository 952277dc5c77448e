"""Keeping the app for use offline, and changing one version for the next."""

import gzip
import json
import re
import struct
from collections import Counter

import pytest
from playwright.sync_api import expect

from benchmarks.rig.static_host import PATH
from scripts.app_build.site import site
from tests.app.playing import go, listed_games, start_game, stored_ply
from tests.browser.chromium import WHOLE, launched
from tests.browser.driving import PHONE, build_the_free_tile, button, expect_turn

READY = "Ready to play offline."
NEW_VERSION = "A new version is ready."
NOT_READY = "Not ready to play offline."
DROPPED = "Failed to load resource"
HASH = re.compile(r"-[0-9a-f]{12}(?=\.)")


@pytest.fixture(scope="module")
def browser():
    """The headless shell installs nothing, and finds no fault with any manifest."""
    return launched(WHOLE)


@pytest.fixture(scope="module")
def app_parts(app_files):
    """The files as they were before the build named them and listed them in each script."""
    return {
        HASH.sub("", path): re.sub(rb"\A(var \w+_FILES=.*\n)+", b"", app_files[path])
        for path in (*hashed(app_files), "service_worker.js")
    }


@pytest.fixture
def publish(host, app_parts):
    """Replaces a folder of the host's with a version that its style and licences tell apart."""

    def put(number, folder="", python=False):
        style = app_parts["main.css"] + b":root{--version:%d}" % number
        changed = {"main.css": style, "licences.txt": b"Version %d" % number}
        if not python:  # It takes a second to start, and most of these tests never play.
            changed |= {name: name.encode() for name in app_parts if name.endswith(".bin")}
            changed["table_worker.js"] = b""
        files = site(app_parts | changed)
        others = {
            path: data for path, data in host.files.items() if path.count("/") != len(folder[:1])
        }
        host.files = others | {folder + path: data for path, data in files.items()}
        host.sent.clear()
        return {folder + path for path in files}

    return put


@pytest.fixture
def visit(open_app, watch):
    watch.tolerate(DROPPED)
    return lambda: open_app(service_workers="allow", **PHONE)


def status(page):
    return page.locator(".offline-status")


def version(page):
    status(page).wait_for()
    return int(page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')"))


def named(paths, start):
    return next(path for path in paths if path.startswith(start))


def hashed(paths):
    return {path for path in paths if HASH.search(path)}


def downloads(host):
    return Counter(path for path, _ in host.sent if hashed([path]))


def stored(page, host):
    addresses = page.evaluate(
        """async () => (await Promise.all((await caches.keys()).map(
            async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url)"""
    )
    return {address.removeprefix(host.url) for address in addresses}


def come_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def fail_to_update(page):
    """Has the browser look for a new version, and waits until it gives that version up."""
    state = page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            const found = new Promise((resolve) => registration.addEventListener(
                "updatefound", () => resolve(registration.installing)));
            registration.update();
            const worker = await found;
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
            return worker.state;
        }"""
    )
    assert state == "redundant"


def test_the_downloads_are_within_their_budgets(app_files):
    def size(*starts):
        chosen = {path: data for path, data in app_files.items() if path.startswith(starts)}
        return sum(len(d if p.endswith(".bin") else gzip.compress(d)) for p, d in chosen.items())

    assert size("index", "main", "catalogue", "old_browser", "icon.svg") < 300e3
    assert size("") - size("numpy", "weights", "kernels") < 10e6
    assert size("") < 20e6


def test_the_browser_finds_it_fit_to_install(publish, visit, host):
    publish(1)
    page = visit()
    session = page.context.new_cdp_session(page)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    icons = json.loads(found["data"])["icons"]
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*icons, {"src": apple, "sizes": "180x180"}]:
        assert (
            "{}x{}".format(*struct.unpack(">II", host.files[icon["src"]][16:24])) == icon["sizes"]
        )
    assert "maskable" in {icon["purpose"] for icon in icons}


def test_one_visit_downloads_each_file_once_and_then_needs_no_network(visit, host):
    page = visit()
    expect(status(page)).to_contain_text(READY)
    assert downloads(host) == dict.fromkeys(hashed(host.files), 1)
    order = [path.partition("-")[0] for path, _ in host.sent]
    table = max(map(order.index, ("pyodide", "library", "packages", "citywright")))
    assert table < min(map(order.index, ("numpy", "weights", "kernels")))

    host.offline = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    start_game(page, "akropolis", "expert")
    build_the_free_tile(page)
    expect_turn(page, "Ben")
    expect_turn(page, "Your turn")
    page.goto("index.html?from=anywhere")
    expect(status(page)).to_contain_text(READY)


def test_a_first_download_that_is_cut_off_goes_on_from_where_it_stopped(publish, visit, host):
    files = publish(1)
    host.cut_off = {named(files, "numpy")}
    page = visit()
    expect(status(page)).to_contain_text(NOT_READY)
    assert page.evaluate("navigator.serviceWorker.controller") is None
    assert named(files, "numpy") not in stored(page, host)

    host.cut_off = set()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    come_online(page)
    expect(status(page)).to_contain_text(READY)
    assert downloads(host)[named(files, "pyodide")] == 1
    assert stored(page, host) == hashed(files)


def test_a_new_version_waits_for_home_and_for_other_tabs_and_opens_the_game(publish, visit, host):
    old = publish(1, python=True)
    page = visit()
    expect(status(page)).to_contain_text(READY)
    start_game(page, "akropolis", None)
    build_the_free_tile(page)
    expect_turn(page, "Ben")
    ply = stored_ply(page)

    new = publish(2, python=True)
    other = page.context.new_page()
    other.goto("")
    come_online(other)
    expect(other.get_by_text(NEW_VERSION)).to_be_visible()
    assert downloads(host) == dict.fromkeys(hashed(new - old), 1)
    assert not any(path.endswith(".bin") for path in downloads(host))
    button(other, "Update").click()
    expect(other.get_by_role("alert")).to_contain_text("Close the other tabs")
    other.close()
    expect(button(page, "Update")).to_have_count(0)

    host.offline = True
    go(page)
    assert version(page) == 1
    with page.expect_navigation():
        button(page, "Update").click()
    assert version(page) == 2
    expect(status(page)).to_contain_text(READY)
    assert stored(page, host) == hashed(new)
    listed_games(page).get_by_role("link").first.click()
    expect_turn(page, "Ben")
    assert stored_ply(page) == ply


def test_a_file_that_is_cut_off_damaged_or_missing_stops_an_update(publish, visit, host):
    publish(1)
    page = visit()
    expect(status(page)).to_contain_text(READY)
    new = publish(2)
    path, whole = named(new, "licences"), dict(host.files)
    host.cut_off = {path}
    fail_to_update(page)
    host.files[path], host.cut_off = whole[path][::-1], set()
    fail_to_update(page)
    del host.files[path]
    fail_to_update(page)

    host.offline = True
    page.reload()
    assert version(page) == 1
    expect(status(page)).to_contain_text(READY)

    host.offline, host.files = False, whole
    come_online(page)
    expect(page.get_by_text(NEW_VERSION)).to_be_visible()
    with page.expect_navigation():
        button(page, "Update").click()
    assert version(page) == 2


def test_two_copies_on_one_host_keep_their_own_files(publish, visit, host):
    publish(1)
    page = visit()
    expect(status(page)).to_contain_text(READY)
    inner = publish(7, folder="beta/")
    other = page.context.new_page()
    other.goto("beta/")
    expect(status(other)).to_contain_text(READY)
    outer = publish(2)
    come_online(page)
    with page.expect_navigation():
        button(page, "Update").click()
    expect(status(page)).to_contain_text(READY)
    assert stored(page, host) == hashed(inner | outer)

    host.offline = True
    other.reload()
    page.reload()
    assert (version(page), version(other)) == (2, 7)


def test_an_emptied_cache_fills_again_from_the_version_that_the_host_has(publish, visit, host):
    publish(1)
    page = visit()
    expect(status(page)).to_contain_text(READY)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    new = publish(2)
    page.reload()
    assert version(page) == 2
    expect(page.get_by_text(NEW_VERSION)).to_be_visible()
    assert stored(page, host) >= hashed(new)


def test_over_plain_http_it_plays_and_says_why_it_is_not_offline(open_app, host):
    """Loopback counts as secure, so the host goes by another name, and is its own proxy."""
    proxy, host.url = host.url.removesuffix(PATH), f"http://citywright.test{PATH}"
    page = open_app(service_workers="allow", proxy={"server": proxy}, **PHONE)
    expect(status(page)).to_contain_text(f"{NOT_READY} Browsers allow that only at an https")
    start_game(page, "akropolis", None)
    build_the_free_tile(page)
    expect_turn(page, "Ben")
