"""A site's text pages in a browser: they suit everyone, and agree with the game."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire import Game
from tests.browser.file_server import serving_files
from tests.web.sites import site
from tests.web.test_articles import OWN_TEXT, PAGES, linked_position

# Axe cannot judge contrast over a gradient, so the page gets the gradient's lightest colour.
VIOLATIONS = """async () => {
  document.body.style.background = "var(--felt)";
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ help, nodes }) => [help, ...nodes.map(({ html }) => html)]);
}"""


@pytest.fixture
def address(tmp_path):
    rules = ["--rules", "tuts-tomb", "--reserve", "2", "--scoring", "microsoft"]
    site(tmp_path)
    (tmp_path / "winnable.md").write_text(OWN_TEXT, "utf-8")
    site(tmp_path, "--pages", "--lang", "en,de", "--title", "Donaudampfschifffahrtspatience", *rules)
    with serving_files(tmp_path) as served:
        yield served


def test_the_pages_pass_axe_fit_a_phone_and_lead_into_the_game(new_player, address):
    player = new_player(address, size=(320, 640))
    page = player.page
    for name in PAGES:
        page.goto(f"{address}{name}.de.html")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.evaluate(Axe().axe_script)
        assert page.evaluate(VIOLATIONS) == []

    page.goto(f"{address}how-to-play.html")
    said = page.locator("#rules li, #scoring li").all_inner_texts()
    page.get_by_role("link", name="Strategy").click()
    page.wait_for_url("**/strategy.html")  # Until all of it has come, another link is the last.
    link = page.get_by_role("link", name="Play this position").last
    position = linked_position({"href": link.get_attribute("href")})
    link.click()
    player.card(position.pyramid[0]).wait_for()
    player.assert_shows(Game(position))
    player.keys("?")
    page.wait_for_selector("#help-rules")
    helped = page.locator("#help-rules li").all_inner_texts()
    assert said[: len(helped)] == helped
    page.get_by_role("link", name="How many deals can be won?").click()
    expect(page).to_have_url(f"{address}winnable.html")
