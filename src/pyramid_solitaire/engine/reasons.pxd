# Why a position is lost, in facts that a player can check against the cards.

from libc.stdint cimport int64_t

from .bits cimport Cards, cone, count_of_rank, first, highest, lowest
from .decide cimport decide
from .facts cimport (Answer, begin, begin_list, either, end, end_list, put_card, put_each_name, put_fact, put_flag,
                     put_number, put_piles, put_rank, put_rank_and_place, put_text)
from .layout cimport (KING, MOST_REDEALS, NO_DEBTS, UNLIMITED, Debts, Layout, State, debt, one_pair, only_owed_pairs,
                      start_of)
from .moves cimport is_stuck
from .open_stock cimport NO_PLAN, find_plan
from .workspace cimport FOUND, Workspace

# Proofs of loss that hold whatever the order of the stock.
cdef enum:
    NO_PROOF = 0
    NO_PARTNER = 1
    BLOCKED_PAIRS = 2
    STRANDED = 3

cdef enum:
    # Longer lists are more than anyone checks. Without suits each name is long, so fewer fit.
    MOST_PAIRS_SHOWN = 6
    MOST_CIRCLES_SHOWN = 3
    MOST_PAIRS = 16

cdef struct Pair:
    Cards low
    Cards high

cdef struct Pairs:
    int count
    Pair items[MOST_PAIRS]

# Circles of pairs that each lie under the next. Every way to pay the blocked families' debts holds one.
cdef struct Circles:
    int wanted
    int count
    Pairs found[MOST_CIRCLES_SHOWN + 1]


cdef inline Cards on_top_of(Cards card) noexcept nogil:
    return cone(card) ^ card


cdef inline Cards possible_partners(const Layout *layout, Cards card) noexcept nogil:
    """The pyramid cards that this one could ever be paired with."""
    cdef Cards other, upper, lower, found = 0, rest = layout.in_pyramid[13 - layout.rank[lowest(card)]]
    while rest:
        other = first(rest)
        rest ^= other
        upper, lower = min(card, other), max(card, other)
        if not lower & cone(upper) or (layout.rules.overlap and lower & (upper << 7 | upper << 8)):
            found |= other
    return found


cdef inline Cards partnerless(const Layout *layout) noexcept nogil:
    """The first pyramid card that can never be removed, if any."""
    cdef Cards rest = layout.pyramid & ~layout.in_pyramid[KING]
    while rest and (layout.in_talon[13 - layout.rank[lowest(rest)]] or possible_partners(layout, first(rest))):
        rest &= rest - 1
    return first(rest)


cdef inline int stranded_family(const Layout *layout) noexcept nogil:
    cdef int family
    for family in range(1, 7 if only_owed_pairs(layout) else 0):
        if debt(layout.debts, family) < 0:
            return family
    return 0


cdef inline int plain_proof(const Layout *layout) noexcept nogil:
    if partnerless(layout):
        return NO_PARTNER
    if find_plan(layout, layout.pyramid, layout.debts, 1) == NO_PLAN:
        return BLOCKED_PAIRS
    return STRANDED if stranded_family(layout) else NO_PROOF


cdef inline void begin_cards(Answer *out) noexcept nogil:
    """Goes on from what a reason says to the cards that it is about."""
    end_list(out)
    begin_list(out, b"cards")


cdef inline void put_name(Answer *out, const char *key, const Layout *layout, Cards card) noexcept nogil:
    if out.suits:
        put_card(out, key, card)
    else:
        begin(out, key, b"card-by-place")
        put_rank_and_place(out, layout, card)
        end(out)


cdef inline void put_name_list(Answer *out, const char *key, const Layout *layout, Cards cards) noexcept nogil:
    begin_list(out, key)
    while cards:
        put_name(out, NULL, layout, first(cards))
        cards &= cards - 1
    end_list(out)


cdef inline void put_no_partner(Answer *out, const Layout *layout) noexcept nogil:
    cdef Cards card = partnerless(layout)
    cdef int partner = 13 - layout.rank[lowest(card)]
    cdef Cards on_top = layout.in_pyramid[partner] & cone(card), under = layout.in_pyramid[partner] ^ on_top
    begin(out, NULL, b"never-removed")
    put_flag(out, b"suits", out.suits)
    put_card(out, b"card", card)
    put_rank_and_place(out, layout, card)
    end(out)
    begin(out, NULL, either(
        not under, b"partners-on-top", either(not on_top, b"partners-under", b"partners-on-top-and-under")
    ))
    put_rank(out, b"partner", partner)
    put_piles(out, layout)
    if on_top:
        put_name_list(out, b"top", layout, on_top)
    if under:
        put_name_list(out, b"under", layout, under)
    end(out)
    if layout.rules.overlap:
        put_fact(out, NULL, b"overlap-no-help")
    begin_cards(out)
    put_each_name(out, card, 0)
    put_each_name(out, layout.in_pyramid[partner], 0)


cdef inline bint has_family(int families, int family) noexcept nogil:
    """The first family is the highest bit, so that counting down gives sets in alphabetical order."""
    return families >> 6 - family & 1


