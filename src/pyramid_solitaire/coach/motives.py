"""Simple reasons for and against a move. They rest on no card's place in the stock, so they never peek."""

from ..game import Card, Move, Position
from ..game.cards import KING, PAIR_TOTAL, rank_name
from ..game.places import ROW_OF, place_name
from ..solver.obstacles import can_meet, debt, places_of
from ..solver.reasons import plain_reason
from ..solver.wording import in_words, sentence


def motive(position: Position, move: Move) -> str | None:
    """Why this good move is good, in a sentence, where that is simple."""
    if not move.cards:
        return _why_draw(position)
    if move.cards[0].rank == KING:
        return "A King leaves alone, and removing one never loses a game."
    if position.play(move).is_won:
        return "This wins the game."
    for card, partner in (move.cards, move.cards[::-1]):
        if card in position.pyramid and _partners(position, card) == [partner]:
            return f"This is the last {rank_name(partner.rank)} that {_label(position, card)} can use."
    low, high = sorted(card.rank for card in move.cards)
    if all(card in position.pyramid for card in move.cards) and (owed := debt(position, low)) > 0:
        return (
            f"The stock and waste are short of {rank_name(low)}s and {rank_name(high)}s, "
            f"so {in_words(owed, 'such pair')} must be made inside the pyramid."
        )
    return None


def objection(position: Position, move: Move) -> str | None:
    """Why this move loses a winnable game, in a sentence, where that is simple."""
    reason = plain_reason(position.play(move))
    if reason is None:
        return None
    if reason.kind == "no-partner":
        card = reason.cards[0]
        return f"It takes the last {rank_name(PAIR_TOTAL - card.rank)} that {_label(position, card)} can use."
    if reason.kind == "stranded":
        return "It uses up pyramid cards that the stock needs as partners."
    return "It leaves pairs that must be made inside the pyramid and cannot all be."


def _why_draw(position: Position) -> str | None:
    pairs = [move for move in position.legal_moves() if move.cards]
    if not pairs:
        return "Nothing can be removed yet."
    for pair in pairs:
        if against := objection(position, pair):
            names = " and ".join(rank_name(card.rank) for card in pair.cards)
            return sentence(f"leave the {names} alone") + " " + against.replace("It", "That pair", 1)
    return None


def _partners(position: Position, card: Card) -> list[Card | None]:
    place, rank = position.pyramid.index(card), PAIR_TOTAL - card.rank
    inside = [
        position.pyramid[other] for other in places_of(position, rank) if can_meet(position, place, other)
    ]
    return [*inside, *(other for other in position.talon if other.rank == rank)]


def _label(position: Position, card: Card) -> str:
    place = position.pyramid.index(card)
    row = ROW_OF[place]
    has_twin = sum(ROW_OF[other] == row for other in places_of(position, card.rank)) > 1
    where = f"({place_name(place)})" if has_twin else f"in row {row + 1}"
    return f"the {rank_name(card.rank)} {where}"
