import random
from collections import deque

import pytest

from pyramid_solitaire import Deal, Game, MalformedError, solve
from tests.support import late_position, table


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


def count_of(rank, position):
    return sum(card[0] == rank for card in (*position.pyramid, *position.talon) if card)


def replayed(solution):
    game = Game(solution.start).play(*solution.moves)
    assert game.score == solution.score
    assert not solution.moves or solution.moves[-1].cards, "the line ends in a useless draw"
    return game.position


@pytest.mark.parametrize("seed", range(4))
def test_objectives_agree_with_brute_force(seed):
    rng = random.Random(seed)
    for _ in range(250):
        start = late_position(rng, most_in_pyramid=9, most_in_talon=8)
        reached = every_position(start)
        context = f"{start}\n{start.rules}"

        wins = [moves for position, (moves, _) in reached.items() if position.is_won]
        shortest = solve(start, shortest=True)
        assert (len(shortest.moves), replayed(shortest).is_won) == (min(wins, default=0), bool(wins)), context

        best = solve(start, best_score=True)
        replayed(best)
        assert best.score == max(score for _, score in reached.values()), context

        cards = [card for card in (*start.pyramid, *start.talon) if card]
        rank, count = rng.choice(cards or ["A"])[0], rng.randint(1, 4)
        most, fewest = max(
            (min(count, count_of(rank, start) - count_of(rank, position)), -moves)
            for position, (moves, _) in reached.items()
        )
        collected = solve(start, collect=f"{rank}:{count}")
        assert (collected.collected, len(collected.moves)) == (most, -fewest), f"{context} {rank}:{count}"
        assert count_of(rank, start) - count_of(rank, replayed(collected)) == most

        for solution in (shortest, best, collected):
            assert solution.optimal
            assert solution.verdict == ("winnable" if wins else "unwinnable")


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


def test_a_target_stops_at_the_move_that_reaches_it():
    solution = solve(1, "microsoft", target=200)
    assert Game(1, "microsoft").play(*solution.moves[:-1]).score < 200 <= solution.score
    assert not solution.optimal


def test_a_target_out_of_reach_gives_the_best_score():
    solution = solve(1, target=10**30)
    assert (solution.score, solution.optimal) == (solve(1, best_score=True).score, True)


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
        ({"collect": "A:5"}, "count of 1 to 4"),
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
