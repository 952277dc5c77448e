"""The built app, a plain host for it, and pages that fail their test if the page misbehaves."""

import pytest

from benchmarks.rig.static_host import StaticHost
from scripts.app_build.build import built_app
from scripts.app_build.cache import read_files
from tests.browser.chromium import PATIENCE_MS
from tests.browser.conftest import browser as browser
from tests.browser.conftest import watch as watch
from tests.browser.driving import TAP_TIMES


@pytest.fixture(scope="session")
def app_folder():
    return built_app()


@pytest.fixture(scope="session")
def app_files(app_folder):
    return read_files(app_folder)


@pytest.fixture
def host(app_files):
    with StaticHost(app_files) as serving:
        yield serving


@pytest.fixture
def open_app(browser, host, watch):
    """Opens the app, at a route such as ``#/pad``, in a fresh profile.

    It takes a Playwright context's options. The app stays online unless a test passes
    ``service_workers="allow"``.
    """
    contexts = []

    def open_page(route="", **options):
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        context = browser.new_context(base_url=host.url, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(TAP_TIMES)
        context.on("page", lambda page: watch.follow(page, host.url))
        page = context.new_page()
        page.goto(host.url + route)
        return page

    yield open_page
    for context in contexts:
        context.close()
