/* Only the open line has fields, since each line is marked before the next is asked. */
#include "front/web/engine/question_form.h"

#include "base/json_writer.h"
#include "course/progress/fingerprint.h"
#include "course/questions/choice.h"
#include "front/web/engine/json_reader.h"

/* ---- Fields and drafts ---- */

/* Names the open line among all lines of all questions. */
static const char *line_name(const LessonPlay *play, TextPool *pool)
{
    return pool_printf(pool, "%s-%d", play->quiz->items[play->index].fingerprint,
                       lesson_play_open_line(play));
}

/* A translation may reorder a line's blanks, but not those of one kind. So a name is a kind and a
 * place among that kind, and what was typed follows its blank into the other language. */
static const char *blank_name(TextPool *pool, const Line *line, int index)
{
    int place = 0;
    for (int i = 0; i < index; i++)
        if (line->fields[i].kind == line->fields[index].kind)
            place++;
    return pool_printf(pool, "blank-%d-%d", line->fields[index].kind, place);
}

static bool has_blanks(const Question *question)
{
    return question->kind != &open_kind && question->choice_count == 0;
}

/* Those of the open line's fields, in order. The caller unrefs the array. */
static GPtrArray *field_names(const LessonPlay *play, TextPool *pool)
{
    GPtrArray *names = g_ptr_array_new();
    if (!has_blanks(play->question)) {
        strings_add(names, "reply");
        return names;
    }

    const Line *line = question_line(play->question, lesson_play_open_line(play));
    for (int i = 0; i < line->field_count; i++)
        strings_add(names, blank_name(pool, line, i));
    return names;
}

static const char *field_id(const LessonPlay *play, TextPool *pool, const char *name)
{
    return CONCAT(pool, name, "-", line_name(play, pool));
}

const char *question_form_first_field(const LessonPlay *play, TextPool *pool)
{
    if (play->question->choice_count > 0)
        return NULL;

    g_autoptr(GPtrArray) names = field_names(play, pool);
    return field_id(play, pool, names->pdata[0]);
}

bool question_form_is_current(const LessonPlay *play, const Site *site)
{
    return g_strcmp0(site_field(site, "line"), line_name(play, site->pool)) == 0;
}

const char *question_form_read(const LessonPlay *play, const Site *site)
{
    g_autoptr(GPtrArray) names = field_names(play, site->pool);
    g_autoptr(GPtrArray) answers = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        const char *typed = site_field(site, names->pdata[i]);
        if (typed != NULL && *typed != '\0')
            strings_add(answers, typed);
    }

    char *line = g_strdup(pool_join(site->pool, ", ", answers));
    return pool_keep(site->pool, g_strdelimit(line, "\n", ' '));
}

static const char *kind_and_words(TextPool *pool, const LessonStep *step)
{
    const char *words = words_in(step->say, HANOI_ENGLISH);
    return CONCAT(pool, step->ask != NULL ? step->ask->name : "", " ", words != NULL ? words : "");
}

/* Names the step by what its author wrote. Unlike a fingerprint, that is the same in every
 * programming language; and unlike a number, it stays when other steps are added. */
static const char *step_name(const LessonPlay *play, TextPool *pool)
{
    const GArray *written = play->lesson->written.steps;
    g_autoptr(GPtrArray) so_far = g_ptr_array_new();
    const char *own = "";
    for (guint i = 0; i < written->len; i++) {
        const LessonStep *step = &g_array_index(written, LessonStep, i);
        if (step->number > lesson_play_step(play)->number)
            break;

        own = kind_and_words(pool, step);
        strings_add(so_far, own);
    }

    int times = 0;
    for (guint i = 0; i < so_far->len; i++)
        if (g_str_equal(so_far->pdata[i], own))
            times++;
    return pool_printf(pool, "%s-%d", fingerprint_of_text(pool, own), times);
}

const char *question_form_draft_key(const LessonPlay *play, const Site *site)
{
    TextPool *pool = site->pool;
    const char *lesson = play->record->key.name;
    if (lesson_play_is_retry(play))
        return CONCAT(pool, "draft/", lesson, "/retry/", line_name(play, pool));
    return pool_printf(pool, "draft/%s/%s/%d", lesson, step_name(play, pool),
                       lesson_play_open_line(play));
}

