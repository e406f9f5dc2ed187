/* Plain Markdown has exhibits as text, and trees as SVG. Word and LaTeX get the PDF's pictures. */
#include "front/paper/worksheet_markdown_figures.h"

#include "course/questions/swaps.h"
#include "front/paper/pandoc.h"
#include "front/paper/worksheet_pdf_figures.h"

/* LaTeX on stdout has nowhere to keep pictures. */
static bool has_pictures(const MarkdownWriter *writer)
{
    const SheetOutput *output = writer->output;
    if (!is_for_conversion(writer))
        return false;
    return output->conversion->target == TO_WORD || output->save_figure != NULL;
}

/* ---- Pictures for Word and LaTeX ---- */

static Column *column_for_picture(const MarkdownWriter *writer)
{
    return column_new(writer->output->measure, page_of(PAPER_INSET).size.width);
}

/* Word shows a PNG, which needs more pixels for print than for a screen. */
static GString *picture_for_word(const Scene *picture, HanoiError *error)
{
    const double enlargement = 1.5;
    Size size = {enlargement * picture->size.width, enlargement * picture->size.height};
    g_autoptr(Scene) large = scene_new(picture->measure, size);
    scene_place(large, picture, (Point){0, 0}, enlargement);
    return picture_file(large, PICTURE_PNG, error);
}

/* The picture is the column's last strip. */
static bool write_picture(const MarkdownWriter *writer, const Column *column,
                          const char *description)
{
    SheetOutput *output = writer->output;
    Conversion *conversion = output->conversion;
    const Scene *picture = column->strips->pdata[column->strips->len - 1];

    conversion->figure_count++;
    const char *suffix = pool_printf(writer->pool, "-figure%d", conversion->figure_count);
    const char *name = NULL;
    if (conversion->target == TO_WORD) {
        g_autoptr(GString) png = picture_for_word(picture, output->error);
        if (png == NULL)
            return false;

        name = CONCAT(writer->pool, "sheet", suffix, ".png");
        conversion_add_figure(conversion, name, png);
    } else {
        g_autoptr(GString) pdf = picture_file(picture, PICTURE_PDF, output->error);
        if (pdf != NULL)
            name = output->save_figure(output, suffix, pdf);
        if (name == NULL)
            return false;

        conversion_add_figure(conversion, name, NULL);
    }

    /* Not as an image, which pandoc would go and look for before the filter could supply it. */
    const char *words = markdown_words(writer->pool, description);
    markdown_write_paragraph(writer, pool_printf(writer->pool, "[%s]{.figure number=%d}", words,
                                                 conversion->figure_count));
    return true;
}

/* ---- Exhibits ---- */

static TableCells table_of(const Panel *panel)
{
    if (panel->pane->table == NULL)
        return (TableCells){.cells = NULL};
    return panel->pane->table(&panel->moment, EXHIBIT_ROWS);
}

static void write_as_table(const MarkdownWriter *writer, TableCells table)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < table.cells->len; i++)
        strings_add(cells, markdown_words(writer->pool, table.cells->pdata[i]));
    markdown_write_table(writer, cells, table.alignment);
}

static void write_as_code(const MarkdownWriter *writer, const Panel *panel, const Block *block)
{
    Lines *styled = panel_lines(panel, (Room){EXHIBIT_COLUMNS, EXHIBIT_ROWS});
    g_autoptr(GPtrArray) lines = plain_lines(writer->pool, styled);
    const char *language = panel->pane->shows_code ? markdown_language_of(&block->run) : "";
    markdown_write_code(writer, language, lines);
}

/* Code and tables stay text, so that a teacher can edit them. */
static bool write_panel(const MarkdownWriter *writer, const Panel *panel, const Block *block)
{
    bool is_code = panel->pane->shows_code || panel->pane == &listing_pane;
    TableCells table = table_of(panel);
    if (!is_code && table.cells == NULL) {
        g_autoptr(Column) column = column_for_picture(writer);
        column_add_panels(column, panel, 1);
        return write_picture(writer, column, panel_title(panel));
    }

    if (panel->run_title != NULL)
        markdown_write_paragraph(writer, markdown_bold(writer->pool, panel_title(panel)));

    if (is_code) {
        write_as_code(writer, panel, block);
    } else {
        write_as_table(writer, table);
        g_ptr_array_unref(table.cells);
    }
    return true;
}

bool markdown_write_exhibit(const MarkdownWriter *writer, const Block *block)
{
    if (block->step == NULL)
        return true;

    if (!has_pictures(writer)) {
        g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
        if (lines->len > 0)
            markdown_write_code(writer, "", lines);
        return true;
    }

    g_auto(LessonCursor) place = block_lesson_cursor(writer->sheet, block);
    g_auto(StepPanels) made = {.count = 0};
    block_make_panels(&made, &place, block, writer->pool);
    for (int i = 0; i < made.count; i++)
        if (!write_panel(writer, &made.panels[i], block))
            return false;
    return true;
}

/* ---- Questions ---- */

bool markdown_figure_has_answers(const MarkdownWriter *writer, const Question *question)
{
    return has_pictures(writer) && question->figure.kind != NO_FIGURE;
}

static bool write_tree_as_svg(const MarkdownWriter *writer, const Block *block)
{
    SheetOutput *output = writer->output;
    TextPool *pool = writer->pool;
    g_autoptr(GString) svg =
        question_tree_file(block->question, output->is_key, PICTURE_SVG, output->error);
    if (svg == NULL)
        return false;

    const char *suffix = pool_printf(pool, "-v%d-q%d", writer->sheet->version, block->number);
    const char *name = output->save_figure(output, suffix, svg);
    if (name == NULL)
        return false;

    /* Pandoc would let a picture that is alone in its paragraph float away from its question. */
    g_autofree char *address = g_uri_escape_string(name, NULL, TRUE);
    markdown_write_paragraph(
        writer, pool_printf(pool, "![%s](%s)&#8203;", SAY(pool, MSG_SHEET_TREE), address));
    return true;
}

static bool write_swaps(const MarkdownWriter *writer, const Question *question)
{
    if (question->support != SUPPORT_WORKED)
        markdown_write_text(writer, SAY(writer->pool, MSG_SWAP_DRAW_WIRES));

    g_autoptr(Column) column = column_for_picture(writer);
    column_add_swaps(column, question, writer->output->is_key);
    return write_picture(writer, column, SAY(writer->pool, swap_pane.title));
}

bool markdown_write_question_figure(const MarkdownWriter *writer, const Block *block)
{
    const Question *question = block->question;
    SheetOutput *output = writer->output;
    bool is_tree = question->figure.kind == FIGURE_TREE;
    if (!has_pictures(writer)) {
        if (is_tree && output->save_figure != NULL)
            return write_tree_as_svg(writer, block);
        return true;
    }

    if (question_has_swaps(question))
        return write_swaps(writer, question);
    if (question->figure.kind == NO_FIGURE)
        return true;

    g_autoptr(Column) column = column_for_picture(writer);
    if (!column_add_question_figure(column, question, output->is_key, output->error))
        return false;

    Message description = is_tree ? MSG_SHEET_TREE : pegs_pane.title;
    return write_picture(writer, column, SAY(writer->pool, description));
}
