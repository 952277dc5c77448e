"""Games in Firefox and WebKit, on the server and in the app. `make other-browsers` runs this.

Its name keeps it out of `make test`. The screenshots go to dist/other-browsers/.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from benchmarks.rig.static_host import StaticHost
from hatch_build import ROOT
from scripts.app_build.build import built_app
from scripts.app_build.cache import read_files
from tests.server.process import ServerProcess

SCREENSHOTS = ROOT / "dist" / "other-browsers"
# A server may have to compile a kernel first.
PATIENCE_SECONDS = 300
REDRAWN = (exceptions.StaleElementReferenceException, exceptions.ElementClickInterceptedException)
COLLECT_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
# What a shape is filled with when the browser cannot read its colour.
BLACK_SHAPES = """
    return [...document.querySelectorAll("main svg :is(rect, polygon, circle, ellipse)")]
        .filter((shape) => !shape.closest("defs, symbol, mask, clipPath, [fill]"))
        .filter((shape) => getComputedStyle(shape).fill === "rgb(0, 0, 0)")
        .map((shape) => shape.outerHTML);
"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ.get("FIREFOX") or shutil.which("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as it:
        yield it


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, service) as it:
                yield it
        finally:
            screen.terminate()


class Player:
    """Somebody at a narrow window, who finds controls by their names and waits for them."""

    def __init__(self, driver, name):
        self.driver, self.name = driver, name
        self.wait = WebDriverWait(driver, PATIENCE_SECONDS, ignored_exceptions=REDRAWN).until

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(COLLECT_ERRORS)

    def find(self, selector):
        return self.wait(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def sees(self, text):
        return text in self.driver.execute_script("return document.body.innerText")

    def read(self, selector):
        return self.find(selector).get_property("textContent")

    def tap(self, name):
        def tapped(driver):
            path = (
                f'//*[self::button or self::a][normalize-space()="{name}" or @aria-label="{name}"]'
            )
            control = driver.find_element(
                By.XPATH, f"{path}[not(@disabled or @aria-disabled='true')]"
            )
            control.click()
            return True

        # A quicker second tap would be taken for a double one.
        ActionChains(self.driver).pause(0.35).perform()
        self.wait(tapped)

    def press(self, *keys):
        for key in keys:
            ActionChains(self.driver).send_keys(key).pause(0.1).perform()

    def go(self, route):
        self.driver.execute_script("location.hash = arguments[0]", f"#/{route}")

    def start(self, game, bot):
        self.go(f"new/{game}")
        Select(self.find("[aria-label='Who plays seat 2']")).select_by_value(bot)
        self.tap("Start the game")

    def has_a_turn(self):
        """Waits for one, or for the end."""
        self.wait(lambda _: self.read(".table-turn") in ("Your turn", "Game over"))
        return self.read(".table-turn") != "Game over"

    def drag_selects(self, board, text):
        """The text that a drag from a board to beyond it leaves selected."""
        drag = ActionChains(self.driver).click_and_hold(self.find(board)).move_by_offset(20, 40)
        drag.move_to_element(self.find(text)).release().perform()
        return self.driver.execute_script("return String(getSelection())")

    def look(self, scene):
        ActionChains(self.driver).pause(0.5).perform()
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{scene}.png")
        assert self.driver.execute_script(BLACK_SHAPES) == []
        assert self.driver.execute_script("return errors") == []


@pytest.fixture(params=["server", "app"])
def site(request, tmp_path):
    if request.param == "app":
        serving = StaticHost(read_files(built_app()))
    else:
        serving = ServerProcess(tmp_path / "tables.sqlite")
    with serving:
        yield serving


@pytest.fixture(params=[firefox, webkit])
def player(request, site):
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    where = "app" if isinstance(site, StaticHost) else "server"
    with request.param() as driver:
        driver.set_window_size(500, 780)
        player = Player(driver, f"{request.param.__name__}-{where}")
        yield player
        driver.save_screenshot(SCREENSHOTS / f"{player.name}-last.png")


def play_akropolis_to_its_end(player):
    player.start("akropolis", "expert")
    assert player.has_a_turn()
    assert player.drag_selects(".ak-viewport", ".table-turn") == ""
    player.look("akropolis")
    turns = 0
    while player.has_a_turn():
        player.press("1", "n")
        said = player.read("[role=log]")
        player.tap("Build")
        player.wait(lambda _, said=said: player.read("[role=log]") != said)
        turns += 1
        if turns == 12:
            player.look("akropolis-later")
    # Two players share eleven stacks of three tiles, and three of the first four.
    assert turns == 18
    player.find("[aria-label=Standings]")
    player.look("result")
    player.tap("Replay")
    player.tap("Next move")
    player.look("replay")
    player.driver.back()
    player.find("[aria-label=Standings]")


def play_rivermount_by_hints(player):
    player.start("rivermount", "master")
    for turn in range(2):
        assert player.has_a_turn()
        player.tap("Hint")
        if turn == 0:
            player.tap("Show a hint")
        player.find("[name=hint]")
        player.look(f"rivermount-hint-{turn + 1}")
        player.tap("Play move 1")
        player.wait(lambda driver: not driver.find_elements(By.CSS_SELECTOR, ".coach-panel"))
    player.tap("More")
    player.tap("Rules")
    player.look("rules")
    player.press(Keys.ESCAPE)
    player.look("rivermount")


def paint_a_city(player):
    player.go("pad/akropolis")
    for key in ("Paint", "House", "House", "House Plaza"):
        player.tap(key)
    # Two Houses together, times one star.
    player.wait(lambda _: player.read(".pad-seats b") == "2")
    player.look("pad")
    assert player.drag_selects(".pad-surface", ".pad-tools") == ""


def test_a_game_of_each_kind_and_the_pad(site, player):
    player.open(site.url)
    player.find(".home-card")
    if isinstance(site, StaticHost):
        player.wait(lambda _: player.sees("Ready to play offline."))
        site.offline = True
        player.open("about:blank")
        player.open(site.url)
        player.find(".home-card")
    player.look("home")
    play_akropolis_to_its_end(player)
    player.go("")
    player.tap("Switch to the dark theme")
    play_rivermount_by_hints(player)
    paint_a_city(player)