bool question_form_has_gap(const LessonPlay *play, const Site *site)
{
    g_autoptr(GPtrArray) names = field_names(play, site->pool);
    for (guint i = 0; i < names->len; i++) {
        const char *typed = site_field(site, names->pdata[i]);
        if (typed == NULL || *typed == '\0')
            return true;
    }
    return false;
}

void question_form_keep_draft(const LessonPlay *play, Site *site)
{
    g_autoptr(GPtrArray) names = field_names(play, site->pool);
    g_autoptr(GString) json = g_string_new("{");
    for (guint i = 0; i < names->len; i++) {
        const char *typed = site_field(site, names->pdata[i]);
        if (typed != NULL)
            json_put_text(json, names->pdata[i], typed);
    }
    json_close(json, '}');
    site_store(site, question_form_draft_key(play, site), json->str);
}

void question_form_choose(const LessonPlay *play, Site *site, const char *number)
{
    g_hash_table_insert(site->fields, g_strdup("reply"), g_strdup(number));
    question_form_keep_draft(play, site);
}

/* What a field was last seen to hold. */
static const char *drafted(const LessonPlay *play, const Site *site, const char *name)
{
    g_auto(YamlTree) tree = {0};
    const YamlNode *draft = site_stored_json(site, question_form_draft_key(play, site), &tree);
    const char *text = json_text(draft, name);
    return text != NULL ? pool_printf(site->pool, "%s", text) : "";
}

/* ---- Lines with blanks ---- */

static void add_part(const Question *question, const char *text, Html *html)
{
    html_text(html, pool_copy(html->pool, question->narrator.pool, text));
}

static void add_input(const LessonPlay *play, const Site *site, const Line *line, int index,
                      Html *html)
{
    TextPool *pool = html->pool;
    const char *name = blank_name(pool, line, index);
    FieldKind kind = line->fields[index].kind;
    bool is_long = kind == FIELD_PILE || kind == FIELD_VALUE || kind == FIELD_NEXT ||
                   (kind == FIELD_NUMBER && line->field_count == 1);
    const char *label = SAY(pool, MSG_WEB_BLANK, NUMBER("number", index + 1),
                            TEXT("line", line_text(pool, line, false)));

    html_add(html,
             "<input id=\"%s\" name=\"%s\" value=\"%s\" class=\"%s\" data-act=\"draft\" "
             "aria-label=\"%s\" aria-describedby=\"hint\" autocomplete=\"off\" "
             "autocapitalize=\"off\" spellcheck=\"false\">",
             field_id(play, pool, name), name, drafted(play, site, name),
             is_long ? "long" : "short", label);
}

static void add_mark(Mark mark, Html *html)
{
    if (mark == MARK_RIGHT)
        html_add(html, " <span class=\"mark good\">✓ %s</span>",
                 SAY(html->pool, MSG_LEARN_MARK_RIGHT));
    if (mark == MARK_WRONG)
        html_add(html, " <span class=\"mark bad\">✗ %s</span>",
                 SAY(html->pool, MSG_LEARN_MARK_WRONG));
}

/* Writes the text before a blank, and opens a span that keeps its last word with that blank. */
static void open_blank(const Question *question, const char *text, Html *html)
{
    enum { LONGEST_LABEL = 16 };
    TextPool *pool = html->pool;
    text = pool_copy(pool, question->narrator.pool, text);

    size_t length = strlen(text);
    const char *space = strrchr(text, ' ');
    size_t start = space != NULL ? (size_t)(space + 1 - text) : 0;
    if (length - start > LONGEST_LABEL)
        start = length;

    html_text(html, pool_slice(pool, text, 0, start));
    html_add(html, "<span class=\"blank\">");
    html_text(html, pool_slice(pool, text, start, length - start));
}

