/* Puts a lesson in play into words. */
#include "control/lesson/view.h"

#include "course/lessons/step_panels.h"
#include "course/questions/choice.h"

/* Its place among the lines that have been answered or skipped; or -1. */
static int place_among_marks(const LessonPlay *play, int line)
{
    const GArray *lines = play->quiz->items[play->index].lines;
    for (guint i = 0; i < lesson_play_standing(play)->marks->len; i++)
        if (g_array_index(lines, int, i) == line)
            return (int)i;
    return -1;
}

static QuestionLineView view_of_line(const LessonPlay *play, TextPool *pool, int index)
{
    const Question *question = play->question;
    const GArray *marks = lesson_play_standing(play)->marks;
    const Line *line = question_line(question, index);

    int place = place_among_marks(play, index);
    bool is_dealt_with = place >= 0;
    Mark mark = is_dealt_with ? g_array_index(marks, Mark, place) : MARK_UNREAD;

    const char *text = line_text(pool, line, is_dealt_with || line->is_given);
    if (question->choice_count > 0)
        text = pool_copy(pool, question->narrator.pool, text);
    text = CONCAT(pool, pool_printf(pool, "%*s", 2 * line->indent, ""), text);
    if (mark != MARK_UNREAD) {
        Message sign = mark == MARK_RIGHT ? MSG_LEARN_MARK_RIGHT : MSG_LEARN_MARK_WRONG;
        text = CONCAT(pool, text, "  ", SAY(pool, sign));
    }

    /* Lines to be put in order are answered by their places, so those without a blank tell too. */
    return (QuestionLineView){
        .text = text,
        .mark = mark,
        .is_open = line_wants_answer(line) && !is_dealt_with,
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

static const char *feedback_text(const LessonPlay *play, TextPool *pool)
{
    if (play->feedback[play->index] != NULL)
        return pool_copy(pool, play->lasting_pool, play->feedback[play->index]);

    /* An answer from an earlier sitting is explained again. */
    const QuizItem *item = &play->quiz->items[play->index];
    const Standing *standing = lesson_play_standing(play);
    if (!item->is_scored || standing->last.typed == NULL)
        return "";

    const Question *question = play->question;
    guint place = standing->marks->len - 1;
    const Line *line = question_line(question, g_array_index(item->lines, int, place));
    Marking marking = mark_line(question, line, standing->last.typed);

    /* In the other language, the same text may fill other blanks. */
    if (marking.mark != g_array_index(standing->marks, Mark, place))
        return "";
    return pool_copy(pool, question->narrator.pool, marking.feedback);
}

static void view_question(const LessonPlay *play, TextPool *pool, LessonView *view)
{
    const Question *question = play->question;
    bool is_open_question = question->kind == &open_kind;
    view->has_question = true;
    view->is_asking = lesson_play_is_asking(play);
    view->words = pool_copy(pool, question->narrator.pool, question->prompt);
    view->feedback = feedback_text(play, pool);

    const Standing *standing = lesson_play_standing(play);
    if (standing->written != NULL)
        view->written = SAY(pool, MSG_LEARN_YOU_WROTE, TEXT("text", standing->written));
    if (question->choice_count > 0 && standing->last.typed != NULL)
        view->chosen = choice_picked(question, standing->last.typed);

    view->line_count = question_line_count(question);
    view->lines = pool_adopt(pool, g_new(QuestionLineView, (size_t)view->line_count), g_free);
    for (int i = 0; i < view->line_count; i++)
        view->lines[i] = view_of_line(play, pool, i);

    if (!view->is_asking) {
        bool shows_code = step_shows(lesson_play_step(play), &code_pane);
        view->reason =
            pool_copy(pool, question->narrator.pool, reason_on_screen(question, shows_code));
    } else if (is_open_question) {
        view->hint = SAY(pool, MSG_LEARN_HINT_OPEN);
        view->refusal = view->hint;
    } else {
        view->open_line = lesson_play_open_line(play);
        const Line *line = question_line(question, view->open_line);
        view->hint = hint_for(pool, question, line);
        view->refusal = refusal_for(pool, question, line);
    }
}

static const char *missed_text(const LessonPlay *play, TextPool *pool)
{
    g_autoptr(GPtrArray) missed = g_ptr_array_new();
    for (int i = 0; i < lesson_length(play->lesson); i++)
        if (lesson_play_has_missed(play, i))
            strings_add(missed, pool_printf(pool, "%d", i + 1));
    if (missed->len == 0 || lesson_play_is_retry(play))
        return "";

    int count = (int)missed->len;
    const char *steps = phrase_numbers(pool, (const char *const *)missed->pdata, count);
    return SAY(pool, MSG_LEARN_LOOK_AGAIN, NUMBER("count", count), TEXT("steps", steps));
}

static const char *round_text(const LessonPlay *play, TextPool *pool)
{
    return play->record->round > FIRST_ROUND ? SAY(pool, MSG_LEARN_FIRST_ANSWERS_COUNT) : "";
}

/* Those that count, and have been neither answered nor skipped. A link can lead past them. */
static int count_unseen(const LessonPlay *play)
{
    int count = 0;
    for (int i = 0; i < lesson_length(play->lesson); i++)
        if (play->quiz->items[i].is_scored && !play->standings[i].is_done)
            count++;
    return count;
}

static const char *score_text(const LessonPlay *play, TextPool *pool)
{
    Score score = lesson_play_score(play);
    if (score.questions == 0)
        return SAY(pool, MSG_LEARN_NO_SCORE);

    int unseen = count_unseen(play);
    Message message = lesson_play_is_retry(play) ? MSG_RETRY_SCORE : MSG_LEARN_SCORE;
    const char *text = "";
    if (unseen < score.questions)
        text = SAY(pool, message, NUMBER("right", score.right),
                   NUMBER("questions", score.questions - unseen));
    if (unseen > 0)
        text = pool_then(pool, text, SAY(pool, MSG_LEARN_STILL_OPEN, NUMBER("count", unseen)));
    text = pool_then(pool, text, missed_text(play, pool));
    return pool_then(pool, text, round_text(play, pool));
}

static const char *place_text(const LessonPlay *play, TextPool *pool, Message message)
{
    return SAY(pool, message, NUMBER("step", play->index + 1),
               NUMBER("steps", lesson_length(play->lesson)));
}

static const char *progress_text(const LessonPlay *play, TextPool *pool)
{
    const char *text = round_text(play, pool);
    if (lesson_play_is_begun(play) && lesson_play_step(play) == NULL)
        text = SAY(pool, MSG_LEARN_FINISHED_BEFORE);
    else if (lesson_play_is_begun(play))
        text = pool_then(pool, place_text(play, pool, MSG_LEARN_RESUMES), text);

    int strays = quiz_count_strays(play->quiz, play->record);
    if (strays > 0)
        text = pool_then(pool, text, SAY(pool, MSG_LEARN_CHANGED, NUMBER("count", strays)));
    return text;
}

static bool shows_only_the_puzzle(const LessonPlay *play, const LessonStep *step)
{
    bool is_at_start = play->place.cursor->done[UNIT_STEPS] == 0;
    return is_at_start && step->ask == NULL && step_panes(step) == pane_bit(&pegs_pane);
}

LessonView lesson_view(const LessonPlay *play, TextPool *pool)
{
    const LessonStep *step = lesson_play_step(play);
    LessonView view = {.title = words_for(pool, play->lesson->title),
                       .summary = words_for(pool, play->lesson->summary),
                       .is_at_score = step == NULL,
                       .score = score_text(play, pool),
                       .progress = progress_text(play, pool),
                       .trouble = "",
                       .can_restart = !lesson_play_is_retry(play) && lesson_play_is_begun(play),
                       .retry_count = lesson_play_retry_count(play),
                       .place = "",
                       .step_title = "",
                       .words = "",
                       .has_game = lesson_play_has_game(play),
                       .open_line = NO_OPEN_LINE,
                       .hint = "",
                       .refusal = "",
                       .feedback = "",
                       .written = "",
                       .reason = ""};
    if (play->notebook != NULL && play->notebook->trouble != NULL)
        view.trouble = play->notebook->trouble;
    if (step == NULL)
        return view;

    view.invites_game = view.has_game && shows_only_the_puzzle(play, step);
    view.place = place_text(play, pool, MSG_LEARN_STEP_OF);
    view.step_title = step_title(pool, step);
    if (play->question != NULL)
        view_question(play, pool, &view);
    else
        view.words = lesson_cursor_words(&play->place, step, pool);
    return view;
}

const char *lesson_view_status(const LessonPlay *play, TextPool *pool)
{
    if (!lesson_play_is_begun(play))
        return "";

    Score score = lesson_play_score(play);
    const char *status = place_text(play, pool, MSG_STATUS_AT_STEP);
    if (lesson_play_is_done(play) && score.questions == 0)
        status = SAY(pool, MSG_STATUS_READ);
    else if (lesson_play_is_done(play))
        status = SAY(pool, MSG_STATUS_DONE, NUMBER("right", score.right),
                     NUMBER("questions", score.questions));

    int missed = lesson_play_retry_count(play);
    if (missed == 0)
        return status;
    return SAY(pool, MSG_STATUS_MISSED, TEXT("status", status), NUMBER("count", missed));
}

Lines *lesson_view_panes(const LessonPlay *play, TextPool *pool, Room room)
{
    const LessonStep *step = lesson_play_step(play);
    if (step == NULL)
        return lines_new(pool);
    return step_lines(&play->place, step, step_panes_within(step, room.rows), pool, room);
}
