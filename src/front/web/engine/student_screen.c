/* Whose work the browser keeps. It can be removed for the next student, or come back from a file.
 */
#include "course/progress/record_text.h"
#include "front/web/engine/kept_progress.h"
#include "front/web/engine/overview.h"
#include "front/web/engine/screen.h"

typedef struct {
    Overview overview;
    bool is_confirming;
    Message outcome; /* of opening a file; or MSG_NONE */
} StudentScreen;

static void clear(void *state)
{
    StudentScreen *screen = state;
    overview_clear(&screen->overview);
}

static bool open_student(void *state, Site *site, const Address *address, HanoiError *error)
{
    (void)site;
    StudentScreen *screen = state;
    screen->is_confirming = false;
    screen->outcome = MSG_NONE;
    return address_check(address, 1, NULL, error);
}

/* ---- What the student does ---- */

/* A hand-in does not say where the student stopped, so that is taken to be the last answer. */
static void visit_last_answer(StudentRecord *record, LessonRecord *lesson)
{
    if (lesson->visit > 0 || lesson->answers->len == 0)
        return;

    const SavedAnswer *last = lesson->answers->pdata[lesson->answers->len - 1];
    student_record_visit(record, lesson, last->step - 1);
}

/* Returns what to say of it. */
static Message bring_back(KeptProgress *progress, const char *text)
{
    HanoiError ignored = {0};
    RecordProblem problem;
    g_autoptr(StudentRecord) file = record_read(text, &problem, &ignored);
    if (file == NULL)
        return MSG_WEB_NOT_A_HAND_IN;

    /* Two students' answers, once mixed, could never be told apart. */
    StudentRecord *record = progress->notebook.record;
    bool is_same_student = *record->student != '\0' && g_str_equal(record->student, file->student);
    if (!is_same_student && !student_record_includes(file, record))
        return MSG_WEB_OTHER_ANSWERS_HERE;

    /* Where both answer a line, the browser's answer must stand. */
    student_record_merge(file, record);
    student_record_set_name(record, file->student);
    student_record_merge(record, file);
    for (guint i = 0; i < record->lessons->len; i++)
        visit_last_answer(record, record->lessons->pdata[i]);

    progress->outside_news++;
    kept_progress_save(progress);
    return MSG_WEB_BROUGHT_BACK;
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    StudentScreen *screen = state;
    bool was_confirming = screen->is_confirming;
    screen->is_confirming = false;
    screen->outcome = MSG_NONE;

    if (g_str_equal(action, "remove")) {
        screen->is_confirming = true;
        site->reply.focus = "do-keep";
    } else if (g_str_equal(action, "keep")) {
        site->reply.focus = "do-remove";
    } else if (g_str_equal(action, "confirm") && was_confirming) {
        site_clear_storage(site);
        site->reply.focus = "whose";
    } else if (g_str_equal(action, "bring-back")) {
        screen->outcome = bring_back(site->progress, value);
    }
}

/* ---- Showing ---- */

static bool has_answers_here(const Overview *overview)
{
    for (int i = 0; i < overview->count; i++)
        if (overview->cards[i].has_answers)
            return true;
    return false;
}

/* Whether a lesson of this page has all its answers, as after an edit. */
static bool has_been_inherited(const Overview *overview, const LessonRecord *lesson)
{
    for (int i = 0; i < overview->count; i++)
        if (lesson_record_includes(overview->cards[i].record, lesson))
            return true;
    return false;
}

/* Hand in leaves these out, so the student must be told that they would go too. */
static void add_other_lessons(const Overview *overview, const StudentRecord *record, Html *html)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < record->lessons->len; i++) {
        const LessonRecord *lesson = record->lessons->pdata[i];
        if (lesson->answers->len == 0 || overview_has(overview, lesson))
            continue;
        if (has_been_inherited(overview, lesson))
            continue;

        if (!g_ptr_array_find_with_equal_func(names, lesson->key.name, g_str_equal, NULL))
            strings_add(names, lesson->key.name);
    }
    if (names->len == 0)
        return;

    const char *list = pool_list_strings(html->pool, names);
    html_add(html, "<p id=\"other-lessons\">%s</p>",
             SAY(html->pool, MSG_WEB_OTHER_LESSONS, TEXT("lessons", list)));
}

