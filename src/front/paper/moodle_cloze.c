/*
 * Writes a question's blanks as cloze fields: a menu for a peg, and a short answer for all else.
 * That includes numbers, since Moodle's numerical type would take 2^50 for 2^50 - 1.
 */
#include "front/paper/moodle_cloze.h"

#include <string.h>

#include "course/questions/spellings.h"

/* What goes before each answer of a field, and between one answer and the next. */
#define RIGHT "="
#define WRONG "%0%"
#define SEPARATOR "~"

const char *moodle_escape(TextPool *pool, const char *text)
{
    /* Each of Moodle's emoticons, such as (n) and 8-o, has a parenthesis or a hyphen. */
    static const char special[] = "&<>\"{}~#\\$@[()-";

    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            g_string_append(escaped, "<br>");
        else if (strchr(special, *text) != NULL)
            g_string_append_printf(escaped, "&#%d;", *text);
        else
            g_string_append_c(escaped, *text);
    }
    return pool_keep(pool, g_string_free(escaped, FALSE));
}

/* The importer decodes a choice or a remark once, and later shows the result as HTML. In a
 * choice, a bare # would start the remark. */
static const char *escape_twice(TextPool *pool, const char *text)
{
    GString *escaped = g_string_new(moodle_escape(pool, text));
    g_string_replace(escaped, "&", "&amp;", 0);
    g_string_replace(escaped, "#", "\\#", 0);
    return pool_keep(pool, g_string_free(escaped, FALSE));
}

/* In a short answer, a bare * would match anything. */
static const char *escape_answer(TextPool *pool, const Field *field, const char *answer)
{
    GString *escaped = g_string_new(answer);
    g_string_replace(escaped, "*", "\\*", 0);
    const char *text = pool_keep(pool, g_string_free(escaped, FALSE));

    /* A value may hold the signs of the cloze syntax. The importer decodes an answer once. */
    return field->kind == FIELD_VALUE ? moodle_escape(pool, text) : text;
}

const char *remark_on_answer(const Field *field, const char *answer)
{
    for (int i = 0; i < field->wrong_count; i++)
        if (strcmp(field->wrong[i].answer, answer) == 0)
            return field->wrong[i].remark;
    return "";
}

static void append_remark(GString *html, TextPool *pool, const Field *field, const char *answer)
{
    const char *remark = remark_on_answer(field, answer);
    if (*remark != '\0')
        g_string_append_printf(html, "#%s", escape_twice(pool, remark));
}

static void append_menu(GString *html, TextPool *pool, const Question *question, const Field *field)
{
    const Puzzle *puzzle = trace_puzzle(question->narrator.trace);

    g_string_append(html, "{1:MULTICHOICE:");
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        if (peg > 0)
            g_string_append(html, SEPARATOR);

        const char *name = puzzle->names[peg];
        bool is_right = strcmp(name, field->accepted[0]) == 0;
        g_string_append(html, is_right ? RIGHT : WRONG);
        g_string_append(html, escape_twice(pool, name));
        append_remark(html, pool, field, name);
    }
    g_string_append_c(html, '}');
}

/* Moodle only compares letters, so it is given every spelling of every answer. */
static void append_short_answer(GString *html, TextPool *pool, const Question *question,
                                const Field *field)
{
    g_autoptr(GPtrArray) spellings = g_ptr_array_new();
    for (int i = 0; i < field->accepted_count; i++)
        spellings_add(pool, question, field, field->accepted[i], spellings);

    bool minds_case = field->kind == FIELD_VALUE && strpbrk(field->accepted[0], "\"'") != NULL;
    g_string_append(html, minds_case ? "{1:SHORTANSWER_C:" : "{1:SHORTANSWER:");
    for (guint i = 0; i < spellings->len; i++) {
        if (i > 0)
            g_string_append(html, SEPARATOR);
        g_string_append(html, RIGHT);
        g_string_append(html, escape_answer(pool, field, spellings->pdata[i]));
    }

    for (int i = 0; i < field->wrong_count; i++) {
        const char *answer = field->wrong[i].answer;
        guint first_new = spellings->len;
        spellings_add(pool, question, field, answer, spellings);

        for (guint j = first_new; j < spellings->len; j++) {
            g_string_append(html, SEPARATOR WRONG);
            g_string_append(html, escape_answer(pool, field, spellings->pdata[j]));
            append_remark(html, pool, field, answer);
        }
    }
    g_string_append_c(html, '}');
}

void cloze_append_line(GString *html, TextPool *pool, const Question *question, const Line *line)
{
    const char *code_style = line->is_code ? "; font-family: monospace; min-height: 1em" : "";
    g_string_append_printf(html, "<div style=\"margin-left: %dem; white-space: pre-wrap%s\">",
                           2 * line->indent, code_style);

    for (int i = 0; i < line->field_count; i++) {
        g_string_append(html, moodle_escape(pool, line->texts[i]));

        const Field *field = &line->fields[i];
        if (line->is_given)
            g_string_append(html, moodle_escape(pool, field->accepted[0]));
        else if (field->kind == FIELD_PEG)
            append_menu(html, pool, question, field);
        else
            append_short_answer(html, pool, question, field);
    }

    g_string_append(html, moodle_escape(pool, line->texts[line->field_count]));
    g_string_append(html, "</div>");
}