cdef inline int blocked_families(const Layout *layout) noexcept nogil:
    """The fewest families whose debts cannot all be paid, even if the others stand aside."""
    cdef int size, families, family, count
    cdef Debts debts
    for size in range(1, 7):
        for families in range(63, 0, -1):
            debts, count = NO_DEBTS, 0
            for family in range(1, 7):
                if has_family(families, family):
                    debts += debt(layout.debts, family) * one_pair(family)
                    count += 1
            if count == size and find_plan(layout, layout.pyramid, debts, 1) == NO_PLAN:
                return families
    return 0


cdef inline Pairs possible_pairs(const Layout *layout, int family) noexcept nogil:
    cdef Pairs pairs
    cdef Cards highs, lows = layout.in_pyramid[family]
    pairs.count = 0
    while lows:
        highs = possible_partners(layout, first(lows))
        while highs:
            pairs.items[pairs.count] = Pair(first(lows), first(highs))
            pairs.count += 1
            highs &= highs - 1
        lows &= lows - 1
    return pairs


cdef inline bint holds(const Pairs *pairs, Pair pair) noexcept nogil:
    cdef int index
    for index in range(pairs.count):
        if pairs.items[index].low == pair.low and pairs.items[index].high == pair.high:
            return True
    return False


cdef inline bint lies_under(Pair pair, Pair other) noexcept nogil:
    return (on_top_of(pair.low) | on_top_of(pair.high)) & (other.low | other.high) != 0


cdef inline bint close_circle(Pairs *path, const Pairs *pairs) noexcept nogil:
    cdef Pair tip = path.items[path.count - 1]
    cdef int index
    if path.count > 1 and lies_under(tip, path.items[0]):
        return True
    for index in range(pairs.count):
        if not holds(path, pairs.items[index]) and lies_under(tip, pairs.items[index]):
            path.items[path.count] = pairs.items[index]
            path.count += 1
            if close_circle(path, pairs):
                return True
            path.count -= 1
    return False


cdef inline bint ends_in_a_circle(Circles *circles, const Pairs *chosen) noexcept nogil:
    """Whether these pairs hold a circle that is known, or a new one through the last, which is then noted."""
    cdef Pairs *circle
    cdef int number, index
    for number in range(circles.count):
        circle, index = &circles.found[number], 0
        while index < circle.count and holds(chosen, circle.items[index]):
            index += 1
        if index == circle.count:
            return True
    circle = &circles.found[circles.count]
    circle.count, circle.items[0] = 1, chosen.items[chosen.count - 1]
    if not close_circle(circle, chosen):
        return False
    circles.count += 1
    return True


cdef inline void find_circles(
    Circles *circles, const Layout *layout, int families, Pairs *chosen, Cards used, int family, int paid, int start
) noexcept nogil:
    """Tries each way to go on paying the debts, from this family's pair number `start`."""
    while family <= 6 and (not has_family(families, family) or paid >= debt(layout.debts, family)):
        family, paid, start = family + 1, 0, 0
    if family > 6:
        return
    cdef Pairs options = possible_pairs(layout, family)
    cdef Cards cards
    cdef int index
    for index in range(start, options.count):
        cards = options.items[index].low | options.items[index].high
        if circles.count < circles.wanted and not cards & used:
            chosen.items[chosen.count] = options.items[index]
            chosen.count += 1
            if not ends_in_a_circle(circles, chosen):
                find_circles(circles, layout, families, chosen, used | cards, family, paid + 1, index + 1)
            chosen.count -= 1


cdef inline void put_pairs(Answer *out, const Layout *layout, const Pairs *pairs) noexcept nogil:
    cdef int index
    begin_list(out, b"pairs")
    for index in range(pairs.count):
        begin(out, NULL, either(out.suits, b"pair", b"pair-by-place"))
        put_name(out, b"low", layout, pairs.items[index].low)
        put_name(out, b"high", layout, pairs.items[index].high)
        end(out)
    end_list(out)


cdef inline void put_circle(Answer *out, const Layout *layout, const Pairs *circle, const char *order) noexcept nogil:
    cdef Pair pair, other
    cdef Cards card
    cdef int index
    begin(out, NULL, either(out.suits, b"circle", b"circle-by-place"))
    if out.suits:
        put_text(out, b"order", order)
        put_pairs(out, layout, circle)
    begin_list(out, b"links")
    for index in range(circle.count):
        pair, other = circle.items[index], circle.items[(index + 1) % circle.count]
        card = pair.low if on_top_of(pair.low) & (other.low | other.high) else pair.high
        begin(out, NULL, b"lies-under")
        put_name(out, b"card", layout, card)
        put_name(out, b"cover", layout, on_top_of(card) & other.low or other.high)
        end(out)
    end_list(out)
    end(out)


cdef inline void put_family(Answer *out, const Layout *layout, int family) noexcept nogil:
    """Its ranks, how many of the low one the pyramid holds, and how many of the high one are outside it."""
    put_rank(out, b"low", family)
    put_rank(out, b"high", 13 - family)
    put_number(out, b"inside", count_of_rank(layout.in_pyramid[family]))
    put_number(out, b"outside", count_of_rank(layout.in_talon[13 - family]))


