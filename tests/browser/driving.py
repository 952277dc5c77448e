"""Ways to set up a table through the API, and to check what it shows."""

import json
import random
import re
from dataclasses import dataclass
from itertools import count
from urllib.parse import urljoin, urlsplit

import httpx
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import Page, expect

from citywright import CHANCE, new_game

HTTP = httpx.Client(trust_env=False, timeout=30)
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)> & Zoë"
# Eleven stacks of three tiles, and the first Site's four, less the one that is never taken.
MOVES_FOR_TWO = 11 * 3 + 4 - 1
# It is quicker to draw than the home page.
NOWHERE = "/#/nowhere"
# The page ignores a hasty second tap. To it, a test's taps are a second apart, at any real speed.
TAP_TIMES = """{
    let now = 0;
    window.msBetweenTaps = 1000;
    addEventListener("pointerdown", () => now += msBetweenTaps, true);
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""


class Watch:
    """Collects console errors, uncaught errors and requests to another host."""

    def __init__(self):
        self._seen, self._tolerated = [], []

    def follow(self, page, base_url):
        def check_host(request):
            if urlsplit(request.url).netloc not in ("", urlsplit(base_url).netloc):
                self._seen.append(f"A request to another host: {request.url}")

        def check_console(message):
            if message.type == "error":
                self._seen.append(f"{message.text} at {message.location['url']}")

        page.on("request", check_host)
        page.on("websocket", check_host)
        page.on("console", check_console)
        page.on("pageerror", lambda error: self._seen.append(f"Uncaught: {error.stack}"))

    def tolerate(self, pattern):
        self._tolerated.append(re.compile(pattern))

    def faults(self):
        return [text for text in self._seen if not any(p.search(text) for p in self._tolerated)]


@dataclass
class Table:
    """A table as the server has it, reached with the page's tokens but not through the page."""

    page: Page
    id: str
    tokens: list[str]

    @classmethod
    def shown_on(cls, page):
        page.wait_for_url(re.compile("#/table/"))
        kept = page.evaluate("JSON.parse(localStorage['citywright.tables'])")
        return next(cls(page, **keys) for keys in kept if keys["id"] in page.url)

    def ask(self, route="", body=None):
        headers = {"Authorization": f"Bearer {','.join(self.tokens)}"}
        return _ask(self.page, f"tables/{self.id}{route}", body, headers)

    def get(self):
        return self._directly("GET", "")

    def state(self):
        """The library's state for the moves that stand."""
        table = self.get()
        state = new_game(table["game"], **table["options"])
        for entry in table["log"]:
            state = state.play(entry["move"])
        return state

    def play(self, move, number=None):
        """Returns the number that the next event must have."""
        number = self.get()["next"] if number is None else number
        event = {"number": number, "kind": "move", "move": str(move)}
        return self._directly("POST", "/events", event)["next"]

    def _directly(self, method, route, body=None):
        """Tests make thousands of these, and Playwright's own requests cost far more."""
        url = urljoin(self.page.url, f"/api/tables/{self.id}{route}")
        headers = {"Authorization": f"Bearer {','.join(self.tokens)}"}
        response = HTTP.request(method, url, json=body, headers=headers)
        assert response.is_success, response.text
        return response.json()

    def play_until(self, stop, choose):
        """Move for everybody, and return the state reached. Every seat must be a person's."""
        state, number = self.state(), None
        while state.actor is not None and not stop(state):
            move = choose(state)
            number, state = self.play(move, number), state.play(move)
            if state.actor == CHANCE:
                state = self.state()
        return state

    def advance(self, moves=None, seed=0):
        """Make that many random moves, or all that are left. A page that shows them is slow."""
        rng, made = random.Random(seed), count()
        self.play_until(lambda _: next(made) == moves, lambda at: rng.choice(at.legal_moves()))
        return self

    def show(self):
        self.page.goto(f"/#/table/{self.id}")
        self.page.locator(".table-screen, .room").wait_for()
        return self


def make_table(page, seats=("Ada", "Ben"), *, game="akropolis", hide_scores=False, **options):
    """A table whose keys the page holds. A seat is a name, ``open`` or ``bot:LEVEL``."""
    players = [_seat(seat) for seat in seats]
    wanted = {"game": game, "options": options, "seats": players, "first": 0}
    keys = _ask(page, "tables", wanted | {"hideScores": hide_scores}).json()
    page.evaluate(
        """keys => localStorage['citywright.tables'] =
            JSON.stringify([...JSON.parse(localStorage['citywright.tables'] ?? '[]'), keys])""",
        keys,
    )
    return Table(page, **keys)


def open_table(page, *seats, **options):
    """Make a table as ``make_table`` does, and go to it."""
    return make_table(page, *seats, **options).show()


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def double_tap(control, then):
    """Tap a control, and its place again "250 ms" later, once ``then`` has appeared there."""
    page = control.page
    control.tap(trial=True)
    box = control.bounding_box()
    at = box["x"] + box["width"] - 20, box["y"] + box["height"] / 2
    page.touchscreen.tap(*at)
    expect(then).to_be_enabled()
    under = "([it, at]) => it.contains(document.elementFromPoint(...at))"
    page.wait_for_function(under, arg=[then.element_handle(), at])
    page.evaluate("msBetweenTaps = 250")
    page.touchscreen.tap(*at)
    page.evaluate("msBetweenTaps = 1000")


def expect_turn(page, text):
    expect(page.get_by_role("banner")).to_contain_text(text)


def build_the_free_tile(page):
    page.keyboard.press("1")
    page.keyboard.press("n")
    button(page, "Build").click()


def moves(table):
    return [entry for entry in table.get()["log"] if entry["seat"] is not None]


def rewrite_tables(page, edit):
    """Edit each table on its way to the page, to stage what real play seldom gives."""

    def intercept(socket):
        def forward(message):
            table = json.loads(message)
            if "next" in table:
                edit(table)
            socket.send(json.dumps(table))

        socket.connect_to_server().on_message(forward)

    page.route_web_socket(re.compile("/live"), intercept)
    page.reload()


def intercept_socket_requests(page, handle=lambda _request, _server: None):
    """By default they are lost, so that the page turns to HTTP. Gives the sockets' server ends."""
    servers = []

    def intercept(socket):
        servers.append(server := socket.connect_to_server())
        socket.on_message(lambda m: handle(m, server) if '"route"' in m else server.send(m))

    page.route_web_socket(re.compile("/live"), intercept)
    if page.url.startswith("http"):
        page.reload()
    return servers


def assert_accessible(page):
    """``Axe().run`` would load axe for each scan, and carry back every check that passed."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(all => all.violations)")
    assert not found, AxeResults({"violations": found}).generate_report()


def _seat(seat):
    if seat == "open":
        return {"name": "", "open": True}
    return (
        {"name": seat[4:].title(), "bot": seat[4:]} if seat.startswith("bot:") else {"name": seat}
    )


def _ask(page, route, body=None, headers=None):
    url, method = urljoin(page.url, f"/api/{route}"), "POST" if body else "GET"
    # As a program would, and not as the page's player.
    headers = {"Cookie": "", **(headers or {})}
    response = page.request.fetch(url, method=method, data=body, headers=headers)
    assert response.ok, response.text()
    return response
