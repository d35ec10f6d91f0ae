"""A row a deal: how a worker makes the rows of a batch, and how rows are counted."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..bots import BotError, greedy_decks, play, roster
from ..bots.playing import Stall, Watchdog
from ..bots.simple import Greedy
from ..coach import grade_ranks
from ..game import Deal, Position, Rules, deal
from ..game.cards import FAMILIES, KING, PAIR_TOTAL
from ..game.places import CONES, DECK_SIZE, PYRAMID_SIZE, ROWS, STOCK_SIZE
from ..game.rules import reserve_shape
from ..solver import VERDICTS, decide_decks, numbered_ranks, solve, solve_ranks
from .decks import Decks
from .results import Difference, Tally
from .settings import LEVELS, RECORDS, Settings

Rows = dict[str, NDArray[Any]]
"""Consecutive deals' columns, by name. A verdict or a level is held as its index."""
Counts = NDArray[np.int8]

EMPTY = -1
"""In a record's column: there is no such result, or a budget left it unproved."""

FEATURES = {
    "debt": "Pairs that must be made inside the pyramid",
    "partners_on_top": "Most partners lying on top of one card",
    "opening_moves": "Kings and pairs on offer at the start",
    "pyramid_kings": "Kings in the pyramid",
    "top_kings": "Kings in the top three rows",
    "reserve_kings": "Kings in the reserve",
    "pile_partners": "Pairs of partners that share a reserve pile",
}
"""What can be counted before the first move, by column name. The last two need a reserve."""

_WON, _LOST = map(VERDICTS.index, ("winnable", "unwinnable"))


@dataclass(frozen=True, kw_only=True)
class Batch:
    """What a worker is sent."""

    settings: Settings
    """The folder's, which may name more bots and records than this run asks for."""
    deals: range
    bots: dict[str, roster.GivenBot]
    records: tuple[str, ...]
    decks: Decks | None
    kept: Rows
    """The columns that the folder has already, which are not made again."""
    keep_rows: bool
    bot_timeout: float | None

    def openings(self) -> Iterator[Position]:
        deals = map(deal, self.deals) if self.decks is None else map(Deal, self.decks.cards())
        return (each.start(self.settings.rules) for each in deals)


def make_rows(batch: Batch, report: Callable[[Stall], object]) -> Rows:
    """Rows that are not to be kept have only the columns that a study's totals need."""
    deals, decks = batch.deals, batch.decks
    ranks = numbered_ranks(deals.start, len(deals)) if decks is None else decks.ranks()
    rows = dict(batch.kept) or {
        "deal": np.arange(deals.start, deals.stop, dtype=np.int64),
        **_verdicts(batch, ranks),
        **_features(ranks, batch.settings.rules, every=batch.keep_rows),
    }
    for record in batch.records:
        if record not in rows:
            rows |= _record(batch, ranks, rows["verdict"], record)
    for name in batch.bots:
        if bot_columns(name)[0] not in rows:
            rows |= zip(bot_columns(name), _games(batch, ranks, name, report), strict=True)
    if decks is not None and batch.keep_rows:
        rows["deck"] = np.array([" ".join(cards) for cards in decks.cards()], dtype=object)
        if decks.ids:
            rows["id"] = np.array(decks.ids, dtype=object)
    return rows


def bot_columns(bot: str) -> tuple[str, str]:
    return f"{bot}_won", f"{bot}_score"


def optional_columns(settings: Settings) -> list[str]:
    """Those that can be added to rows that lack them."""
    return [
        *(["id"] if settings.ids else []),
        *(column for record in settings.records for column in RECORDS[record].columns),
        *(column for bot in settings.bots for column in bot_columns(bot)),
    ]


def cut(rows: Rows, deals: range) -> Rows:
    """Those of the rows that are of these deals."""
    first = int(rows["deal"][0])
    return {name: column[max(0, deals.start - first) : deals.stop - first] for name, column in rows.items()}


def _verdicts(batch: Batch, ranks: bytes) -> Rows:
    rules, budget, engine = batch.settings.rules, batch.settings.budget, batch.settings.engine
    if engine == "kernel":
        codes, counts = decide_decks(ranks, rules, budget)
        positions = np.frombuffer(counts, np.int64)
    else:
        solutions = [solve(opening, budget=budget, engine=engine) for opening in batch.openings()]
        codes = bytes(VERDICTS.index(solution.verdict) for solution in solutions)
        positions = np.array([solution.positions for solution in solutions], np.int64)
    return {"verdict": np.frombuffer(codes, np.int8), "positions": positions}


def _record(batch: Batch, ranks: bytes, verdicts: Counts, record: str) -> Rows:
    _, objective, columns = RECORDS[record]
    values = np.full((len(columns), len(verdicts)), EMPTY, np.int16)
    rules, needs_win = batch.settings.rules, record in ("shortest", "difficulty")
    for index in np.flatnonzero(verdicts == _WON).tolist() if needs_win else range(len(verdicts)):
        deck = ranks[index * DECK_SIZE : (index + 1) * DECK_SIZE]
        if record == "difficulty":
            values[:, index] = LEVELS.index(str(grade_ranks(deck, rules)))
        elif (found := solve_ranks(deck, rules, objective, batch.settings.budget)).optimal:
            achieved = found.score if found.collected is None else found.collected
            values[:, index] = found.moves if record == "shortest" else (achieved, found.moves)
    return dict(zip(columns, values, strict=True))


