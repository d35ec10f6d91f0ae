"""Drives the page as a person would, and reads what it shows."""

import json
import math
import time
from urllib.parse import urlencode

from playwright.sync_api import expect

from pyramid_solitaire import Game

expect.set_options(timeout=15_000)

UNDER_MORE = ("Restart", "Auto Play", "Review", "Daily calendar", "Settings", "How to play")
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.4, 24

RUSH = """(moves) => moves.flatMap((move) => move.split("+")).forEach((part) =>
  document.querySelector(part.length > 2 ? ".draw" : `[data-card="${part}"]`).click())"""

THREE_FRAMES = "(async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); })()"
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((part) => part.checkVisibility({ visibilityProperty: true }))
  .map((part) => ({ name: part.ariaLabel ?? part.textContent, ...part.getBoundingClientRect().toJSON() }))"""
IN_SIGHT = """(part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  return edges.every((point) => part.contains(document.elementFromPoint(...point)));
}"""


def link_to(position):
    """The query that opens a position under its own rules."""
    switches = {name: str(value).lower() for name, value in position.rules.to_json().items()}
    return "?" + urlencode({"position": json.dumps(position.to_json()), **switches})


class Player:
    def __init__(self, page, address, faults=None):
        self.page = page
        self.address = address
        self.faults = [] if faults is None else faults
        self.last_tap = (0, 0), -math.inf
        self.touched_until = 0
        self.origins = ["/".join(address.split("/")[:3]) + "/", "blob:", "data:"]
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._check_origin)

    def _check_origin(self, request):
        if not request.url.startswith(tuple(self.origins)):
            self.faults.append(f"a request to {request.url}")

    def excuse_failed_requests(self):
        """The browser itself logs each request that fails, whatever the page makes of it."""
        self.faults[:] = [fault for fault in self.faults if not fault.startswith("Failed to load resource")]

    def open(self, query="?deal=1"):
        self.page.goto(self.address + query)
        return self.wait_for_deal()

    def reload(self):
        self.page.reload()
        return self.wait_for_deal()

    def wait_for_deal(self):
        self.page.wait_for_selector("#announcer p", state="attached")
        return self

    def new_tab(self):
        return Player(self.page.context.new_page(), self.address, self.faults)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, *names):
        for name in names:
            control = self.button(name)
            if name in UNDER_MORE and self.button("More").is_visible() and not control.is_visible():
                self.button("More").click()
            control.click()

    def review(self):
        """Opens Review, accepting that it counts as help if it asks."""
        self.keys("v")
        if self.button("Review anyway").is_visible():
            self.press("Review anyway")

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def index_of(self, card):
        """A point on the card's index, which shows even when the card is covered."""
        box = self.card(card).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["width"] / 4

    def tap(self, x, y):
        """A deliberate tap, which is never so soon after one in the same place as to make a double tap."""
        place, then = self.last_tap
        if math.dist(place, (x, y)) <= DOUBLE_TAP_PIXELS + 1 and place != self._draw_button():
            self.page.wait_for_timeout(1000 * max(0, then + DOUBLE_TAP_SECONDS + 0.02 - time.monotonic()))
        self.page.touchscreen.tap(x, y)
        self.last_tap = (x, y), time.monotonic()

    def touch(self, *steps, seconds_apart=0.05):
        """Each step lists the fingers that are down. Its time is stated, however busy the machine."""
        screen = self.page.context.new_cdp_session(self.page)
        down, start = [], max(time.time(), self.touched_until + 1)
        for count, fingers in enumerate([*steps, []]):
            kind = "touchMove" if fingers and down else "touchStart" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            self.touched_until = start + count * seconds_apart
            event = {"type": kind, "touchPoints": points, "timestamp": self.touched_until}
            screen.send("Input.dispatchTouchEvent", event)
            down = fingers
        self.settle()

    def double_tap(self, point, touch):
        if touch:
            self.touch([point], [], [point])
        else:
            self.page.mouse.dblclick(*point)

    def drag(self, start, end, touch):
        if touch:
            points = [[a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)] for step in range(7)]
            self.touch(*([point] for point in points))
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def settle(self):
        """Waits until the page has been laid out again."""
        self.page.evaluate(THREE_FRAMES)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def enlarge_text(self, pixels=32):
        """As the browser's own setting does."""
        sizes = {"fontSizes": {"standard": pixels}}
        self.page.context.new_cdp_session(self.page).send("Page.setFontSizes", sizes)
        return self

    def boxes(self, selector):
        """Where each visible match is, and its name."""
        return self.page.evaluate(BOXES, selector)

    def can_see(self, locator):
        """Whether all of it is on the screen, with nothing on top of it."""
        return locator.evaluate(IN_SIGHT)

    def _draw_button(self):
        control = self.page.locator(".draw:visible")
        return control.count() and self.centre(control)

    def play(self, *moves, touch=False):
        tap = self.tap if touch else self.page.mouse.click
        for move in map(str, moves):
            if move in ("draw", "redeal"):
                tap(*self.centre(self.page.locator(".draw")))
            else:
                for card in move.split("+"):
                    tap(*self.index_of(card))

    def rush(self, *moves):
        """Plays in one go, as a screen reader clicks, where the way to a position is not the subject."""
        self.page.evaluate(RUSH, list(map(str, moves)))
        return self

    def hinted_move(self):
        self.keys("h")
        self.page.wait_for_selector(".hinted")
        return "+".join(self.cards(".hinted")) or self.page.locator(".draw").text_content().lower()

    def keys(self, keys):
        self.page.keyboard.type(keys)

    def stat(self, name):
        return self.page.locator(f'[data-stat="{name}"]').text_content()

    def figures(self):
        return int(self.stat("score")), int(self.stat("moves"))

    def cards(self, selector=""):
        return self.page.locator(f"[data-card]{selector}").evaluate_all(
            "cards => cards.map((card) => card.dataset.card)"
        )

    def assert_shows(self, game: Game):
        position = game.position
        assert set(self.cards('[data-area="pyramid"]')) == set(filter(None, position.pyramid))
        assert set(self.cards('[data-free="true"]')) == set(position.free_cards())
        assert self.stat("stock") == str(len(position.stock))
        assert self.figures() == (game.score, len(game.moves))

    def statistics(self):
        """The figures for the rules on the table."""
        self.press("Statistics")
        rows = self.page.locator("#rule-sets section").first.locator("dl > div")
        rows.first.wait_for()
        figures = dict(
            rows.evaluate_all("rows => rows.map((r) => [...r.children].map((c) => c.textContent))")
        )
        self.press("Close")
        return figures

    def prefer(self, **settings):
        """Settings for when the game is opened."""
        entry = json.dumps({"version": 1, **settings})
        self.page.add_init_script(f"localStorage['pyramid-solitaire:settings:player'] ??= '{entry}'")
        return self

    def hold(self, pattern):
        """Keeps such requests from the server. The list gains the route of each."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return held

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, entries):
        """Fills the storage while the game is not open."""
        blank = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/blank", lambda route: route.fulfill(content_type="text/html", body=blank), times=1
        )
        self.page.goto(self.address + "blank")
        self.page.evaluate("entries => Object.assign(localStorage, entries) && null", entries)
