/* A grid key as Markdown: a pipe table for each of its tables, and then the reasons. */
#include "front/paper/points_text.h"
#include "front/paper/worksheet.h"

/* Text on one line, with nothing in it that Markdown would take for markup. */
static const char *as_text(TextPool *pool, const char *text)
{
    GString *escaped = g_string_new(NULL);
    const char *after_number = text + strspn(text, " 0123456789");
    for (const char *at = text; *at != '\0'; at++) {
        bool is_markup = strchr("\\`*_{}[]<>#|&~^$@\"'", *at) != NULL;
        bool would_start_list = at == after_number && strchr("-+=.()%:", *at) != NULL;
        bool would_be_joined =
            g_str_has_prefix(at, "://") || g_str_has_prefix(at, "--") || g_str_has_prefix(at, "..");
        if (is_markup || would_start_list || would_be_joined)
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *at == '\n' ? ' ' : *at);
    }
    return pool_keep(pool, g_strstrip(g_string_free(escaped, FALSE)));
}

/* The mark, such as "## ", is Markdown; the text is not. */
static void write_paragraph(Sink *sink, TextPool *pool, const char *mark, const char *text)
{
    if (*text != '\0')
        sink_text(sink, CONCAT(pool, mark, as_text(pool, text), "\n\n"));
}

/* ---- Tables ---- */

static void write_row(Sink *sink, TextPool *pool, const GPtrArray *table, int row)
{
    for (guint i = 0; i < table->len; i++)
        sink_text(sink, CONCAT(pool, "| ", as_text(pool, grid_cell(table, i, row)), " "));
    sink_line(sink, "|");
}

/* pandoc shares out the page's width as the dashes do. */
static void write_rule(Sink *sink, const GPtrArray *table)
{
    enum { PADDING = 3 };
    for (guint i = 0; i < table->len; i++) {
        const GridColumn *column = table->pdata[i];
        g_autofree char *dashes = g_strnfill((gsize)column->width + PADDING, '-');
        sink_text(sink, "|");
        sink_text(sink, dashes);
    }
    sink_line(sink, "|");
}

static void write_table(Sink *sink, TextPool *pool, const GPtrArray *table, int versions)
{
    write_row(sink, pool, table, 0);
    write_rule(sink, table);
    for (int version = 1; version <= versions; version++)
        write_row(sink, pool, table, version);
    sink_line(sink, "");
}

/* ---- Reasons ---- */

/* Indented code needs no fence, so no line of it can end one. */
static void write_code(Sink *sink, const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++) {
        sink_text(sink, "    ");
        sink_line(sink, lines->pdata[i]);
    }
    if (lines->len > 0)
        sink_line(sink, "");
}

static void write_explanation(Sink *sink, const Sheet *sheet, const Block *block)
{
    TextPool *pool = sheet->pool;
    if (block->kind == BLOCK_CODE) {
        g_autoptr(GPtrArray) lines = code_lines(pool, block);
        write_code(sink, lines);
    } else if (block->kind == BLOCK_QUESTION) {
        write_paragraph(sink, pool, "### ", label_with_points(sheet, block));
        write_paragraph(sink, pool, "", block->question->prompt);
        write_paragraph(sink, pool, "", reason_without_quotes(block->question));
    } else {
        g_autoptr(GPtrArray) lines = block_exhibit(sheet, block);
        write_code(sink, lines);
        write_paragraph(sink, pool, "", block->text);
    }
}

bool markdown_add_grid(SheetOutput *output, const KeyGrid *grid)
{
    const Sheet *sheet = grid->first;
    TextPool *pool = sheet->pool;
    Sink *sink = output->sink;
    write_paragraph(sink, pool, "# ", sheet->title);
    write_paragraph(sink, pool, "", sheet_seed_text(sheet, true));
    write_paragraph(sink, pool, "", total_points_text(sheet));

    write_paragraph(sink, pool, "## ", grid->heading);
    write_paragraph(sink, pool, "", grid->legend);
    for (guint i = 0; i < grid->tables->len; i++)
        write_table(sink, pool, grid->tables->pdata[i], grid->versions);

    write_paragraph(sink, pool, "## ", SAY(pool, MSG_GRID_REASONS));
    write_paragraph(sink, pool, "", SAY(pool, MSG_GRID_REASONS_ARE_OF_FIRST));
    for (int i = 0; i < sheet_length(sheet); i++)
        if (grid_explains(sheet_block(sheet, i)))
            write_explanation(sink, sheet, sheet_block(sheet, i));
    return true;
}
