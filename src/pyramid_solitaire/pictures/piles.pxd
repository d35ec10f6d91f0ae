# What one place outside the pyramid shows during a recording, and the cards that this amounts to.
#
# A view is one look that the place has had, and a visit is a time for which it kept that look. Most views are of
# cards in flight. A card is told from another of its rank by its pixels, and so is known when it comes round again.

from libc.math cimport INFINITY

from .pixels cimport ALIKE, Thumb, difference, take_thumb
from .spots cimport NOTHING, Eyes, Spot, clarity, is_sure, legible, look, rank_of, study

cdef enum:
    MOST_VIEWS = 160
    MOST_VISITS = 1024
    MOST_SEEN = 64
    NO_LIKENESS = 256

cdef struct View:
    Thumb thumb
    float dwell     # seconds for which it has shown a card

cdef struct Visit:
    int view        # or -1, once that has been forgotten
    Spot spot
    float start, dwell
    bint studied

cdef struct Pile:
    Spot spot
    float left, top, side   # the square that is watched
    float dwell             # seconds for which it has shown a card
    int view_count, visit_count
    View views[MOST_VIEWS]
    Visit visits[MOST_VISITS]

cdef struct Run:
    # Visits in a row that show one rank.
    int stop, longest
    float dwell

cdef struct Seen:
    Spot spot
    const Thumb *thumb
    float start, dwell

cdef struct Sequence:
    int count
    bint uncertain      # of its order
    float redealt       # when the first card came after a redeal, or infinity
    Seen cards[MOST_SEEN]


cdef inline bint shows_card(const Visit *visit) noexcept nogil:
    return visit.view >= 0 and legible(&visit.spot) > 0.5


cdef inline void wait(Pile *pile, float seconds) noexcept nogil:
    if not pile.visit_count:
        return
    cdef Visit *visit = &pile.visits[pile.visit_count - 1]
    visit.dwell += seconds
    pile.views[visit.view].dwell += seconds * shows_card(visit)
    pile.dwell += seconds * shows_card(visit)


cdef inline int free_view(Pile *pile) noexcept nogil:
    cdef int index, briefest = 0
    if pile.view_count < MOST_VIEWS:
        pile.view_count += 1
        return pile.view_count - 1
    for index in range(MOST_VIEWS):
        if pile.views[index].dwell < pile.views[briefest].dwell:
            briefest = index
    for index in range(pile.visit_count):
        if pile.visits[index].view == briefest:
            pile.visits[index].view = -1
    return briefest


cdef inline Spot look_at_pile(Eyes *eyes, const Spot *first) noexcept nogil:
    """Where its first card's rank was, then to each side, as a ten is often centred apart from the other ranks."""
    cdef Spot spot = look(eyes, first.x, first.y, first.height), aside
    cdef int side
    for side in range(-1, 2, 2):
        if not is_sure(clarity(&spot)):
            aside = look(eyes, first.x + 0.45 * side * first.height, first.y, first.height)
            if clarity(&aside) > max(clarity(&spot), <float>0.5):
                spot = aside
    return spot


cdef inline void watch(Eyes *eyes, Pile *pile, float time) noexcept nogil:
    cdef Thumb thumb
    cdef int index, view = -1
    take_thumb(&eyes.picture, pile.left, pile.top, pile.side, &thumb)
    cdef Visit *last = &pile.visits[max(pile.visit_count - 1, 0)]
    if pile.visit_count and difference(&thumb, &pile.views[last.view].thumb) < ALIKE:
        if not last.studied and last.spot.chance[<int>NOTHING] < 0.98:     # It is at rest, so is worth the time.
            last.spot, last.studied = study(eyes, last.spot.x, last.spot.y, last.spot.height), True
        return
    if pile.visit_count == MOST_VISITS:
        return
    for index in range(pile.view_count):
        if difference(&thumb, &pile.views[index].thumb) < ALIKE:
            view = index
    if view < 0:
        view = free_view(pile)
        pile.views[view].thumb, pile.views[view].dwell = thumb, 0
    pile.visits[pile.visit_count] = Visit(view, look_at_pile(eyes, &pile.spot), time, 0, False)
    pile.visit_count += 1


