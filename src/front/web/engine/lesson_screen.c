/* A lesson in play, with the stepper, the game or a retry opened from it. */
#include "front/web/engine/game_part.h"
#include "front/web/engine/kept_progress.h"
#include "front/web/engine/kept_retry.h"
#include "front/web/engine/lesson_html.h"
#include "front/web/engine/overview.h"
#include "front/web/engine/question_form.h"
#include "front/web/engine/screen.h"
#include "front/web/engine/stepper_part.h"
#include "listings/language.h"
#include "messages/error.h"

typedef struct {
    OpenLesson open; /* with no play, if none could be opened */
    int index;       /* in the course */
    HanoiLanguage language;
    const char *code_language;
    int news_seen;
    bool was_unreadable;

    LessonPlay *retry;
    Stepper *stepper; /* these two are of the retry's step, if there is a retry */
    Game *game;
} LessonScreen;

static void close_aside(LessonScreen *screen)
{
    g_clear_pointer(&screen->stepper, stepper_free);
    g_clear_pointer(&screen->game, game_free);
}

static void close_retry(LessonScreen *screen)
{
    close_aside(screen);
    g_clear_pointer(&screen->retry, lesson_play_free);
}

static void clear(void *state)
{
    LessonScreen *screen = state;
    close_retry(screen);
    open_lesson_clear(&screen->open);
}

static LessonPlay *play_on_view(const LessonScreen *screen)
{
    return screen->retry != NULL ? screen->retry : screen->open.play;
}

static const char *name_of(const LessonScreen *screen, const Site *site)
{
    return cargo_lesson(site->cargo, screen->index)->name;
}

/* Another tab may have answered meanwhile, in this programming language or another. */
static void catch_up(LessonScreen *screen, const Site *site)
{
    const OpenLesson *open = &screen->open;
    KeptProgress *progress = site->progress;
    if (open->play == NULL || screen->news_seen == progress->outside_news)
        return;

    screen->news_seen = progress->outside_news;
    lesson_follow_language(open->written, open->adapted, progress->notebook.record,
                           open->play->record->key);
    lesson_play_catch_up(open->play);
}

/* On a phone, a field with the focus would bring up a keyboard over what the question is about. */
static void focus_step(const LessonPlay *play, Site *site)
{
    if (lesson_play_is_asking(play) && !site_is_narrow(site))
        site->reply.focus = question_form_first_field(play, site->pool);
    if (site->reply.focus == NULL)
        site->reply.focus = pool_printf(site->pool, "step-%d", play->index + 1);
}

/* False if the step allows no such thing now. */
static bool open_aside(LessonScreen *screen, LessonCommand command)
{
    LessonPlay *play = play_on_view(screen);
    if (lesson_play_step(play) == NULL)
        return false;

    LessonOutcome outcome = lesson_play_obey(play, command, NULL);
    if (outcome == OUTCOME_OPEN_STEPPER && screen->stepper == NULL) {
        close_aside(screen);
        screen->stepper = lesson_play_stepper(play, true);
    } else if (outcome == OUTCOME_OPEN_GAME && screen->game == NULL) {
        close_aside(screen);
        screen->game = lesson_play_game(play);
    }
    return outcome == OUTCOME_OPEN_STEPPER || outcome == OUTCOME_OPEN_GAME;
}

/* ---- The address: lesson/NAME, then retry if it is one, a step, and play or a position ---- */

static bool load(LessonScreen *screen, Site *site, const char *name, HanoiError *error)
{
    int index = cargo_find_lesson(site->cargo, name);
    if (index == NO_LESSON) {
        clear(screen);
        return FAIL(error, MSG_WEB_NO_SUCH_LESSON, TYPED("typed", name));
    }

    if (screen->open.play != NULL && index == screen->index && screen->language == site->language &&
        screen->code_language == site->code_language)
        return true;

    clear(screen);
    *screen = (LessonScreen){.index = index,
                             .language = site->language,
                             .code_language = site->code_language,
                             .news_seen = site->progress->outside_news};
    return kept_progress_open_lesson(site->progress, index, &screen->open, error);
}

