"""Goals, reasons and foresight, held to searches that know only game/."""

import random
from collections import Counter
from dataclasses import replace
from itertools import chain, islice

import pytest

from benchmarks.puzzles import meets
from benchmarks.reasons import casual_game
from pyramid_solitaire import (
    Deal,
    Game,
    Goal,
    Move,
    Position,
    Rules,
    challenges,
    hint,
    review,
    solve,
    winnable_deals,
)
from pyramid_solitaire.coach import outlook
from pyramid_solitaire.coach.goals import goal_fields
from pyramid_solitaire.engine import ask
from pyramid_solitaire.game.cards import PACK
from pyramid_solitaire.game.places import CONES
from tests.support import any_rules, late_position, position


def can_meet(game, goal):
    """By trying everything, breadth first, so that a position is first reached with the most to spare."""
    games, seen = [game], set()
    for game in games:
        key = game.position, game.moves.count("redeal") if goal.kind == "passes" else 0
        if meets(game, goal):
            return True
        if key not in seen and key[1] < goal.amount:
            seen.add(key)
            games += [Game(game.start).play(*game.moves, move) for move in game.position.legal_moves()]
    return False


def games_with_goals(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        game = Game(late_position(rng, any_rules(rng), 6, 5))
        cards = [*filter(None, game.start.pyramid), *game.start.talon]
        best = solve(game, best_score=True).score
        goal = rng.choice(
            [
                Goal("collect", rng.randint(1, 2), rng.choice(cards).rank if cards else 1),
                Goal("points", max(1, best + rng.choice([-10, -5, 0, 0, 5]))),
                Goal("moves", max(1, len(solve(game, shortest=True).moves) + rng.randint(-1, 2))),
                Goal("passes", rng.randint(1, 2)),
            ]
        )
        for _ in range(rng.randrange(5)):
            game.play(*rng.sample(moves := game.position.legal_moves(), bool(moves)))
        yield game, goal


def after(game, *moves):
    return Game(game.start).play(*game.moves, *moves)


def test_hint_outlook_and_review_follow_a_goal_exactly():
    seen = Counter()
    for game, goal in games_with_goals(1, 200):
        prefixes = [Game(game.start).play(*game.moves[:kept]) for kept in range(len(game.moves) + 1)]
        verdicts = tuple("winnable" if can_meet(each, goal) else "unwinnable" for each in prefixes)
        looked_back, ahead = review(game, goal=goal), outlook(game, goal=goal)
        assert (looked_back.verdicts, ahead.verdict) == (verdicts, verdicts[-1])
        assert hint(game, goal=goal).verdict == verdicts[-1]
        progress = ask("progress", game.start, game.moves, **goal_fields(goal))
        assert progress["met"] == meets(game, goal)
        if looked_back.losing_move:
            assert meets(after(prefixes[looked_back.losing_move - 1], *looked_back.instead), goal)
            assert looked_back.reason
        if verdicts[-1] == "winnable":
            assert not progress["failed"]
            losing = [move for move in game.position.legal_moves() if not can_meet(after(game, move), goal)]
            assert list(ahead.losing) == losing
            assert all(can_meet(after(game, *line), goal) for line in ahead.lines.values())
            while move := hint(game, goal=goal).move:
                game.play(move)
                assert len(game.moves) < 100
            assert meets(game, goal)
        seen[goal.kind, verdicts[-1]] += 1
        seen["losing"] += len(ahead.losing)
    assert len(seen) == 9
    assert min(seen.values()) > 5


def test_without_peeking_a_goals_hint_ignores_the_order_of_unseen_cards():
    rng = random.Random(2)
    for challenge in (*challenges("2027-01-02"), *challenges("2027-01-03")):
        game = Game(challenge.deal)
        for _ in range(6):
            deck = list(challenge.deal.deck)
            deck[-16:] = rng.sample(deck[-16:], 16)
            other = Game(Deal(deck, None, challenge.deal.rules)).play(*game.moves)
            given = hint(game, peek=False, goal=challenge.goal)
            assert hint(other, peek=False, goal=challenge.goal) == given
            game.play(given.move)


def test_a_redeal_that_is_one_too_many_blames_no_card():
    found = outlook(position("Kc 9d 4c", waste="4d 9c"), goal=Goal("passes", 1))
    assert found.losing["redeal"].endswith("Remove 9d and 4c first.")


def can_win(reached, **switches):
    rules = Rules.of(reached.rules, **switches)
    left = switches.get("redeals", reached.redeals_left)
    changed = Position(reached.pyramid, reached.stock, reached.waste, left, rules, reached.reserve)
    return solve(changed).verdict == "winnable"


def wins_and_buries(reached, card):
    """Whether some win leaves this card in the waste until the stock is next turned, or to the end."""
    return reached.is_won or any(
        wins_and_buries(reached.play(move), card) if move.cards else can_win(reached.play(move))
        for move in reached.legal_moves()
        if card not in move.cards
    )


def turned_up(reached):
    cards = set(reached.free_cards())
    for _ in range(30):
        reached = reached.play(*[move for move in reached.legal_moves() if not move.cards])
        cards.update(reached.free_cards())
    return cards


def check_fact(fact, before, losing, line):
    """`line` wins from the position before the losing move."""
    lost, kind = before.play(losing), fact["kind"]
    assert not can_win(lost)
    named = {fact[name]["card"] for name in ("card", "partner") if "card" in fact.get(name, ())}
    named |= {each["card"] for each in fact.get("cards", ())}
    used = set(line[fact["moves"]].cards) if "moves" in fact else None
    if kind == "takes-last-partner":
        place = fact["row"] * (fact["row"] - 1) // 2 + fact["column"] - 1
        partners = [card for card in PACK if card.rank == 13 - lost.pyramid[place].rank]
        assert not {*lost.talon, *chain(*lost.reserve)}.intersection(partners)
        others = [at for at, card in enumerate(lost.pyramid) if card in partners]
        assert all(other in CONES[place] or place in CONES[other] for other in others)
        assert not can_win(lost, redeals="unlimited", draw=1)
        assert fact["partner"]["rank"] in [card.rank for card in losing.cards]
    elif kind in ("blocks-pairs", "strands"):
        assert not can_win(lost, redeals="unlimited", draw=1)
    elif kind == "runs-out":
        assert can_win(lost, redeals="unlimited")
    elif kind == "never-turns-up":
        assert can_win(lost, draw=1)
    elif kind == "other-partner":
        assert (used, used & set(losing.cards)) == (named, {fact["card"]["card"]})
    elif kind == "buries":
        assert (used, fact["card"]["card"], losing.cards) == (named, before.waste[0], ())
        assert not wins_and_buries(before, before.waste[0])
    elif kind == "shifts":
        assert named <= turned_up(before) - turned_up(lost) - set(losing.cards)
    elif kind == "remove-first":
        assert used == named
    elif kind == "too-soon":
        assert fact["moves"]
        assert used == set(losing.cards)
    else:
        assert kind == "saves"
        assert fact["card"]["card"] in losing.cards
        assert named in [set(move.cards) for move in line]


def lost_games():
    rng = random.Random(3)
    for rules in ("standard", "waste-only", "pysol", "strict", "tuts-tomb", "giza", Rules(draw=3)):
        for dealt in islice(winnable_deals(rules), 25):
            if not (game := casual_game(Game(dealt), rng)).position.is_won:
                yield game


def test_every_reason_in_a_review_is_true():
    kinds = Counter()
    for game in lost_games():
        found = ask("review", game.start, game.moves)
        if "reason" in found and "losing_move" in found:
            before, losing = game.positions[found["losing_move"] - 1], game.moves[found["losing_move"] - 1]
            line = list(map(Move, found["instead"]))
            assert before.play(*line).is_won
            assert found.get("line", []) == line[: len(found.get("line", []))]
            assert len(found.get("line", [])) <= 12
            for fact in found["reason"]["says"]:
                check_fact(fact, before, losing, line)
                kinds[fact["kind"]] += 1
            assert review(game).reason.endswith(".")
    assert len(kinds) >= 10


def test_a_hint_that_warns_of_another_move_is_right_to():
    warnings = 0
    for game in lost_games():
        before = game.positions[(review(game).losing_move or 1) - 1]
        found = ask("hint", before, peek=True)
        first, *rest = found.get("reason", {"says": [{"kind": None}]})["says"]
        if first["kind"] == "would-lose":
            losing = Move("+".join(each["card"] for each in first.get("cards", ())) or first["action"])
            assert not can_win(before.play(losing))
            line = list(map(Move, found.get("line", ())))
            assert line[:1] in ([], [found["move"]])
            assert can_win(before.play(*line))
            for fact in rest:
                if fact["kind"] != "saves" and (line or "moves" not in fact):
                    check_fact(fact, before, losing, line)
            warnings += 1
    assert warnings > 40


def test_a_lesson_in_words():
    game = Game(position("9c", "2c Jc", "4c", 0, stock_top=False))
    assert hint(game, peek=True).move == "9c+4c"
    found = review(game.play("draw"))
    assert (found.reason, found.line) == (
        "After it, the stock runs out before the cards can be cleared. "
        "It buries the 4c, which is needed first: pair that with the 9c.",
        ("9c+4c",),
    )


@pytest.mark.parametrize("rules", ["strict", "pysol"])
def test_foresight_depends_only_on_the_cards_seen(rules):
    rng, kinds = random.Random(4), Counter()
    for dealt in islice(winnable_deals(rules), 20):
        game = casual_game(Game(dealt), rng)
        if not (found := review(game)).losing_move:
            continue
        kinds[found.foresight] += 1
        moves = game.moves[: found.losing_move]
        unseen = len(ask("unseen", game.start, moves)["unseen"])
        deck = list(dealt.deck)
        for _ in range(10):
            deck[52 - unseen :] = rng.sample(deck[52 - unseen :], unseen)
            other = Game(replace(dealt, deck=deck, id=None)).play(*moves)
            again = review(other)
            if again.losing_move == found.losing_move:
                assert again.foresight_reason == found.foresight_reason
            if found.foresight == "seen" and unseen == len(ask("unseen", game.start, moves[:-1])["unseen"]):
                assert solve(other).verdict == "unwinnable"
    assert len(kinds) > 1


def test_the_planners_losses_are_mostly_bad_luck():
    lucks = Counter()
    for dealt in islice(winnable_deals("strict"), 12):
        game = Game(dealt)
        while move := hint(game, peek=False, budget=20_000).move:
            game.play(move)
        lucks[review(game).foresight] += 1
    assert lucks["luck"] > lucks["odds"] + lucks["seen"]
