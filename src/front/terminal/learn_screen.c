/* A lesson on the whole screen. While a question is open, letters are its answer, not keys. */
#include "control/game.h"
#include "front/terminal/learn.h"
#include "front/terminal/learn_page.h"
#include "front/terminal/stepper_screen.h"
#include "front/terminal/terminal.h"
#include "front/terminal/typing.h"

typedef struct {
    Student *student;
    LessonPage page;
    GString *typed;
    bool use_colour, is_over;
    Sitting sitting;
} Screen;

static void turn(Screen *screen, int pages)
{
    Student *student = screen->student;
    bool was_at_title = screen->page.is_at_title;
    screen->is_over = pages > 0 && student_step(student) == NULL && !was_at_title;
    screen->page.is_at_title = pages < 0 && student->index == 0;
    screen->page.scrolled = 0;
    g_string_truncate(screen->typed, 0);
    if (!was_at_title)
        student_go(student, student->index + pages);
}

/* The stepper and the game take the terminal for themselves, and then hand it back. */
static void leave_script(Screen *screen, bool plays)
{
    const Student *student = screen->student;
    terminal_close();
    if (plays) {
        g_autoptr(Game) game = game_new(student->lesson_cursor.trace, student->pool->text_options);
        game_run_on_screen(game, screen->use_colour);
    } else {
        g_autoptr(Stepper) stepper = stepper_for(student);
        stepper_notify(stepper, SAY(student->pool, MSG_LEARN_Q_RETURNS));
        screen_run(stepper, screen->use_colour);
    }
    terminal_open(screen->use_colour);
}

static void press_while_asked(Screen *screen, const char *key, Notice last_notice)
{
    GString *typed = screen->typed;
    if (key_is(key, "Enter") && student_answer(screen->student, typed->str))
        g_string_truncate(typed, 0);
    else if (key_is(key, "Enter"))
        screen->page.notice = typed->len > 0 ? NOTICE_REFUSAL : NOTICE_HOW_TO_SKIP;
    else if (key_is(key, "Right") && last_notice == NOTICE_HOW_TO_SKIP)
        student_give_up(screen->student);
    else if (key_is(key, "Right") || key_is(key, "Tab"))
        screen->page.notice = key_is(key, "Tab") ? NOTICE_ANSWER_FIRST : NOTICE_HOW_TO_SKIP;
    else
        typing_press(typed, key);
}

static void press(Screen *screen, const char *key)
{
    Student *student = screen->student;
    bool is_at_step = !screen->page.is_at_title && student_step(student) != NULL;
    bool is_asked = is_at_step && student_is_asked(student);
    Notice last_notice = screen->page.notice;
    screen->page.notice = NOTICE_HINT;
    if (key_is(key, "Escape") || (key_is(key, "q") && !is_asked)) {
        screen->sitting = student_step(student) != NULL ? SITTING_LEFT : SITTING_FINISHED;
        screen->is_over = true;
    } else if (key_is(key, "Up") || key_is(key, "Down")) {
        screen->page.scrolled += key_is(key, "Down") ? 1 : -1;
    } else if (key_is(key, "Left")) {
        turn(screen, -1);
    } else if (is_asked) {
        press_while_asked(screen, key, last_notice);
    } else if (key_is(key, "Right") || key_is(key, "Enter") || key_is(key, " ")) {
        turn(screen, 1);
    } else if (is_at_step && (key_is(key, "Tab") || key_is(key, "s") ||
                              (key_is(key, "p") && student_may_play(student)))) {
        leave_script(screen, key_is(key, "p"));
    }
}

Sitting learn_on_screen(Student *student, bool use_colour)
{
    g_autoptr(GString) typed = g_string_new(NULL);
    g_autoptr(TextPool) pool = pool_new(student->pool->text_options);
    Screen screen = {student, {.student = student, .is_at_title = true},
                     typed,   use_colour,
                     false,   SITTING_FINISHED};
    while (!screen.is_over) {
        g_autoptr(GPtrArray) lines = g_ptr_array_new();
        screen.page.typed = typed->str;
        lesson_page_compose(&screen.page, pool, terminal_size(), lines);
        terminal_show(lines, !screen.page.is_at_title && student_is_asked(student));
        pool_clear(pool);
        Input event = terminal_wait(WAIT_FOREVER);
        if (event.kind == INPUT_HANG_UP)
            return SITTING_ENDED;
        if (event.kind == INPUT_KEY)
            press(&screen, event.key);
    }
    return screen.sitting;
}
