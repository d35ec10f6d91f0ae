# Hints, warnings, reviews and advice. Each writes its fields of the answer.

from libc.stdint cimport int64_t, uint64_t

from .bits cimport Talon
from .decide cimport decide
from .facts cimport (Answer, begin, begin_list, either, end, end_list, put_flag, put_line, put_move, put_number,
                     put_text)
from .layout cimport Layout, State, is_won, layout_at, start_of
from .lessons cimport Lesson, put_merit, put_objection
from .moves cimport LONGEST_LINE, MOST_MOVES, Line, Move, Moves, face_down, free_talon, is_same, play
from .objectives cimport shortest_win
from .odds cimport likeliest_move, put_foresight
from .planner cimport EFFORT, FEWEST_SAMPLES, imagine, order_matters, plan_move, seed_of
from .puzzles cimport level_of, put_kind_of_puzzle, theme_of
from .questions cimport Game
from .reasons cimport plain_proof, put_reason
from .remarks cimport put_remark
from .shortest cimport Search, forget_failures, shorten, start_search
from .shuffle cimport splitmix64
from .tasks cimport (COLLECT, PASSES, WIN, Task, goal_of, is_met, is_overdrawn, judge, kind_name, needs_win, reach,
                     task_in, within_passes)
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


cdef inline Timeline timeline_of(Workspace *work, const Game *game, const Task *start, int last_outcome) noexcept nogil:
    """Found by bisection."""
    cdef int outcome, middle, positions = game.length + 1
    cdef Timeline timeline = Timeline(positions if last_outcome == FOUND else 0, positions - (last_outcome == FAILED))
    cdef Task task
    while timeline.winnable < timeline.lost_from:
        middle = (timeline.winnable + timeline.lost_from) // 2
        task = task_in(game, start, middle, NULL)
        outcome = reach(work, &task, share(&work.effort, 1), NULL)
        if outcome == STOPPED:
            break
        if outcome == FOUND:
            timeline.winnable = middle + 1
        else:
            timeline.lost_from = middle
    return timeline


cdef inline Timeline whole_timeline(Workspace *work, const Game *game, const Task *start) noexcept nogil:
    cdef Task now = task_in(game, start, game.length, NULL)
    return timeline_of(work, game, start, reach(work, &now, share(&work.effort, 3), NULL))


cdef inline int losing_move_in(Timeline timeline, const Game *game) noexcept nogil:
    """Its number, from 1, or 0 if none is known to have lost the game."""
    return timeline.winnable if timeline.winnable == timeline.lost_from <= game.length else 0


cdef inline void put_why_lost(Answer *out, Workspace *work, const Task *task) noexcept nogil:
    if task.kind == WIN or (needs_win(task) and plain_proof(&task.layout)):
        put_reason(out, work, &task.layout, share(&work.effort, 2))
        return
    begin(out, b"reason", NULL)
    begin_list(out, b"says")
    begin(out, NULL, b"out-of-reach")
    put_text(out, b"goal", kind_name(task.kind))
    end(out)
    end_list(out)
    end(out)


cdef inline void head_for_cards(Workspace *work, const Task *task, Line *line) noexcept nogil:
    """Any line that collects them would do, but one that wanders is no help to a player."""
    cdef Search *search = start_search(work, &task.layout)
    forget_failures(search)
    allow(&work.effort, min(<int64_t>QUICK_EFFORT, share(&work.effort, 4)))
    shorten(search, goal_of(task), line)


cdef inline bint guess_move(Workspace *work, const Task *task, Move *move) noexcept nogil:
    cdef Layout layout = within_passes(task)
    cdef int64_t effort = min(<int64_t>EFFORT, share(&work.effort, 1 if task.unseen else 2))
    if task.kind > PASSES:
        return likeliest_move(work, task, move)
    return plan_move(work, &layout, task.unseen, effort, 0, move)


