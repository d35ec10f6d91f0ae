# Many games, a move at a time, for env/. It is part of native.pyx, as the page has no use for it.
#
# env/encoding.py says what actions and observations are, and a test holds these to it.

from cpython.bytearray cimport PyByteArray_AS_STRING, PyByteArray_FromStringAndSize
from libc.string cimport memcpy, memset

from .bits cimport SPOTS, Cards, Talon, bit, highest, lowest, talon_count
from .layout cimport PYRAMID_SIZE, TALON_SIZE, UNLIMITED, State, is_won, layout_at, start_of
from .moves cimport MOST_MOVES, Move, Moves, face_down, is_removal, is_stuck, list_moves, play, rank_of, stock_of
from .prizes cimport Prizes, earned, score_prizes
from .questions cimport Game, rank_named, read_game
from .shuffle cimport shuffle, splitmix64
from .winning cimport Judged, judge_moves
from .workspace cimport FOUND

cdef enum:
    DRAW_ACTION = 0
    REDEAL_ACTION = 1
    FIRST_KING_ACTION = 2
    FIRST_PAIR_ACTION = 6
    ACTIONS = 102

cdef enum:
    RESERVE_AT = 28
    STOCK_AT = 52
    WASTE_AT = 76
    REDEALS_AT = 100
    OBSERVED = 101
    UNSEEN_CARD = 53
    UNLIMITED_REDEALS = 10

cdef struct Episode:
    Layout layout
    State state
    Talon unseen                       # always the end of the stock
    uint8_t pyramid[PYRAMID_SIZE]      # cards from 1 to 52, or 0 once gone
    uint8_t talon[TALON_SIZE]
    uint8_t bit_of[DECK_SIZE]          # of each card: its spot, or SPOTS more than its index in the talon
    uint64_t random                    # chooses the deals to come
    int64_t deal, steps, score
    int points                         # of the last step
    bint has_just_won, was_illegal, is_over
    bint is_judged                     # whether `winning` is of this position
    bint is_lost                       # known to be, which spares every later search
    bint must_turn                     # no removal is at hand, but turning is known to reach one
    int action_count
    uint8_t actions[MOST_MOVES]        # the legal ones
    uint8_t winning[ACTIONS]


cdef inline int place_of(int spot) noexcept nogil:
    cdef int row = spot // 7
    return row * (row + 1) // 2 + spot - 7 * row


