"""Real Chromium against the static copy on a plain file server, or against the server of `pyramid play`."""

import threading

import pytest
import uvicorn
from playwright.sync_api import sync_playwright

from pyramid_solitaire.web.app import create_app
from pyramid_solitaire.web.server import address_of, listen
from pyramid_solitaire.web.site import write_site
from tests.browser.file_server import serving_files
from tests.browser.player import Player
from tools.ensure_browser import chromium_path

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
UNWANTED_FEATURES = [
    # Spare processes and hidden pages of Chromium's own, which nearly double the cost of each window.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument",
    # Playwright turns these off itself, but only the last such list counts.
    "AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints",
    "NetworkTimeServiceQuerying,PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView",
]
FRUGAL = "--disable-features=" + ",".join(UNWANTED_FEATURES)


# Not for the whole session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=[*QUIET, FRUGAL])


@pytest.fixture(scope="package")
def server():
    with listen("127.0.0.1", 0) as listener:
        running = uvicorn.Server(uvicorn.Config(create_app(), log_level="warning", ws="none"))
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        yield address_of(listener)
        running.should_exit = True
        thread.join()


@pytest.fixture(scope="package")
def hosts(tmp_path_factory):
    """Three origins serving one folder, with a static copy under a sub-path that lists the second."""
    folder = tmp_path_factory.mktemp("host")
    with serving_files(folder) as own, serving_files(folder) as listed, serving_files(folder) as unlisted:
        write_site(folder / "games" / "pyramid", [listed])
        (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,"><body>')
        yield {"own": own, "listed": listed, "unlisted": unlisted, "copy": f"{own}games/pyramid/"}


@pytest.fixture
def new_player(browser, hosts):
    """Makes players with empty storage. None may cause a console error or a request to another origin."""
    players = []

    def make(address=hosts["copy"], size=(1000, 700), **options):
        options.setdefault("reduced_motion", "reduce")
        # Playwright cannot hold back or fail the requests that a service worker answers.
        options.setdefault("service_workers", "block")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(15_000)
        players.append(Player(context.new_page(), address))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()
