/* Reads a line, hands it to the lesson, and prints the part of the view that has changed. */
#include "front/terminal/lesson_lines.h"

#include "control/lesson/view.h"
#include "front/terminal/game_lines.h"
#include "front/terminal/stepper_lines.h"
#include "front/text/print.h"

enum { MOST_PANE_ROWS = 40 };

typedef struct {
    LessonPlay *play;
    LineMode mode;
    TextPool *pool;
    LessonView view;
    bool has_told_trouble;
} Dialogue;

static void say(const Dialogue *dialogue, const char *text)
{
    print_paragraph(dialogue->pool, for_terminal(dialogue->pool, text), dialogue->mode.sink);
}

static void print_question_line(const Dialogue *dialogue, int index)
{
    sink_text(dialogue->mode.sink, "  ");
    const char *text = for_terminal(dialogue->pool, dialogue->view.lines[index].text);
    print_line(dialogue->pool, text, dialogue->mode.sink);
}

/* It stands without its indent, just above where the answer is typed. */
static void repeat_open_line(const Dialogue *dialogue)
{
    const LessonView *view = &dialogue->view;
    if (view->open_line != NO_OPEN_LINE)
        sink_line(dialogue->mode.sink, view->lines[view->open_line].text);
}

static void refresh_view(Dialogue *dialogue)
{
    pool_clear(dialogue->pool);
    dialogue->view = lesson_view(dialogue->play, dialogue->pool);

    if (*dialogue->view.trouble != '\0' && !dialogue->has_told_trouble) {
        say(dialogue, dialogue->view.trouble);
        dialogue->has_told_trouble = true;
    }
}

/* It names only those that would do something here. */
static void present_commands(const Dialogue *dialogue)
{
    TextPool *pool = dialogue->pool;
    const char *text = SAY(pool, MSG_LEARN_COMMANDS);
    if (dialogue->view.has_game)
        text = pool_then(pool, text, SAY(pool, MSG_LEARN_TYPE_PLAY));
    if (dialogue->view.retry_count > 0)
        text = pool_then(pool, text, SAY(pool, MSG_LEARN_TYPE_RETRY));
    if (dialogue->view.can_restart)
        text = pool_then(pool, text, SAY(pool, MSG_LEARN_TYPE_RESTART));
    say(dialogue, text);
}

static void present_score(const Dialogue *dialogue)
{
    sink_text(dialogue->mode.sink, "\n");
    say(dialogue, dialogue->view.score);
}

static void present_step(const Dialogue *dialogue)
{
    const LessonView *view = &dialogue->view;
    if (view->is_at_score) {
        present_score(dialogue);
        return;
    }

    sink_text(dialogue->mode.sink, "\n");
    say(dialogue, view->place);
    say(dialogue, as_meaning(dialogue->pool, MEANS_HEADING, view->step_title));
    Room room = {TEXT_COLUMNS, MOST_PANE_ROWS};
    print_lines(lesson_view_panes(dialogue->play, dialogue->pool, room), dialogue->mode.sink);
    say(dialogue, view->words);
    if (view->invites_game)
        say(dialogue, SAY(dialogue->pool, MSG_LEARN_TYPE_PLAY));

    int lines_with_blanks = 0;
    for (int i = 0; i < view->line_count; i++) {
        print_question_line(dialogue, i);
        if (view->lines[i].has_blanks)
            lines_with_blanks++;
    }
    if (lines_with_blanks > 1)
        repeat_open_line(dialogue);
    say(dialogue, view->hint);
    say(dialogue, view->written);
    say(dialogue, view->reason);
}

static void present_mark(const Dialogue *dialogue, int answered_line)
{
    const LessonView *view = &dialogue->view;
    say(dialogue, view->feedback);
    if (answered_line != NO_OPEN_LINE && view->lines[answered_line].corrects)
        print_question_line(dialogue, answered_line);

    repeat_open_line(dialogue);
    say(dialogue, view->reason);
}

static void present_answers(const Dialogue *dialogue)
{
    const LessonView *view = &dialogue->view;
    for (int i = 0; i < view->line_count; i++)
        if (view->lines[i].shows_answer)
            print_question_line(dialogue, i);
    say(dialogue, view->reason);
}

static void ask_again(const Dialogue *dialogue, const char *typed)
{
    TextPool *pool = dialogue->pool;
    const char *advice = *typed != '\0' ? dialogue->view.refusal : dialogue->view.hint;
    say(dialogue, pool_then(pool, advice, SAY(pool, MSG_LEARN_OR_SKIP)));
}

