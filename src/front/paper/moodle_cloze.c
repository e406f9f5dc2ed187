/*
 * Writes a question's blanks as cloze fields: a menu for a peg, and a short answer for all else.
 * That includes numbers, since Moodle's numerical type would take 2^50 for 2^50 - 1.
 */
#include "front/paper/moodle_cloze.h"

#include <string.h>

#include "course/questions/platform_blanks.h"
#include "course/questions/spellings.h"
#include "front/paper/moodle_marks.h"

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
static const char *escape_again(TextPool *pool, const char *html)
{
    GString *escaped = g_string_new(html);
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

static void append_remark(GString *html, const HtmlWriter *writer, const Field *field,
                          const char *answer)
{
    const char *remark = remark_on_answer(field, answer);
    if (*remark != '\0')
        g_string_append_printf(html, "#%s",
                               escape_again(writer->pool, html_of_text(writer, remark)));
}

static void append_menu(GString *html, const HtmlWriter *writer, const Question *question,
                        const Field *field)
{
    const Puzzle *puzzle = trace_puzzle(question->narrator.trace);

    g_string_append(html, "MULTICHOICE:");
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        if (peg > 0)
            g_string_append(html, SEPARATOR);

        const char *name = puzzle->names[peg];
        bool is_right = strcmp(name, field->accepted[0]) == 0;
        g_string_append(html, is_right ? RIGHT : WRONG);
        g_string_append(html, escape_again(writer->pool, moodle_escape(writer->pool, name)));
        append_remark(html, writer, field, name);
    }
}

/* Moodle only compares letters, so it is given every spelling of every answer. */
static void append_short_answer(GString *html, const HtmlWriter *writer, const Question *question,
                                const Field *field)
{
    TextPool *pool = writer->pool;
    g_autoptr(GPtrArray) spellings = right_spellings(pool, question, field);

    g_string_append(html, field_minds_case(field) ? "SHORTANSWER_C:" : "SHORTANSWER:");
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
            append_remark(html, writer, field, answer);
        }
    }
}

GPtrArray *cloze_fields(const HtmlWriter *writer, const Question *question, double marks)
{
    GPtrArray *fields = g_ptr_array_new();
    g_autoptr(GArray) blanks = question_blanks(question);
    for (guint i = 0; i < blanks->len; i++) {
        GString *html = g_string_new(NULL);
        g_string_append_printf(html, "{%d:", blank_weight(marks, i, blanks->len));

        const Field *field = blank_at(blanks, i).field;
        if (field->kind == FIELD_PEG)
            append_menu(html, writer, question, field);
        else
            append_short_answer(html, writer, question, field);

        g_string_append_c(html, '}');
        strings_add(fields, pool_keep(writer->pool, g_string_free(html, FALSE)));
    }
    return fields;
}