cdef inline int action_of(const Episode *episode, Move move) noexcept nogil:
    cdef int one, other
    if not is_removal(move):
        return DRAW_ACTION if stock_of(&episode.layout, &episode.state) else REDEAL_ACTION
    # From 0, and both the same for a King.
    one = (episode.pyramid[place_of(lowest(move.cards))] if move.cards else episode.talon[lowest(move.taken)]) - 1
    other = (episode.talon[highest(move.taken)] if move.taken else episode.pyramid[place_of(highest(move.cards))]) - 1
    if one == other:
        return FIRST_KING_ACTION + one // 13
    if one % 13 > other % 13:
        one, other = other, one
    return FIRST_PAIR_ACTION + 16 * (one % 13) + 4 * (one // 13) + other // 13


cdef inline Move card_at(int index) noexcept nogil:
    return Move(bit(index), 0) if index < SPOTS else Move(0, <Talon>bit(index - SPOTS))


cdef inline Move move_of(const Episode *episode, int action) noexcept nogil:
    cdef int low, high, pair = action - FIRST_PAIR_ACTION
    if action < FIRST_KING_ACTION:
        return Move(0, 0)
    if action < FIRST_PAIR_ACTION:
        low = high = 13 * (action - FIRST_KING_ACTION) + 12
    else:
        low, high = 13 * (pair // 4 % 4) + pair // 16, 13 * (pair % 4) + 11 - pair // 16
    cdef Move one = card_at(episode.bit_of[low]), other = card_at(episode.bit_of[high])
    return Move(one.cards | other.cards, one.taken | other.taken)


cdef inline void look_around(Episode *episode) noexcept nogil:
    cdef Moves legal
    cdef int index
    episode.unseen &= face_down(&episode.layout, &episode.state)
    list_moves(&legal, &episode.layout, &episode.state)
    episode.action_count, episode.is_over, episode.is_judged = legal.count, not legal.count, False
    for index in range(legal.count):
        episode.actions[index] = action_of(episode, legal.items[index])
    if not legal.count or is_removal(legal.items[0]):
        episode.must_turn = False
    # To end a game that is stuck while some cards are unseen would tell of their order.
    elif not episode.unseen and not episode.must_turn:
        episode.is_over = is_stuck(&episode.layout, &episode.state)
        episode.must_turn = not episode.is_over


cdef inline void begin_episode(Episode *episode, const uint8_t *cards, int unseen) noexcept nogil:
    """Its layout is ready. At most so many cards at the end of the stock are unseen."""
    cdef int place, row = 0
    for place in range(DECK_SIZE):
        row += place == (row + 1) * (row + 2) // 2
        if cards[place]:
            episode.bit_of[cards[place] - 1] = (
                7 * row + place - row * (row + 1) // 2 if place < PYRAMID_SIZE else SPOTS + place - PYRAMID_SIZE
            )
    memcpy(episode.pyramid, cards, PYRAMID_SIZE)
    memcpy(episode.talon, cards + PYRAMID_SIZE, TALON_SIZE)
    episode.state = start_of(&episode.layout)
    episode.unseen = face_down(&episode.layout, &episode.state)
    while talon_count(episode.unseen) > unseen:
        episode.unseen &= episode.unseen - 1
    episode.steps = episode.score = episode.points = 0
    episode.has_just_won = episode.was_illegal = episode.is_lost = episode.must_turn = False
    look_around(episode)


cdef inline void deal_episode(Episode *episode, Switches rules, uint64_t deal) noexcept nogil:
    """Deal 0 is the next of its own."""
    cdef uint8_t cards[DECK_SIZE]
    cdef uint8_t ranks[DECK_SIZE]
    cdef int index
    while not deal:
        deal = splitmix64(&episode.random) >> 11
    episode.deal = deal
    for index in range(DECK_SIZE):
        cards[index] = index + 1
    shuffle(cards, DECK_SIZE, &deal)
    for index in range(DECK_SIZE):
        ranks[index] = (cards[index] - 1) % 13 + 1
    episode.layout.rules = rules
    lay_out(&episode.layout, ranks)
    begin_episode(episode, cards, TALON_SIZE)


cdef inline void act(Episode *episode, const Prizes *prizes, int action) noexcept nogil:
    cdef Cards before = episode.state.pyramid
    cdef int index = 0
    while index < episode.action_count and episode.actions[index] != action:
        index += 1
    episode.steps += 1
    episode.points, episode.has_just_won, episode.was_illegal = 0, False, index == episode.action_count
    if episode.was_illegal:
        return
    cdef Move move = move_of(episode, action)
    play(&episode.layout, &episode.state, move)
    if is_removal(move):
        episode.points = earned(prizes, rank_of(&episode.layout, move), before, episode.state.pyramid)
        episode.score += episode.points
        episode.has_just_won = is_won(&episode.layout, &episode.state)
    if move.cards:
        episode.pyramid[place_of(lowest(move.cards))] = episode.pyramid[place_of(highest(move.cards))] = 0
    look_around(episode)


cdef inline void observe(const Episode *episode, Talon unseen, uint8_t *seen) noexcept nogil:
    """`seen` starts as zeros."""
    cdef const Switches *rules = &episode.layout.rules
    cdef Talon stock = stock_of(&episode.layout, &episode.state), reserve = episode.state.talon & rules.reserve
    cdef Talon waste = episode.state.talon ^ stock ^ reserve
    cdef uint8_t *at = seen + STOCK_AT
    memcpy(seen, episode.pyramid, PYRAMID_SIZE)
    while reserve:
        seen[RESERVE_AT + lowest(reserve)] = episode.talon[lowest(reserve)]
        reserve &= reserve - 1
    stock ^= unseen
    while stock:
        at[0] = episode.talon[lowest(stock)]
        at += 1
        stock &= stock - 1
    memset(at, UNSEEN_CARD, talon_count(unseen))
    at = seen + WASTE_AT + talon_count(waste)
    while waste:
        at -= 1
        at[0] = episode.talon[lowest(waste)]
        waste &= waste - 1
    seen[REDEALS_AT] = UNLIMITED_REDEALS if rules.redeals == UNLIMITED else rules.redeals - episode.state.passes_done


cdef inline void judge_episode(Workspace *work, Episode *episode) noexcept nogil:
    cdef Layout now
    cdef Judged judged
    cdef int index
    memset(episode.winning, 0, ACTIONS)
    if not episode.is_lost:
        now = layout_at(&episode.layout, &episode.state)
        start_counting(work, 0)
        judge_moves(work, &now, &judged)
        if work.effort.interrupted:
            return
        episode.is_lost = judged.outcome != FOUND
        for index in range(judged.moves.count):
            episode.winning[action_of(episode, judged.moves.items[index])] = judged.outcomes[index] == FOUND
    episode.is_judged = True


cdef char *new_column(dict columns, str name, Py_ssize_t size) except NULL:
    columns[name] = column = PyByteArray_FromStringAndSize(NULL, size)
    return <char *>memset(PyByteArray_AS_STRING(column), 0, size)


cdef class Batch:
    """Games under one set of rules, each cut short after `most_steps` unless that is 0."""

    cdef Episode *episodes
    cdef Py_ssize_t count
    cdef Switches rules
    cdef Prizes prizes
    cdef int64_t most_steps
    cdef bint rewards_points

    def __cinit__(self, Py_ssize_t count, bytes question not None, int64_t most_steps, bint rewards_points):
        if not 0 < count < 2**31:
            raise ValueError("count is out of range")
        self.rules, self.most_steps, self.rewards_points = rules_in(question), most_steps, rewards_points
        self.episodes = <Episode *>malloc(count * sizeof(Episode))
        if self.episodes == NULL:
            raise MemoryError
        memset(self.episodes, 0, count * sizeof(Episode))
        self.count = count
        self.episodes.layout.rules = self.rules
        self.prizes = score_prizes(&self.episodes.layout)

    def __dealloc__(self):
        free(self.episodes)

    cdef Episode *at(self, Py_ssize_t index) except NULL:
        if not 0 <= index < self.count:
            raise IndexError(index)
        return self.episodes + index

    cdef inline bint is_cut_short(self, const Episode *episode) noexcept:
        return 0 < self.most_steps <= episode.steps

    cdef inline bint has_ended(self, const Episode *episode) noexcept:
        # A deal that is stuck from the start has one step, in which to say so.
        return episode.steps and (episode.is_over or self.is_cut_short(episode))

    def seed(self, Py_ssize_t index, uint64_t seed):
        self.at(index).random = seed

    def deal(self, Py_ssize_t index, uint64_t deal=0):
        """Starts this numbered deal, or the next that the game's seed gives."""
        deal_episode(self.at(index), self.rules, deal)

    def set_up(self, Py_ssize_t index, bytes question not None, int unseen, int64_t deal, int64_t steps, int64_t score):
        """Starts from the position in a question."""
        cdef Episode *episode = self.at(index)
        cdef Game game
        cdef uint8_t cards[DECK_SIZE]
        cdef int place, rank
        if unseen < 0 or not read_game(question, &game):
            raise ValueError("the engine cannot read the position")
        for place in range(DECK_SIZE):
            rank = rank_named(game.names[place][0])
            cards[place] = 13 * b"cdhs".index(game.names[place][1]) + rank if rank else 0
        episode.layout = game.start
        begin_episode(episode, cards, unseen)
        episode.deal, episode.steps, episode.score = deal, steps, score

    def peek(self, Py_ssize_t index):
        """An observation that hides nothing, the seed of the deals to come, and the rest of what `set_up` takes."""
        cdef Episode *episode = self.at(index)
        cdef uint8_t seen[OBSERVED]
        memset(seen, 0, OBSERVED)
        observe(episode, 0, seen)
        return seen[:OBSERVED], episode.random, talon_count(episode.unseen), episode.deal, episode.steps, episode.score

    def ended(self):
        """The indexes of the games that await a new deal."""
        return [index for index in range(self.count) if self.has_ended(self.episodes + index)]

    def step(self, bytes actions not None, bint deals_anew):
        """Takes eight bytes a game. Gives the index of one that is no action, having changed nothing, or else -1."""
        cdef const int64_t *action_at = <const int64_t *>PyBytes_AS_STRING(actions)
        cdef Py_ssize_t index
        cdef Episode *episode
        if len(actions) != 8 * self.count:
            raise ValueError("there must be one action for each game")
        for index in range(self.count):
            if not 0 <= action_at[index] < ACTIONS and not (deals_anew and self.has_ended(self.episodes + index)):
                return index
        for index in range(self.count):
            episode = self.episodes + index
            if deals_anew and self.has_ended(episode):
                deal_episode(episode, self.rules, 0)
            else:
                act(episode, &self.prizes, <int>action_at[index])
        return -1

    def report(self):
        """New columns by name, with a row for each game."""
        cdef dict columns = {}
        cdef Py_ssize_t index, count = self.count
        cdef uint8_t *seen = <uint8_t *>new_column(columns, "observation", count * OBSERVED)
        cdef char *mask = new_column(columns, "action_mask", count * ACTIONS)
        cdef double *reward = <double *>new_column(columns, "reward", count * sizeof(double))
        cdef char *terminated = new_column(columns, "terminated", count)
        cdef char *truncated = new_column(columns, "truncated", count)
        cdef char *illegal = new_column(columns, "illegal", count)
        cdef char *won = new_column(columns, "won", count)
        cdef int64_t *score = <int64_t *>new_column(columns, "score", count * sizeof(int64_t))
        cdef int64_t *deal = <int64_t *>new_column(columns, "deal", count * sizeof(int64_t))
        cdef Episode *episode
        cdef int move
        for index in range(count):
            episode = self.episodes + index
            observe(episode, episode.unseen, seen + OBSERVED * index)
            for move in range(episode.action_count):
                mask[ACTIONS * index + episode.actions[move]] = 1
            reward[index] = episode.points if self.rewards_points else episode.has_just_won
            terminated[index] = episode.steps and episode.is_over
            truncated[index] = self.is_cut_short(episode)
            illegal[index] = episode.was_illegal
            won[index] = is_won(&episode.layout, &episode.state)
            score[index], deal[index] = episode.score, episode.deal
        return columns

    def winning(self):
        """For each game, a mask of the actions after which it can still be won."""
        masks = bytearray(self.count * ACTIONS)
        cdef char *mask = masks
        cdef Memory memory = borrow(MEMORY)
        cdef Workspace *work = memory.work
        cdef Py_ssize_t index
        with nogil:
            for index in range(self.count):
                if not self.episodes[index].is_judged:
                    judge_episode(work, self.episodes + index)
                if work.effort.interrupted or (index % 256 == 255 and is_interrupted(&work.effort)):
                    break
                memcpy(mask + ACTIONS * index, self.episodes[index].winning, ACTIONS)
        give_back(memory)
        return masks
