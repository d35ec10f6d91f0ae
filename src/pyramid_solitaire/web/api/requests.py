"""What clients send."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self, cast

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ... import coach
from ...coach import Difficulty
from ...coach.goals import GoalKind
from ...game import PRESETS, Game, Rules
from ...game.numbering import LAST_DEAL
from ...game.places import DECK_SIZE, PYRAMID_SIZE, STOCK_SIZE
from ...game.rules import LONGEST_RESERVE_ROW, MAX_REDEALS, SWITCHES, Goal, NamedReserve, Scoring
from ...notation import Order, Reading, play_moves, read_deal, read_json
from ...solver import Objective
from . import limits

CardText = Annotated[str, Field(max_length=8, examples=["7d"])]
Redeals = Annotated[int, Field(ge=0, le=MAX_REDEALS)] | Literal["unlimited"]
Reserve = Annotated[int, Field(ge=0, le=LONGEST_RESERVE_ROW)] | NamedReserve
Preset = Annotated[str, Field(json_schema_extra={"enum": [*PRESETS]})]
Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS, description="A deal as people type it.")]

_STARTS = ("deal", "deck", "position", "text")


class Strict(BaseModel):
    """A misspelt field or a value of the wrong type is refused, never ignored or converted."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Switches(Strict):
    """Each one given overrides the deal's own rules, or else the standard ones."""

    redeals: Redeals | None = None
    stock_top: bool | None = None
    overlap: bool | None = None
    goal: Goal | None = None
    scoring: Scoring | None = None
    # Not a Literal, which would take true for 1.
    draw: Annotated[int, Field(json_schema_extra={"enum": SWITCHES["draw"].values})] | None = None
    reserve: Reserve | None = None


class GivenPosition(Strict):
    pyramid: list[CardText | None] = Field(
        min_length=PYRAMID_SIZE,
        max_length=PYRAMID_SIZE,
        description="From the apex; null where a card is gone.",
    )
    stock: list[CardText] = Field(max_length=STOCK_SIZE, description="Top card first.")
    waste: list[CardText] = Field([], max_length=STOCK_SIZE, description="Top card first.")
    redeals_left: Redeals | None = Field(None, description="All that the rules allow, if left out.")
    reserve: list[list[CardText]] | None = Field(
        None,
        max_length=STOCK_SIZE,
        description="If the rules have one: every pile from the left, top card first.",
    )


class UnderRules(Strict):
    rules: Preset | Switches | None = Field(None, description="The deal's own, or standard, if left out.")

    def _preset_and_switches(self) -> tuple[str | None, dict[str, Any]]:
        return (None, self.rules.model_dump()) if isinstance(self.rules, Switches) else (self.rules, {})


class Listed(UnderRules):
    stock_order: Literal["top-first", "top-last"] = Field(
        "top-first", description="Which end of the stock is its top, where the cards do not show it."
    )
    pyramid_order: Literal["apex-first", "base-first"] = Field(
        "apex-first", description="Which row comes first, where the cards do not show it."
    )

    def _read(self, given: str | dict[str, Any], *, unseen: bool) -> Reading:
        preset, switches = self._preset_and_switches()
        order = Order(self.stock_order, self.pyramid_order)
        if isinstance(given, str):
            return read_deal(given, preset, unseen=unseen, order=order, **switches)
        return read_json(given, preset, unseen=unseen, order=order, **switches)


class ReadRequest(Listed):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "https://example.com/?deal=1"}]})

    text: Text

    def reading(self) -> Reading:
        return self._read(self.text, unseen=True)


class Start(Listed):
    """A position, given by exactly one of deal, deck, position and text."""

    deal: Annotated[str, Field(max_length=64)] | int | None = Field(None, description="A deal ID.")
    deck: Annotated[list[CardText], Field(max_length=DECK_SIZE)] | None = None
    position: GivenPosition | None = None
    text: Text | None = None
    suits: bool = Field(
        True, description="False if the suits are made up: sentences then name rank and place."
    )
    after: list[Annotated[str, Field(max_length=32)]] = Field(
        [], max_length=limits.MOVES, description="Moves to play first."
    )

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if sum(getattr(self, name) is not None for name in _STARTS) != 1:
            raise ValueError(f"give exactly one of {', '.join(_STARTS)}")
        return self

    def reading(self, *, unseen: bool = False) -> Reading:
        """The position after the moves. Raises PyramidError. Takes a moment, so call it in a pool."""
        fields = self.model_dump(include=set(_STARTS), exclude_none=True)
        start = self._read(fields.get("text", fields), unseen=unseen)
        return play_moves(replace(start, suits=start.suits and self.suits), self.after)


class SolveRequest(Start):
    """Give exactly one of deal, deck, position and text, and at most one objective."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"deal": "1"}, {"deal": "2", "rules": "microsoft", "collect": "A:2"}]}
    )

    shortest: bool = Field(False, description="Win in the fewest moves.")
    best_score: bool = Field(False, description="Score the most, won or not.")
    target: Annotated[int, Field(ge=1, le=1_000_000)] | None = Field(None, description="Stop at this score.")
    collect: Annotated[str, Field(max_length=16)] | None = Field(
        None, description="Remove four of a rank, or as many as follow a colon: A, or Q:3."
    )
    and_win: bool = Field(False, description="With a score or collect, take only lines that win.")
    budget: int = Field(
        limits.POSITIONS, ge=1, le=limits.POSITIONS, description="The most positions to search."
    )

    def objective(self, reading: Reading) -> Objective:
        """The request's, or else that of the link which was read."""
        asked = self.model_dump(include=set(Objective.__annotations__), exclude_defaults=True)
        return cast(Objective, asked if asked.keys() - {"and_win"} else {**reading.objective, **asked})


class GameRequest(Start):
    """A game: its start, given by exactly one of deal, deck, position and text, and its moves in `after`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"deal": "1", "after": ["Kc", "draw"]}]})

    def game(self) -> Game:
        return Game(self.model_copy(update={"after": []}).reading().position).play(*self.after)


class GivenGoal(Strict):
    """Counted from the start of the game. Winnable then means that it can be met, or has been."""

    kind: GoalKind
    amount: int = Field(
        ge=1, le=1_000_000, description="Cards or points to get, or the most moves or passes."
    )
    rank: int | None = Field(None, description="To collect: from 1 for an Ace to 13 for a King.")


class CoachRequest(GameRequest):
    """A game, and perhaps a challenge's goal to follow in place of the win."""

    goal: GivenGoal | None = None

    def chosen_goal(self) -> coach.Goal | None:
        return coach.Goal(**self.goal.model_dump()) if self.goal else None


class HintRequest(CoachRequest):
    peek: bool = Field(True, description="False for the planner's move, from the cards seen so far.")


class WinnableRequest(UnderRules):
    difficulty: Difficulty | None = None
    first: Annotated[int, Field(ge=1, le=LAST_DEAL)] | None = Field(
        None, description="The deal number to search from; a random one if left out."
    )

    def chosen_rules(self) -> Rules:
        preset, switches = self._preset_and_switches()
        return Rules.of("standard" if preset is None else preset, **switches)
