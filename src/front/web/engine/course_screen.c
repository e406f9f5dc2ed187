/* The course's home: its lessons with their progress, and what was missed. See course.css. */
#include "front/web/engine/kept_progress.h"
#include "front/web/engine/overview.h"
#include "front/web/engine/screen.h"

static void clear(void *state)
{
    overview_clear(state);
}

static bool open_course(void *state, Site *site, const Address *address, HanoiError *error)
{
    (void)state;
    (void)site;
    return address_check(address, 1, NULL, error);
}

static int count_done(const Overview *overview)
{
    int count = 0;
    for (int i = 0; i < overview->count; i++)
        if (overview->cards[i].is_done)
            count++;
    return count;
}

static void add_opening(const Overview *overview, const Site *site, Html *html)
{
    TextPool *pool = html->pool;
    int done = count_done(overview);
    const char *line = done > 0 ? SAY(pool, MSG_WEB_LESSONS_FINISHED, NUMBER("count", done)) : "";
    const char *student = site->progress->notebook.record->student;
    Message where = *student != '\0' ? MSG_WEB_WORK_OF : MSG_WEB_ANSWERS_ARE_KEPT;
    if (site->can_store)
        line = pool_then(pool, line, SAY(pool, where, TEXT("student", student)));

    html_add(html, "<div id=\"opening\"><div>");
    html_element(html, "h1", NULL, site->reply.title);
    html_add(html, "<p class=\"note\">%s ", line);
    html_link(html, "to-leave", NULL, "#student", SAY(pool, MSG_WEB_SHARED_COMPUTER));
    html_add(html, "</p>");
    html_add(html, "</div><div class=\"buttons\">");

    const LessonCard *next = &overview->cards[overview->next];
    Message label = *next->status != '\0' ? MSG_WEB_CONTINUE_LESSON : MSG_WEB_START_LESSON;
    if (!next->is_done)
        html_link(html, "go-on", "button chief", lesson_link(pool, next->name, NULL),
                  SAY(pool, label, NUMBER("number", overview->next + 1)));
    html_link(html, "to-hand-in", "button", "#hand-in", SAY(pool, MSG_WEB_HAND_IN));
    html_add(html, "</div></div>");
}

static void add_card(const Overview *overview, int index, Html *html)
{
    TextPool *pool = html->pool;
    const LessonCard *card = &overview->cards[index];
    html_add(html, "<li><a id=\"lesson-%d\" class=\"card%s\" href=\"%s\"><b>%d</b>", index + 1,
             index == overview->next ? " next" : "", lesson_link(pool, card->name, NULL),
             index + 1);
    html_element(html, "h2", NULL, pool_copy(pool, overview->pool, card->title));
    html_element(html, "p", "note", pool_copy(pool, overview->pool, card->summary));

    html_add(html, "<div class=\"status\">");
    html_bar(html, card->steps_done, card->steps);
    html_element(html, "span", "note", card->status);
    html_add(html, "</div></a></li>");
}

static void add_missed_steps(const Overview *overview, int index, Html *html)
{
    TextPool *pool = html->pool;
    const LessonCard *card = &overview->cards[index];
    html_add(html, "<div class=\"card\">");
    html_element(html, "h3", NULL, pool_copy(pool, overview->pool, card->title));

    html_add(html, "<ul>");
    for (guint i = 0; i < card->missed->len; i++) {
        const MissedStep *missed = &g_array_index(card->missed, MissedStep, i);
        const char *step = pool_printf(pool, "%d", missed->step);
        html_add(html, "<li>");
        html_link(html, pool_printf(pool, "missed-%d-%s", index + 1, step), NULL,
                  lesson_link(pool, card->name, step),
                  SAY(pool, MSG_WEB_MISSED_STEP, NUMBER("step", missed->step)));
        html_add(html, " ");
        html_text(html, pool_copy(pool, overview->pool, missed->title));
        html_add(html, "</li>");
    }
    html_add(html, "</ul>");

    html_link(html, pool_printf(pool, "retry-%d", index + 1), "button",
              lesson_link(pool, card->name, "retry"),
              SAY(pool, MSG_WEB_RETRY, NUMBER("count", (int)card->missed->len)));
    html_add(html, "</div>");
}

static void add_missed(const Overview *overview, Html *html)
{
    bool has_any = false;
    for (int i = 0; i < overview->count; i++)
        if (overview->cards[i].missed->len > 0)
            has_any = true;
    if (!has_any)
        return;

    html_add(html, "<section id=\"missed\"><h2>%s</h2><div class=\"cards\">",
             SAY(html->pool, MSG_WEB_MISSED));
    for (int i = 0; i < overview->count; i++)
        if (overview->cards[i].missed->len > 0)
            add_missed_steps(overview, i, html);
    html_add(html, "</div></section>");
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    (void)address;
    Overview *overview = state;
    overview_refresh(overview, site);

    const char *title = site->cargo->title;
    site->reply.title = title != NULL ? title : SAY(site->pool, MSG_LEARN_COURSE);
    add_opening(overview, site, html);

    html_add(html, "<ol id=\"lessons\" class=\"cards\">");
    for (int i = 0; i < overview->count; i++)
        add_card(overview, i, html);
    html_add(html, "</ol>");
    add_missed(overview, html);
}

const WebScreen course_screen = {
    .name = "course",
    .label = MSG_WEB_COURSE,
    .state_size = sizeof(Overview),
    .clear = clear,
    .open = open_course,
    .show = show,
};
