import random
from collections import deque
from functools import lru_cache
from itertools import chain
from math import inf

import pytest

from pyramid_solitaire import Deal, Game, MalformedError, solve
from pyramid_solitaire.solver import SEARCH_VERSION, decide, reference
from tests.support import late_position, random_rules, random_variant, table


def every_position(start):
    """Breadth first with no cut: each reachable position, its fewest moves and its score."""
    reached = {start: (0, 0)}
    queue = deque([start])
    while queue:
        position = queue.popleft()
        moves, score = reached[position]
        for move in position.legal_moves():
            if (after := position._after(move)) not in reached:
                reached[after] = moves + 1, score + (position.points(move) if move.cards else 0)
                queue.append(after)
    return reached


@lru_cache(16)
def reference_wins(position):
    return reference.search(position, cut=False)[0] == "winnable"


def count_of(rank, position):
    return sum(card[0] == rank for card in chain(position.pyramid, position.talon, *position.reserve) if card)


def replayed(solution):
    game = Game(solution.start).play(*solution.moves)
    assert game.score == solution.score
    assert not solution.moves or solution.moves[-1].cards, "the line ends in a useless draw"
    return game.position


def check_challenge(start, reached, amount, claimed, **objective):
    """`claimed(position)` is the points or cards that a position has. Gives whether the plain line spoils."""

    worth = {position: (min(amount, claimed(position)), -moves) for position, (moves, _) in reached.items()}
    wins = [position for position in reached if position.is_won]
    most, best_win = max(worth.values()), max(map(worth.get, wins), default=None)

    def achieved(solution):
        end = replayed(solution)
        assert solution.optimal
        assert solution.collected in (None, claimed(end))
        assert solution.remaining == (amount - claimed(end) if claimed(end) < amount < inf else None)
        assert solution.spoils == (bool(wins) and not reference_wins(end))
        return min(amount, claimed(end)), -len(solution.moves)

    plain, winning = solve(start, **objective), solve(start, **objective, and_win=True)
    context = f"{start}\n{start.rules} {objective}"
    assert achieved(plain) == most, context
    assert achieved(winning) == (best_win or most), context
    assert (plain.alternative and achieved(plain.alternative)) == (best_win if plain.spoils else None), (
        context
    )
    ties = [position for position, each in worth.items() if each == most]
    assert plain.spoils == (bool(wins) and "winnable" not in map(decide, ties)), context
    costs = (best_win or most)[0] < most[0]
    assert (winning.alternative and achieved(winning.alternative)) == (most if costs else None), context
    return plain.spoils


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", [random_rules, random_variant])
def test_objectives_agree_with_brute_force(rules, seed):
    rng, spoilt = random.Random(seed), 0
    for _ in range(150):
        spoilt += check_objectives(rng, late_position(rng, rules(rng), most_in_pyramid=9, most_in_talon=9))
    assert spoilt > 2


def check_objectives(rng, start):
    reached = every_position(start)
    wins = [moves for position, (moves, _) in reached.items() if position.is_won]
    shortest = solve(start, shortest=True)
    assert (shortest.verdict, shortest.optimal) == ("winnable" if wins else "unwinnable", True)
    assert (len(shortest.moves), replayed(shortest).is_won) == (min(wins, default=0), bool(wins)), start

    def score(position):
        return reached[position][1]

    def collected(position):
        return at_first - count_of(rank, position)

    target = max(1, score(rng.choice(list(reached))) + rng.choice([-1, 0, 0, 5]))
    cards = list(filter(None, chain(start.pyramid, start.talon, *start.reserve)))
    rank, count = rng.choice(cards or ["A"])[0], rng.randint(1, 4)
    at_first = count_of(rank, start)
    return (
        check_challenge(start, reached, inf, score, best_score=True)
        + check_challenge(start, reached, target, score, target=target)
        + check_challenge(start, reached, count, collected, collect=f"{rank}:{count}")
    )


