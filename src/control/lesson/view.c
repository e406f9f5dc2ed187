/* Puts a lesson in play into words. */
#include "control/lesson/view.h"

#include "course/lessons/step_panels.h"

static QuestionLineView view_of_line(const LessonPlay *play, TextPool *pool, int index)
{
    const Question *question = play->question;
    const GArray *marks = lesson_play_progress(play)->marks;
    const Line *line = question_line(question, index);

    bool is_dealt_with = line_wants_answer(line) && index < (int)marks->len;
    Mark mark = is_dealt_with ? g_array_index(marks, Mark, index) : MARK_UNREAD;

    const char *text = line_text(pool, line, is_dealt_with || line->is_given);
    text = CONCAT(pool, pool_printf(pool, "%*s", 2 * line->indent, ""), text);
    if (mark != MARK_UNREAD) {
        Message sign = mark == MARK_RIGHT ? MSG_LEARN_MARK_RIGHT : MSG_LEARN_MARK_WRONG;
        text = CONCAT(pool, text, "  ", SAY(pool, sign));
    }

    /* Lines to be put in order are answered by their places, so those without a blank tell too. */
    return (QuestionLineView){
        .text = text,
        .is_code = line->is_code,
        .has_blanks = line->field_count > 0,
        .shows_answer = line->field_count > 0 || question->kind == &order_lines_kind,
        .corrects = mark == MARK_WRONG && question->choice_count == 0,
    };
}

static const char *hint_for(TextPool *pool, const Question *question, const Line *line)
{
    Message hint = MSG_LEARN_HINT_PEG;
    if (question->choice_count > 0)
        hint = MSG_LEARN_HINT_CHOICE;
    else if (line->fields[0].kind == FIELD_PILE)
        hint = MSG_LEARN_HINT_PILE;
    else if (line->field_count > 1)
        hint = MSG_LEARN_HINT_BLANKS;
    else if (line->fields[0].kind == FIELD_NUMBER)
        hint = MSG_LEARN_HINT_NUMBER;
    else if (line->fields[0].kind == FIELD_VALUE)
        hint = MSG_LEARN_HINT_VALUE;

    return SAY(pool, hint, NUMBER("count", MAX(question->choice_count, line->field_count)));
}

static const char *refusal_for(TextPool *pool, const Question *question, const Line *line)
{
    if (line->field_count == 1) {
        Message why =
            question->choice_count > 0 ? MSG_LEARN_NO_SUCH_CHOICE : MSG_LEARN_NOT_AN_ANSWER;
        return pool_then(pool, SAY(pool, why), hint_for(pool, question, line));
    }

    if (line->fields[0].kind == FIELD_VALUE)
        return SAY(pool, MSG_LEARN_NOT_THE_VALUES, NUMBER("count", line->field_count));

    const Puzzle *puzzle = trace_puzzle(question->narrator.trace);
    const char *names[HANOI_MAX_PEGS];
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = puzzle->names[peg];
    return SAY(pool, MSG_LEARN_NOT_THE_BLANKS, NUMBER("count", line->field_count),
               TEXT("pegs", pool_list(pool, names, puzzle->pegs)));
}

static const char *reason_of(const Question *question, const LessonStep *step)
{
    if (question->kind == &open_kind)
        return reason_text(question);
    if (step_shows(step, &code_pane))
        return question->reason;
    return question_with_cited_lines(question, question->reason);
}

static void view_question(const LessonPlay *play, TextPool *pool, LessonView *view)
{
    const Question *question = play->question;
    bool is_open_question = question->kind == &open_kind;
    view->has_question = true;
    view->is_asking = lesson_play_is_asking(play);
    view->words = question->prompt;
    view->feedback = pool_copy(pool, play->feedback_pool, lesson_play_progress(play)->feedback);

    view->line_count = question_line_count(question);
    view->lines = pool_adopt(pool, g_new(QuestionLineView, (size_t)view->line_count), g_free);
    for (int i = 0; i < view->line_count; i++)
        view->lines[i] = view_of_line(play, pool, i);

    if (!view->is_asking) {
        view->reason = reason_of(question, lesson_play_step(play));
    } else if (is_open_question) {
        view->hint = SAY(pool, MSG_LEARN_HINT_OPEN);
    } else {
        view->open_line = lesson_play_open_line(play);
        const Line *line = question_line(question, view->open_line);
        view->hint = hint_for(pool, question, line);
        view->refusal = refusal_for(pool, question, line);
    }
}

static const char *score_text(const LessonPlay *play, TextPool *pool)
{
    Score score = lesson_play_score(play);
    if (score.questions == 0)
        return SAY(pool, MSG_LEARN_NO_SCORE);

    g_autoptr(GPtrArray) missed = g_ptr_array_new();
    for (int i = 0; i < lesson_length(play->lesson); i++) {
        const Progress *progress = &play->progress[i];
        if (step_is_scored(lesson_step(play->lesson, i)) && progress->is_done &&
            !progress->is_right)
            strings_add(missed, pool_printf(pool, "%d", i + 1));
    }

    const char *text = SAY(pool, MSG_LEARN_SCORE, NUMBER("right", score.right),
                           NUMBER("questions", score.questions));
    if (missed->len == 0)
        return text;

    int count = (int)missed->len;
    const char *steps = phrase_numbers(pool, (const char *const *)missed->pdata, count);
    return pool_then(pool, text,
                     SAY(pool, MSG_LEARN_LOOK_AGAIN, NUMBER("count", count), TEXT("steps", steps)));
}

static const char *words_or_empty(Words words, const TextPool *pool)
{
    const char *text = words_in(words, pool->text_options.language);
    return text != NULL ? text : "";
}

LessonView lesson_view(const LessonPlay *play, TextPool *pool)
{
    const LessonStep *step = lesson_play_step(play);
    LessonView view = {.title = words_or_empty(play->lesson->title, pool),
                       .summary = words_or_empty(play->lesson->summary, pool),
                       .is_at_score = step == NULL,
                       .score = score_text(play, pool),
                       .place = "",
                       .words = "",
                       .has_game = lesson_play_has_game(play),
                       .open_line = NO_OPEN_LINE,
                       .hint = "",
                       .refusal = "",
                       .feedback = "",
                       .reason = ""};
    if (step == NULL)
        return view;

    view.place = SAY(pool, MSG_LEARN_STEP_OF, NUMBER("step", play->index + 1),
                     NUMBER("steps", lesson_length(play->lesson)));
    if (play->question != NULL)
        view_question(play, pool, &view);
    else
        view.words = lesson_cursor_words(&play->place, step, pool);
    return view;
}

Lines *lesson_view_panes(const LessonPlay *play, TextPool *pool, Room room)
{
    const LessonStep *step = lesson_play_step(play);
    if (step == NULL)
        return lines_new(pool);
    return step_lines(&play->place, step, step_panes_within(step, room.rows), pool, room);
}