cdef inline bint was_in_flight(const Pile *pile) noexcept nogil:
    """Whether it is no pile at all, as its one card has gone without resting."""
    return pile.dwell < 0.09 and not shows_card(&pile.visits[pile.visit_count - 1])


cdef inline float dwell_of(const Pile *pile, int index) noexcept nogil:
    """The last look is taken to stay."""
    return pile.visits[index].dwell + (1 if index == pile.visit_count - 1 else 0)


cdef inline Run run_from(const Pile *pile, int first) noexcept nogil:
    cdef Run run = Run(first + 1, first, dwell_of(pile, first))
    while (
        run.stop < pile.visit_count
        and shows_card(&pile.visits[first])
        and shows_card(&pile.visits[run.stop])
        and rank_of(&pile.visits[run.stop].spot) == rank_of(&pile.visits[first].spot)
    ):
        run.dwell += dwell_of(pile, run.stop)
        if dwell_of(pile, run.stop) > dwell_of(pile, run.longest):
            run.longest = run.stop
        run.stop += 1
    return run


cdef inline float usual_dwell(const Pile *pile, bint of_one_look) noexcept nogil:
    """Of a run, or of its longest look. It is weighted by time, so that passing misreadings count for little."""
    cdef float total = 0, squares = 0, dwell
    cdef int index = 0
    cdef Run run
    while index < pile.visit_count:
        run = run_from(pile, index)
        dwell = min(dwell_of(pile, run.longest) if of_one_look else run.dwell, <float>0.3)
        dwell *= shows_card(&pile.visits[index])
        total, squares, index = total + dwell, squares + dwell * dwell, run.stop
    return squares / max(total, <float>0.001)


cdef inline int likeness(const Sequence *sequence, int count, const Seen *card) noexcept nogil:
    """Its difference from the most similar of the first so many cards that have its rank."""
    cdef int index, least = NO_LIKENESS
    for index in range(count):
        if rank_of(&sequence.cards[index].spot) == rank_of(&card.spot):
            least = min(least, difference(sequence.cards[index].thumb, card.thumb))
    return least


cdef inline bint add_if_new(const Pile *pile, int index, Sequence *sequence) noexcept nogil:
    cdef const Visit *visit = &pile.visits[index]
    cdef Seen card = Seen(visit.spot, &pile.views[visit.view].thumb, visit.start, dwell_of(pile, index))
    if sequence.count == MOST_SEEN or likeness(sequence, sequence.count, &card) < ALIKE:
        return False
    sequence.cards[sequence.count] = card
    sequence.count += 1
    return True


cdef inline void list_cards(const Pile *pile, Sequence *sequence) noexcept nogil:
    """The different cards that came to rest here, in the order of their first coming."""
    cdef float enough = 0.38 * usual_dwell(pile, False), still = max(0.5 * usual_dwell(pile, True), 0.06)
    cdef float empty = 0, all_empty = 0, most_empty = 0
    cdef int index, first = 0
    cdef Run run
    sequence.count, sequence.uncertain = 0, False
    while first < pile.visit_count:
        run = run_from(pile, first)
        if not shows_card(&pile.visits[first]):
            empty += run.dwell * (sequence.count > 0 and pile.visits[first].spot.chance[<int>NOTHING] > 0.5)
        elif run.dwell >= enough:
            for index in range(first, run.stop):
                if (index == run.longest or dwell_of(pile, index) >= still) and add_if_new(pile, index, sequence):
                    if empty > most_empty:
                        most_empty, sequence.redealt = empty, pile.visits[index].start
                    all_empty, empty = all_empty + empty, 0
        first = run.stop
    # A redeal leaves the place empty for a while. But some games clear it for every card.
    if most_empty <= 0.15 + 2 * all_empty / max(sequence.count, 1):
        sequence.redealt = INFINITY
