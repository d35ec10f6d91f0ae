"""Games whose course the tests know."""

from functools import cache

from pyramid_solitaire import solve
from tests.browser.player import link_to
from tests.support import position

WINNABLE_DEAL = 2
OTHER_WINNABLE_DEALS = (1, 5, 6)
# Deal 1 ends in the row Kc Kh Th Ts Js Td 8s, and this many draws put the 3 of diamonds on the waste.
DRAWS_TO_THE_THREE = 14

ONE_KING_LEFT = link_to(position("Kh"))
STUCK = link_to(position("4c 9c Kh", redeals_left=0).play("Kh"))


@cache
def winning_moves(deal=WINNABLE_DEAL, rules="standard"):
    return [str(move) for move in solve(deal, rules).moves]


def win(player, deal=WINNABLE_DEAL):
    return player.open(f"?deal={deal}").rush(*winning_moves(deal))


def figures(player, *names):
    """Some of the statistics for the rules on the table."""
    shown = player.statistics()
    return [shown[name] for name in names]


def unfinished(player):
    """The list of unfinished games, as the new-game dialog has it."""
    player.keys("g")
    if player.page.locator("#all-unfinished").is_visible():
        player.page.locator("#all-unfinished").click()
    names = player.page.locator("#unfinished li").all_text_contents()
    player.press("Close")
    return names


# Deal 10 is hard. After these moves Ah+Qd loses it, and Jd+2d wins.
BLUNDER_DEAL = 10
BEFORE_THE_BLUNDER = ["Ks", "draw", "draw", "3d+Tc", "draw", "7d+6s", "draw", "2h+Js"]
BLUNDER = "Ah+Qd"
UNWINNABLE_DEAL = 9
