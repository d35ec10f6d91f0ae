"""Both pages in each language, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire.catalogue import languages
from tests.browser.tour import MISFITS, game_screens, solver_screens, with_longer_words

SMALLEST = (320, 568)


def misfits(player, *tours):
    found = {}
    for tour in tours:
        for screen in tour(player):
            player.settle()
            if words := player.page.evaluate(MISFITS):
                found[screen] = words
    return found


@pytest.mark.parametrize("language", languages())
def test_no_word_is_cut_off(new_player, language):
    player = new_player(size=SMALLEST, locale=language)
    assert misfits(player, game_screens, solver_screens) == {}
    expect(player.page.locator("html")).to_have_attribute("lang", language)


def test_the_game_has_room_for_words_that_are_longer(new_player):
    player = new_player(size=SMALLEST)
    player.page.route("**/words/*", with_longer_words)
    assert misfits(player, game_screens) == {}
    expect(player.page.locator("#more-button")).to_have_text("Morere")


def test_a_word_that_is_too_long_is_found(new_player):
    player = new_player(size=SMALLEST).open()
    player.page.locator("#more-button").evaluate("(button) => button.append('x'.repeat(80))")
    assert "x" * 80 in player.page.evaluate(MISFITS)


def test_court_letters_follow_the_setting_and_the_language(new_player):
    player = new_player(locale="de").open()
    page = player.page
    jack, pairs = player.card("Js").locator(".rank"), page.locator(".guide li")
    english = jack.get_attribute("d")
    player.press("Einstellungen")
    page.locator('[name="court_letters"]').check()
    expect(jack).not_to_have_attribute("d", english)
    expect(pairs).to_contain_text(["A+D", "2+B"])
    player.reload()
    expect(pairs).to_contain_text(["A+D", "2+B"])
    player.press("Einstellungen")
    page.locator('[name="language"]').select_option("en")
    expect(jack).to_have_attribute("d", english)
    expect(page.locator('[name="court_letters"]')).to_have_count(0)
