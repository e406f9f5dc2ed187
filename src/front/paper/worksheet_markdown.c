#include "front/paper/worksheet.h"

#define GAP "\\_\\_\\_\\_"

typedef struct {
    SheetOutput *output;
    const Sheet *sheet;
    TextPool *pool;
    Sink *sink;
} Writer;

static const char *escape_within_line(const Writer *writer, const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        bool is_markup =
            strchr("\\`*_{}[]<>#|&~$@", *text) != NULL || g_str_has_prefix(text, "://");
        g_string_append_printf(escaped, "%s%c", is_markup ? "\\" : "", *text);
    }
    return pool_keep(writer->pool, g_string_free(escaped, FALSE));
}

/* Indentation, and a sign at the start of a line or after a number there, are markup too. */
static const char *escape(const Writer *writer, const char *text)
{
    GString *escaped = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        const char *safe = escape_within_line(writer, g_strstrip(*line));
        size_t digits = strspn(safe, "0123456789");
        bool starts_markup = safe[digits] != '\0' && strchr("-+=.)", safe[digits]) != NULL;
        g_string_append_printf(escaped, "%.*s%s%s  \n", (int)digits, safe,
                               starts_markup ? "\\" : "", safe + digits);
    }
    return pool_keep(writer->pool, g_strchomp(g_string_free(escaped, FALSE)));
}

static void paragraph(const Writer *writer, const char *markdown)
{
    if (*markdown == '\0')
        return;
    sink_text(writer->sink, markdown);
    sink_text(writer->sink, "\n\n");
}

/* As a fence names it. The built-in solvers are in C. */
static const char *language_of(TextPool *pool, const Run *run)
{
    const char *name = run->program != NULL ? program_outline(run->program)->language : "C";
    return strcmp(name, "C++") == 0 ? "cpp" : pool_keep(pool, g_ascii_strdown(name, -1));
}

static void write_code(const Writer *writer, const Block *block)
{
    TextPool *pool = writer->pool;
    g_autoptr(GPtrArray) lines = code_lines(pool, block);
    paragraph(writer, escape(writer, code_caption(pool, block)));
    paragraph(writer, pool_printf(pool, "```%s\n%s\n```", language_of(pool, &block->run),
                                  pool_join(pool, "\n", lines)));
}

/* The fence is longer than any that a listing holds. */
static void write_exhibit(const Writer *writer, const Block *block)
{
    g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
    const char *fence = "```";
    for (guint i = 0; i < lines->len; i++)
        while (strstr(lines->pdata[i], fence) != NULL)
            fence = pool_printf(writer->pool, "%s`", fence);
    if (lines->len == 0)
        return;
    sink_line(writer->sink, fence);
    for (guint i = 0; i < lines->len; i++)
        sink_line(writer->sink, lines->pdata[i]);
    paragraph(writer, fence);
}

static void write_line(const Writer *writer, const Line *line)
{
    TextPool *pool = writer->pool;
    bool is_key = writer->output->is_key;
    if (line->is_code) {
        sink_line(writer->sink, line_text(pool, line, is_key));
        return;
    }
    sink_text(writer->sink, pool_printf(pool, "%*s- ", 2 * line->indent, ""));
    for (int i = 0; i < line->field_count; i++) {
        const char *answer = escape_within_line(writer, line->fields[i].accepted[0]);
        sink_text(writer->sink, escape_within_line(writer, line->texts[i]));
        if (line->is_given)
            sink_text(writer->sink, answer);
        else
            sink_text(writer->sink, is_key ? pool_printf(pool, "**%s**", answer) : GAP);
    }
    sink_line(writer->sink, escape_within_line(writer, line->texts[line->field_count]));
}

static void write_lines(const Writer *writer, const Question *question)
{
    enum { LINES_FOR_OPEN = 4 };
    bool is_code = question_line_count(question) > 0 && question_line(question, 0)->is_code;
    sink_text(writer->sink, is_code ? "```\n" : "");
    for (int i = 0; i < question_line_count(question); i++)
        write_line(writer, question_line(question, i));
    for (int i = 0; question->kind == &open_kind && !writer->output->is_key && i < LINES_FOR_OPEN;
         i++)
        paragraph(writer, GAP GAP GAP GAP GAP GAP GAP GAP GAP GAP GAP GAP GAP GAP GAP);
    sink_text(writer->sink, is_code ? "```\n\n" : "\n");
}

static bool write_figure(const Writer *writer, const Block *block)
{
    SheetOutput *output = writer->output;
    if (block->question->figure.kind != FIGURE_TREE || output->save_figure == NULL)
        return true;
    g_autoptr(GString) svg =
        question_tree_file(block->question, output->is_key, GRAPH_SVG, output->error);
    const char *name = svg != NULL
                           ? output->save_figure(output, writer->sheet->version, block->number, svg)
                           : NULL;
    if (name == NULL)
        return false;
    g_autofree char *address = g_uri_escape_string(name, NULL, TRUE);
    paragraph(writer,
              pool_printf(writer->pool, "![%s](%s)", SAY(writer->pool, MSG_SHEET_TREE), address));
    return true;
}

static bool write_question(const Writer *writer, const Block *block)
{
    const Question *question = block->question;
    paragraph(writer, pool_printf(writer->pool, "## %s", block_label(writer->sheet, block)));
    write_exhibit(writer, block);
    paragraph(writer, escape(writer, question->prompt));
    if (!write_figure(writer, block))
        return false;
    write_lines(writer, question);
    if ((writer->output->is_key || block->kind == BLOCK_EXAMPLE) && *question->reason != '\0')
        paragraph(writer, escape(writer, reason_text(question)));
    return true;
}

static void write_note(const Writer *writer, const Block *block)
{
    if (block->heading != NULL)
        paragraph(writer,
                  pool_printf(writer->pool, "**%s**", escape_within_line(writer, block->heading)));
    write_exhibit(writer, block);
    paragraph(writer, escape(writer, block->text));
}

static bool add(SheetOutput *output, const Sheet *sheet)
{
    Writer writer = {output, sheet, sheet->pool, output->sink};
    g_autofree char *title = g_strdelimit(g_strdup(sheet->title), "\n", ' ');
    if (sheet->version > 1)
        paragraph(&writer, "---");
    paragraph(&writer, pool_printf(writer.pool, "# %s", escape_within_line(&writer, title)));
    paragraph(&writer, escape(&writer, sheet->summary));
    paragraph(&writer, sheet_version_text(sheet, output->is_key));
    paragraph(&writer, sheet_seed_text(sheet, output->is_key));
    if (!output->is_key)
        paragraph(&writer,
                  pool_printf(writer.pool, "%s " GAP GAP GAP GAP " %s " GAP GAP GAP " %s " GAP GAP,
                              SAY(writer.pool, MSG_SHEET_NAME),
                              SAY(writer.pool, MSG_SHEET_STUDENT_NUMBER),
                              SAY(writer.pool, MSG_SHEET_CLASS)));
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (!block_is_printed(block, output))
            continue;
        if (block->kind == BLOCK_CODE)
            write_code(&writer, block);
        else if (block->kind == BLOCK_NOTE)
            write_note(&writer, block);
        else if (!write_question(&writer, block))
            return false;
    }
    return true;
}

const SheetFormat sheet_as_markdown = {.has_key = true, .add = add};