static bool open_step(LessonScreen *screen, const char *part, HanoiError *error)
{
    LessonPlay *play = play_on_view(screen);
    Count score_step = (Count)lesson_length(play->lesson) + 1;
    Count step = (Count)play->index + 1;
    if (g_strcmp0(part, "end") == 0)
        step = score_step;
    else if (part != NULL && (!count_parse(part, &step) || step == 0 || step > score_step))
        return FAIL(error, MSG_WEB_NO_SUCH_STEP, TYPED("typed", part),
                    NUMBER("steps", lesson_length(play->lesson)));

    if ((int)step - 1 != play->index) {
        close_aside(screen);
        lesson_play_turn_to(play, (int)step - 1);
    }
    return true;
}

static bool open_aside_at(LessonScreen *screen, Site *site, const Address *address, int part,
                          HanoiError *error)
{
    const char *place = address_part(address, part);
    if (place == NULL) {
        close_aside(screen);
        return address_check(address, part, NULL, error);
    }

    bool is_game = g_str_equal(place, "play");
    if (!open_aside(screen, is_game ? LESSON_GAME : LESSON_STEPPER)) {
        close_aside(screen);
        if (lesson_play_is_asking(play_on_view(screen)))
            return FAIL(error, MSG_LEARN_ANSWER_FIRST);
        return FAIL(error, MSG_WEB_UNKNOWN_PART, TYPED("typed", place));
    }

    if (is_game)
        return game_part_open(screen->game, site, address, error) &&
               address_check(address, part + 1, NAMES(GAME_NAMES), error);
    return stepper_part_open(screen->stepper, site, place, address, error) &&
           address_check(address, part + 1, NAMES(STEPPER_NAMES), error);
}

/* With no step, the link asks for what is missed now. That may be a retry that is under way. */
static bool resume_retry(LessonScreen *screen, const Site *site, const char *step)
{
    if (screen->retry != NULL && step != NULL)
        return true;

    close_retry(screen);
    screen->retry = kept_retry_load(site, screen->open.play);
    if (screen->retry != NULL && step == NULL && lesson_play_is_done(screen->retry))
        close_retry(screen);
    return screen->retry != NULL;
}

/* It has only what is still missed, so it starts at its first, whichever step was asked for. */
static bool begin_retry(LessonScreen *screen, Site *site, const char *step, HanoiError *error)
{
    LessonPlay *play = screen->open.play;
    if (lesson_play_obey(play, LESSON_RETRY, NULL) == OUTCOME_OPEN_RETRY) {
        screen->retry = lesson_play_retry(play);
        kept_retry_save(site, play, screen->retry);
    } else {
        lesson_play_turn_to(play, lesson_length(play->lesson));
    }

    Count number = 0;
    if (step == NULL || g_str_equal(step, "end") || count_parse(step, &number))
        return true;
    return FAIL(error, MSG_WEB_UNKNOWN_PART, TYPED("typed", step));
}

static bool open_place(LessonScreen *screen, Site *site, const Address *address, HanoiError *error)
{
    bool is_retry = g_strcmp0(address_part(address, 2), "retry") == 0;
    int part = is_retry ? 3 : 2;
    const char *step = address_part(address, part);
    if (is_retry && !resume_retry(screen, site, step))
        return begin_retry(screen, site, step, error);

    if (!is_retry && screen->retry != NULL)
        close_retry(screen);
    return open_step(screen, step, error) && open_aside_at(screen, site, address, part + 1, error);
}