static void add_confirmation(Html *html)
{
    TextPool *pool = html->pool;
    html_add(html,
             "<div id=\"confirming\" class=\"told is-wrong\" role=\"group\" "
             "aria-labelledby=\"for-good\"><p id=\"for-good\">%s</p><div class=\"buttons\">",
             SAY(pool, MSG_WEB_REMOVE_FOR_GOOD));
    html_button(html, (Button){SAY(pool, MSG_WEB_KEEP), "keep", .class = "chief"});
    html_button(html, (Button){SAY(pool, MSG_WEB_CONFIRM_REMOVING), "confirm", .class = "bad"});
    html_add(html, "</div></div>");
}

static void add_removing(const StudentScreen *screen, const Site *site, Html *html)
{
    TextPool *pool = html->pool;
    bool can_hand_in = has_answers_here(&screen->overview);
    const char *advice = SAY(pool, MSG_WEB_WHY_REMOVE);
    if (can_hand_in)
        advice = pool_then(pool, advice, SAY(pool, MSG_WEB_HAND_IN_FIRST));
    html_element(html, "p", NULL, advice);
    add_other_lessons(&screen->overview, site->progress->notebook.record, html);

    if (screen->is_confirming) {
        add_confirmation(html);
        return;
    }

    html_add(html, "<div class=\"buttons\">");
    if (can_hand_in)
        html_link(html, "to-hand-in", "button chief", "#hand-in", SAY(pool, MSG_WEB_HAND_IN));
    html_button(html, (Button){SAY(pool, MSG_WEB_REMOVE), "remove", .class = NULL});
    html_add(html, "</div>");
}

static void add_bringing_back(const StudentScreen *screen, Html *html)
{
    TextPool *pool = html->pool;
    html_element(html, "h2", NULL, SAY(pool, MSG_WEB_BRING_BACK));
    html_element(html, "p", NULL, SAY(pool, MSG_WEB_HOW_TO_BRING_BACK));
    html_file_button(html, SAY(pool, MSG_WEB_OPEN_FILE), "bring-back");
    html_add(html, "<p id=\"outcome\" role=\"status\" class=\"%s\">%s</p>",
             screen->outcome == MSG_WEB_BROUGHT_BACK ? "good" : "bad", SAY(pool, screen->outcome));
}

static const char *whose_work(const Site *site)
{
    const char *student = site->progress->notebook.record->student;
    if (*student != '\0')
        return SAY(site->pool, MSG_WEB_WORK_OF, TEXT("student", student));
    return SAY(site->pool, site_keeps_anything(site) ? MSG_WEB_WORK_UNSIGNED : MSG_WEB_NO_WORK);
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    (void)address;
    StudentScreen *screen = state;
    overview_refresh(&screen->overview, site);
    site->reply.title = SAY(site->pool, MSG_WEB_MY_WORK);

    html_add(html, "<div id=\"my-work\" class=\"card\">");
    html_element(html, "h1", NULL, site->reply.title);
    html_add(html, "<p id=\"whose\" class=\"strong\" tabindex=\"-1\">%s</p>", whose_work(site));
    if (site_keeps_anything(site))
        add_removing(screen, site, html);
    add_bringing_back(screen, html);

    html_link(html, "back-to-course", NULL, "#course", SAY(site->pool, MSG_WEB_BACK_TO_COURSE));
    html_add(html, "</div>");
}

const WebScreen student_screen = {
    .name = "student",
    .state_size = sizeof(StudentScreen),
    .clear = clear,
    .open = open_student,
    .act = act,
    .show = show,
};
