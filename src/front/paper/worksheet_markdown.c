/* Worksheets as Markdown, for a teacher to edit. A question's tree goes to an SVG file. */
#include "front/paper/worksheet.h"
#include "front/text/marked.h"

/* Room to write an answer: four underscores. */
#define GAP "\\_\\_\\_\\_"

#define FENCE "```"

typedef struct {
    SheetOutput *output;
    const Sheet *sheet;
    TextPool *pool;
    Sink *sink;
} Writer;

/* ---- Markdown ---- */

static const char *escape_plain(TextPool *pool, const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        bool is_markup = strchr("\\`*_{}[]<>#|&~$@^", *text) != NULL;
        bool would_make_link = g_str_has_prefix(text, "://");
        if (is_markup || would_make_link)
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    return pool_keep(pool, g_string_free(escaped, FALSE));
}

static const char *escape_within_line(TextPool *pool, const char *text)
{
    return marked_as_markdown(pool, text, escape_plain);
}

/* Indentation, and a sign at the start of a line or after a number there, are markup too. */
static const char *escape_lines(TextPool *pool, const char *text)
{
    GString *escaped = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(escape_within_line(pool, text), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        const char *safe = g_strstrip(*line);

        const char *after_number = safe + strspn(safe, "0123456789");
        g_string_append_len(escaped, safe, after_number - safe);
        if (*after_number != '\0' && strchr("-+=.)", *after_number) != NULL)
            g_string_append_c(escaped, '\\');
        g_string_append(escaped, after_number);

        g_string_append(escaped, "  \n"); /* two spaces keep the line break */
    }

    char *result = g_string_free(escaped, FALSE);
    g_strchomp(result);
    return pool_keep(pool, result);
}

static const char *in_bold(TextPool *pool, const char *text)
{
    return pool_printf(pool, "**%s**", escape_within_line(pool, text));
}

/* A paragraph that is Markdown already. */
static void write_paragraph(const Writer *writer, const char *markdown)
{
    if (*markdown == '\0')
        return;

    sink_text(writer->sink, markdown);
    sink_text(writer->sink, "\n\n");
}

/* A paragraph that must show just as it is written. */
static void write_plain_text(const Writer *writer, const char *text)
{
    write_paragraph(writer, escape_lines(writer->pool, text));
}

static void write_heading_line(const Writer *writer, const char *text)
{
    write_paragraph(writer, CONCAT(writer->pool, "## ", escape_within_line(writer->pool, text)));
}

/* ---- Code and notes ---- */

/* As a fence names it. */
static const char *language_of(const Run *run)
{
    static const char *const names[] = {[DIALECT_C] = "c",
                                        [DIALECT_CPP] = "cpp",
                                        [DIALECT_JAVA] = "java",
                                        [DIALECT_PYTHON] = "python",
                                        [DIALECT_JAVASCRIPT] = "javascript"};
    return names[run->code_language];
}

static void write_code(const Writer *writer, const Block *block)
{
    TextPool *pool = writer->pool;
    write_plain_text(writer, code_caption(pool, block));

    g_autoptr(GPtrArray) lines = code_lines(pool, block);
    sink_text(writer->sink, FENCE);
    sink_line(writer->sink, language_of(&block->run));
    sink_line(writer->sink, pool_join(pool, "\n", lines));
    write_paragraph(writer, FENCE);
}

static void write_exhibit(const Writer *writer, const Block *block)
{
    g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
    if (lines->len == 0)
        return;

    /* The fence must be longer than any that a listing holds. */
    const char *fence = FENCE;
    for (guint i = 0; i < lines->len; i++)
        while (strstr(lines->pdata[i], fence) != NULL)
            fence = pool_printf(writer->pool, "%s`", fence);

    sink_line(writer->sink, fence);
    for (guint i = 0; i < lines->len; i++)
        sink_line(writer->sink, lines->pdata[i]);
    write_paragraph(writer, fence);
}

static void write_note(const Writer *writer, const Block *block)
{
    if (block->title != NULL)
        write_heading_line(writer, block->title);
    if (block->heading != NULL)
        write_paragraph(writer, in_bold(writer->pool, block->heading));
    write_exhibit(writer, block);
    write_plain_text(writer, block->text);
}

/* ---- Questions ---- */

