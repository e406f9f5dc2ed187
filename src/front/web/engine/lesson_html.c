/* The title and the buttons stay put, and what is between them scrolls. */
#include "front/web/engine/lesson_html.h"

#include "course/lessons/step_panels.h"
#include "front/web/engine/html_panes.h"
#include "front/web/engine/overview.h"
#include "front/web/engine/question_form.h"

static void add_button(const LessonPlay *play, Html *html, const char *action, const char *label,
                       const char *class)
{
    const char *index = pool_printf(html->pool, "%d", play->index);
    html_button(html, (Button){label, action, index, CONCAT(html->pool, "do-", action), class,
                               .is_disabled = g_str_equal(action, "back") && play->index == 0});
}

static void add_top(LessonPage page, const LessonView *view, Html *html)
{
    TextPool *pool = html->pool;
    html_add(html, "<div id=\"lesson-top\" class=\"note\">");
    html_link(html, "back-to-course", NULL, "#course", SAY(pool, MSG_WEB_BACK_TO_COURSE));
    html_add(html, "<span id=\"lesson-name\">%d. ", page.number);
    html_text(html, view->title);
    html_add(html, "</span><span id=\"place\">");
    if (lesson_play_is_retry(page.play))
        html_add(html, "%s ", SAY(pool, MSG_WEB_RETRYING));
    html_add(html, "%s</span>", view->place);
    html_bar(html, page.play->index, lesson_length(page.play->lesson));
    html_add(html, "</div>");
}

/* ---- A step ---- */

typedef struct {
    int columns;
    int percent; /* of the screen's width */
    double zoom; /* by which pictures are enlarged */
    Size room;   /* for the picture in one pane, before that */
} PaneGrid;

static PaneGrid grid_for(const Site *site, const LessonView *view, int count)
{
    const Size frame = {26, 40};
    const double gap = 8;
    const double for_title_and_buttons = 150;
    const double lowest = 190;
    if (site_is_narrow(site))
        return (PaneGrid){1, 100, 1, {site->room.width - frame.width, 300}};

    int columns = count > 2 ? 2 : 1;
    int percent = view->has_question && columns == 1 ? 48 : 60;
    int rows = (count + columns - 1) / columns;
    double width = (site->room.width * percent / 100 - gap * columns) / columns;
    double height = (site->room.height - for_title_and_buttons - gap * (rows - 1)) / rows;
    double zoom = columns == 1 && width > 560 ? 1.25 : 1;

    Size room = {(width - frame.width) / zoom, MAX(lowest, height - frame.height) / zoom};
    return (PaneGrid){columns, percent, zoom, room};
}

static void add_panes(const StepPanels *made, PaneGrid grid, Html *html)
{
    html_add(html, "<div id=\"exhibits\" style=\"--columns:%d;--zoom:%g\">", grid.columns,
             grid.zoom);
    for (int i = 0; i < made->count; i++) {
        const Panel *panel = &made->panels[i];
        const char *id = pool_printf(html->pool, "%s-%d", panel->pane->name, i + 1);

        /* An odd one out has its row to itself. It is the first, which is often code. */
        Size room = grid.room;
        if (i == 0 && made->count % grid.columns != 0)
            room.width *= grid.columns;
        if (panel->pane == &pegs_pane)
            room.height = MIN(room.height, 0.55 * room.width);
        else if (panel->pane != &swap_pane)
            room.height = MAX(room.height, 440); /* better to scroll than to leave rows out */
        html_panel(html, id, panel, room);
    }
    html_add(html, "</div>");
}

static const char *refusal_of(const LessonPlay *play, const LessonView *view, const Site *site)
{
    if (play->question->choice_count > 0)
        return SAY(site->pool, MSG_WEB_CHOOSE_FIRST);
    if (question_form_has_gap(play, site))
        return SAY(site->pool, MSG_WEB_FILL_IN_FIRST);
    return view->refusal;
}

static void add_feedback(LessonPage page, const LessonView *view, const Site *site, Html *html)
{
    const GArray *marks = lesson_play_standing(page.play)->marks;
    bool is_right = marks->len > 0 && g_array_index(marks, Mark, marks->len - 1) == MARK_RIGHT;

    html_add(html, "<div id=\"feedback\" tabindex=\"-1\" aria-live=\"polite\">");
    if (page.was_unreadable && view->is_asking) {
        html_element(html, "p", "told", refusal_of(page.play, view, site));
    } else {
        html_element(html, "p", is_right ? "told is-right" : "told is-wrong", view->feedback);
    }
    html_element(html, "p", "note", view->written);
    html_element(html, "p", NULL, view->reason);
    html_add(html, "</div>");
}

