"""A server, a browser, and pages that fail their test if the page misbehaves."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP, PHONE, Watch
from tests.server.process import ServerProcess

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Generous, because a busy machine is slow and a passing test never waits this long.
PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("browser") / "tables.sqlite") as process:
        yield process


# Playwright holds this thread's event loop, which tests in other modules may need.
@pytest.fixture(scope="module")
def browser():
    """The Chromium on the PATH, or else Playwright's own."""
    on_path = shutil.which("chromium") or shutil.which("chromium-browser")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=on_path, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def watch():
    """Fails the test on a console error, unless ``watch.tolerate(pattern)`` expects it."""
    watching = Watch()
    yield watching
    assert watching.faults() == []


@pytest.fixture
def new_page(browser, server, watch):
    """Opens the home page, or a route, in a fresh profile. Takes a Playwright context's options."""
    contexts = []

    def open_home(route="/", base_url=server.url, reduced_motion="reduce", **options):
        context = browser.new_context(base_url=base_url, reduced_motion=reduced_motion, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        watch.follow(page, base_url)
        page.goto(route)
        return page

    yield open_home
    for context in contexts:
        context.close()


@pytest.fixture
def desktop(new_page):
    return new_page(**DESKTOP)


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)