cdef inline void put_debt(Answer *out, const Layout *layout, int family, bint list_every_pair) noexcept nogil:
    cdef Pairs pairs = possible_pairs(layout, family)
    begin(out, NULL, b"debt")
    put_number(out, b"count", debt(layout.debts, family))
    put_family(out, layout, family)
    put_piles(out, layout)
    end(out)
    if not pairs.count:
        begin(out, NULL, b"none-can-meet")
        put_name_list(out, b"lows", layout, layout.in_pyramid[family])
        put_name_list(out, b"highs", layout, layout.in_pyramid[13 - family])
        end(out)
    elif list_every_pair or pairs.count <= (MOST_PAIRS_SHOWN if out.suits else MOST_PAIRS_SHOWN // 2):
        begin(out, NULL, b"only-these-meet")
        put_pairs(out, layout, &pairs)
        end(out)


cdef inline void put_blocked_pairs(Answer *out, const Layout *layout) noexcept nogil:
    cdef int family, index, families = blocked_families(layout), shown = MOST_CIRCLES_SHOWN if out.suits else 1
    cdef Circles circles
    cdef Pairs chosen
    circles.wanted, circles.count, chosen.count = shown + 1, 0, 0
    find_circles(&circles, layout, families, &chosen, 0, 1, 0, 0)
    for family in range(1, 7):
        if has_family(families, family):
            put_debt(out, layout, family, not circles.count)
    if circles.count:
        put_fact(out, NULL, either(circles.count > shown, b"some-circles", b"circles"))
        shown = min(shown, circles.count)
        for index in range(shown):
            put_circle(out, layout, &circles.found[index], either(
                index == shown - 1, either(index, b"last", b"only"), either(index, b"middle", b"first")
            ))
    elif possible_pairs(layout, 6 - highest(families)).count:
        put_fact(out, NULL, b"too-few")
    begin_cards(out)
    for family in range(1, 7):
        if has_family(families, family):
            put_each_name(out, layout.in_pyramid[family], 0)
            put_each_name(out, layout.in_pyramid[13 - family], 0)


cdef inline void put_stranded(Answer *out, const Layout *layout) noexcept nogil:
    cdef int family = stranded_family(layout)
    put_fact(out, NULL, b"stock-needs-partners")
    begin(out, NULL, b"stranded")
    put_family(out, layout, family)
    end(out)
    begin_cards(out)
    put_each_name(out, 0, layout.in_talon[13 - family])


cdef inline int redeals_lacking(Workspace *work, const Layout *lost, int64_t budget) noexcept nogil:
    """How many more would win: UNLIMITED if no number that rules allow is shown to, and 0 if none is."""
    cdef Layout layout = lost[0]
    cdef int redeals, left = lost.rules.redeals
    if left == UNLIMITED or not lost.talon & ~lost.rules.reserve:
        return 0
    budget = max(1, budget // (MOST_REDEALS + 1 - left))
    layout.rules.redeals = UNLIMITED
    if decide(work, &layout, budget, NULL) != FOUND:
        return 0
    for redeals in range(left + 1, MOST_REDEALS + 1):
        layout.rules.redeals = redeals
        if decide(work, &layout, budget, NULL) == FOUND:
            return redeals - left
    return UNLIMITED


cdef inline void put_by_search(Answer *out, Workspace *work, const Layout *layout, int64_t budget) noexcept nogil:
    cdef State start = start_of(layout)
    cdef int more = redeals_lacking(work, layout, budget)
    cdef bint stuck = is_stuck(layout, &start)
    begin(out, b"reason", either(stuck, b"stuck", either(more != 0, b"redeals", b"search")))
    begin_list(out, b"says")
    if stuck:
        put_fact(out, NULL, either(layout.rules.reserve == 0xFFFFFF, b"stuck-without-stock", b"stuck"))
    if more:
        begin(out, NULL, either(more == UNLIMITED, b"needs-unlimited-redeals", b"needs-redeals"))
        put_number(out, b"count", max(0, more))
        end(out)
    if not stuck:
        put_fact(out, NULL, either(more != 0, b"by-search-with-these-redeals", b"by-search"))
    begin_cards(out)


cdef inline void put_reason(Answer *out, Workspace *work, const Layout *lost, int64_t budget) noexcept nogil:
    """`reason`: the plainest `kind`, what it `says`, and the `cards` that it is about.

    The budget is for the searches that ask whether more redeals would help.
    """
    cdef int proof = plain_proof(lost)
    if proof == NO_PROOF:
        put_by_search(out, work, lost, budget)
    else:
        begin(out, b"reason", either(
            proof == NO_PARTNER, b"no-partner", either(proof == STRANDED, b"stranded", b"blocked-pairs")
        ))
        begin_list(out, b"says")
        if proof == NO_PARTNER:
            put_no_partner(out, lost)
        elif proof == STRANDED:
            put_stranded(out, lost)
        else:
            put_blocked_pairs(out, lost)
    end_list(out)
    end(out)