cdef inline void hint(Answer *out, Workspace *work, const Game *game, const Task *start, bint peek) noexcept nogil:
    """Peeking, the move is the first of a winning line. With unlimited redeals that cannot go round in circles:
    drawing towards the removal that the search prefers brings no other into reach.
    """
    cdef Task task = task_in(game, start, game.length, NULL)
    cdef State state = start_of(&task.layout)
    cdef Timeline timeline
    cdef Line line
    cdef Move move
    cdef int outcome = FAILED if needs_win(&task) and plain_proof(&task.layout) else STOPPED
    if peek or is_over(&task.layout) or is_met(&task) or is_overdrawn(&task):
        task.unseen = 0
    if not task.unseen:
        outcome = reach(work, &task, share(&work.effort, 2), &line)
    put_verdict(out, outcome)
    if outcome == FOUND and line.length:
        if task.kind == COLLECT:
            head_for_cards(work, &task, &line)
        put_move(out, b"move", &task.layout, &state, line.moves[0])
        put_merit(out, work, &task, line.moves[0], &line)
    elif outcome == STOPPED and guess_move(work, &task, &move):
        put_move(out, b"move", &task.layout, &state, move)
        put_merit(out, work, &task, move, NULL)
    elif outcome == FAILED:
        timeline = timeline_of(work, game, start, FAILED)
        put_why_lost(out, work, &task)
        if timeline.winnable:
            put_number(out, b"back_to", timeline.winnable - 1)
        put_number(out, b"lost_after", timeline.lost_from)


cdef inline void outlook(Answer *out, Workspace *work, const Task *task) noexcept nogil:
    """The verdict, and the moves proved to lose a winnable game."""
    cdef State start = start_of(&task.layout)
    cdef Judged judged
    cdef Lesson lesson
    judge(work, task, &judged)
    cdef bint is_complete = judged.outcome != STOPPED
    cdef int index
    put_verdict(out, judged.outcome)
    begin_list(out, b"losing")
    for index in range(judged.moves.count if judged.outcome == FOUND else 0):
        is_complete &= judged.outcomes[index] != STOPPED
        if judged.outcomes[index] == FAILED:
            begin(out, NULL, NULL)
            put_move(out, b"move", &task.layout, &start, judged.moves.items[index])
            put_objection(out, work, task, judged.moves.items[index], NULL, &lesson)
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


cdef inline void review(Answer *out, Workspace *work, const Game *game, const Task *start) noexcept nogil:
    """After a win, `shortest` has no moves unless they are fewer than the game's own."""
    cdef Timeline timeline = whole_timeline(work, game, start)
    cdef Task before
    cdef Lesson lesson
    cdef Line *line = &lesson.line
    cdef Move move
    cdef int64_t positions = work.effort.positions
    cdef int known = min(game.length, <int>LONGEST_LINE), losing_move = losing_move_in(timeline, game)
    put_number(out, b"winnable", timeline.winnable)
    put_number(out, b"lost_from", timeline.lost_from)
    if is_over(&game.now) and timeline.winnable > game.length:
        line.length = known
        allow(&work.effort, share(&work.effort, 2))
        begin(out, b"shortest", NULL)
        put_flag(out, b"optimal", shortest_win(work, &game.start, line))
        if line.length < known:
            put_line(out, b"moves", &game.start, line)
        put_number(out, b"positions", work.effort.positions - positions)
        end(out)
    elif not timeline.lost_from:
        put_why_lost(out, work, start)
    elif losing_move:
        before = task_in(game, start, losing_move - 1, &move)
        put_number(out, b"losing_move", losing_move)
        put_objection(out, work, &before, move, NULL, &lesson)
        # This very search has ended within the budget before.
        if lesson.length or reach(work, &before, work.effort.budget, line) == FOUND:
            put_line(out, b"instead", &before.layout, line)
        put_foresight(out, work, &before, move)


cdef inline void put_mistake(Answer *out, Workspace *work, const Game *game, const Task *start) noexcept nogil:
    """The puzzle in which the game was lost, which is the position after `kept` moves; or nothing."""
    cdef int losing_move = losing_move_in(whole_timeline(work, game, start), game)
    cdef Task puzzle
    cdef Move trap
    if losing_move:
        puzzle = task_in(game, start, losing_move - 1, &trap)
        put_number(out, b"kept", losing_move - 1)
        put_kind_of_puzzle(out, &puzzle, trap, level_of(work, &puzzle), theme_of(work, &puzzle, trap))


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
