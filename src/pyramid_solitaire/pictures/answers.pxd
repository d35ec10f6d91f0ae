# The recogniser's one door. A host starts it, shows it frames, and may ask for the answer after any of them.
# A picture is a recording of one frame.

from libc.stdint cimport uint8_t
from libc.stdio cimport sprintf

from .deck cimport Card, Cards, gather
from .lattice cimport PLACES, holds, miss, size_of, x_of, y_of
from .network cimport load_network
from .pixels cimport ALIKE, MOST_PIXELS, MOST_SIDE, Thumb, difference, take_thumb
from .spots cimport Eyes, Spot, rank_of
from .table cimport FACE_DOWN, FOUND, NO_PYRAMID, Progress, Sweep, Table, count_weak, is_perfect, read_table
from .trip cimport Trip, follow, pass_time, start_trip

cdef struct Recogniser:
    Eyes eyes
    Sweep sweep
    Table table, fresh
    Trip trip
    Cards cards
    int width, height       # of the frame that the table was read from
    Thumb places[PLACES]    # the same
    Thumb searched          # the frame that was last searched for a pyramid
    float next_search
    int searches            # in a row that brought nothing
    char answer[1 << 13]    # 76 cards of at most 90 bytes


cdef inline void load(Recogniser *self, const uint8_t *weights) noexcept nogil:
    load_network(&self.eyes.namer, load_network(&self.eyes.finder, weights))


cdef inline void start(Recogniser *self) noexcept nogil:
    self.table.outcome, self.searches, self.trip.pile_count = NO_PYRAMID, -1, 0


cdef inline void take_place(Recogniser *self, int place, Thumb *thumb) noexcept nogil:
    cdef const Spot *card = &self.table.cards[place]
    cdef float reach = self.table.lattice.height
    take_thumb(&self.eyes.picture, card.x - reach, card.y - reach, 2 * reach, thumb)


cdef inline int changed_places(Recogniser *self) noexcept nogil:
    cdef Thumb thumb
    cdef int place, changed = 0
    for place in range(PLACES):
        take_place(self, place, &thumb)
        changed |= (difference(&thumb, &self.places[place]) > 3 * ALIKE) << place
    return changed


cdef inline bint is_same_deal(const Table *one, const Table *other) noexcept nogil:
    cdef int place, shared = one.shape & other.shape, same = 0
    for place in range(PLACES):
        same += holds(shared, place) and rank_of(&one.cards[place]) == rank_of(&other.cards[place])
    return 2 * same > size_of(shared)


cdef inline bint has_moved(const Table *one, const Table *other) noexcept nogil:
    cdef int last = PLACES - 1
    return max(
        miss(&one.lattice, &other.cards[0], x_of(&one.lattice, 0), y_of(&one.lattice, 0)),
        miss(&one.lattice, &other.cards[last], x_of(&one.lattice, last), y_of(&one.lattice, last)),
    ) > 1


cdef inline void adopt(Recogniser *self, float time, bint afresh) noexcept nogil:
    cdef int place
    self.table, self.searches = self.fresh, 0
    self.table.time = time
    self.width, self.height = self.eyes.picture.width, self.eyes.picture.height
    for place in range(PLACES):
        take_place(self, place, &self.places[place])
    if afresh:
        start_trip(&self.eyes, &self.trip, &self.table, &self.sweep.ranks)


