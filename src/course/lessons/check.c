/* Checks a step's frame, swap, exhibits and question against its run. */
#include "course/lessons/keys.h"
#include "course/lessons/lesson_cursor.h"
#include "messages/error.h"

enum { FEWEST_CHOICES = 2 };

static bool is_true_of(const Puzzle *puzzle, const Roles *roles, HanoiRole role, const char *stated)
{
    if (role == HANOI_DISKS) {
        Count disks = 0;
        return count_parse(stated, &disks) && disks == (Count)roles->disks;
    }

    HanoiPeg peg = puzzle_find_peg(puzzle, stated);
    return peg != HANOI_NO_PEG && peg == roles->peg[role];
}

static const char *true_value(const Narrator *narrator, const Roles *roles, HanoiRole role)
{
    if (role == HANOI_DISKS)
        return pool_printf(narrator->pool, "%d", roles->disks);
    return phrase_peg_name(narrator, roles->peg[role]);
}

static bool check_frame(const LessonCursor *place, const LessonStep *step, TextPool *pool,
                        HanoiError *error)
{
    if (!step_has_frame(step))
        return true;
    if (place->cursor->depth == 0)
        return FAIL(error, MSG_FRAME_OF_NO_CALL);

    const Narrator narrator = {.pool = pool, .trace = place->trace};
    const Frame *frame = cursor_frame(place->cursor);
    const Roles *roles = frame_roles(frame);
    for (HanoiRole role = HANOI_FROM; role <= HANOI_DISKS; role++) {
        const char *stated = step->frame[role];
        if (stated == NULL || is_true_of(trace_puzzle(place->trace), roles, role, stated))
            continue;

        return FAIL(error, MSG_FRAME_UNTRUE, TEXT("key", frame_keys[role]), TYPED("stated", stated),
                    TEXT("truth", true_value(&narrator, roles, role)),
                    TEXT("call", phrase_call(&narrator, frame, CALL_NAMED)));
    }
    return true;
}

static bool check_swap(const Cursor *cursor, const LessonStep *step, TextPool *pool,
                       HanoiError *error)
{
    if (!step->has_swap)
        return true;
    if (cursor->depth == 0)
        return FAIL(error, MSG_FRAME_OF_NO_CALL);

    const Frame *before = level_frame_before(cursor_level(cursor));
    RoleSet truth = frame_changed_roles(before, cursor_frame(cursor));
    if (step->swap == truth)
        return true;

    g_autoptr(GPtrArray) roles = g_ptr_array_new();
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (role_set_has(truth, role))
            strings_add(roles, role_keyword(role));
    return FAIL(error, MSG_SWAP_UNTRUE, TEXT("truth", pool_join(pool, ", ", roles)));
}

static bool check_panes(const LessonStep *step, const Trace *trace, HanoiError *error)
{
    for (int i = 0; i < pane_count(); i++)
        if (pane_set_has(step_named_panes(step), pane_at(i)) && !pane_suits(pane_at(i), trace))
            return FAIL(error, MSG_STEP_KEY_NEEDS_PEGS, TEXT("key", pane_at(i)->name));
    return true;
}

/* For a step whose run has no pegs. */
static bool check_needs_no_pegs(LessonCursor *place, const LessonStep *step, HanoiError *error)
{
    if (step_has_frame(step) || step->has_swap) {
        place->failed_key = step_has_frame(step) ? KEY_FRAME : KEY_SWAP;
        return FAIL(error, MSG_STEP_KEY_NEEDS_PEGS, TEXT("key", step_keys[place->failed_key]));
    }

    place->failed_key = KEY_NUMBER;
    if (step->numbering == NUMBER_MOVES)
        return FAIL(error, MSG_STEP_KEY_NEEDS_PEGS, TEXT("key", numbering_names[NUMBER_MOVES]));

    place->failed_key = KEY_SHOW;
    return check_panes(step, place->trace, error);
}

static bool check_beside(const Lesson *lesson, const LessonStep *step, HanoiError *error)
{
    if (!step->has_beside)
        return true;

    g_auto(LessonCursor) other = {.lesson = lesson};
    LessonStep beside = step_beside(lesson, step);
    return lesson_cursor_visit(&other, &beside, error) && check_panes(step, other.trace, error);
}

/* Only a multiple choice has choices, and one of them at least is right. */
static bool has_fitting_choices(const LessonStep *step)
{
    if (step->ask != &choice_kind)
        return step->choice_count == 0;
    if (step->choice_count < FEWEST_CHOICES)
        return false;

    for (int i = 0; i < step->choice_count; i++)
        if (step->choices[i].is_right)
            return true;
    return false;
}

static bool check_question(const LessonCursor *place, const LessonStep *step, TextPool *pool,
                           HanoiError *error)
{
    if (step->ask != NULL && step->ask->is_authored && !has_words(step->say))
        return FAIL(error, MSG_OPEN_NEEDS_SAY, TEXT("kind", step->ask->name));
    if (step->ask != NULL && !question_kind_suits(step->ask, trace_has_pegs(place->trace), error))
        return false;
    if (!has_fitting_choices(step))
        return FAIL(error, MSG_BAD_CHOICES, NUMBER("limit", MAX_CHOICES));

    if (step->ask == &number_kind) {
        Count answer = 0;
        if (!count_parse(words_for(pool, step->answer), &answer))
            return FAIL(error, MSG_NUMBER_NEEDS_ANSWER);
    }

    /* A question with no position of its own may be drawn from anywhere in the run. */
    if (step->ask == NULL || step->at == NULL)
        return true;

    g_autoptr(Question) question = lesson_cursor_question(place, step, pool);
    if (question == NULL)
        return FAIL(error, MSG_NOTHING_TO_ASK_THERE, TEXT("kind", step->ask->name),
                    TYPED("at", step->at));
    return true;
}

bool step_check(LessonCursor *place, const LessonStep *step, TextPool *pool, HanoiError *error)
{
    if (!trace_has_pegs(place->trace) && !check_needs_no_pegs(place, step, error))
        return false;

    place->failed_key = KEY_FRAME;
    if (!check_frame(place, step, pool, error))
        return false;

    place->failed_key = KEY_SWAP;
    if (!check_swap(place->cursor, step, pool, error))
        return false;

    place->failed_key = KEY_ANSWER;
    bool takes_answer = step->ask == &open_kind || step->ask == &number_kind;
    if (has_words(step->answer) && !takes_answer)
        return FAIL(error, MSG_ANSWER_NOT_OPEN);

    place->failed_key = KEY_BESIDE;
    if (!check_beside(place->lesson, step, error))
        return false;

    place->failed_key = KEY_ASK;
    return check_question(place, step, pool, error);
}
