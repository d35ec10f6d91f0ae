"""A deal as it was given, before its cards are checked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from ..game import Rules
from ..game.places import DECK_SIZE, PYRAMID_SIZE
from .errors import Fault, counted
from .tokens import GONE, Token, count_cards, sizes


@dataclass
class Draft:
    line: int
    """The first line of its cards."""
    pyramid: list[Token] = field(default_factory=list)
    stock: list[Token] | None = None
    """None when nothing was said of it, which is not the same as an empty one."""
    stock_line: int | None = None
    """Where the stock begins, if it is set apart from the pyramid."""
    reserve: list[list[Token]] | None = None
    """In the groups that were given, which need not be its piles. If None, it is dealt from the stock."""
    reserve_line: int = 0
    waste: list[Token] = field(default_factory=list)
    removed: list[Token] = field(default_factory=list)
    in_progress: bool = False
    """Whether anything shows that play has begun. If not, all 52 cards are due."""
    redeals_left: tuple[object, int] | None = None
    """The value and its line."""
    backwards: dict[str, bool] = field(default_factory=dict)
    """By part, such as "stock": whether its top, or apex, was given last. Absent where nothing shows."""
    rules: Rules | None = None
    id: str | None = None
    label: str | None = None
    title: str = ""
    suits_invented: bool = False
    may_mix_suits: bool = False
    notes: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    """What else was given, in words."""
    faults: list[Fault] = field(default_factory=list)
    is_misshapen: bool = False
    """Whether a fault has put cards out of their places, so that more checks of places would mislead."""
    too_long: dict[int, Sequence[Token]] = field(default_factory=dict)
    """The cards of each row or pile that has too many, by the index of its fault."""

    @classmethod
    def failed(cls, line: int, message: str, *, ambiguous: bool = False) -> "Draft":
        return cls(line, faults=[Fault(line, message, ambiguous)], is_misshapen=True)

    @property
    def cards(self) -> list[Token]:
        return [*self.pyramid, *chain(*self.reserve or ()), *(self.stock or ()), *self.waste]

    def fault(self, line: int, message: str, *, ambiguous: bool = False) -> None:
        self.faults.append(Fault(line, message, ambiguous))

    def misshapen(self, line: int, message: str) -> None:
        self.fault(line, message)
        self.is_misshapen = True

    def miscounted(self, tokens: Sequence[Token], size: int, line: int, message: str) -> None:
        """A fault, unless text that is no card, and so a fault already, accounts for the difference."""
        self.is_misshapen = True
        if len(tokens) > size:
            if count_cards(tokens) <= size:
                return
            self.too_long[len(self.faults)] = tokens
        self.fault(line, message)

    def add_to_fault(self, index: int, more: str) -> None:
        """For another sign of the same slip."""
        self.faults[index] = self.faults[index]._replace(message=f"{self.faults[index].message}; {more}")

    def settled(self, tokens: Sequence[Token], size: int) -> list[Token]:
        """Reads each ``10`` in a run of ranks as one card or two, to make `size` cards if that can be."""
        possible = sizes(tokens)
        if size == len(tokens) or size not in possible:
            return list(tokens)
        doubtful = [index for index, token in enumerate(tokens) if token.may_split]
        if size != possible[-1]:
            self.fault(
                tokens[doubtful[0]].line,
                f"'10' comes {len(doubtful)} times, as a ten and as an Ace then a ten, "
                "and the length does not tell which is which; write T for ten and A for Ace",
                ambiguous=True,
            )
        split = doubtful[: size - len(tokens)]
        return [
            part
            for index, token in enumerate(tokens)
            for part in (token.halves() if index in split else [token])
        ]

    def refuse_doubtful_tens(self, tokens: Sequence[Token]) -> bool:
        """For runs of ranks whose length is not known. Says whether there were any."""
        doubtful = [token for token in tokens if token.may_split]
        for token in doubtful:
            message = f"'{token.text}' may be one card, or an Ace and another; write A, T, J, Q and K"
            self.fault(token.line, message, ambiguous=True)
        return bool(doubtful)

    def lay_out(self, tokens: Sequence[Token]) -> None:
        """Takes cards in deck order: the pyramid, then perhaps the rest."""
        self.in_progress |= any(token.rank == GONE for token in tokens)
        if len(tokens) <= PYRAMID_SIZE:
            tokens = self.settled(tokens, PYRAMID_SIZE)
        elif not self.in_progress:
            tokens = self.settled(tokens, DECK_SIZE)
        else:
            self.refuse_doubtful_tens(tokens[:PYRAMID_SIZE])
        self.pyramid, self.stock = list(tokens[:PYRAMID_SIZE]), list(tokens[PYRAMID_SIZE:]) or None
        if len(tokens) < PYRAMID_SIZE:
            self.miscounted_deck()

    def miscounted_deck(self) -> None:
        message = f"{counted(len(self.cards))} given, but a deck has {DECK_SIZE}"
        self.miscounted(self.cards, DECK_SIZE, self.line, message)
