# Hints, warnings, reviews and advice. Each writes its fields of the answer.

from libc.stdint cimport int64_t, uint64_t

from .bits cimport Talon
from .decide cimport decide
from .facts cimport (Answer, begin, begin_list, either, end, end_list, put_flag, put_line, put_move, put_number,
                     put_text)
from .layout cimport Layout, State, is_won, layout_at, start_of
from .moves cimport LONGEST_LINE, MOST_MOVES, Line, Move, Moves, face_down, free_talon, is_same, play
from .objectives cimport shortest_win
from .planner cimport EFFORT, FEWEST_SAMPLES, imagine, order_matters, plan_move, seed_of
from .questions cimport Game, position_after
from .reasons cimport plain_proof, put_reason
from .remarks cimport put_remark
from .shuffle cimport splitmix64
from .winning cimport Judged, judge_moves
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, allow, budget_left, is_interrupted, share

cdef enum:
    VOTERS = 12
    # The most positions for one search or one of the planner's moves, in a sampled game.
    QUICK_EFFORT = 60_000

# A game is winnable for so many positions and lost from one on. Any between are undecided.
cdef struct Timeline:
    int winnable
    int lost_from


cdef inline void put_verdict(Answer *out, int outcome) noexcept nogil:
    put_text(out, b"verdict", either(
        outcome == FOUND, b"winnable", either(outcome == FAILED, b"unwinnable", b"undecided")
    ))


cdef inline void put_good_move(Answer *out, const Layout *layout, Move move) noexcept nogil:
    cdef State start = start_of(layout)
    put_move(out, b"move", layout, &start, move)
    put_remark(out, layout, move, True)


cdef inline bint is_over(const Layout *layout) noexcept nogil:
    cdef State start = start_of(layout)
    return is_won(layout, &start)


cdef inline Timeline timeline_of(Workspace *work, const Game *game, int last_outcome) noexcept nogil:
    """Found by bisection."""
    cdef int outcome, middle, positions = game.length + 1
    cdef Timeline timeline = Timeline(positions if last_outcome == FOUND else 0, positions - (last_outcome == FAILED))
    cdef Layout layout
    while timeline.winnable < timeline.lost_from:
        middle = (timeline.winnable + timeline.lost_from) // 2
        layout = position_after(game, middle, NULL)
        outcome = decide(work, &layout, share(&work.effort, 1), NULL)
        if outcome == STOPPED:
            break
        if outcome == FOUND:
            timeline.winnable = middle + 1
        else:
            timeline.lost_from = middle
    return timeline


cdef inline void hint(Answer *out, Workspace *work, const Game *game, bint peek) noexcept nogil:
    """Peeking, the move is the first of a winning line. With unlimited redeals that cannot go round in circles:
    drawing towards the removal that the search prefers brings no other into reach.
    """
    cdef const Layout *layout = &game.now
    cdef Talon unseen = 0 if peek or is_over(layout) else game.unseen
    cdef Timeline timeline
    cdef Line line
    cdef Move move
    cdef int outcome = FAILED if plain_proof(layout) else STOPPED
    if not unseen:
        outcome = decide(work, layout, share(&work.effort, 2), &line)
    put_verdict(out, outcome)
    if outcome == FOUND and line.length:
        put_good_move(out, layout, line.moves[0])
    elif outcome == STOPPED:
        if plan_move(work, layout, unseen, min(<int64_t>EFFORT, share(&work.effort, 1 if unseen else 2)), 0, &move):
            put_good_move(out, layout, move)
    elif outcome == FAILED:
        timeline = timeline_of(work, game, FAILED)
        put_reason(out, work, layout, share(&work.effort, 2))
        if timeline.winnable:
            put_number(out, b"back_to", timeline.winnable - 1)
        put_number(out, b"lost_after", timeline.lost_from)


cdef inline void outlook(Answer *out, Workspace *work, const Layout *layout) noexcept nogil:
    """The verdict, and the moves proved to lose a winnable game."""
    cdef State start = start_of(layout)
    cdef Judged judged
    judge_moves(work, layout, &judged)
    cdef bint is_complete = judged.outcome != STOPPED
    cdef int index
    put_verdict(out, judged.outcome)
    begin_list(out, b"losing")
    for index in range(judged.moves.count if judged.outcome == FOUND else 0):
        is_complete &= judged.outcomes[index] != STOPPED
        if judged.outcomes[index] == FAILED:
            begin(out, NULL, NULL)
            put_move(out, b"move", layout, &start, judged.moves.items[index])
            put_remark(out, layout, judged.moves.items[index], False)
            end(out)
    end_list(out)
    put_flag(out, b"is_complete", is_complete)


cdef inline void put_winning_moves(Answer *out, Workspace *work, const Layout *layout) noexcept nogil:
    """The moves proved to keep the game winnable."""
    cdef State start = start_of(layout)
    cdef Judged judged
    cdef int index
    judge_moves(work, layout, &judged)
    begin_list(out, b"winning")
    for index in range(judged.moves.count):
        if judged.outcomes[index] == FOUND:
            put_move(out, NULL, layout, &start, judged.moves.items[index])
    end_list(out)


