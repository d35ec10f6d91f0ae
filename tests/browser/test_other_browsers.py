"""A short run of the static copy, engine included, in Firefox and in WebKit, which is Safari's engine."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from pyramid_solitaire import Game, hint, solve
from pyramid_solitaire.web.site import write_site
from tests.browser.file_server import serving_files
from tests.browser.games import BEFORE_THE_BLUNDER, BLUNDER, BLUNDER_DEAL
from tests.browser.player import link_to
from tests.browser.solver_page import CHANCE, PYRAMID

pytestmark = [
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium, of its own call.
    # WebKitGTK can abort in its graphics library. Only the driver's own error gets a second try.
    pytest.mark.flaky(reruns=1, only_rerun="^WebDriverException"),
]

# A point near the element's top edge, where even a covered card shows, once nothing is moving.
POINT_ON = """for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  arguments[0].scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = arguments[0].getBoundingClientRect();
  return [x + width / 2, y + Math.min(width / 4, height / 2)].map(Math.round);"""


def installed(browser, *names):
    """The path of the first of these programs that is there."""
    for name in names:
        if path := shutil.which(name):
            return path
    message = f"{browser} is not installed: there is no {' or '.join(names)} on the path"
    return pytest.fail(message) if os.environ.get("PYRAMID_ALL_BROWSERS") else pytest.skip(message)


@contextmanager
def firefox(_home):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("Firefox", "firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(installed("Firefox's driver", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    path = installed("WebKit", "WebKitWebDriver")
    # WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
    command = [installed("WebKit's virtual screen", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            # With no graphics card, compositing takes most of the time.
            display["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(path, env={**os.environ, **display, "HOME": str(home)})
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, 60, 0.02).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))

    def sees(self, selector, pattern):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        with suppress(TimeoutException):
            self.until(lambda: re.search(pattern, self.driver.execute_script(script, selector)))
        assert re.search(pattern, self.driver.execute_script(script, selector))

    def click(self, selector):
        """By coordinates, because WebKit's driver refuses to click an element that is SVG."""
        point = self.driver.execute_script(POINT_ON, self.find(selector)[0])
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*point).click()
        actions.perform()

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def play(self, game, move):
        for card in game.play(move).moves[-1].cards or [None]:
            self.click(f'#table [data-card="{card}"]' if card else "#table .draw")
        self.sees('[data-stat="moves"]', f"^{len(game.moves)}$")


@pytest.fixture(params=[firefox, webkit])
def visitor(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        driver.command_executor.client_config.timeout = 120  # Or a driver that hangs would hang the tests.
        driver.set_window_size(1000, 800)
        yield Visitor(driver)


def test_a_lost_game_is_kept_and_reviewed(visitor, hosts):
    game = Game(BLUNDER_DEAL)
    visitor.driver.get(f"{hosts['copy']}?deal={BLUNDER_DEAL}")
    for move in (*BEFORE_THE_BLUNDER, BLUNDER):
        visitor.play(game, move)
    visitor.driver.refresh()
    visitor.sees('[data-stat="moves"]', f"^{len(game.moves)}$")
    visitor.click('header [data-command="review"]')
    visitor.click("#review .primary")
    visitor.sees("#review-findings", f"Move {len(game.moves)} lost the game")


def test_the_end_of_a_game_is_won_by_hints(visitor, hosts):
    game = Game(Game(BLUNDER_DEAL).play(*solve(BLUNDER_DEAL, shortest=True).moves[:-8]).position)
    visitor.driver.get(hosts["copy"] + link_to(game.position))
    visitor.find("#table [data-card]")
    while not game.position.is_won:
        visitor.type("h")
        marked = {each.get_attribute("data-card") for each in visitor.find("#table .hinted")}
        move = hint(game).move
        assert marked == set(move.cards or [None])
        visitor.play(game, move)
    visitor.until(visitor.find("#win")[0].is_displayed)


# Chromium's headless shell keeps no page for Back.
@pytest.mark.parametrize("visitor", [webkit], indirect=True)
def test_back_to_a_page_that_the_browser_kept_shows_the_game_as_it_now_stands(visitor, hosts):
    game, run = Game(1), visitor.driver.execute_script
    visitor.driver.get(f"{hosts['copy']}?deal=1")
    visitor.play(game, "Kc")
    run("addEventListener('pageshow', () => { sessionStorage.wasKept = 'yes' })")
    visitor.driver.get(hosts["copy"])
    visitor.play(game, "Kh")
    visitor.driver.back()
    visitor.sees('[data-stat="moves"]', "^2$")
    assert run("return sessionStorage.wasKept + location.search") == "yes?deal=1"


def test_the_solver_page_advises_and_then_solves_with_no_network(visitor, tmp_path):
    write_site(tmp_path / "pyramid")
    with serving_files(tmp_path) as host:
        visitor.driver.get(f"{host}pyramid/solve.html")
        visitor.find("#invitation")
        visitor.type(PYRAMID + webdriver.Keys.ENTER)
        visitor.sees("main", CHANCE)
        visitor.until(lambda: visitor.driver.execute_script("return !!navigator.serviceWorker.controller"))
    visitor.driver.get(f"{host}pyramid/solve.html?deal=12")
    visitor.sees("#verdict-detail", "takes 37 moves")
    visitor.type(webdriver.Keys.END)
    visitor.sees('[data-stat="moves"]', "^37$")