@pytest.mark.parametrize(
    ("objective", "amount", "moves"),
    [
        ({"best_score": True}, "best_score", "best_score_moves"),
        ({"collect": "A"}, "aces", "aces_moves"),
        ({"collect": "A", "and_win": True}, "aces_in_a_win", "aces_in_a_win_moves"),
        ({"collect": "A:12"}, "aces_in_a_win", "aces_in_a_win_moves"),
    ],
)
def test_challenges_match_the_table(objective, amount, moves):
    for row in table("challenges"):
        solution = solve(Deal(row["deck"]), "microsoft", **objective)
        found = solution.score if solution.collected is None else solution.collected, len(solution.moves)
        assert solution.verdict == ("winnable" if row["aces_in_a_win"] else "unwinnable")
        assert found == (int(row[amount] or row["aces"]), int(row[moves] or row["aces_moves"]))


def test_a_target_is_reached_in_the_fewest_moves_or_says_what_remains():
    for row in table("challenges"):
        solution = solve(Deal(row["deck"]), "microsoft", target=200)
        assert len(solution.moves) == int(row["moves_to_200"] or row["best_score_moves"])
        assert solution.remaining == (None if row["moves_to_200"] else 200 - int(row["best_score"]))


def test_of_the_quickest_lines_one_that_keeps_the_win_is_chosen():
    solution = solve(68, collect="A:1")
    assert (solution.moves, solution.spoils) == (("draw", "Ah+Qc"), False)


def test_the_signature_of_the_searches_for_objectives():
    """A change to these figures is a change to the search: measure it, then raise SEARCH_VERSION."""
    objectives = ({"shortest": True}, {"best_score": True}, {"collect": "A"})
    signature = [sum(solve(number, **each).positions for number in range(1, 11)) for each in objectives]
    assert (SEARCH_VERSION, signature) == (5, [46316, 271538, 83032])


def test_shortest_matches_the_peer():
    for row in table("decks"):
        solution = solve(Deal(row["deck"]), "microsoft", shortest=True)
        assert len(solution.moves) == int(row["shortest"] or 0)
        assert replayed(solution).is_won == bool(row["shortest"])


def test_best_score_matches_the_peer():
    rows = [row for row in table("decks") if row["score_peer_ms"]]
    scores = [solve(Deal(row["deck"]), "microsoft", best_score=True).score for row in rows]
    assert scores == [int(row["microsoft_score"]) for row in rows]


def test_aces_match_the_peer():
    for row in table("decks"):
        if row["aces_peer_ms"]:
            solution = solve(Deal(row["deck"]), "microsoft", collect="A")
            assert solution.collected == int(row["aces"])
            assert not row["aces_shortest"] or len(solution.moves) == int(row["aces_shortest"])


def test_a_target_out_of_reach_gives_the_best_score():
    solution = solve(1, target=10**30)
    assert (solution.score, solution.optimal) == (solve(1, best_score=True).score, True)
    assert solution.remaining == 10**30 - solution.score


@pytest.mark.parametrize("objective", [{"shortest": True}, {"best_score": True}, {"collect": "7"}])
def test_a_budget_gives_the_best_line_so_far_and_says_so(objective):
    deal = Deal(table("decks")[0]["deck"])
    plain = solve(deal)
    solution = solve(deal, budget=plain.positions + 3, **objective)
    assert (solution.verdict, solution.optimal) == ("winnable", False)
    assert solution.positions == plain.positions + 3
    assert solution.moves
    assert "collect" in objective or solution.score >= plain.score
    replayed(solution)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"shortest": True, "collect": "A"}, "one objective"),
        ({"collect": "A:0"}, "count of 1 to 999"),
        ({"collect": "X"}, "not 'X'"),
        ({"target": 0}, "target"),
        ({"budget": 0}, "budget"),
        ({"engine": "fast"}, "engine"),
        ({"engine": "reference", "shortest": True}, "only finds the verdict"),
    ],
)
def test_bad_options_are_named(options, complaint):
    with pytest.raises(MalformedError, match=complaint):
        solve(1, **options)