/* A line of code stands in a fence. Any other is an item of a list. */
static void write_line(const Writer *writer, const Line *line)
{
    TextPool *pool = writer->pool;
    Sink *sink = writer->sink;
    bool is_key = writer->output->is_key;
    if (line->is_code) {
        sink_line(sink, line_text(pool, line, is_key));
        return;
    }

    sink_text(sink, pool_printf(pool, "%*s- ", 2 * line->indent, ""));
    for (int i = 0; i < line->field_count; i++) {
        sink_text(sink, escape_within_line(pool, line->texts[i]));

        const char *answer = line->fields[i].accepted[0];
        if (line->is_given)
            sink_text(sink, escape_within_line(pool, answer));
        else if (is_key)
            sink_text(sink, in_bold(pool, answer));
        else
            sink_text(sink, GAP);
    }
    sink_line(sink, escape_within_line(pool, line->texts[line->field_count]));
}

static void write_room_for_essay(const Writer *writer)
{
    enum { LINES = 4, GAPS_IN_A_LINE = 15 };
    for (int line = 0; line < LINES; line++) {
        for (int i = 0; i < GAPS_IN_A_LINE; i++)
            sink_text(writer->sink, GAP);
        sink_text(writer->sink, "\n\n");
    }
}

static void write_lines(const Writer *writer, const Question *question)
{
    bool is_code = question_line_count(question) > 0 && question_line(question, 0)->is_code;
    if (is_code)
        sink_line(writer->sink, FENCE);

    for (int i = 0; i < question_line_count(question); i++)
        write_line(writer, question_line(question, i));
    if (question->kind == &open_kind && !writer->output->is_key)
        write_room_for_essay(writer);

    if (is_code)
        sink_line(writer->sink, FENCE);
    sink_text(writer->sink, "\n");
}

static bool write_figure(const Writer *writer, const Block *block)
{
    SheetOutput *output = writer->output;
    if (block->question->figure.kind != FIGURE_TREE || output->save_figure == NULL)
        return true;

    g_autoptr(GString) svg =
        question_tree_file(block->question, output->is_key, PICTURE_SVG, output->error);
    if (svg == NULL)
        return false;
    const char *name = output->save_figure(output, writer->sheet->version, block->number, svg);
    if (name == NULL)
        return false;

    const char *description = SAY(writer->pool, MSG_SHEET_TREE);
    g_autofree char *address = g_uri_escape_string(name, NULL, TRUE);
    write_paragraph(writer, pool_printf(writer->pool, "![%s](%s)", description, address));
    return true;
}

static bool write_question(const Writer *writer, const Block *block)
{
    const Question *question = block->question;
    write_heading_line(writer, block_titled_label(writer->sheet, block));
    write_exhibit(writer, block);
    write_plain_text(writer, question->prompt);

    if (!write_figure(writer, block))
        return false;
    write_lines(writer, question);

    bool shows_answer = writer->output->is_key || block->kind == BLOCK_EXAMPLE;
    if (shows_answer && *question->reason != '\0')
        write_plain_text(writer, reason_text(question));
    return true;
}

/* ---- A sheet ---- */

static void write_heading(const Writer *writer)
{
    const Sheet *sheet = writer->sheet;
    TextPool *pool = writer->pool;
    bool is_key = writer->output->is_key;

    g_autofree char *title = g_strdup(escape_within_line(pool, sheet->title));
    write_paragraph(writer, pool_printf(pool, "# %s", g_strdelimit(title, "\n", ' ')));
    write_plain_text(writer, sheet->summary);
    write_paragraph(writer, sheet_version_text(sheet, is_key));
    write_paragraph(writer, sheet_seed_text(sheet, is_key));
    if (is_key)
        return;

    const char *name = CONCAT(pool, SAY(pool, MSG_SHEET_NAME), " " GAP GAP GAP GAP);
    const char *number = CONCAT(pool, SAY(pool, MSG_SHEET_STUDENT_NUMBER), " " GAP GAP GAP);
    const char *class_name = CONCAT(pool, SAY(pool, MSG_SHEET_CLASS), " " GAP GAP);
    write_paragraph(writer, pool_printf(pool, "%s %s %s", name, number, class_name));
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    Writer writer = {output, sheet, sheet->pool, output->sink};
    if (sheet->version > 1 && !output->has_one_sheet)
        write_paragraph(&writer, "---");
    write_heading(&writer);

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

const SheetFormat sheet_as_markdown = {
    .has_key = true, .add = add_sheet, .add_grid = markdown_add_grid};
