"""One Chromium for as many test files as ask for it in a row."""

import shutil
from contextlib import ExitStack
from functools import cache

from playwright.sync_api import expect, sync_playwright

WHOLE = ("chromium", "chromium-browser")
SHELL = ("chromium-headless-shell", *WHOLE)
"""The same engine with no windows around it, which opens a page in half the time."""
DISABLED_FEATURES = [
    # Each window would spend a second on an address bar's pop-ups and a spare process.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's, of which these steady the browser or keep it off the network.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    # With no memory for pixels, pages are laid out, animated and hit-tested, but not filled in.
    # No test reads the screen's pixels. Take this flag out to get a screenshot.
    "--force-gpu-mem-available-mb=0",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Generous, because a busy machine is slow and a passing test never waits this long.
PATIENCE_MS = 30_000
OPEN = ExitStack()
"""Playwright holds this thread's event loop, so close it before a file that needs no browser."""


@cache
def _playwright():
    expect.set_options(timeout=PATIENCE_MS)
    OPEN.callback(_playwright.cache_clear)
    return OPEN.enter_context(sync_playwright())


@cache
def launched(programs):
    """The first of these on the PATH, or else Playwright's own Chromium."""
    on_path = next(filter(None, map(shutil.which, programs)), None)
    chromium = _playwright().chromium.launch(executable_path=on_path, args=CHROMIUM_FLAGS)
    OPEN.callback(launched.cache_clear)
    return OPEN.enter_context(chromium)
