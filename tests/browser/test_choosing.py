"""Links, the new-game dialog and settings."""

from urllib.parse import quote

from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, deal


def test_links_open_decks_switches_and_other_numberings(player):
    player.open("?deck=" + "".join(deal(7).deck) + "&rules=strict&stock_top=false")
    player.assert_shows(Game(7, Rules.of("strict", stock_top=False)))
    player.open("?deal=muzsor:42")
    player.assert_shows(Game("muzsor:42"))
    expect(player.page.locator("#rules-name")).to_have_text("Waste only")
    player.open("?rules=microsoft")
    expect(player.page.locator("#rules-name")).to_have_text("Microsoft")


def test_a_bad_link_is_explained_and_loses_nothing(player):
    player.open().play("Kc")
    player.open("?deal=" + quote("<img src=x>"))
    expect(player.page.get_by_role("alert")).to_contain_text("“<img src=x>” is not a deal number")
    assert player.figures() == (5, 1)


def test_chosen_rules_wait_for_the_next_deal(player):
    page = player.open().page
    player.keys("g")
    page.get_by_role("radio", name="Waste only").check()
    page.get_by_text("Change single rules").click()
    page.get_by_role("combobox", name="Redeals").select_option("unlimited")
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    player.press("Close", "Restart")
    player.assert_shows(Game(1))
    player.press("New deal")
    expect(page.locator('[data-stat="redeals"]')).to_have_text("Unlimited redeals")
    assert len(player.cards()) == 28


def test_a_typed_deal_can_be_shared(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open()
    page = player.page
    player.keys("g")
    page.get_by_label("Deal number").fill("twelve")
    player.press("Deal")
    expect(page.get_by_role("alert")).to_contain_text("“twelve” is not a deal number")
    page.get_by_label("Deal number").fill(" 12 ")
    page.get_by_text("Change single rules").click()
    page.get_by_role("combobox", name="Redeals").select_option("0")
    player.press("Deal")
    expect(page.locator("#deal-name")).to_have_text("Deal 12")
    player.assert_shows(Game(12))
    player.keys("g")
    player.press("Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == (
        player.address + "?deal=12&rules=standard&redeals=0"
    )


def test_settings_apply_at_once_and_survive_a_reload(player):
    page = player.open().page

    def looks():
        return (
            page.evaluate("getComputedStyle(document.body).backgroundImage"),
            player.card("Td").locator(".card-face").evaluate("face => getComputedStyle(face).color"),
            player.centre(player.card("Qc"))[0] > 500,
            player.card("Kc").bounding_box()["width"],
            page.locator('[data-stat="time"]').is_visible(),
            page.locator(".guide ul").is_visible(),
        )

    before = looks()
    player.press("Settings")
    page.get_by_label("Ruby").check()
    page.get_by_label("Zoom").fill("0.8")
    for name in ("Four-colour deck", "Left-handed layout", "Show the timer", "Show the pairs that make 13"):
        page.get_by_label(name).click()
    player.press("Close")
    after = looks()
    assert all(old != new for old, new in zip(before, after, strict=True))
    player.reload()
    assert looks() == after


def test_a_zoomed_table_scrolls_and_still_plays_and_fullscreen_works(player):
    player.open().keys("+" * 10)
    player.card("Kc").click()
    player.press("Draw")
    assert player.figures() == (5, 2)
    player.card("7d").evaluate("(apex) => apex.scrollIntoView()")
    expect(player.card("Kh")).not_to_be_in_viewport()
    player.press("Hint")
    expect(player.card("Kh")).to_be_in_viewport(ratio=0.9)
    player.press("Settings", "Fullscreen")
    expect(player.page.locator("html:fullscreen")).to_have_count(1)


def test_sounds_and_shortcuts_have_off_switches(player):
    page = player.page
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.stop = () => notes++")
    count_notes = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(notes))))"
    player.open().play("Kc")
    assert (heard := page.evaluate(count_notes)) > 0
    player.press("Settings")
    page.get_by_label("Sounds").uncheck()
    page.get_by_label("Single-key shortcuts").uncheck()
    player.press("Close")
    player.play("Kh")
    player.keys("d")
    assert (page.evaluate(count_notes), player.figures()) == (heard, (10, 2))


def test_any_deal_is_one_tap_away_until_the_first_move(player):
    offer = player.open("").page.locator(".other-kind")
    expect(offer).to_have_text("This can be won Any deal instead")
    offer.press("Enter")
    expect(offer).to_have_text("May be unwinnable Winnable instead")
    player.keys("d")
    expect(offer).to_be_hidden()
    expect(player.page.locator("#table :focus")).to_have_count(1)


def test_the_owners_rules_are_a_name_or_switches_and_bad_ones_are_passed_over(new_player):
    cases = [("microsoft", "Microsoft"), ({"stock_top": False}, "Waste only"), ({"draw": "many"}, "Standard")]
    for rules, name in cases:
        player = new_player()
        player.page.route(
            "**/config.json", lambda route, _, rules=rules: route.fulfill(json={"rules": rules})
        )
        expect(player.open("").page.locator("#rules-name")).to_have_text(name)
