from pyramid_solitaire import Game, Rules, advise, deal, parse
from pyramid_solitaire.coach.advice import advise_on
from pyramid_solitaire.notation import read_deal


def typed(number, stock_shown=None):
    """The pyramid, and perhaps a stock of which only so many cards are known."""
    dealt = deal(number)
    rows = str(dealt).splitlines()[:7]
    if stock_shown is None:
        return "\n".join(rows)
    stock = [*dealt.deck[28 : 28 + stock_shown], *["??"] * (24 - stock_shown)]
    return "\n".join([*rows, " ".join(["stock:", *stock])])


def test_the_pyramid_alone_can_prove_a_deal_lost():
    advice = advise(typed(4))
    assert (advice.verdict, advice.move, advice.chance, advice.games) == ("unwinnable", None, 0, 0)
    assert "inside the pyramid" in advice.reason


def test_with_no_stock_the_move_uses_no_made_up_card():
    for number in (2, 5, 6, 10):
        advice = advise(typed(number), games=3)
        assert advice.move == "draw" or set(advice.move.cards) <= set(deal(number).deck[21:28])


def test_the_chance_is_a_fair_players_and_falls_without_redeals():
    generous, mean = (advise(typed(2, 1), Rules(redeals=redeals), games=30) for redeals in (2, 0))
    assert (generous.verdict, generous.games) == ("undecided", 30)
    assert mean.interval[0] <= mean.chance < mean.interval[1] < generous.interval[0] < generous.chance


def test_with_unlimited_redeals_the_order_cannot_matter():
    advice = advise(typed(1), Rules(redeals="unlimited"))
    assert (advice.verdict, advice.chance, advice.interval) == ("winnable", 1, (1, 1))


def test_a_stock_that_is_known_gets_the_exact_answer():
    assert advise(typed(346, 24)).verdict == "unwinnable"
    advice = advise(typed(1, 24))
    assert advice.verdict == "winnable"
    assert parse(typed(1, 24)).is_legal(advice.move)


def test_a_game_is_advised_on_what_it_has_shown():
    assert advise(Game(1), games=2).games == 2
    assert advise(Game(2).play(*["draw"] * 24, "redeal")).verdict == "winnable"


def test_out_of_time_the_interval_admits_to_knowing_nothing():
    advice = advise_on(read_deal(typed(1, 1), unseen=True), seconds=-1)
    assert (advice.games, advice.interval, advice.move) == (0, (0, 1), "Kc")


def test_under_another_reserve_the_new_deal_decides_what_is_unseen():
    assert advise(Game(1), "giza") == advise(Game(1, "giza"))
    assert advise(Game(1, "giza"), "standard", games=2) == advise(Game(1), games=2)
