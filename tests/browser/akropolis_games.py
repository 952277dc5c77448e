"""Known Akropolis games, set up part of the way and played on through the page's controls."""

import re
import secrets
from itertools import count

from playwright.sync_api import expect

from citywright import CHANCE
from citywright.akropolis.rules.hexes import KIND_NAMES
from citywright.core.history import History
from citywright.server.db.database import connect
from citywright.server.db.store import Store
from citywright.tables import table as tables
from citywright.tables import tokens
from citywright.tables.messages import Seat
from tests.browser.driving import NOWHERE, Table
from tests.browser.layout import faults
from tests.playing import played

NAMES = ("Ada", "Ben", "Cleo", "Dion")
COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
# An announcement follows its frame, and is drawn in the next.
HEARD = """async () => {
    const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    await frame().then(frame);
    const said = (within) => document.querySelector(`${within} > [role=status]`);
    return (said('main') ?? said('.table-scene')).textContent;
}"""


def game_where(wanted, first_seed=0, **options):
    """The seed and history of the first game between greedy bots that is as wanted."""
    games = (
        (seed, played("akropolis", seed, ("greedy",), **options)) for seed in count(first_seed)
    )
    return next((seed, history) for seed, history in games if wanted(history))


def open_table_at(page, server, seed, history, ply, hide_scores=False):
    """Show a table of people after some moves of a game, with that game's deals still to come."""
    start = history.states[0]
    seats = [Seat(name, "person") for name in NAMES[: start.setup.options["players"]]]
    seats += [Seat("Hippodamos", "automaton")] * (start.seats - len(seats))
    issued, grants = tokens.issue(seats)
    name, begun = secrets.token_hex(8), History((start,))
    table = tables.Table(name, tuple(seats), hide_scores, str(seed), grants, tables.now(), begun)
    table = table.dealt()
    for state, move in zip(history.states[:ply], history.moves, strict=False):
        if state.actor != CHANCE:
            table = table.played(move)
    evaluator = connect(str(server.database))
    Store(evaluator).create(table)
    evaluator.dispose()
    keys = {"id": name, "tokens": list(issued)}
    page.evaluate("keys => localStorage['citywright.tables'] = JSON.stringify([keys])", keys)
    return Table(page, **keys).show()


def turns_from(table, history, ply, by_hand=3):
    """The state, move and next state of the first and last few moves of people from a ply on.

    Those in between are made through the API with the page away, to save time.
    """
    players = range(history.states[0].setup.options["players"])
    steps = zip(history.states[ply:], history.moves[ply:], history.states[ply + 1 :], strict=False)
    turns = [(n, *step) for n, step in enumerate(steps, ply) if step[0].actor in players]
    for index, (number, before, move, after) in enumerate(turns):
        # The Architect moves by himself, and the page follows.
        while table.get()["ply"] < number:
            table.page.wait_for_timeout(20)
        away = NOWHERE in table.page.url
        if by_hand <= index < len(turns) - 2:
            if not away:
                table.page.goto(NOWHERE)
            table.play(move)
            continue
        if away:
            table.show()
        elif index:
            told = table.get()["log"][number - 1]["text"]
            expect(table.page.get_by_role("log").locator("p").last).to_contain_text(told)
        yield before, move, after


class Player:
    """Works a page by finger if it has a touch screen, and else by mouse."""

    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, name):
        self.button(name).tap() if self.touch else self.button(name).click()

    def place(self, spots, spot, kinds, facing=None):
        """Bring the piece in hand to one of the legal spots, and turn it until it lies so."""
        box = self.page.locator(".ak-spots > g > circle").nth(spots.index(spot)).bounding_box()
        dot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.touch:
            self.page.touchscreen.tap(*dot)
        else:
            self.page.mouse.move(*dot)
            # A tile follows the mouse with one hex on top, until it is turned.
            if sum(r == min(r for _, r in spot) for _, r in spot) == 2:
                self.page.mouse.click(*dot, button="right")
            self.page.mouse.click(*dot)
        cells = [f"at {q}, {r}" for q, r in spot]
        # A raised spot's mark can lie nearer to another spot than to its own.
        self._repeat("Next legal place", len(spots), cells)
        faces = [KIND_NAMES.get(kind) or _split_name(kind, facing) for kind in kinds]
        self._repeat("Turn right", 6, [f"{f} {at}" for f, at in zip(faces, cells, strict=True)])

    def _repeat(self, button, most, phrases):
        """Press a button until a screen reader would hear all the phrases."""
        for _ in range(most + 1):
            heard = self.page.evaluate(HEARD)
            if all(re.search(rf"{phrase}[,.]", heard) for phrase in phrases):
                return
            self.press(button)
        raise AssertionError(f"{phrases} never came: {heard}")

    def build(self):
        self.press("Build")
        self.page.locator(".ak-ghost").wait_for(state="detached")


def _split_name(kind, facing):
    first, second = (KIND_NAMES[half] for half in kind.split("/"))
    ahead, behind = COMPASS[(facing + 1) % 6], COMPASS[(facing + 4) % 6]
    return f"{first} facing {ahead} split with {second} facing {behind}"


def promised(page):
    """The changes that the bar shows, by name, and the cards that it says are met."""
    page.locator("[data-fact]").first.wait_for()
    return page.evaluate("""() => [
        Object.fromEntries([...document.querySelectorAll('[data-fact]')].map((fact) =>
            [fact.dataset.fact, Number(fact.firstChild.textContent.replace('−', '-'))])),
        document.querySelector('.meets')?.textContent ?? '',
    ]""")


def table_faults(page):
    """What is covered, clipped or tiny, outside the City's picture, which can be panned."""
    return faults(page, ignore=".ak-world")
