"""What the server answers. A field that does not apply is left out."""

from pydantic import BaseModel, Field

from ...coach import Difficulty
from ...coach.goals import GoalKind
from ...coach.hints import Foresight
from ...game.puzzles import Theme
from ...game.rules import SWITCHES, Goal, Redeals, Reserve, Scoring
from ...solver import Verdict


class Rules(BaseModel):
    redeals: Redeals
    stock_top: bool
    overlap: bool
    goal: Goal
    scoring: Scoring
    draw: int = Field(SWITCHES["draw"].default, description="Left out when it is 1.")
    reserve: Reserve = Field(SWITCHES["reserve"].default, description="Left out when there is none.")


class Position(BaseModel):
    pyramid: list[str | None] = Field(description="From the apex; null where a card is gone.")
    stock: list[str] = Field(description="Top card first.")
    waste: list[str] = Field(description="Top card first.")
    redeals_left: Redeals
    reserve: list[list[str]] = Field([], description="Every pile from the left, top card first.")


class NumberedDeal(BaseModel):
    deal: str
    deck: list[str] = Field(
        description="The pyramid from the apex, row by row, then any reserve, then the stock from its top."
    )
    rules: Rules


class Table(BaseModel):
    id: str | None = Field(None, description="The text's own id for the deal, such as a table's.")
    deal: str | None = Field(None, description="The ID, for the opening of a numbered deal.")
    deck: list[str] | None = Field(None, description="For a game that has not begun.")
    position: Position | None = Field(None, description="For a game in progress.")
    suits: bool = Field(True, description="False if none were given, so that those shown are made up.")
    rules: Rules
    notes: list[str] = Field([], description="Sentences on what was assumed, or was given and not used.")


class Reading(Table):
    unseen: list[str] = Field(description="Stock cards given as ?? or left out, here in a made-up order.")


class Reason(BaseModel):
    kind: str
    text: str = Field(description="Sentences for the player.")
    cards: list[str] = Field(description="The cards that they name.")


class Line(BaseModel):
    moves: list[str]
    score: int = Field(description="What the moves earn.")
    optimal: bool | None = Field(None, description="With an objective, whether the line is proved best.")
    collected: int | None = Field(None, description="With collect, how many of that rank the moves remove.")
    remaining: int | None = Field(None, description="Points or cards of the challenge left for later boards.")
    spoils: bool = Field(False, description="True if the game can be won now, and cannot after these moves.")


class _Judged(Table):
    verdict: Verdict = Field(description="Whether the rules' goal can be met, whatever the objective.")


class Answer(Line, _Judged):
    alternative: Line | None = Field(
        None, description="If the line spoils, the best that wins. With and_win, one that achieves more."
    )
    reason: Reason | None = Field(None, description="Why an unwinnable game is lost.")
    positions: int = Field(description="How many positions were searched.")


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
    line: list[str] = Field([], description="A few moves that show the reason. The first is the hint.")


class LosingMove(BaseModel):
    move: str
    reason: str | None = None
    line: list[str] = Field([], description="A few moves to play instead that show the reason.")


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
    line: list[str] = Field([], description="The first few moves of instead, if they show the reason.")
    foresight: Foresight | None = Field(
        None,
        description="The cards seen proved that the move loses, favoured another, or did neither.",
    )
    foresight_reason: str | None = None


class Par(BaseModel):
    """Empty if there is no win, or no par was proved."""

    moves: int | None = Field(None, description="The fewest that win from the start of the game.")
    line: list[str] = []
    three_stars: int | None = Field(None, description="The most moves that earn three stars.")
    two_stars: int | None = None
    stars: int | None = Field(None, description="What the game earned, if it was won.")


class Puzzle(BaseModel):
    puzzle: int
    position: Position
    rules: Rules
    level: Difficulty
    theme: Theme
    trap: str = Field(description="The tempting move that loses.")


class ChallengeGoal(BaseModel):
    kind: GoalKind
    amount: int
    rank: int | None = Field(None, description="To collect: from 1 for an Ace to 13 for a King.")


class Challenge(NumberedDeal):
    goal: ChallengeGoal
    level: Difficulty
    met: int = Field(description="In how many of 100 games a player who does not see the stock met the goal.")


class Challenges(BaseModel):
    challenges: list[Challenge] = Field(description="Easy, medium and hard.")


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


class Fault(BaseModel):
    line: int
    message: str
    ambiguous: bool = Field(description="Whether the text can be read in several ways, as opposed to none.")


class Problem(BaseModel):
    detail: str = Field(description="What is wrong, fit to show to a person.")
    faults: list[Fault] = Field(description="For a deal that cannot be read, every fault; otherwise empty.")