static bool open_lesson(void *state, Site *site, const Address *address, HanoiError *error)
{
    LessonScreen *screen = state;
    const char *name = address_part(address, 1);
    if (!load(screen, site, name != NULL ? name : cargo_lesson(site->cargo, 0)->name, error))
        return false;

    catch_up(screen, site);
    screen->was_unreadable = false;
    bool is_open = open_place(screen, site, address, error);
    if (screen->stepper == NULL && screen->game == NULL)
        focus_step(play_on_view(screen), site);
    return is_open;
}

static void write_address(const LessonScreen *screen, const Site *site, Address *address)
{
    const LessonPlay *play = play_on_view(screen);
    address_add_part(address, name_of(screen, site));
    if (screen->retry != NULL)
        address_add_part(address, "retry");

    if (lesson_play_step(play) == NULL)
        address_add_part(address, "end");
    else
        address_add_part(address, pool_printf(site->pool, "%d", play->index + 1));
    if (screen->game != NULL)
        address_add_part(address, "play");
}

/* ---- What the student does ---- */

/* The command is LESSON_ANSWER, or LESSON_NEXT to be shown the answer. */
static void deal_with_line(LessonScreen *screen, Site *site, LessonCommand command)
{
    LessonPlay *play = play_on_view(screen);
    const char *draft = question_form_draft_key(play, site);
    LessonOutcome outcome = lesson_play_obey(play, command, question_form_read(play, site));
    screen->was_unreadable = outcome == OUTCOME_NOT_AN_ANSWER;
    if (!screen->was_unreadable)
        site_store(site, draft, "");
    if (screen->retry != NULL) {
        lesson_play_note_retry(screen->open.play, screen->retry);
        kept_retry_save(site, screen->open.play, screen->retry);
    }

    if (lesson_play_is_asking(play))
        site->reply.focus = question_form_first_field(play, site->pool);
    if (site->reply.focus == NULL)
        site->reply.focus = "feedback";
}

static void turn_to(LessonScreen *screen, Site *site, int index)
{
    lesson_play_turn_to(play_on_view(screen), index);
    screen->was_unreadable = false;
    site->reply.is_new = true;
    focus_step(play_on_view(screen), site);
}

static void go_on(LessonScreen *screen, Site *site)
{
    const LessonPlay *play = play_on_view(screen);
    int next = screen->index + 1;
    if (lesson_play_step(play) != NULL)
        turn_to(screen, site, play->index + 1);
    else if (screen->retry != NULL)
        site->reply.go_to = lesson_link(site->pool, name_of(screen, site), "end");
    else if (next < cargo_lesson_count(site->cargo))
        site->reply.go_to = lesson_link(site->pool, cargo_lesson(site->cargo, next)->name, NULL);
    else
        site->reply.go_to = "course";
}

static void act_on_question(LessonScreen *screen, Site *site, const char *action)
{
    const LessonPlay *play = play_on_view(screen);
    if (!question_form_is_current(play, site))
        return;

    screen->was_unreadable = false;
    if (g_str_equal(action, "draft"))
        question_form_keep_draft(play, site);
    else if (g_str_equal(action, "answer"))
        deal_with_line(screen, site, LESSON_ANSWER);
    else if (g_str_equal(action, "skip"))
        deal_with_line(screen, site, LESSON_NEXT);
}

static void act_on_step(LessonScreen *screen, Site *site, const char *action)
{
    LessonPlay *play = play_on_view(screen);
    if (g_str_equal(action, "back")) {
        turn_to(screen, site, play->index - 1);
    } else if (g_str_equal(action, "next") && !lesson_play_is_asking(play)) {
        go_on(screen, site);
    } else if (g_str_equal(action, "unanswered")) {
        turn_to(screen, site, lesson_play_first_unanswered(play));
    } else if (g_str_equal(action, "retry")) {
        site->reply.go_to = lesson_link(site->pool, name_of(screen, site), "retry");
    } else if (g_str_equal(action, "restart")) {
        lesson_play_obey(play, LESSON_RESTART, NULL);
        turn_to(screen, site, play->index);
    } else if (g_str_equal(action, "stepper") || g_str_equal(action, "game")) {
        bool is_game = g_str_equal(action, "game");
        site->reply.is_new = open_aside(screen, is_game ? LESSON_GAME : LESSON_STEPPER);
        site->reply.focus = action;
    }
}

