"""A player who has many games, on a server and in the app, and the wait for their home page."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

import msgspec
from playwright.sync_api import Browser, Page, sync_playwright

from citywright.server.db import players, schema
from citywright.server.db.database import connect
from citywright.tables import tokens
from citywright.tables.table import Table

COOKIE = "the-benchmarks-player".ljust(32, "-")
WITH_FRIENDS = 5
"""Of the unfinished games, however many there are. The page shows each of these."""

FILL_THE_APP = """async ([summaries, count]) => {
  const opening = indexedDB.open(`citywright:${location.pathname}:tables`);
  await new Promise((resolve) => opening.onsuccess = resolve);
  const writing = opening.result.transaction("listings", "readwrite");
  for (let n = 0; n < count; n++) {
    const summary = { ...summaries[n % summaries.length], id: `copy${n}` };
    writing.objectStore("listings").put({ summary, order: [+!!summary.outcome, n] }, summary.id);
  }
  await new Promise((resolve) => writing.oncomplete = resolve);
}"""
GO_HOME = """async () => {
  const until = (selector) => new Promise((resolve) => {
    const look = () => document.querySelector(selector) && (watch.disconnect(), resolve());
    const watch = new MutationObserver(look);
    watch.observe(document.body, { childList: true, subtree: true });
    look();
  });
  location.hash = "#/nowhere";
  await until(".page-notice");
  const began = performance.now();
  location.hash = "#/";
  await until(".kept");
  return performance.now() - began;
}"""


def give_to_player(database: str, games: Sequence[Table], copies: list[list[str]]) -> None:
    """Make every game and copy one player's. The first game's first copies are with a friend."""
    rows = []
    for game, ids in zip(games, copies, strict=True):
        for n, table_id in enumerate([game.id, *ids]):
            shared = game is games[0] and n < WITH_FRIENDS
            holding = {key: None for key, grant in game.grants.items() if grant.seat or not shared}
            since = game.created - timedelta(minutes=n)
            state = {"shared": shared, "finished": game.over, "opened": True, "since": since}
            rows.append({"player_id": "one", "table_id": table_id, "holding": holding, **state})
    db_pool = connect(database)
    with db_pool.begin() as db:
        players.add_player(db, "one")
        players.add_key(db, tokens.digest(COOKIE), "one", "cookie")
        db.execute(schema.player_tables.insert(), rows)
        if db_pool.name == "postgresql":
            db.exec_driver_sql("ANALYZE")
    db_pool.dispose()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        on_path = shutil.which("chromium") or shutil.which("chromium-browser")
        with playwright.chromium.launch(executable_path=on_path) as browser:
            yield browser


def on_server(browser: Browser, url: str) -> Page:
    page = browser.new_page()
    page.context.add_cookies([{"name": "citywright-player", "value": COOKIE, "url": url}])
    page.goto(url)
    return page


def in_app(browser: Browser, url: str, games: Sequence[Table], count: int) -> Page:
    """The home page reads only the listings, and needs no Python, so there is nothing else."""
    page = browser.new_page(service_workers="block")
    page.route("**/table_worker*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(url)
    while not page.evaluate("indexedDB.databases().then((all) => all.length)"):
        page.wait_for_timeout(50)
    summaries = msgspec.to_builtins([game.summary({0, 1}) for game in games])
    page.evaluate(FILL_THE_APP, [summaries, count])
    return page


def wait_for_home(page: Page) -> float:
    """The milliseconds from asking for the home page until it lists the games."""
    return float(page.evaluate(GO_HOME))