cdef inline bint search(Recogniser *self, float time, bint in_view, Progress progress) noexcept nogil:
    """Reads the whole frame, if that is due, and says whether its pyramid is now the one to follow.

    A recording may begin in another app or with the cards being dealt, and end with the game sliding away.
    """
    cdef const Table *old = &self.table
    cdef const Table *new = &self.fresh
    cdef Thumb thumb
    if self.searches >= 0 and time < self.next_search:
        return False
    take_thumb(&self.eyes.picture, 0, 0, max(self.eyes.picture.width, self.eyes.picture.height), &thumb)
    if self.searches >= 0 and difference(&thumb, &self.searched) < ALIKE // 4:
        return False
    self.searched = thumb
    self.searches += 1
    self.next_search = time + min(0.4 + 0.1 * self.searches, 2)
    read_table(&self.eyes, &self.fresh, &self.sweep, progress)
    if new.outcome != FOUND:
        self.table.outcome = max(old.outcome, new.outcome)
        return False
    if old.outcome != FOUND:
        adopt(self, time, True)
        return True
    gather(old, &self.trip, &self.cards)
    cdef bint begun = self.cards.stock > 0, same = is_same_deal(old, new)
    cdef int gained = size_of(new.shape) - size_of(old.shape)
    if self.cards.complete or gained < 0 and (begun or same) or same and begun and has_moved(old, new):
        return False
    if same and in_view and not gained and count_weak(new) >= count_weak(old):
        return False
    adopt(self, time, not same or not begun or gained > 2)
    return True


cdef inline bint see(
    Recogniser *self, const uint8_t *rgba, int width, int height, float time, Progress progress
) noexcept nogil:
    """False, and nothing is done, unless the frame's size is within the limits."""
    cdef int changed = 0
    cdef bint in_view = False
    if not (0 < width <= MOST_SIDE and 0 < height <= MOST_SIDE and width * height <= MOST_PIXELS):
        return False
    self.eyes.picture.rgba, self.eyes.picture.width, self.eyes.picture.height = rgba, width, height
    if self.table.outcome == FOUND:
        pass_time(&self.trip, time)
        changed = changed_places(self)
        in_view = 2 * size_of(changed & self.table.shape) < size_of(self.table.shape)
    if not in_view or changed and not is_perfect(&self.table):
        in_view |= search(self, time, in_view, progress)
    if in_view:
        follow(&self.eyes, &self.trip, &self.table)
    return True


cdef inline int whole(float value) noexcept nogil:
    return <int>min(max(value, <float>0) + 0.5, 1e9)


cdef inline const char *flag(bint value) noexcept nogil:
    return <const char *>b"true" if value else <const char *>b"false"


cdef inline char *put_cards(char *out, const char *key, const Card *cards, int count) noexcept nogil:
    cdef const char *letters = b"A23456789TJQK"
    cdef const Card *card
    cdef float side
    cdef int index
    out += sprintf(out, b',"%s":[', key)
    for index in range(count):
        card = &cards[index]
        side = 1.3 * card.spot.height
        out += sprintf(out, b',{"rank":' if index else b'{"rank":')
        out += sprintf(out, b"null") if card.rank < 0 else sprintf(out, b'"%c"', letters[card.rank])
        out += sprintf(
            out, b',"doubtful":%s,"box":[%d,%d,%d,%d],"ms":%d}', flag(card.doubtful), whole(card.spot.x - side / 2),
            whole(card.spot.y - side / 2), whole(side), whole(side), whole(1000 * card.time),
        )
    return out + sprintf(out, b"]")


cdef inline int answer(Recogniser *self) noexcept nogil:
    """Writes what has been seen so far as JSON, and gives its length. recogniser.js describes it."""
    cdef const Table *table = &self.table
    cdef Cards *cards = &self.cards
    cdef char *out = self.answer
    if table.outcome != FOUND:
        return sprintf(out, b'{"refusal":"face-down"}' if table.outcome == FACE_DOWN else b'{"refusal":"no-pyramid"}')
    gather(table, &self.trip, cards)
    out += sprintf(
        out, b'{"width":%d,"height":%d,"ms":%d,"pitch":%d,"drop":%d,"complete":%s', self.width, self.height,
        whole(1000 * table.time), whole(table.lattice.pitch), whole(table.lattice.drop), flag(cards.complete),
    )
    out = put_cards(out, b"pyramid", cards.at, PLACES)
    out = put_cards(out, b"stock", &cards.at[<int>PLACES], cards.stock)
    out = put_cards(out, b"beside", &cards.at[PLACES + cards.stock], table.beside.count)
    return out + sprintf(out, b"}") - self.answer
