"""Rivermount played on the page, as a person would."""

import re

import pytest
from playwright.sync_api import expect

from citywright import bots
from tests.browser.driving import (
    DESKTOP,
    NOWHERE,
    PHONE,
    assert_accessible,
    button,
    expect_turn,
    make_table,
    open_table,
)

SHORTCUTS = {"overhaul": "o", "backup": "b", "relocate": "r", "demand": "d", "buy": "s"}
SHORTCUTS |= {"recover": "t", "end": "e"}
KINDS = ["home", "shop", "workshop", "school", "park", "landmark"]


def greedy():
    return bots.create("greedy", seed=1).choose


def shortcut(page, verb):
    return page.locator(f"[aria-keyshortcuts={SHORTCUTS[verb]}]")


def glowing(page):
    lit = page.locator(".rm-city [data-kind][data-glowing=true]")
    return sorted(lit.evaluate_all("all => all.map(one => one.dataset.kind)"))


class Mouse:
    """Each kind of hand can start a verb, aim at one of a step's options, and pick it."""

    def __init__(self, page):
        self.page = page

    def press(self, target):
        target.click()

    def start(self, verb):
        self.press(shortcut(self.page, verb))

    def take(self, kind):
        self.press(self.page.get_by_role("button", name=f"Take {kind}").first)

    def aim(self, key):
        self.page.locator(f'[data-option="{key}"]').first.hover()
        return key

    def pick(self, _last):
        self.page.mouse.down()
        self.page.mouse.up()


class Finger(Mouse):
    def press(self, target):
        target.tap()

    def start(self, verb):
        if verb != "end":
            self.press(self.page.get_by_role("button", name="Actions"))
        super().start(verb)

    def aim(self, key):
        self.page.locator(f'[data-option="{key}"]').first.tap()
        return key

    def pick(self, last):
        if last:
            self.page.get_by_role("button", name=re.compile("^(Build|Confirm)$")).tap()


class Keys(Mouse):
    def press(self, target):
        expect(target).to_be_focused()
        self.page.keyboard.press("Enter")

    def start(self, verb):
        self.page.keyboard.press(SHORTCUTS[verb])

    def take(self, kind):
        self.page.keyboard.press(str(KINDS.index(kind) + 1))

    def aim(self, key):
        """It takes the space that the focus lands on, and the next choice in a tray."""
        if not key.startswith(("free", "own")):
            self.page.keyboard.press("ArrowRight")
        return self.page.locator("[data-option]:focus").get_attribute("data-option")

    def pick(self, _last):
        self.page.keyboard.press("Enter")