static void leave_aside(LessonScreen *screen, Site *site)
{
    close_aside(screen);
    site->reply.is_new = true;
    focus_step(play_on_view(screen), site);
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    LessonScreen *screen = state;
    catch_up(screen, site);
    const LessonPlay *play = play_on_view(screen);
    if (play == NULL)
        return;

    if (screen->stepper != NULL)
        stepper_part_act(screen->stepper, site, action, value);
    if (g_str_equal(action, "leave") || (screen->stepper != NULL && screen->stepper->has_quit)) {
        leave_aside(screen, site);
    } else if (screen->game != NULL) {
        game_part_act(screen->game, action, value);
    } else if (screen->stepper == NULL) {
        if (lesson_play_is_asking(play))
            act_on_question(screen, site, action);
        if (g_str_equal(value, pool_printf(site->pool, "%d", play->index)))
            act_on_step(screen, site, action);
    }
}

static void press(void *state, Site *site, const char *key)
{
    LessonScreen *screen = state;
    const LessonPlay *play = play_on_view(screen);
    if (play == NULL)
        return;

    /* A key does what the screen showed, even if another tab has changed that since. */
    bool showed_question = site_field(site, "line") != NULL;
    catch_up(screen, site);

    if (g_str_equal(key, "q"))
        leave_aside(screen, site);
    else if (screen->stepper != NULL)
        stepper_part_press(screen->stepper, site, key);
    else if (screen->game != NULL)
        game_part_press(screen->game, key);
    else if (g_str_equal(key, "Left"))
        act_on_step(screen, site, "back");
    else if (!showed_question)
        act_on_step(screen, site, "next");
    else if (lesson_play_is_asking(play) && g_str_equal(key, "Enter"))
        act_on_question(screen, site, "answer");
    else if (lesson_play_is_asking(play) && g_ascii_isdigit(*key))
        question_form_choose(play, site, key);
}

/* ---- Showing ---- */

static void show_aside(LessonScreen *screen, Site *site, Html *html, Address *address)
{
    TextPool *pool = site->pool;
    site->reply.title = SAY(pool, screen->game != NULL ? MSG_WEB_PLAY : MSG_WEB_STEP);
    site_take_key(site, "q");
    html_aside_top(html, site->reply.title, SAY(pool, MSG_WEB_BACK_TO_LESSON));

    if (screen->game != NULL)
        game_part_show(screen->game, NULL, site, html, address);
    else
        stepper_part_show(screen->stepper, site, html, address);
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    LessonScreen *screen = state;
    catch_up(screen, site);
    const LessonPlay *play = play_on_view(screen);
    if (play == NULL) {
        html_element(html, "h1", NULL, SAY(site->pool, MSG_WEB_COURSE));
        html_link(html, "back-to-course", NULL, "#course", SAY(site->pool, MSG_WEB_BACK_TO_COURSE));
        return;
    }

    write_address(screen, site, address);
    site->reply.page = address_text(address);
    if (play->place.trace != NULL)
        site->reply.code_language = code_language_name(trace_language(play->place.trace));
    if (screen->stepper != NULL || screen->game != NULL) {
        show_aside(screen, site, html, address);
        return;
    }

    lesson_html((LessonPage){play, screen->index + 1, screen->was_unreadable}, site, html);
    site_take_key(site, "Enter");
    if (play->index > 0)
        site_take_key(site, "Left");
    if (!lesson_play_is_asking(play))
        site_take_key(site, "Right");
}

const WebScreen lesson_screen = {
    .name = "lesson",
    .under = "course",
    .state_size = sizeof(LessonScreen),
    .clear = clear,
    .open = open_lesson,
    .act = act,
    .press = press,
    .show = show,
};
