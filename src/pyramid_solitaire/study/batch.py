"""The unit of work: what a worker is sent, what it does, and what it sends back."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..bots import Bot, BotError, play, roster
from ..bots._greedy import play_decks
from ..bots.simple import Greedy
from ..game import Deal, Position, deal
from ..solver import solve
from ..solver.batch import VERDICTS, decide_decks, numbered_ranks
from .decks import Decks
from .errors import StudyError
from .features import opening_features
from .parts import encode
from .rows import Rows, bot_columns, tally_of
from .settings import Settings
from .software import Software, this_software
from .tally import Tally


@dataclass(frozen=True, kw_only=True)
class Batch:
    settings: Settings
    deals: range
    bots: tuple[str | type[Bot], ...]
    """In the order of the settings' names. A class may have no name that a worker could import."""
    decks: Decks | None
    keep_rows: bool
    software: Software

    def openings(self) -> Iterator[Position]:
        deals = map(deal, self.deals) if self.decks is None else map(Deal, self.decks.cards())
        return (each.start(self.settings.rules) for each in deals)


class Finished(NamedTuple):
    """Workers do the counting and encoding, so that one parent can keep up with any number of them."""

    tally: Tally
    part: bytes | None
    seconds: float


def run_batch(batch: Batch) -> Finished:
    if batch.software != this_software():
        raise StudyError(f"a worker runs {this_software()}, but the study runs {batch.software}")
    started = time.perf_counter()
    rows = _rows(batch)
    seconds = time.perf_counter() - started
    part = encode(rows, batch.settings) if batch.keep_rows else None
    return Finished(tally_of(rows, batch.settings.bots), part, seconds)


def _rows(batch: Batch) -> Rows:
    deals, decks, rules = batch.deals, batch.decks, batch.settings.rules
    ranks = numbered_ranks(deals.start, len(deals)) if decks is None else decks.ranks()
    rows: Rows = {"deal": np.arange(deals.start, deals.stop, dtype=np.int64), **_solver_columns(batch, ranks)}
    for name, bot in zip(batch.settings.bots, map(roster.load, batch.bots), strict=True):
        rows |= _bot_columns(batch, ranks, name, bot)
    rows |= opening_features(ranks, rules.stock_top)
    if decks is not None:
        rows["deck"] = np.array([" ".join(cards) for cards in decks.cards()], dtype=object)
    return rows


def _solver_columns(batch: Batch, ranks: bytes) -> Rows:
    rules, budget, engine = batch.settings.rules, batch.settings.budget, batch.settings.engine
    if engine == "kernel":
        codes, counts = decide_decks(ranks, rules, budget)
        positions = np.frombuffer(counts, np.int64)
    else:
        solutions = [solve(opening, budget=budget, engine=engine) for opening in batch.openings()]
        codes = bytes(VERDICTS.index(solution.verdict) for solution in solutions)
        positions = np.array([solution.positions for solution in solutions], np.int64)
    return {"verdict": np.frombuffer(codes, np.int8), "positions": positions}


def _bot_columns(batch: Batch, ranks: bytes, name: str, bot: type[Bot]) -> Rows:
    won_column, score_column = bot_columns(name)
    if bot is Greedy:
        flags, points = play_decks(ranks, batch.settings.rules)
        return {won_column: np.frombuffer(flags, np.bool_), score_column: np.frombuffer(points, np.int16)}
    won, scores = np.empty(len(batch.deals), np.bool_), np.empty(len(batch.deals), np.int16)
    for index, opening in enumerate(batch.openings()):
        try:
            won[index], scores[index] = play(bot, opening)
        except BotError as error:
            where = "deal" if batch.decks is None else "deck"
            raise BotError(f"bot {name}, {where} {batch.deals[index]}: {error}") from error.__cause__
    return {won_column: won, score_column: scores}