class Game:
    """Seat 0 against bots. By hand, with every preview checked, it does each verb at the first
    chance and plays its last turn of each round. Its other moves go straight to the server.
    """

    def __init__(self, hand, players):
        self.hand, self.page, self.done = hand, hand.page, set()
        seats = ["Ada", *["bot:random"] * (players - 1)]
        self.table = open_table(self.page, seats, game="rivermount", players=players)
        self.now = self.table.get()

    @property
    def view(self):
        return self.now["position"]["view"]

    def settle(self):
        """Wait for Ada's next decision, or the end."""
        before = self.now["next"]
        self.now = self.table.get()
        while self.now["next"] == before or self.now["position"]["actor"] not in (0, None):
            self.page.wait_for_timeout(30)
            self.now = self.table.get()

    def watch(self):
        """Wait until the page shows the table as it stands."""
        if NOWHERE in self.page.url:
            self.table.show()
        self.page.locator(f".rm-board[data-ply='{self.now['ply']}']").wait_for()

    def next_verb(self):
        choices, boats = self.view["moves"]["choices"], self.view["builders"][0]["boats"]
        if "decline" in choices:
            return "buy" if "buy" in choices else "decline"
        wanted = ["overhaul", "backup", "relocate"] if "take" in self.done else []
        wanted += ["demand"] if boats >= 2 else []
        wanted += ["recover"] if "buy" in self.done else []
        fresh = [verb for verb in wanted if verb not in self.done]
        return next(verb for verb in [*fresh, "take", "end"] if verb in choices)

    def walk(self, node):
        """Pick down to a move, and return it with the preview that was shown for it."""
        while isinstance(node, dict):
            key = next(iter(node))
            node = node[self.hand.aim(key)]
            if last := isinstance(node, str):
                self.page.locator(".rm-effect li").first.wait_for()
                shown = self.page.locator(".rm-effect li").all_inner_texts()
            self.hand.pick(last)
        changes = (text.replace("\N{MINUS SIGN}", "-").rsplit(" ", 1) for text in shown)
        return node, {name: int(change) for name, change in changes}

    def figures(self):
        builder = self.view["builders"][0]
        lines = {
            name: builder["pending"][name.lower()] for name in ("Goals", "Landmarks", "Services")
        }
        return lines | {"Boats": builder["boats"], "Tokens": builder["tokens"]}

    def move(self):
        verb, row = self.next_verb(), self.view["rows"][0]
        # A Landmark asks for a tile too, so it is a step of its own to try.
        landmark = verb == "take" and "landmark" in row and "landmark" not in self.done
        turns = sum(entry["endsTurn"] for entry in self.now["log"])
        left = self.view["roundEnds"][self.view["round"] - 1] - turns
        if landmark or verb not in self.done or left <= len(self.view["builders"]):
            self.move_by_hand(verb, "landmark" if landmark else row and row[-(turns % 2)])
        else:
            self.move_unseen(verb)

    def move_unseen(self, verb):
        if NOWHERE not in self.page.url:
            self.page.goto(NOWHERE)
        node = self.view["moves"]["choices"][verb]
        while isinstance(node, dict):
            node = next(iter(node.values()))
        self.table.play(node, self.now["next"])
        self.settle()

    def move_by_hand(self, verb, kind):
        self.watch()
        before, ply = self.figures(), self.now["ply"]
        node, move, preview = self.view["moves"]["choices"][verb], verb, None
        if verb == "take":
            self.done.add(kind)
            self.hand.take(kind)
            node = node[f"row:{kind}"]
        elif verb == "decline":
            self.hand.press(button(self.page, "Buy none"))
        elif not self.view["extras"]:
            self.hand.start(verb)
        if isinstance(node, dict):
            move, preview = self.walk(node)
        elif verb in ("demand", "recover"):
            self.hand.press(button(self.page, "Confirm"))
        self.settle()
        self.watch()
        self.done.add(verb)
        assert self.now["log"][ply]["move"] == move
        if preview is not None:
            real = {name: figure - before[name] for name, figure in self.figures().items()}
            assert {name: preview.get(name, 0) for name in real} == real, move

    def read_scoring(self, round_):
        panel = self.page.get_by_role("region", name=f"Scoring of round {round_ + 1}")
        state = self.table.state()
        tallies = [state.tally(seat, round_) for seat in range(state.seats)]
        lines = ["landmarks", "services", *(["boats", "tokens"] if round_ == 2 else [])]
        points = [tally.goals[goal].points for goal in range(2) for tally in tallies]
        points += [tally.lines()[line] for line in lines for tally in tallies]
        expect(panel.locator("tbody td")).to_have_text([str(figure) for figure in points])
        lit = sum(map(len, tallies[0].goals[0].sets))
        expect(self.page.locator(".rm-lit-block")).to_have_count(lit)
        self.hand.press(button(panel, "See the result" if round_ == 2 else "Continue"))


@pytest.mark.parametrize(
    ("players", "hand", "device"), [(2, Mouse, DESKTOP), (3, Finger, PHONE), (4, Keys, DESKTOP)]
)
def test_a_whole_game_with_every_action_and_true_previews(new_page, players, hand, device):
    game = Game(hand(new_page(**device)), players)
    for round_ in range(3):
        while len(game.view["builders"][0]["rounds"]) == round_:
            game.move()
        game.read_scoring(round_)
    assert game.done >= {"take", "landmark", *SHORTCUTS}

    result, state = game.page.get_by_role("region", name="Result"), game.table.state()
    by_round = " + ".join(str(state.tally(0, round_).lines()["landmarks"]) for round_ in range(3))
    expect(result.get_by_role("row", name="Landmarks")).to_contain_text(by_round)


