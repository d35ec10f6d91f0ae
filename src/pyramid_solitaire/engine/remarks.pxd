# Simple reasons for and against a move. They rest on no card's place in the stock, so they never peek.

from .bits cimport Cards, count_of_rank, first, lowest
from .facts cimport (Answer, begin, begin_list, either, end, end_list, put_fact, put_flag, put_number, put_piles,
                     put_rank, put_rank_and_place, put_text)
from .layout cimport KING, Layout, State, debt, family_of, is_won, layout_at, start_of
from .moves cimport Move, Moves, after_move, is_removal, list_moves, rank_of
from .reasons cimport BLOCKED_PAIRS, NO_PARTNER, NO_PROOF, partnerless, plain_proof, possible_partners


cdef inline void put_last_partner(Answer *out, const Layout *layout, Cards card) noexcept nogil:
    cdef int rank = layout.rank[lowest(card)], row = lowest(card) // 7
    put_rank(out, b"partner", 13 - rank)
    put_rank_and_place(out, layout, card)
    put_flag(out, b"twin", count_of_rank(layout.in_pyramid[rank] >> 7 * row & 127) > 1)


cdef inline bint say_objection(Answer *out, const Layout *layout, Move move, const char *subject) noexcept nogil:
    cdef State start = start_of(layout), state = after_move(layout, &start, move)
    cdef Layout after = layout_at(layout, &state)
    cdef int proof = plain_proof(&after)
    if proof == NO_PROOF:
        return False
    begin(out, NULL, either(
        proof == NO_PARTNER, b"takes-last-partner", either(proof == BLOCKED_PAIRS, b"blocks-pairs", b"strands")
    ))
    put_text(out, b"subject", subject)
    if proof == NO_PARTNER:
        put_last_partner(out, layout, partnerless(&after))
    end(out)
    return True


cdef inline bint say_why_draw(Answer *out, const Layout *layout) noexcept nogil:
    cdef State start = start_of(layout)
    cdef Moves moves
    cdef int index, rank, mark = out.length
    list_moves(&moves, layout, &start)
    if moves.count == 1:
        put_fact(out, NULL, b"nothing-to-remove")
        return True
    for index in range(moves.count - 1):
        rank = rank_of(layout, moves.items[index])
        if rank != KING:
            begin(out, NULL, b"leave-alone")
            put_rank(out, b"first", rank)
            put_rank(out, b"second", 13 - rank)
            end(out)
            if say_objection(out, layout, moves.items[index], b"pair"):
                return True
            out.length = mark
    return False


cdef inline bint say_merit(Answer *out, const Layout *layout, Move move) noexcept nogil:
    if not is_removal(move):
        return say_why_draw(out, layout)
    cdef State start = start_of(layout), after = after_move(layout, &start, move)
    cdef int partner, rank = rank_of(layout, move), family = family_of(rank)
    cdef Cards cards = move.cards
    if rank == KING:
        put_fact(out, NULL, either(layout.rules.draw == 1, b"king-never-loses", b"king"))
        return True
    if is_won(layout, &after):
        put_fact(out, NULL, b"wins")
        return True
    while cards:
        partner = 13 - layout.rank[lowest(cards)]
        if count_of_rank(possible_partners(layout, first(cards))) + count_of_rank(layout.in_talon[partner]) == 1:
            begin(out, NULL, b"last-partner")
            put_last_partner(out, layout, first(cards))
            end(out)
            return True
        cards &= cards - 1
    if move.taken or debt(layout.debts, family) <= 0:
        return False
    begin(out, NULL, b"pays-a-debt")
    put_piles(out, layout)
    put_rank(out, b"low", family)
    put_rank(out, b"high", 13 - family)
    put_number(out, b"count", debt(layout.debts, family))
    end(out)
    return True


cdef inline void put_remark(Answer *out, const Layout *layout, Move move, bint is_good) noexcept nogil:
    """`reason`, if a simple one `says` why this move is good, or why it loses a winnable game."""
    cdef int mark = out.length
    begin(out, b"reason", NULL)
    begin_list(out, b"says")
    if say_merit(out, layout, move) if is_good else say_objection(out, layout, move, b"move"):
        end_list(out)
        end(out)
    else:
        out.length = mark
