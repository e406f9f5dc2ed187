/* Writes questions, reasons and a lesson's text as HTML, for Moodle and for QTI. */
#include "front/paper/question_html.h"

#include "course/questions/spellings.h"

const char *html_of_text(const HtmlWriter *writer, const char *text)
{
    /* The sheet's pool is the one that knows the marks. */
    return marked_as_html(writer->sheet->pool, text, writer->escape);
}

static const char *finished(const HtmlWriter *writer, GString *html)
{
    return pool_keep(writer->pool, g_string_free(html, FALSE));
}

static void append_paragraph(const HtmlWriter *writer, const char *text, GString *html)
{
    if (*text != '\0')
        g_string_append_printf(html, "<p>%s</p>", html_of_text(writer, text));
}

static void append_preformatted(const HtmlWriter *writer, const GPtrArray *lines, GString *html)
{
    g_string_append(html, "<pre>");
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(html, "%s\n", writer->escape(writer->pool, lines->pdata[i]));
    g_string_append(html, "</pre>");
}

static void append_code(const HtmlWriter *writer, const Block *block, GString *html)
{
    append_paragraph(writer, code_caption(writer->pool, block), html);

    g_autoptr(GPtrArray) lines = code_lines(writer->pool, block);
    append_preformatted(writer, lines, html);
}

static void append_exhibit(const HtmlWriter *writer, const Block *block, GString *html)
{
    g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
    if (lines->len > 0)
        append_preformatted(writer, lines, html);
}

static void append_title(const HtmlWriter *writer, const Block *block, GString *html)
{
    if (block->title != NULL)
        g_string_append_printf(html, "<h4>%s</h4>", html_of_text(writer, block->title));
}

static void append_note(const HtmlWriter *writer, const Block *note, GString *html)
{
    append_title(writer, note, html);
    if (note->heading != NULL)
        g_string_append_printf(html, "<p><b>%s</b></p>", html_of_text(writer, note->heading));
    append_exhibit(writer, note, html);
    append_paragraph(writer, note->text, html);
}

static bool have_same_code(const Trace *first, const Trace *second)
{
    return g_strv_equal((const char *const *)first->listing, (const char *const *)second->listing);
}

const char *html_of_reading(const HtmlWriter *writer, int first, int end)
{
    GString *html = g_string_new(NULL);
    if (first == 0)
        append_paragraph(writer, writer->sheet->summary, html);

    const Trace *last_listed = NULL;
    for (int i = first; i < end; i++) {
        const Block *block = sheet_block(writer->sheet, i);
        if (block->kind != BLOCK_NOTE || block->is_key_only)
            continue;

        if (block->needs_code) {
            if (last_listed == NULL || !have_same_code(last_listed, block->trace))
                append_code(writer, block, html);
            last_listed = block->trace;
        }
        append_note(writer, block, html);
    }
    return finished(writer, html);
}

static void append_lines(const HtmlWriter *writer, const Question *question,
                         const GPtrArray *blanks, GString *html)
{
    guint blanks_used = 0;
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        const char *code_style = line->is_code ? "; font-family: monospace; min-height: 1em" : "";
        g_string_append_printf(html, "<div style=\"margin-left: %dem; white-space: pre-wrap%s\">",
                               2 * line->indent, code_style);

        for (int j = 0; j < line->field_count; j++) {
            g_string_append(html, writer->escape(writer->pool, line->texts[j]));
            if (line->is_given) {
                g_string_append(html, writer->escape(writer->pool, line->fields[j].accepted[0]));
            } else {
                g_string_append(html, blanks->pdata[blanks_used]);
                blanks_used++;
            }
        }

        g_string_append(html, writer->escape(writer->pool, line->texts[line->field_count]));
        g_string_append(html, "</div>");
    }
}

const char *html_of_question(const HtmlWriter *writer, int index, const char *tree_address,
                             const GPtrArray *blanks)
{
    const Block *block = sheet_block(writer->sheet, index);
    const Question *question = block->question;

    GString *html = g_string_new(NULL);
    append_title(writer, block, html);
    if (block->needs_code) /* a quiz may show its questions one at a time and in any order */
        append_code(writer, block, html);
    append_exhibit(writer, block, html);
    append_paragraph(writer, question->prompt, html);
    if (question_asks_for_totals(question)) /* a platform cannot work out just any formula */
        append_paragraph(writer, SAY(writer->pool, MSG_PLATFORM_IN_DIGITS), html);

    if (tree_address != NULL)
        g_string_append_printf(html, "<p><img src=\"%s\" alt=\"%s\" width=\"660\"></p>",
                               tree_address, SAY(writer->pool, MSG_SHEET_TREE));

    if (question->choice_count == 0)
        append_lines(writer, question, blanks, html);
    if (block->kind == BLOCK_EXAMPLE)
        g_string_append(html, html_of_feedback(writer, index));
    return finished(writer, html);
}

const char *html_of_feedback(const HtmlWriter *writer, int index)
{
    const Sheet *sheet = writer->sheet;
    GString *html = g_string_new(NULL);
    append_paragraph(writer, sheet_block(sheet, index)->question->reason, html);

    if (index + 1 < sheet_length(sheet)) {
        const Block *next = sheet_block(sheet, index + 1);
        if (next->is_key_only)
            append_note(writer, next, html);
    }
    return finished(writer, html);
}
