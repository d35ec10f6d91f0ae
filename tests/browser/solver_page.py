"""Drives the solver page as a person would, and reads what it shows."""

import re

from playwright.sync_api import expect

# Deal 1, in ranks.
PYRAMID = "794885J69J5K32J5742A6KKTTJT8"
STOCK = "Q467A5AK6QQQ933A428T3297"
STOCK_SLOT, WASTE_SLOT = 28, 52
CHANCE = re.compile("You will|either way|very unlikely|Too early")
READING_MILLISECONDS = 120_000
SUIT_WORDS = re.compile("clubs|diamonds|hearts|spades")


def ranks(cards):
    return "".join(card[0] for card in cards)


class SolverPage:
    def __init__(self, player, query=""):
        self.player = player
        self.page = player.page
        self.press, self.keys, self.key = player.press, player.keys, player.page.keyboard.press
        self.headline = self.page.locator("#headline")
        self.detail = self.page.locator("#verdict-detail")
        self.guidance = self.page.locator("#guidance")
        self.reading = self.page.locator("#reading")
        self.chooser = self.page.locator(".game-chooser:visible")
        self.heard = self.page.locator("#announcer")
        self.step = self.page.locator('[aria-current="step"]')
        self.open(query)

    def open(self, query=""):
        self.page.goto(f"{self.player.address}solve.html{query}")
        self.page.wait_for_selector(".screen")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector(".screen")

    def slot(self, number):
        return self.page.locator(f'[data-slot="{number}"]')

    def rank_key(self, rank):
        return self.page.locator(f'[data-rank="{rank}"]:visible')

    def entered(self, area):
        """Run together, with a dot for each blank before the last card."""
        slots = self.page.locator(f"#{area}-slots .slot")
        return slots.evaluate_all("all => all.map((slot) => slot.dataset.token || '.').join('')").rstrip(".")

    def deck(self):
        return "".join(map(self.entered, ("pyramid", "reserve", "stock")))

    def tap_in(self, cards):
        points = {rank: self.player.centre(self.rank_key(rank)) for rank in set(cards)}
        for rank in cards:
            self.page.touchscreen.tap(*points[rank])

    def tap(self, *targets):
        """Slots by number, keys by rank and buttons by name."""
        for target in targets:
            if isinstance(target, int):
                self.slot(target).tap()
            else:
                (self.rank_key if len(target) == 1 else self.player.button)(target).tap()

    def steps(self):
        return self.page.locator(".step").evaluate_all("steps => steps.map((step) => step.textContent)")

    def paste(self, text):
        self.press("Paste")
        self.page.locator("#deal-text").fill(text)
        self.press("Read cards")

    def show(self, file):
        """Chooses a picture or a recording, and waits until it has been read."""
        self.page.set_input_files("#picture-file", file)
        return self.wait_for_reading()

    def wait_for_reading(self):
        self.page.wait_for_selector("#reading-picture", state="detached", timeout=READING_MILLISECONDS)
        return self

    def choose(self, *tiles, **fields):
        self.chooser.click()
        for tile in tiles:
            self.page.get_by_role("radio", name=re.compile(f"^{tile}")).check()
        for name, value in fields.items():
            field = self.page.locator(f'#options [name="{name}"]')
            if not field.is_visible():
                self.page.locator("#options summary").click()
            field.fill(value) if name in ("target", "count", "so_far") else field.select_option(value)
        self.press("Done")

    def expect_answer(self, headline):
        expect(self.headline).to_be_visible()
        expect(self.headline).to_have_text(headline)

    def expect_line(self, solution):
        expect(self.detail).to_contain_text(re.compile(rf"takes {len(solution.moves)} (more )?moves"))
