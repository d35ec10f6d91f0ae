# The engine's one door: a question in, its answer out. `ask` names the question; questions.pxd has the shared fields.
#
#     solve      shortest, best_score, target, collect (a rank) with count, and_win; alone, to leave out alternatives
#     decide, grade, explain, winning, unseen, par, mistake
#     outlook, review, progress, and hint with peek. These take a goal other than the win: collect with count, target,
#                most_moves or most_passes
#     casual     games: how many of them the player who grades deals has won
#     plan       effort, samples: the planner's move
#     advise, and sample with first and games. Both, and plan, take `unseen` cards if told_unseen, else the game's
#     deal       first, last, level (1 to 3, or 0 for any), graded
#     daily, challenges   date, as YYYYMMDD
#     puzzle     first, and perhaps level and theme (from 1, as in puzzles.pxd)
#
# All take `budget`, and `suits` if reasons may name them. A question that cannot be read is answered {"fault":…}.
# `patience` changes only the effort: tests lower it, so that small positions come to the easier games of search.pxd.
# A new field must be added to `unreadable_field`, in questions.pxd.

from libc.stdint cimport int64_t

from .challenges cimport put_challenges, put_progress
from .coach cimport advise, hint, outlook, put_mistake, put_verdict, put_winning_moves, review, sample_games
from .dealing cimport HARD, Choice, casual_games, choose_deal, daily_deal, grade, put_level
from .decide cimport decide
from .facts cimport (Answer, begin, begin_list, either, end, end_list, put_each_name, put_flag, put_key, put_letter,
                     put_line, put_move, put_number, put_raw, put_text)
from .layout cimport KING, Layout, State, start_of
from .moves cimport Move
from .objectives cimport NO_TARGET, Objective, Result, Solution, claimed_by, solve
from .par cimport put_par
from .planner cimport EFFORT, plan_move
from .prizes cimport Prizes, score_prizes
from .puzzles cimport THEMES, put_puzzle
from .questions cimport Game, ends_field, field_is, number, read_game, read_rules, unreadable_field, within
from .reasons cimport put_reason
from .tasks cimport Task, read_task, task_in
from .workspace cimport FOUND, NO_LIMIT, PATIENCE, Workspace, budget_left


cdef inline Objective read_objective(const char *question) noexcept nogil:
    cdef int rank = within(number(question, b"collect"), 0, KING)
    cdef int amount = within(number(question, either(rank, b"count", b"target")), 0, NO_TARGET - 1)
    if number(question, b"best_score") and not amount:
        amount = NO_TARGET
    return Objective(number(question, b"shortest") != 0, amount, rank, number(question, b"and_win") != 0)


cdef inline void put_result(
    Answer *out, const Layout *layout, Objective objective, const Result *result
) noexcept nogil:
    cdef Prizes points = score_prizes(layout)
    put_line(out, b"moves", layout, &result.line)
    put_number(out, b"score", claimed_by(layout, &points, &result.line, result.line.length))
    if objective.shortest or objective.amount:
        put_flag(out, b"optimal", result.optimal)
    if objective.rank:
        put_number(out, b"collected", result.claimed)
    if result.claimed < objective.amount < NO_TARGET:
        put_number(out, b"remaining", objective.amount - result.claimed)
    if result.spoils:
        put_flag(out, b"spoils", True)


cdef inline void put_solution(Answer *out, Workspace *work, const Layout *layout, const char *question) noexcept nogil:
    cdef Objective objective = read_objective(question)
    cdef Solution solution
    solve(work, layout, objective, not number(question, b"alone"), &solution)
    put_verdict(out, solution.outcome)
    put_result(out, layout, objective, &solution.best)
    if solution.has_alternative:
        begin(out, b"alternative", NULL)
        put_result(out, layout, objective, &solution.alternative)
        end(out)


cdef inline void put_choice(Answer *out, Choice choice, int64_t first, int wanted) noexcept nogil:
    """The deal, with a `fallback` that says so if it is not what was asked for."""
    put_number(out, b"number", choice.number or first)
    put_level(out, b"difficulty", choice.level)
    if not choice.number or (wanted and choice.level != wanted):
        begin(out, b"fallback", either(choice.number != 0, b"other-level", b"any-deal"))
        put_level(out, b"wanted", wanted)
        put_level(out, b"level", choice.level)
        end(out)