def _games(
    batch: Batch, ranks: bytes, name: str, report: Callable[[Stall], object]
) -> tuple[NDArray[np.bool_], NDArray[np.int16]]:
    """Whether a bot wins each deal, and its score."""
    if batch.bots[name] is Greedy or name == "greedy":
        flags, points = greedy_decks(ranks, batch.settings.rules)
        return np.frombuffer(flags, np.bool_), np.frombuffer(points, np.int16)
    won, scores = np.empty(len(batch.deals), np.bool_), np.empty(len(batch.deals), np.int16)
    with Watchdog(report) as watchdog:
        watchdog.begin(f"bot {name}, loading")
        make_bot = roster.load(batch.bots[name])
        for index, opening in enumerate(batch.openings()):
            game = f"bot {name}, {'deal' if batch.decks is None else 'deck'} {batch.deals[index]}"
            watchdog.begin(game, batch.bot_timeout)
            try:
                won[index], scores[index] = play(make_bot, opening)
            except BotError as error:
                raise BotError(f"{game}: {error}") from error.__cause__
    return won, scores


def _features(ranks: bytes, rules: Rules, *, every: bool) -> Rows:
    piles, depth = reserve_shape(rules)
    stock = PYRAMID_SIZE + piles * depth
    # With a row for each place, every step below runs along all the deals at once.
    places = np.frombuffer(ranks, np.int8).reshape(-1, DECK_SIZE)[:, : stock + 1].T.copy()
    pyramid, reserve = places[:PYRAMID_SIZE], places[PYRAMID_SIZE:stock]
    free = np.concatenate([pyramid[ROWS[-1].start :], places[stock - piles : stock + rules.stock_top]])
    features = {
        "opening_moves": _count(free, KING) + _pairs(free),
        "top_kings": _count(pyramid[: ROWS[3].start], KING),
    }
    if not every:
        return features
    partners = [_count(pyramid[sorted(cone)], PAIR_TOTAL - pyramid[at]) for at, cone in enumerate(CONES)]
    # Of a family's eight cards, all but four in the pyramid can find a partner outside it.
    surplus = np.array([_count(pyramid, low) + _count(pyramid, PAIR_TOTAL - low) - 4 for low in FAMILIES])
    features["debt"] = surplus.clip(min=0).sum(axis=0, dtype=np.int8)
    features["partners_on_top"] = np.max(partners, axis=0)
    features["pyramid_kings"] = _count(pyramid, KING)
    if 0 < piles * depth < STOCK_SIZE:  # With no stock, `pyramid_kings` says the same.
        features["reserve_kings"] = _count(reserve, KING)
    if depth > 1:
        in_piles = [_pairs(reserve[pile::piles]) for pile in range(piles)]
        features["pile_partners"] = np.sum(in_piles, axis=0, dtype=np.int8)
    return features


def _pairs(places: Counts) -> Counts:
    before = [_count(places[:index], PAIR_TOTAL - card) for index, card in enumerate(places)]
    pairs: Counts = np.sum(before, axis=0, dtype=np.int8)
    return pairs


def _count(places: Counts, rank: int | Counts) -> Counts:
    counts: Counts = np.equal(places, rank).sum(axis=0, dtype=np.int8)
    return counts


def tally_of(rows: Rows, settings: Settings) -> Tally:
    verdicts, positions = rows["verdict"], rows["positions"]
    most = positions.max()
    tally = Tally(
        verdicts=Counter(dict(zip(VERDICTS, np.bincount(verdicts).tolist(), strict=False))),
        positions=int(positions.sum()),
        hardest=(int(most), int(rows["deal"][positions == most][-1])),
    )
    players = outcomes(rows, settings)
    for baseline, player in combinations(players, 2):
        tally.pairs[baseline, player] = difference_of(players[baseline], players[player])
    for bot in players.keys() - {"solver"}:
        tally.points[bot] = int(rows[bot_columns(bot)[1]].sum())
    recorded = [column for record in settings.records for column in RECORDS[record].columns]
    measures = {name: rows[name] for name in (*FEATURES, *recorded) if name in rows}
    for name, values in (measures | {"effort": np.frexp(positions)[1]}).items():
        for value, verdict, count in _cross(values, verdicts):
            tally.spread[name, value, verdict] = count
    return tally


def outcomes(rows: Rows, settings: Settings) -> dict[str, Counts]:
    """The verdicts of "solver", and the games of each bot that these rows have, as verdicts."""
    columns = {bot: bot_columns(bot)[0] for bot in settings.bots}
    games = {bot: np.where(rows[won], _WON, _LOST) for bot, won in columns.items() if won in rows}
    return {"solver": rows["verdict"], **games}


def difference_of(baseline: Counts, player: Counts) -> Difference:
    return Difference(Counter({(VERDICTS[code], after): n for code, after, n in _cross(baseline, player)}))


def _cross(values: NDArray[Any], verdicts: Counts) -> Iterator[tuple[int, str, int]]:
    """Each value and verdict that occur together, and how often."""
    counts = np.bincount((values.astype(np.intp) - EMPTY) * len(VERDICTS) + verdicts)[len(VERDICTS) :]
    for cell in np.flatnonzero(counts).tolist():
        value, code = divmod(cell, len(VERDICTS))
        yield value, VERDICTS[code], int(counts[cell])
