/* A grid key as Markdown: a pipe table for each of its tables, and then the reasons. */
#include "front/paper/markdown_writer.h"
#include "front/paper/points_text.h"

/* ---- Tables ---- */

static void write_row(Sink *sink, TextPool *pool, const GPtrArray *table, int row)
{
    for (guint i = 0; i < table->len; i++)
        sink_text(sink, CONCAT(pool, "| ", markdown_words(pool, grid_cell(table, i, row)), " "));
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

static void write_explanation(const MarkdownWriter *writer, const Block *block)
{
    if (block->kind == BLOCK_CODE) {
        g_autoptr(GPtrArray) lines = code_lines(writer->pool, block);
        markdown_write_code(writer, markdown_language_of(&block->run), lines);
    } else if (block->kind == BLOCK_QUESTION) {
        markdown_write_heading(writer, 3, label_with_points(writer->sheet, block));
        markdown_write_text(writer, block->question->prompt);
        markdown_write_text(writer, reason_without_quotes(block->question));
    } else {
        g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
        if (lines->len > 0)
            markdown_write_code(writer, "", lines);
        markdown_write_text(writer, block->text);
    }
}

bool markdown_add_grid(SheetOutput *output, const KeyGrid *grid)
{
    const Sheet *sheet = grid->first;
    TextPool *pool = sheet->pool;
    MarkdownWriter writer = {output, sheet, pool, output->sink};
    markdown_write_heading(&writer, 1, sheet->title);
    markdown_write_text(&writer, sheet_seed_text(sheet, true));
    markdown_write_text(&writer, total_points_text(sheet));

    markdown_write_heading(&writer, 2, grid->heading);
    markdown_write_text(&writer, grid->legend);
    for (guint i = 0; i < grid->tables->len; i++)
        write_table(output->sink, pool, grid->tables->pdata[i], grid->versions);

    markdown_write_heading(&writer, 2, SAY(pool, MSG_GRID_REASONS));
    markdown_write_text(&writer, SAY(pool, MSG_GRID_REASONS_ARE_OF_FIRST));
    for (int i = 0; i < sheet_length(sheet); i++)
        if (grid_explains(sheet_block(sheet, i)))
            write_explanation(&writer, sheet_block(sheet, i));
    return true;
}