def test_a_step_can_be_cancelled_and_a_turn_is_one_entry_of_the_log(desktop):
    table = open_table(desktop, game="rivermount", players=2, hide_scores=True)
    bar = desktop.get_by_role("region", name="Your turn")
    shortcut(desktop, "buy").click(force=True)
    expect(bar).to_contain_text("A Service costs 2 Boats and you have 0.")

    # A Landmark would ask for its Requirement tile next.
    desktop.locator("[data-takeable]:not([aria-label*=Landmark])").first.click()
    desktop.get_by_role("button", name="block 6, by the mountains").last.click()
    expect(desktop.locator(".rm-city [data-space='23'][data-trial=false]")).to_be_visible()
    taken = table.get()["next"]
    for verb in ("backup", "relocate", "demand"):
        shortcut(desktop, verb).click()
        expect(bar).to_contain_text("2 actions left")
        button(bar, "Cancel").click()
    shortcut(desktop, "relocate").click()
    desktop.locator("[data-option]").click()
    desktop.locator("[data-option]").first.hover()
    expect(desktop.locator(".rm-effect li")).to_have_text(["Tokens \N{MINUS SIGN}1"])
    expect(desktop.locator(".rm-badge, .rm-points, .rm-worth, .rm-builder-score")).to_have_count(0)
    desktop.keyboard.press("Escape")
    assert table.get()["next"] == taken

    shortcut(desktop, "demand").click()
    button(bar, "Confirm").click()
    expect(bar).to_contain_text("1 action left")
    button(bar, "Buy none").click()
    button(bar, "End turn").click()
    expect_turn(desktop, "Ben’s turn")
    button(desktop, "Moves").click()
    turns = desktop.get_by_role("region", name="Moves").get_by_role("list").get_by_role("button")
    expect(turns).to_have_text([re.compile("builds.*Demanding Residents.*buys no Service")])
    turns.click()
    expect(desktop.get_by_role("region", name="Replay")).to_contain_text("Turn 1 of 1")
    button(desktop, "Back to the game").click()
    button(desktop, "Take back").click()
    expect(button(bar, "End turn")).to_be_enabled()


def test_pointing_lights_what_scores_and_the_scoring_unfolds(new_page):
    page = new_page(reduced_motion="no-preference", color_scheme="dark", **DESKTOP)
    table = make_table(page, game="rivermount", players=2)
    state = table.play_until(
        lambda s: s.round == 1 and s.supply.row and not s.supply.open_row, greedy()
    )
    table.show()
    city, tally = state.city, state.tally(state.seat, 1)

    for index, goal in enumerate(state.goals):
        page.locator(".rm-goal").nth(index).hover()
        blocks = sum(map(len, goal.sets(city.blocks)))
        expect(page.locator(".rm-lit-block")).to_have_count(blocks)
    for index, (one, other) in enumerate(state.supply.offer):
        page.get_by_role("group", name="Services on offer").get_by_role("button").nth(index).hover()
        assert glowing(page) == sorted([one, other] * min(city.count(one), city.count(other)))
    for index, score in enumerate(tally.landmarks):
        page.locator(".rm-held").nth(index).hover()
        kinds = [piece.building for piece in score.pieces] + ["landmark"] * score.preferred
        assert glowing(page) == sorted(kinds)
    page.mouse.move(0, 0)
    assert glowing(page) == []
    assert_accessible(page)

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.keyboard.press("e")
    panel = page.get_by_role("region", name="Scoring of round 2")
    expect(panel.locator("tbody td b")).to_have_count(2)
    page.clock.run_for(2500)
    expect(panel.locator("tbody td b")).to_have_count(4)
    page.clock.resume()
    button(panel, "Show all").click()
    totals = [str(score.total) for score in table.state().scores()]
    expect(panel.locator("tfoot b")).to_have_text(totals)

    button(page, "Moves").click()
    told = re.compile("Scoring:|is scored|Scores:")
    expect(page.get_by_role("region", name="Moves")).to_contain_text(told)
    button(page, "Hide scores").click()
    expect(panel).to_be_hidden()
    expect(page.get_by_role("region", name="Moves")).not_to_contain_text(told)
    expect(page.get_by_role("log")).not_to_contain_text(told)


def test_the_rules_fit_a_phone_and_are_accessible(phone):
    phone.goto("/#/rules/rivermount")
    expect(phone.get_by_role("heading", name="this project’s own")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(phone)
