"""A server, a browser, and pages that fail their test if the page misbehaves."""

import pytest

from tests.browser.chromium import PATIENCE_MS, SHELL, launched
from tests.browser.driving import DESKTOP, PHONE, TAP_TIMES, Watch
from tests.server.process import ServerProcess


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("browser") / "tables.sqlite") as process:
        yield process


@pytest.fixture(scope="module")
def browser():
    return launched(SHELL)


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
        context.add_init_script(TAP_TIMES)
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