static void add_line(const LessonPlay *play, const LessonView *view, const Site *site, int index,
                     Html *html)
{
    const Question *question = play->question;
    const Line *line = question_line(question, index);
    html_add(html, "<div id=\"line-%d\" class=\"line%s\" style=\"--indent:%d\">", index,
             line->is_code ? " is-code" : "", line->indent);

    for (int i = 0; i < line->field_count; i++) {
        open_blank(question, line->texts[i], html);
        if (index == view->open_line)
            add_input(play, site, line, i, html);
        else if (view->lines[index].is_open)
            html_add(html, "<span class=\"gap\"></span>");
        else
            html_add(html, "<b>%s</b>", line->fields[i].accepted[0]);
        html_add(html, "</span>");
    }
    add_part(question, line->texts[line->field_count], html);
    add_mark(view->lines[index].mark, html);
    html_add(html, "</div>");
}

/* ---- The other kinds ---- */

static void add_choice(const LessonPlay *play, const LessonView *view, const Site *site, int number,
                       Html *html)
{
    const Question *question = play->question;
    const char *digits = pool_printf(html->pool, "%d", number);
    bool is_right = !view->is_asking && choice_is_right(question, number - 1);
    bool is_wrong = !is_right && view->chosen == number;
    bool is_ticked = view->chosen == number;
    if (view->is_asking)
        is_ticked = g_str_equal(drafted(play, site, "reply"), digits);

    const char *class = "";
    const char *mark = "";
    if (is_right) {
        class = " is-right";
        mark = "✓";
    } else if (is_wrong) {
        class = " is-wrong";
        mark = "✗";
    }

    html_add(html,
             "<label class=\"choice%s\"><input type=\"radio\" id=\"choice-%d\" name=\"reply\" "
             "value=\"%d\" data-act=\"draft\"%s%s><b>%d</b><span>",
             class, number, number, is_ticked ? " checked" : "", view->is_asking ? "" : " disabled",
             number);
    add_part(question, choice_text(question, number), html);
    html_add(html, "</span><b>%s</b></label>", mark);
}

static void add_choices(const LessonPlay *play, const LessonView *view, Site *site, Html *html)
{
    enum { DIGIT_KEYS = 9 };
    html_add(html, "<div id=\"choices\" role=\"radiogroup\" aria-labelledby=\"said\">");
    for (int number = 1; number <= play->question->choice_count; number++) {
        add_choice(play, view, site, number, html);
        if (view->is_asking && number <= DIGIT_KEYS)
            site_take_key(site, pool_printf(site->pool, "%d", number));
    }
    html_add(html, "</div>");
}

static void add_writing_box(const LessonPlay *play, const Site *site, Html *html)
{
    html_add(html,
             "<textarea id=\"%s\" name=\"reply\" rows=\"4\" maxlength=\"%d\" data-act=\"draft\" "
             "aria-labelledby=\"said\" aria-describedby=\"hint\">\n%s</textarea>",
             field_id(play, html->pool, "reply"), MAX_ANSWER_CHARACTERS,
             drafted(play, site, "reply"));
}

/* The view's hint is for one typed line. A form needs less said. */
static const char *hint_for_form(const LessonPlay *play, const LessonView *view, TextPool *pool)
{
    if (play->question->choice_count > 0)
        return "";
    if (has_blanks(play->question) &&
        question_line(play->question, view->open_line)->field_count > 1)
        return SAY(pool, MSG_WEB_HINT_BLANKS);
    return view->hint;
}

void question_form_show(const LessonPlay *play, const LessonView *view, Site *site, Html *html)
{
    const Question *question = play->question;
    html_add(html, "<form id=\"question\" data-act=\"answer\">");
    if (view->is_asking)
        html_add(html, "<input type=\"hidden\" id=\"of-%s\" name=\"line\" value=\"%s\">",
                 line_name(play, html->pool), line_name(play, html->pool));

    if (question->choice_count > 0) {
        add_choices(play, view, site, html);
    } else if (has_blanks(question)) {
        for (int i = 0; i < view->line_count; i++)
            add_line(play, view, site, i, html);
    } else if (view->is_asking) {
        add_writing_box(play, site, html);
    }

    html_add(html, "<p id=\"hint\" class=\"note\">");
    if (view->is_asking)
        html_text(html, hint_for_form(play, view, html->pool));
    html_add(html, "</p></form>");
}
