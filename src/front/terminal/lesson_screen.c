/* The loop of a lesson's screen. While a question is open, letters are its answer, not keys. */
#include "front/terminal/lesson_screen.h"

#include "front/terminal/game_screen.h"
#include "front/terminal/lesson_page.h"
#include "front/terminal/stepper_screen.h"
#include "front/terminal/terminal.h"
#include "front/terminal/typing.h"

typedef struct {
    LessonPlay *play;
    LessonPage page;
    TextPool *pool;
    bool is_over;
} Screen;

static bool is_at_score(const Screen *screen)
{
    return lesson_play_step(screen->play) == NULL;
}

static bool is_asking(const Screen *screen)
{
    return !screen->page.is_at_title && lesson_play_is_asking(screen->play);
}

static void visit_stepper(const Screen *screen)
{
    g_autoptr(Stepper) stepper = lesson_play_stepper(screen->play, true);
    stepper_notify(stepper, SAY(screen->pool, MSG_LEARN_Q_RETURNS));
    stepper_run_on_screen(stepper);
}

static void visit_game(const Screen *screen)
{
    g_autoptr(Game) game = lesson_play_game(screen->play);
    game_run_on_screen(game, screen->pool->text_options);
}

static void visit_retry(const Screen *screen)
{
    g_autoptr(LessonPlay) retry = lesson_play_retry(screen->play);
    lesson_run_on_screen(retry);
    lesson_play_note_retry(screen->play, retry);
}

static void obey(Screen *screen, LessonCommand command)
{
    LessonPage *page = &screen->page;
    switch (lesson_play_obey(screen->play, command, page->typed->str)) {
    case OUTCOME_MARKED:
        g_string_truncate(page->typed, 0);
        break;
    case OUTCOME_NOT_AN_ANSWER:
        page->notice = page->typed->len > 0 ? NOTICE_REFUSAL : NOTICE_HOW_TO_SKIP;
        break;
    case OUTCOME_ANSWER_FIRST:
        page->notice = NOTICE_ANSWER_FIRST;
        break;
    case OUTCOME_OPEN_STEPPER:
        visit_stepper(screen);
        break;
    case OUTCOME_OPEN_GAME:
        visit_game(screen);
        break;
    case OUTCOME_OPEN_RETRY:
        visit_retry(screen);
        break;
    default: /* the next drawing shows all that there is to say */
        break;
    }
}

static void start_page(LessonPage *page, bool is_at_title)
{
    page->is_at_title = is_at_title;
    page->scrolled = 0;
    g_string_truncate(page->typed, 0);
}

static void turn_forward(Screen *screen)
{
    if (!screen->page.is_at_title) {
        screen->is_over = is_at_score(screen);
        obey(screen, LESSON_NEXT);
    }
    start_page(&screen->page, false);
}

static void turn_back(Screen *screen)
{
    if (screen->page.is_at_title)
        return;

    bool is_at_first_step = screen->play->index == 0;
    obey(screen, LESSON_BACK);
    start_page(&screen->page, is_at_first_step);
}

static void start_again(Screen *screen)
{
    if (lesson_play_is_retry(screen->play))
        return;

    obey(screen, LESSON_RESTART);
    start_page(&screen->page, true);
}

/* The right arrow gives a question up only when it is pressed a second time. */
static void press_while_asked(Screen *screen, const char *key, Notice last_notice)
{
    if (key_is(key, "Enter"))
        obey(screen, LESSON_ANSWER);
    else if (key_is(key, "Tab"))
        obey(screen, LESSON_STEPPER);
    else if (key_is(key, "Right") && last_notice == NOTICE_HOW_TO_SKIP)
        obey(screen, LESSON_NEXT);
    else if (key_is(key, "Right"))
        screen->page.notice = NOTICE_HOW_TO_SKIP;
    else
        typing_press(screen->page.typed, key);
}

static void press_while_reading(Screen *screen, const char *key)
{
    bool is_at_step = !screen->page.is_at_title && !is_at_score(screen);
    if (key_is(key, "q"))
        screen->is_over = true;
    else if (key_is(key, "Right") || key_is(key, "Enter") || key_is(key, " "))
        turn_forward(screen);
    else if (is_at_step && (key_is(key, "Tab") || key_is(key, "s")))
        obey(screen, LESSON_STEPPER);
    else if (is_at_step && key_is(key, "p"))
        obey(screen, LESSON_GAME);
    else if (!is_at_step && key_is(key, "r"))
        obey(screen, LESSON_RETRY);
    else if (!is_at_step && key_is(key, "a"))
        start_again(screen);
}

static void press(Screen *screen, const char *key)
{
    Notice last_notice = screen->page.notice;
    screen->page.notice = NOTICE_HINT;

    if (key_is(key, "Escape"))
        screen->is_over = true;
    else if (key_is(key, "Up"))
        screen->page.scrolled--;
    else if (key_is(key, "Down"))
        screen->page.scrolled++;
    else if (key_is(key, "Left"))
        turn_back(screen);
    else if (is_asking(screen))
        press_while_asked(screen, key, last_notice);
    else
        press_while_reading(screen, key);
}

LessonEnd lesson_run_on_screen(LessonPlay *play)
{
    g_autoptr(GString) typed = g_string_new(NULL);
    g_autoptr(TextPool) pool = pool_new(play->step_pool->text_options);
    Screen screen = {.play = play, .page = {.is_at_title = true, .typed = typed}, .pool = pool};

    while (!screen.is_over) {
        Lines *lines = lay_out_lesson_page(play, &screen.page, pool, terminal_size());
        terminal_show(lines, is_asking(&screen));
        pool_clear(pool);

        Input input = terminal_wait(WAIT_FOREVER);
        if (input.kind == INPUT_HANG_UP)
            return LESSON_INPUT_ENDED;
        if (input.kind == INPUT_KEY)
            press(&screen, input.key);
    }
    return is_at_score(&screen) ? LESSON_FINISHED : LESSON_LEFT;
}