static void visit_stepper(const Dialogue *dialogue)
{
    g_autoptr(Stepper) stepper = lesson_play_stepper(dialogue->play, false);
    say(dialogue, SAY(dialogue->pool, MSG_LEARN_QUIT_RETURNS));
    stepper_run_in_lines(stepper, dialogue->mode);
    present_step(dialogue);
}

static void visit_game(const Dialogue *dialogue)
{
    g_autoptr(Game) game = lesson_play_game(dialogue->play);
    say(dialogue, SAY(dialogue->pool, MSG_LEARN_QUIT_RETURNS));
    game_run_in_lines(game, dialogue->pool->text_options, dialogue->mode);
    present_step(dialogue);
}

static void visit_retry(Dialogue *dialogue)
{
    g_autoptr(LessonPlay) retry = lesson_play_retry(dialogue->play);
    sink_text(dialogue->mode.sink, "\n");
    lesson_run_in_lines(retry, dialogue->mode);
    lesson_play_note_retry(dialogue->play, retry);

    refresh_view(dialogue);
    present_step(dialogue);
}

/* False if the student leaves. */
static bool obey(Dialogue *dialogue, const char *typed)
{
    int open_line = dialogue->view.open_line;
    LessonCommand command = lesson_play_read_command(dialogue->play, typed);
    LessonOutcome outcome = lesson_play_obey(dialogue->play, command, typed);

    refresh_view(dialogue);

    switch (outcome) {
    case OUTCOME_AT_STEP:
        present_step(dialogue);
        break;
    case OUTCOME_MARKED:
        present_mark(dialogue, open_line);
        break;
    case OUTCOME_NOT_AN_ANSWER:
        ask_again(dialogue, typed);
        break;
    case OUTCOME_GAVE_UP:
        present_answers(dialogue);
        break;
    case OUTCOME_ANSWER_FIRST:
        say(dialogue, SAY(dialogue->pool, MSG_LEARN_ANSWER_FIRST));
        break;
    case OUTCOME_NO_GAME:
        say(dialogue, SAY(dialogue->pool, MSG_LEARN_NO_GAME));
        break;
    case OUTCOME_OPEN_STEPPER:
        visit_stepper(dialogue);
        break;
    case OUTCOME_OPEN_GAME:
        visit_game(dialogue);
        break;
    case OUTCOME_NOTHING_MISSED:
        say(dialogue, SAY(dialogue->pool, MSG_LEARN_NOTHING_MISSED));
        break;
    case OUTCOME_OPEN_RETRY:
        visit_retry(dialogue);
        break;
    case OUTCOME_HELP:
        present_commands(dialogue);
        break;
    case OUTCOME_QUIT:
        return false;
    }
    return true;
}

/* At the score, only a command that leads back into the lesson keeps it open. */
static bool stays_after_score(const LessonPlay *play, const char *typed)
{
    LessonCommand command = lesson_play_read_command(play, typed);
    return command == LESSON_RETRY || command == LESSON_RESTART || command == LESSON_BACK ||
           command == LESSON_HELP;
}

static LessonEnd converse(Dialogue *dialogue)
{
    const LessonView *view = &dialogue->view;
    bool opened_at_score = view->is_at_score && view->can_restart;
    for (;;) {
        if (view->is_at_score && view->retry_count > 0)
            say(dialogue, SAY(dialogue->pool, MSG_LEARN_RETRY_OR_FINISH));
        else if (view->is_at_score && opened_at_score)
            say(dialogue, SAY(dialogue->pool, MSG_LEARN_RESTART_OR_FINISH));
        else if (view->is_at_score)
            return LESSON_FINISHED;
        else
            opened_at_score = false;

        g_autofree char *typed = line_mode_read(dialogue->mode);
        if (typed == NULL)
            return LESSON_INPUT_ENDED;
        if (view->is_at_score && !stays_after_score(dialogue->play, typed))
            return LESSON_FINISHED;
        if (!obey(dialogue, typed))
            return LESSON_LEFT;
    }
}

LessonEnd lesson_run_in_lines(LessonPlay *play, LineMode mode)
{
    g_autoptr(TextPool) pool = pool_new(play->step_pool->text_options);
    Dialogue dialogue = {.play = play, .mode = mode, .pool = pool};
    refresh_view(&dialogue);
    say(&dialogue, dialogue.view.title);
    say(&dialogue, dialogue.view.summary);
    say(&dialogue, dialogue.view.progress);
    if (!lesson_play_is_retry(play) && !dialogue.view.is_at_score)
        present_commands(&dialogue);
    present_step(&dialogue);

    LessonEnd end = converse(&dialogue);
    if (!dialogue.view.is_at_score)
        present_score(&dialogue);
    return end;
}
