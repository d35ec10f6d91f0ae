"""Winnable deals and their levels, under any rules, and what New deal does without the engine."""

from playwright.sync_api import expect

from pyramid_solitaire import Rules, difficulty


def dealt(player):
    """The name of the deal on the table, and its label."""
    name = player.page.locator("#deal-name").text_content().removeprefix("Deal ")
    return name, player.page.locator("#deal-label").text_content()


def change_deal(player, action):
    before = player.page.locator("#deal-name").text_content()
    action()
    expect(player.page.locator("#deal-name")).not_to_have_text(before)
    return dealt(player)


def choose(player, kind):
    player.keys("g")
    return change_deal(player, player.page.locator(f'#deal-kinds [value="{kind}"]').click)


def without_hurry(player):
    """Stops the page's clock, so that a busy machine cannot outlast the dealer's patience."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60_000)
    return player


def test_the_first_deals_are_easy(modules):
    lists = modules("import('./js/advice/dealer.js').then((module) => module.FIRST_DEALS)")
    assert len(lists) == 6
    for preset, numbers in lists.items():
        assert {difficulty(number, preset) for number in numbers} == {"easy"}


def test_the_table_never_waits_for_the_engine_and_a_late_deal_replaces_nothing(player):
    held = without_hurry(player).hold("**/engine.wasm")
    page = player.open("").page
    number, label = dealt(player)
    assert (label, difficulty(number)) == ("Easy", "easy")
    player.keys("dn")
    assert change_deal(player, lambda: page.clock.run_for(1500))[1] == ""
    expect(page.locator(".note")).to_contain_text("this is any deal")

    player.keys("ng")
    page.get_by_label("Deal number").fill("5")
    player.press("Deal")
    held[0].continue_()
    player.hinted_move()
    assert dealt(player) == ("5", "")


def test_each_level_is_dealt_under_any_rules(player):
    without_hurry(player)
    for query, rules in [
        ("?redeals=1&overlap=true", Rules(redeals=1, overlap=True)),
        ("?rules=tuts-tomb", "tuts-tomb"),
    ]:
        player.open(query)
        for level in ("easy", "medium", "hard"):
            number, label = choose(player, level)
            assert label.lower() == difficulty(number, rules) == level
    assert choose(player, "any")[1] == ""
    assert change_deal(player, lambda: player.keys("n"))[1] == ""


def test_any_deal_is_one_tap_away_until_the_first_move(player):
    offer = without_hurry(player).open("").page.locator(".other-kind")
    expect(offer).to_have_text("This can be won Any deal instead")
    assert change_deal(player, offer.click)[1] == ""
    number, label = change_deal(player, lambda: offer.press("Enter"))
    assert difficulty(number) == label.lower()
    player.keys("d")
    expect(offer).to_be_hidden()
    expect(player.page.locator("#table :focus")).to_have_count(1)
    player.open("?deal=9")
    expect(offer).to_be_hidden()
