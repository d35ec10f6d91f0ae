"""What clients send to the coach's routes, and what they answer. A field that does not apply is left out."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from ...coach.difficulty import Difficulty
from ...game import Game, Rules
from ...game.numbering import LAST_DEAL
from ...solver import Verdict
from .requests import Start, UnderRules
from .responses import NumberedDeal


class GameRequest(Start):
    """A game: its start, given by exactly one of deal, deck, position and text, and its moves in `after`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"deal": "1", "after": ["Kc", "draw"]}]})

    def game(self) -> Game:
        return Game(self.model_copy(update={"after": []}).reading().position).play(*self.after)


class HintRequest(GameRequest):
    peek: bool = Field(True, description="False for the planner's move, from the cards seen so far.")


class WinnableRequest(UnderRules):
    difficulty: Difficulty | None = None
    first: Annotated[int, Field(ge=1, le=LAST_DEAL)] | None = Field(
        None, description="The deal number to search from; a random one if left out."
    )

    def chosen_rules(self) -> Rules:
        preset, switches = self._preset_and_switches()
        return Rules.of("standard" if preset is None else preset, **switches)


class Hint(BaseModel):
    verdict: Verdict
    move: str | None = Field(None, description="Keeps a winnable game winnable. A guess when undecided.")
    reason: str | None = Field(None, description="Why the move is good, or why the game is lost.")
    back_to: int | None = Field(
        None, description="For a lost game, how many moves to keep to make it winnable."
    )
    lost_after: int | None = Field(
        None, description="For a lost game, after how many moves it is proved lost."
    )


class LosingMove(BaseModel):
    move: str
    reason: str | None = None


class Outlook(BaseModel):
    verdict: Verdict
    losing: list[LosingMove] = Field(description="In a winnable position, the legal moves proved to lose.")


class Shortest(BaseModel):
    moves: list[str]
    optimal: bool = Field(description="Whether it is proved that no win is shorter.")


class Review(BaseModel):
    verdicts: list[Verdict] = Field(description="On the start, then on the position after each move.")
    losing_move: int | None = Field(None, description="The number, from 1, of the move that lost the game.")
    instead: list[str] = Field(description="A line that would have won in its place.")
    reason: str | None = Field(
        None, description="Why that move loses, or why the game was lost from the start."
    )
    shortest: Shortest | None = Field(None, description="After a win, the shortest from the same start.")


class Advice(BaseModel):
    verdict: Verdict = Field(
        description="Undecided unless it is the same for every order of the unseen cards."
    )
    move: str | None = None
    chance: float = Field(description="The share of sampled games won by a strong player who cannot peek.")
    interval: list[float] = Field(
        min_length=2, max_length=2, description="Wilson's 95% interval for the chance."
    )
    games: int = Field(description="How many games were sampled.")
    reason: str | None = None


class ChosenDeal(NumberedDeal):
    difficulty: Difficulty | None = Field(
        None, description="Left out if the deal is not known to be winnable."
    )
    fallback: str | None = Field(None, description="If this is not what was asked for, a sentence saying so.")
