"""Drives the solver page as a person would, and reads what it shows."""

import re

from playwright.sync_api import expect

# Deal 1, in ranks.
PYRAMID = "794885J69J5K32J5742A6KKTTJT8"
STOCK = "Q467A5AK6QQQ933A428T3297"
WASTE_SLOT = 52
SUIT_WORDS = re.compile("clubs|diamonds|hearts|spades")


class SolverPage:
    def __init__(self, player, query=""):
        self.player = player
        self.page = player.page
        self.press, self.keys, self.key = player.press, player.keys, player.page.keyboard.press
        self.headline = self.page.locator("#headline")
        self.detail = self.page.locator("#verdict-detail")
        self.guidance = self.page.locator("#guidance")
        self.heard = self.page.locator("#announcer")
        self.step = self.page.locator('[aria-current="step"]')
        self.open(query)

    def open(self, query=""):
        self.page.goto(f"{self.player.address}solve{query}")
        self.page.wait_for_selector(".screen:not([hidden])")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector(".screen:not([hidden])")

    def slot(self, number):
        return self.page.locator(f'[data-slot="{number}"]')

    def rank_key(self, rank):
        return self.page.locator(f'[data-rank="{rank}"]:visible')

    def entered(self, area):
        """Run together, with a dot for each blank before the last card."""
        slots = self.page.locator(f"#{area}-slots .slot")
        return slots.evaluate_all("all => all.map((slot) => slot.dataset.token || '.').join('')").rstrip(".")

    def paste(self, text):
        self.press("Paste")
        self.page.locator("#deal-text").fill(text)
        self.press("Read cards")

    def choose(self, *tiles, **fields):
        self.page.locator(".game-chooser:visible").click()
        for tile in tiles:
            self.page.get_by_role("radio", name=re.compile(f"^{tile}")).check()
        for name, value in fields.items():
            field = self.page.locator(f'#options [name="{name}"]')
            field.fill(value) if name == "target" else field.select_option(value)
        self.press("Done")

    def expect_answer(self, headline):
        expect(self.headline).to_be_visible()
        expect(self.headline).to_have_text(headline)

    def forgive(self, status):
        """The browser logs each failed request, which these tests cause on purpose."""
        expected = [fault for fault in self.player.faults if status in fault]
        assert expected
        self.player.faults[:] = [fault for fault in self.player.faults if fault not in expected]
