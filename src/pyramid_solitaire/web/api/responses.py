"""What the server answers. A field that does not apply is left out."""

from pydantic import BaseModel, Field

from ...game.rules import Goal, Redeals, Scoring
from ...solver import Verdict


class Rules(BaseModel):
    redeals: Redeals
    stock_top: bool
    overlap: bool
    goal: Goal
    scoring: Scoring


class Position(BaseModel):
    pyramid: list[str | None] = Field(description="From the apex; null where a card is gone.")
    stock: list[str] = Field(description="Top card first.")
    waste: list[str] = Field(description="Top card first.")
    redeals_left: Redeals


class NumberedDeal(BaseModel):
    deal: str
    deck: list[str] = Field(description="The pyramid from the apex, row by row, then the stock from its top.")
    rules: Rules


class Table(BaseModel):
    deal: str | None = Field(None, description="The ID, for the opening of a numbered deal.")
    deck: list[str] | None = Field(None, description="For a game that has not begun.")
    position: Position | None = Field(None, description="For a game in progress.")
    suits: bool = Field(True, description="False if none were given, so that those shown are made up.")
    rules: Rules


class Reading(Table):
    unseen: list[str] = Field(description="Stock cards given as ?? or left out, here in a made-up order.")


class Reason(BaseModel):
    kind: str
    text: str = Field(description="Sentences for the player.")
    cards: list[str] = Field(description="The cards that they name.")


class Answer(Table):
    verdict: Verdict = Field(description="Whether the rules' goal can be met, whatever the objective.")
    moves: list[str]
    score: int = Field(description="What the moves earn.")
    optimal: bool | None = Field(None, description="With an objective, whether the line is proved best.")
    collected: int | None = Field(None, description="With collect, how many of that rank the moves remove.")
    reason: Reason | None = Field(None, description="Why an unwinnable game is lost.")
    positions: int = Field(description="How many positions were searched.")


class Fault(BaseModel):
    line: int
    message: str
    ambiguous: bool = Field(description="Whether the text can be read in several ways, as opposed to none.")


class Problem(BaseModel):
    detail: str = Field(description="What is wrong, fit to show to a person.")
    faults: list[Fault] = Field(description="For a deal that cannot be read, every fault; otherwise empty.")
