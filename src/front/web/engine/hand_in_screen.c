/* Saves the student's answers as the file that `hanoi mark` reads. */
#include "course/progress/record_text.h"
#include "front/web/engine/kept_progress.h"
#include "front/web/engine/overview.h"
#include "front/web/engine/screen.h"

typedef struct {
    Overview overview;
    Message outcome; /* of pressing the button; or MSG_NONE */
} HandInScreen;

static void clear(void *state)
{
    HandInScreen *screen = state;
    overview_clear(&screen->overview);
}

static bool open_hand_in(void *state, Site *site, const Address *address, HanoiError *error)
{
    (void)site;
    HandInScreen *screen = state;
    screen->outcome = MSG_NONE;
    return address_check(address, 1, NULL, error);
}

/* It has only the letters and digits of the student's name, so any system can save it. */
static const char *file_name(TextPool *pool, const char *student)
{
    enum { MOST_BYTES = 80 };
    GString *name = g_string_new(NULL);
    for (const char *at = student; *at != '\0' && name->len < MOST_BYTES;
         at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character))
            g_string_append_unichar(name, character);
        else if (name->len > 0 && !g_str_has_suffix(name->str, "-"))
            g_string_append_c(name, '-');
    }

    if (name->len > 0 && !g_str_has_suffix(name->str, "-"))
        g_string_append_c(name, '-');
    g_string_append(name, "answers.yaml");
    return pool_keep(pool, g_string_free(name, FALSE));
}

/* The caller frees it. */
static StudentRecord *only_this_page(const StudentRecord *all, const Overview *overview)
{
    StudentRecord *record = student_record_new();
    student_record_set_name(record, all->student);

    for (guint i = 0; i < all->lessons->len; i++) {
        const LessonRecord *lesson = all->lessons->pdata[i];
        if (overview_has(overview, lesson))
            lesson_record_merge(student_record_open(record, lesson->key), lesson);
    }
    return record;
}

static void save_file(Site *site, Overview *overview)
{
    overview_refresh(overview, site);
    g_autoptr(StudentRecord) record = only_this_page(site->progress->notebook.record, overview);

    GString *text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);
    record_write_hand_in(record, sink);
    sink_flush(sink);

    site->reply.file_name = file_name(site->pool, record->student);
    site->reply.file_text = pool_keep(site->pool, g_string_free(text, FALSE));
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    (void)value;
    HandInScreen *screen = state;
    StudentRecord *record = site->progress->notebook.record;
    const char *name = site_field(site, "student");
    if (name == NULL)
        return;

    student_record_set_name(record, name);
    kept_progress_save(site->progress);
    screen->outcome = MSG_NONE;
    if (!g_str_equal(action, "save"))
        return;

    if (*record->student == '\0') {
        screen->outcome = MSG_HAND_IN_ASK_NAME;
        site->reply.focus = "student";
    } else {
        screen->outcome = MSG_WEB_HANDED_IN;
        save_file(site, &screen->overview);
    }
}

/* False if no lesson has any. */
static bool add_lessons_with_answers(const Overview *overview, Html *html)
{
    bool has_any = false;
    for (int i = 0; i < overview->count; i++) {
        const LessonCard *card = &overview->cards[i];
        if (!card->has_answers)
            continue;

        if (!has_any)
            html_add(html, "<p>%s</p><ul>", SAY(html->pool, MSG_WEB_HAND_IN_HOLDS));
        has_any = true;
        html_add(html, "<li>");
        html_text(html, pool_copy(html->pool, overview->pool, card->title));
        html_add(html, " <span class=\"note\">%s</span></li>", card->status);
    }

    if (has_any)
        html_add(html, "</ul>");
    return has_any;
}

static void add_form(const HandInScreen *screen, const Site *site, Html *html)
{
    TextPool *pool = html->pool;
    const char *student = site->progress->notebook.record->student;

    /* The record trims a name, and the field must not lose a space that has just been typed. */
    const char *typed = site_field(site, "student");
    if (typed == NULL || !g_str_equal(record_text(pool, typed), student))
        typed = student;

    html_add(html,
             "<form id=\"signing\" data-act=\"save\"><label for=\"student\">%s</label>"
             "<div class=\"buttons\"><input id=\"student\" name=\"student\" value=\"%s\" "
             "data-act=\"sign\" autocomplete=\"off\"><button id=\"save\" class=\"chief\">%s"
             "</button></div></form><p id=\"outcome\" role=\"status\" class=\"%s\">",
             SAY(pool, MSG_WEB_YOUR_NAME), typed, SAY(pool, MSG_WEB_SAVE_FILE),
             screen->outcome == MSG_WEB_HANDED_IN ? "good" : "bad");
    html_text(html, SAY(pool, screen->outcome, TEXT("file", file_name(pool, student))));
    html_add(html, "</p>");
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    (void)address;
    HandInScreen *screen = state;
    TextPool *pool = site->pool;
    overview_refresh(&screen->overview, site);
    site->reply.title = SAY(pool, MSG_WEB_HAND_IN);

    html_add(html, "<div id=\"hand-in\" class=\"card\">");
    html_element(html, "h1", NULL, site->reply.title);
    if (add_lessons_with_answers(&screen->overview, html))
        add_form(screen, site, html);
    else
        html_element(html, "p", NULL, SAY(pool, MSG_WEB_NOTHING_TO_HAND_IN));

    html_add(html, "<p>");
    html_link(html, "to-leave", NULL, "#student", SAY(pool, MSG_WEB_SHARED_COMPUTER));
    html_add(html, "</p>");
    html_link(html, "back-to-course", NULL, "#course", SAY(pool, MSG_WEB_BACK_TO_COURSE));
    html_add(html, "</div>");
}

const WebScreen hand_in_screen = {
    .name = "hand-in",
    .under = "course",
    .state_size = sizeof(HandInScreen),
    .clear = clear,
    .open = open_hand_in,
    .act = act,
    .show = show,
};
