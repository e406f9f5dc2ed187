/* Holds a lesson's positions, frames, swaps and questions against its run. Its words are not read.
 */
#include "course/lessons/keys.h"
#include "course/lessons/lesson_cursor.h"
#include "messages/error.h"

static bool states_truly(const LessonCursor *lesson_cursor, const Frame *frame, HanoiRole role,
                         const char *stated)
{
    Count disks = 0;
    if (role == HANOI_DISKS)
        return count_parse(stated, &disks) && disks == (Count)frame_roles(frame)->disks;
    HanoiPeg peg = puzzle_find_peg(trace_puzzle(lesson_cursor->trace), stated);
    return peg != HANOI_NO_PEG && peg == frame_roles(frame)->peg[role];
}

static bool check_frame(const LessonCursor *lesson_cursor, const LessonStep *step, TextPool *pool,
                        HanoiError *error)
{
    const Narrator narrator = {.pool = pool, .trace = lesson_cursor->trace};
    const Frame *frame = cursor_frame(lesson_cursor->cursor);
    for (HanoiRole role = HANOI_FROM; role <= HANOI_DISKS; role++)
        if (step->frame[role] != NULL &&
            !states_truly(lesson_cursor, frame, role, step->frame[role]))
            return FAIL(
                error, MSG_FRAME_UNTRUE, TEXT("key", frame_keys[role]),
                TYPED("stated", step->frame[role]),
                TEXT("truth", role == HANOI_DISKS
                                  ? pool_printf(pool, "%d", frame_roles(frame)->disks)
                                  : phrase_peg_name(&narrator, frame_roles(frame)->peg[role])),
                TEXT("call", phrase_call(&narrator, frame, CALL_NAMED)));
    return true;
}

static bool check_swap(const LessonCursor *lesson_cursor, const LessonStep *step, TextPool *pool,
                       HanoiError *error)
{
    const Cursor *cursor = lesson_cursor->cursor;
    RoleSet truth =
        frame_changed_roles(level_frame_before(cursor_level(cursor)), cursor_frame(cursor));
    if (!step->has_swap || step->swap == truth)
        return true;
    g_autoptr(GPtrArray) roles = g_ptr_array_new();
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (role_set_has(truth, role))
            strings_add(roles, role_keyword(role));
    return FAIL(error, MSG_SWAP_UNTRUE, TEXT("truth", pool_join(pool, ", ", roles)));
}

static bool check_question(const LessonCursor *lesson_cursor, const LessonStep *step,
                           TextPool *pool, HanoiError *error)
{
    const Narrator narrator = {.pool = pool, .trace = lesson_cursor->trace};
    bool has_right_choice = false;
    for (int i = 0; i < step->choice_count; i++)
        has_right_choice = has_right_choice || step->choices[i].is_right;
    if (step->ask != NULL && step->ask->is_authored && words_in(step->say, HANOI_ENGLISH) == NULL)
        return FAIL(error, MSG_OPEN_NEEDS_SAY, TEXT("kind", step->ask->name));
    if (step->ask == &choice_kind ? step->choice_count < 2 || !has_right_choice
                                  : step->choice_count > 0)
        return FAIL(error, MSG_BAD_CHOICES, NUMBER("limit", MAX_CHOICES));
    if (step->ask == &number_kind &&
        !count_parse(lesson_text(&narrator, step->answer), &(Count){0}))
        return FAIL(error, MSG_NUMBER_NEEDS_ANSWER);
    if (step->ask == NULL || step->at == NULL)
        return true;
    g_autoptr(Question) question = lesson_cursor_question(lesson_cursor, step, pool);
    return question != NULL || FAIL(error, MSG_NOTHING_TO_ASK_THERE, TEXT("kind", step->ask->name),
                                    TYPED("at", step->at));
}

static bool check_step(LessonCursor *lesson_cursor, const LessonStep *step, TextPool *pool,
                       HanoiError *error)
{
    if (!lesson_cursor_visit(lesson_cursor, step, error))
        return false;
    lesson_cursor->culprit = step_has_frame(step) ? KEY_FRAME : KEY_SWAP;
    if (step_has_frame(step) || step->has_swap) {
        if (lesson_cursor->cursor->depth == 0)
            return FAIL(error, MSG_FRAME_OF_NO_CALL);
        if (!check_frame(lesson_cursor, step, pool, error))
            return false;
        lesson_cursor->culprit = KEY_SWAP;
        if (!check_swap(lesson_cursor, step, pool, error))
            return false;
    }
    lesson_cursor->culprit = KEY_ANSWER;
    if (step->ask != &open_kind && step->ask != &number_kind &&
        words_in(step->answer, HANOI_ENGLISH) != NULL)
        return FAIL(error, MSG_ANSWER_NOT_OPEN);
    g_auto(LessonCursor) other = {.lesson = lesson_cursor->lesson};
    LessonStep beside = step->has_beside ? step_beside(lesson_cursor->lesson, step) : *step;
    lesson_cursor->culprit = KEY_BESIDE;
    if (step->has_beside && !lesson_cursor_visit(&other, &beside, error))
        return false;
    lesson_cursor->culprit = KEY_ASK;
    return check_question(lesson_cursor, step, pool, error);
}

bool lesson_check(const Lesson *lesson, HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new(lesson->pool->text_options);
    g_auto(LessonCursor) lesson_cursor = {.lesson = lesson};
    if (!lesson_cursor_visit(&lesson_cursor, &(LessonStep){0}, error))
        return error_locate(error, lesson->path, lesson->run_line);
    for (int i = 0; i < lesson_length(lesson); i++) {
        if (!check_step(&lesson_cursor, lesson_step(lesson, i), pool, error))
            return error_locate(error, lesson->path,
                                lesson_step(lesson, i)->line[lesson_cursor.culprit]);
        pool_clear(pool);
    }
    return true;
}