cdef inline bint answer_about_task(
    Answer *out, Workspace *work, const Game *game, const char *question
) noexcept nogil:
    cdef Task start = read_task(question, game), now = task_in(game, &start, game.length, NULL)
    if field_is(question, b"ask", b"hint"):
        hint(out, work, game, &start, number(question, b"peek") != 0)
    elif field_is(question, b"ask", b"outlook"):
        outlook(out, work, &now)
    elif field_is(question, b"ask", b"review"):
        review(out, work, game, &start)
    elif field_is(question, b"ask", b"mistake"):
        put_mistake(out, work, game, &start)
    elif field_is(question, b"ask", b"progress"):
        put_progress(out, &start, &now)
    else:
        return False
    return True


cdef inline bint answer_about(Answer *out, Workspace *work, const Game *game, const char *question) noexcept nogil:
    cdef const Layout *layout = &game.now
    cdef State start = start_of(layout)
    cdef Move move
    cdef int outcome
    if field_is(question, b"ask", b"solve"):
        put_solution(out, work, layout, question)
    elif field_is(question, b"ask", b"decide") or field_is(question, b"ask", b"grade"):
        outcome = decide(work, layout, budget_left(&work.effort), NULL)
        put_verdict(out, outcome)
        if outcome == FOUND and field_is(question, b"ask", b"grade"):
            put_level(out, b"difficulty", grade(layout))
    elif field_is(question, b"ask", b"casual"):
        put_number(out, b"won", casual_games(layout, within(number(question, b"games"), 0, 1 << 20)))
    elif field_is(question, b"ask", b"explain"):
        put_reason(out, work, layout, budget_left(&work.effort))
    elif field_is(question, b"ask", b"winning"):
        put_winning_moves(out, work, layout)
    elif field_is(question, b"ask", b"par"):
        put_par(out, work, game)
    elif field_is(question, b"ask", b"unseen"):
        begin_list(out, b"unseen")
        put_each_name(out, 0, game.unseen)
        end_list(out)
    elif field_is(question, b"ask", b"advise"):
        advise(out, work, layout, game.unseen)
    elif field_is(question, b"ask", b"sample"):
        sample_games(
            out, work, layout, game.unseen, number(question, b"first"), within(number(question, b"games"), 0, 1 << 20)
        )
    elif field_is(question, b"ask", b"plan"):
        if plan_move(
            work, layout, game.unseen, max(0, number(question, b"effort")) or EFFORT,
            within(number(question, b"samples"), 0, 1 << 20), &move
        ):
            put_move(out, b"move", layout, &start, move)
    else:
        return answer_about_task(out, work, game, question)
    return True


cdef inline void put_unreadable(Answer *out, const char *given) noexcept nogil:
    cdef int index = 0
    put_key(out, b"fault")
    put_raw(out, b'"the engine cannot read the field ')
    while index < 40 and not ends_field(given[index]):
        put_letter(out, given[index] if c'#' <= given[index] <= c'z' and given[index] != c'\\' else c'?')
        index += 1
    put_letter(out, c'"')


cdef inline void start_counting(Workspace *work, int64_t budget) noexcept nogil:
    work.effort.positions, work.effort.patience, work.effort.interrupted = 0, PATIENCE, False
    work.effort.budget = budget if budget > 0 else NO_LIMIT


cdef inline int answer(Workspace *work, const char *question) noexcept nogil:
    """Writes to the workspace's `answer`, and gives its length. If the effort was interrupted it means nothing."""
    cdef Game game
    cdef Answer out = Answer(&work.answer[0], 0, <const char *>game.names, number(question, b"suits") != 0)
    cdef int64_t first = number(question, b"first")
    cdef int level = within(number(question, b"level"), 0, HARD)
    cdef int date = within(number(question, b"date"), 0, 99991231)
    cdef const char *unreadable = unreadable_field(question)
    start_counting(work, number(question, b"budget"))
    work.effort.patience = number(question, b"patience") or PATIENCE
    begin(&out, NULL, NULL)
    if unreadable != NULL:
        put_unreadable(&out, unreadable)
    elif field_is(question, b"ask", b"deal"):
        put_choice(&out, choose_deal(
            work, read_rules(question, b"redeals"), first, number(question, b"last"), level,
            number(question, b"graded") != 0
        ), first, level)
    elif field_is(question, b"ask", b"daily"):
        put_choice(&out, daily_deal(work, date), 0, 0)
    elif field_is(question, b"ask", b"challenges"):
        put_challenges(&out, date)
    elif field_is(question, b"ask", b"puzzle"):
        put_puzzle(&out, work, max(1, first), level, within(number(question, b"theme"), 0, THEMES))
    elif not (read_game(question, &game) and answer_about(&out, work, &game, question)):
        put_text(&out, b"fault", b"the engine cannot read this question")
    put_number(&out, b"positions", work.effort.positions)
    end(&out)
    return out.length