cdef inline void review(Answer *out, Workspace *work, const Game *game) noexcept nogil:
    """After a win, `shortest` has no moves unless they are fewer than the game's own."""
    cdef Timeline timeline = timeline_of(work, game, decide(work, &game.now, share(&work.effort, 3), NULL))
    cdef Layout before
    cdef Line line
    cdef Move move
    cdef int64_t positions = work.effort.positions
    cdef int known = min(game.length, <int>LONGEST_LINE)
    put_number(out, b"winnable", timeline.winnable)
    put_number(out, b"lost_from", timeline.lost_from)
    if is_over(&game.now):
        line.length = known
        allow(&work.effort, share(&work.effort, 2))
        begin(out, b"shortest", NULL)
        put_flag(out, b"optimal", shortest_win(work, &game.start, &line))
        if line.length < known:
            put_line(out, b"moves", &game.start, &line)
        put_number(out, b"positions", work.effort.positions - positions)
        end(out)
    elif not timeline.lost_from:
        put_reason(out, work, &game.start, share(&work.effort, 2))
    elif timeline.winnable == timeline.lost_from <= game.length:
        before = position_after(game, timeline.winnable - 1, &move)
        put_number(out, b"losing_move", timeline.winnable)
        # This very search has just ended within the budget.
        if decide(work, &before, work.effort.budget, &line) == FOUND:
            put_line(out, b"instead", &before, &line)
        put_remark(out, &before, move, False)


cdef inline Move vote(Workspace *work, const Layout *layout, Talon unseen) noexcept nogil:
    """The planner needs a stock top. When that was not given it votes over several, on the moves that do not use it."""
    cdef State start = start_of(layout)
    cdef Layout sample = layout[0]
    cdef uint64_t random = seed_of(layout, unseen)
    cdef Moves moves
    cdef Move move
    cdef int votes[MOST_MOVES]
    cdef int _, index, best = 0
    cdef Move choice = Move(0, 0)
    moves.count = 0
    for _ in range(VOTERS):
        imagine(&sample, unseen, &random)
        if plan_move(work, &sample, unseen & face_down(layout, &start), QUICK_EFFORT, FEWEST_SAMPLES, &move):
            if not move.taken & unseen:
                index = 0
                while index < moves.count and not is_same(move, moves.items[index]):
                    index += 1
                if index == moves.count:
                    moves.items[index], votes[index], moves.count = move, 0, index + 1
                votes[index] += 1
                if votes[index] > best:
                    best, choice = votes[index], move
    return choice


cdef inline void advise(Answer *out, Workspace *work, const Layout *layout, Talon unseen) noexcept nogil:
    """The verdict if every order of the unseen cards has the same, and the move."""
    cdef State start = start_of(layout)
    cdef Line line
    cdef Move move
    cdef int outcome = FAILED if plain_proof(layout) else STOPPED
    cdef bint is_known = not unseen & unseen - 1 or is_over(layout)
    if outcome == STOPPED and (is_known or not order_matters(layout)):
        outcome = decide(work, layout, share(&work.effort, 2), &line)
    put_verdict(out, outcome)
    if outcome == FAILED:
        put_reason(out, work, layout, share(&work.effort, 1))
    elif outcome == FOUND and is_known:
        if line.length:
            put_good_move(out, layout, line.moves[0])
    elif unseen & free_talon(layout, &start):
        put_move(out, b"move", layout, &start, vote(work, layout, unseen))
    elif plan_move(work, layout, unseen, EFFORT, 0, &move):
        put_good_move(out, layout, move)


cdef inline int play_out(Workspace *work, const Layout *sample, Talon unseen) noexcept nogil:
    """Whether the planner wins. With every card seen it plays perfectly, so the verdict then tells."""
    cdef Layout layout = sample[0]
    cdef State state = start_of(sample)
    cdef Move move
    cdef int outcome
    while True:
        unseen &= face_down(sample, &state)
        layout = layout_at(sample, &state)
        outcome = decide(work, &layout, QUICK_EFFORT, NULL)
        if outcome == FAILED or not unseen or not plan_move(work, &layout, unseen, QUICK_EFFORT, FEWEST_SAMPLES, &move):
            return outcome
        play(sample, &state, move)


cdef inline void sample_games(
    Answer *out, Workspace *work, const Layout *layout, Talon unseen, int64_t first_game, int games
) noexcept nogil:
    """How many of these games the planner has `won`, each with its own order of the unseen cards."""
    cdef Layout sample = layout[0]
    cdef uint64_t random
    cdef int index, outcome, won = 0, undecided = 0
    for index in range(games):
        random = seed_of(layout, unseen) + first_game + index
        random = splitmix64(&random)
        imagine(&sample, unseen, &random)
        outcome = STOPPED if is_interrupted(&work.effort) else play_out(work, &sample, unseen)
        won += outcome == FOUND
        undecided += outcome == STOPPED
    put_number(out, b"won", won)
    put_number(out, b"undecided", undecided)