static void add_words(LessonPage page, const LessonView *view, Site *site, Html *html)
{
    html_add(html, "<div id=\"teaching\">");
    if (page.play->index == 0)
        html_element(html, "p", "note", view->summary);

    html_add(html, "<p id=\"said\">");
    html_text(html, view->words);
    html_add(html, "</p>");

    if (view->has_question) {
        question_form_show(page.play, view, site, html);
        add_feedback(page, view, site, html);
    }

    /* Either would give an answer away. */
    if (!view->is_asking) {
        html_add(html, "<div id=\"trying\" class=\"buttons\">");
        if (view->has_game)
            add_button(page.play, html, "game", SAY(html->pool, MSG_WEB_PLAY_BY_HAND),
                       view->invites_game ? NULL : "quiet");
        add_button(page.play, html, "stepper", SAY(html->pool, MSG_WEB_STEP_THROUGH), "quiet");
        html_add(html, "</div>");
    }
    html_add(html, "</div>");
}

static void add_step_buttons(const LessonPlay *play, const LessonView *view, Html *html)
{
    TextPool *pool = html->pool;
    if (!view->is_asking) {
        add_button(play, html, "next", SAY(pool, MSG_WEB_NEXT), "chief");
        return;
    }

    add_button(play, html, "skip", SAY(pool, MSG_WEB_SHOW_ANSWER), "quiet");
    html_add(html, "<button id=\"do-answer\" class=\"chief\" form=\"question\">%s</button>",
             SAY(pool, MSG_WEB_CHECK));
}

static void add_step(LessonPage page, const LessonView *view, Site *site, Html *html)
{
    const LessonPlay *play = page.play;
    const LessonStep *step = lesson_play_step(play);
    g_auto(StepPanels) made = {.count = 0};
    step_panels_make(&made, &play->place, step, step_panes(step), html->pool);

    /* On a phone, several panes would push the words out of sight. */
    bool words_come_first = site_is_narrow(site) && made.count > 1;
    PaneGrid grid = grid_for(site, view, MAX(1, made.count));
    html_add(html, "<div class=\"%s\" style=\"--share:%d%%\">",
             made.count > 0 ? "with-panes" : "words-only", grid.percent);

    if (words_come_first)
        add_words(page, view, site, html);
    if (made.count > 0)
        add_panes(&made, grid, html);
    if (!words_come_first)
        add_words(page, view, site, html);
    html_add(html, "</div>");
}

/* ---- The score ---- */

static void add_score(LessonPage page, const LessonView *view, Html *html)
{
    TextPool *pool = html->pool;
    const LessonPlay *play = page.play;
    html_add(html, "<div class=\"words-only\"><p id=\"score\">");
    html_text(html, view->score);
    html_add(html, "</p><div class=\"buttons\">");

    if (lesson_play_first_unanswered(play) < lesson_length(play->lesson))
        add_button(play, html, "unanswered", SAY(pool, MSG_WEB_TO_UNANSWERED), NULL);
    if (view->retry_count > 0)
        add_button(play, html, "retry",
                   SAY(pool, MSG_WEB_RETRY, NUMBER("count", view->retry_count)), NULL);
    if (play->record->answers->len > 0 && !lesson_play_is_retry(play))
        html_link(html, "to-hand-in", "button", "#hand-in", SAY(pool, MSG_WEB_HAND_IN));
    if (view->can_restart)
        add_button(play, html, "restart", SAY(pool, MSG_WEB_RESTART), "quiet");
    html_add(html, "</div></div>");
}

static const char *label_after_score(LessonPage page, const Site *site)
{
    if (lesson_play_is_retry(page.play))
        return SAY(site->pool, MSG_WEB_DONE);
    if (page.number == cargo_lesson_count(site->cargo))
        return SAY(site->pool, MSG_WEB_TO_COURSE);
    return SAY(site->pool, MSG_WEB_NEXT_LESSON);
}

void lesson_html(LessonPage page, Site *site, Html *html)
{
    TextPool *pool = html->pool;
    const LessonPlay *play = page.play;
    LessonView view = lesson_view(play, pool);
    if (*view.title == '\0')
        view.title = cargo_lesson(site->cargo, page.number - 1)->name;
    site->reply.title = view.title;

    add_top(page, &view, html);
    html_element(html, "h1", NULL, *view.step_title != '\0' ? view.step_title : view.title);

    /* Its id is new at each step, so that no scroll carries over. */
    html_add(html,
             "<div id=\"step-%d\" class=\"step scrolls\" tabindex=\"0\" role=\"group\" "
             "aria-label=\"%s\">",
             play->index + 1, view.is_at_score ? view.title : view.place);
    if (view.is_at_score)
        add_score(page, &view, html);
    else
        add_step(page, &view, site, html);

    html_add(html, "</div><div id=\"turning\" class=\"buttons\">");
    add_button(play, html, "back", SAY(pool, MSG_WEB_BACK), NULL);
    if (view.is_at_score)
        add_button(play, html, "next", label_after_score(page, site), "chief");
    else
        add_step_buttons(play, &view, html);
    html_add(html, "</div>");
}
