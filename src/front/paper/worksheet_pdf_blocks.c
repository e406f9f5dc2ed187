/* The blocks of a sheet or of its full key. Where the key says why, the sheet leaves room to work.
 */
#include "front/paper/worksheet_pdf_blocks.h"

#include "course/lessons/step_panels.h"
#include "front/paper/points_text.h"
#include "front/paper/sheet_parts.h"
#include "front/paper/worksheet_pdf_figures.h"
#include "front/paper/worksheet_pdf_lines.h"
#include "front/paper/worksheet_pdf_style.h"
#include "view/coloured_code.h"

typedef struct {
    const Sheet *sheet;
    const SheetOutput *output;
    GPtrArray *listings_above; /* those that were printed last, each as one string */
} BlockWriter;

/* ---- Code, which is printed only once ---- */

static void add_listing(TextPool *pool, const Trace *trace, GPtrArray *listings)
{
    strings_add(listings, pool_keep(pool, g_strjoinv("\n", trace->listing)));
}

static bool are_all_above(const BlockWriter *writer, const GPtrArray *listings)
{
    for (guint i = 0; i < listings->len; i++)
        if (!strings_contain(writer->listings_above, listings->pdata[i]))
            return false;
    return true;
}

/* Whether a block's code can be left out, as it stands just above. If not, it is remembered. */
static bool note_code(BlockWriter *writer, const Block *block, const StepPanels *made)
{
    TextPool *pool = writer->sheet->pool;
    g_autoptr(GPtrArray) listings = g_ptr_array_new();
    if (block->kind == BLOCK_CODE)
        add_listing(pool, block->trace, listings);
    for (int i = 0; i < made->count; i++)
        if (made->panels[i].pane->shows_code)
            add_listing(pool, moment_trace(&made->panels[i].moment), listings);
    if (listings->len == 0)
        return false;

    /* A marked line alone would not say which of two listings it is from. */
    bool is_unclear = block->at > 0 && MAX(writer->listings_above->len, listings->len) > 1;
    if (!is_unclear && are_all_above(writer, listings))
        return true;

    g_ptr_array_set_size(writer->listings_above, 0);
    g_ptr_array_extend(writer->listings_above, listings, NULL, NULL);
    return false;
}

/* In place of code that stands above: just the lines that are running or waiting. */
static void add_marked_lines(Column *column, const Moment *moment)
{
    TextPool *pool = moment_pool(moment);
    const Trace *trace = moment_trace(moment);
    if (moment_line(moment) == 0)
        return;

    column_add_paragraph(column, SAY(pool, MSG_SHEET_CODE_ABOVE), BODY_FONT, 0);
    const ColouredCode *code = colour_listing(pool, trace);
    for (int line = 1; line <= trace->listing_lines; line++) {
        const char *mark = moment_line_mark(moment, line);
        if (*mark == ' ')
            continue;

        StyledText *text = styled_new(pool, pool_printf(pool, "%s %2d ", mark, line));
        styled_add(text, coloured_line(code, line));
        column_add_code(column, text, CODE_FONT, INDENT);
    }
    column_add_space(column, BLOCK_GAP / 2);
}

static void add_code(Column *column, TextPool *pool, const Block *block, bool is_code_above)
{
    column_add_paragraph(column, code_caption(pool, block), BODY_FONT, 0);
    if (is_code_above)
        return;

    column_add_space(column, SMALL_GAP);
    g_autoptr(GPtrArray) lines = code_lines(pool, block);
    for (guint i = 0; i < lines->len; i++)
        column_add_code(column, styled_new(pool, lines->pdata[i]), CODE_FONT, INDENT);
}

/* ---- What a lesson's step shows ---- */

static void add_panels(Column *column, const StepPanels *made, bool is_code_above)
{
    Panel printed[MAX_PANELS];
    int count = 0;
    for (int i = 0; i < made->count; i++) {
        const Panel *panel = &made->panels[i];
        if (is_code_above && panel->pane->shows_code) {
            add_marked_lines(column, &panel->moment);
        } else {
            printed[count] = *panel;
            count++;
        }
    }
    column_add_panels(column, printed, count);
}

/* ---- Questions ---- */

/* The key's answer, or on the sheet as much room, with rules to write on. */
static void add_open_answer(Column *column, const Question *question, bool is_key)
{
    enum { FEWEST_ROWS = 4 };
    g_autoptr(Column) answer = column_new(column->measure, column->width);
    column_leave_room_for(answer, reason_text(question), ASIDE_FONT, INDENT);
    double needed = column_height(answer);
    double height = MAX(needed, FEWEST_ROWS * WRITING_ROW);

    if (is_key) {
        column_add_paragraph(column, reason_text(question), ASIDE_FONT, INDENT);
        column_add_space(column, height - needed);
        return;
    }

    int rows = (int)(height / WRITING_ROW);
    for (int row = 0; row < rows; row++) {
        Scene *strip = column_add_strip(column, WRITING_ROW);
        scene_line(strip, (Point){INDENT, WRITING_ROW}, (Point){column->width, WRITING_ROW},
                   ANSWER_PAINT);
    }
    column_add_space(column, height - rows * WRITING_ROW);
}

static bool add_question(Column *column, const Block *block, const SheetOutput *output)
{
    const Question *question = block->question;
    column_add_paragraph(column, question->prompt, BODY_FONT, 0);
    column_add_space(column, SMALL_GAP);

    if (question->kind == &open_kind) {
        add_open_answer(column, question, output->is_key);
        return true;
    }

    column_add_swaps(column, question, output->is_key);
    if (question->figure.kind == NO_FIGURE)
        column_add_question_lines(column, question, output->is_key);
    else if (!column_add_question_figure(column, question, output->is_key, output->error))
        return false;

    column_add_space(column, SMALL_GAP / 2);
    if (output->is_key)
        column_add_paragraph(column, reason_text(question), ASIDE_FONT, INDENT);
    else if (block->kind == BLOCK_EXAMPLE)
        column_add_paragraph(column, reason_without_quotes(question), ASIDE_FONT, INDENT);
    return true;
}

/* ---- Blocks ---- */

static bool add_block(Column *column, BlockWriter *writer, const Block *block)
{
    const Sheet *sheet = writer->sheet;
    g_auto(LessonCursor) place = {.lesson = NULL};
    g_auto(StepPanels) made = {.count = 0};
    if (block->step != NULL) {
        place = block_lesson_cursor(sheet, block);
        block_make_panels(&made, &place, block, sheet->pool);
    }
    bool is_code_above = note_code(writer, block, &made);

    if (block->question != NULL)
        column_add_paragraph(column, label_with_points(sheet, block), STRONG_FONT, 0);
    else if (block->title != NULL)
        column_add_paragraph(column, block->title, STRONG_FONT, 0);
    if (block->heading != NULL)
        column_add_paragraph(column, block->heading, STRONG_FONT, 0);
    add_panels(column, &made, is_code_above);

    if (block->question != NULL)
        return add_question(column, block, writer->output);
    if (block->kind == BLOCK_CODE)
        add_code(column, sheet->pool, block, is_code_above);
    else
        column_add_paragraph(column, block->text, BODY_FONT, 0);
    return true;
}

/* Under a question, a student has room to work. It is not worth a new page. */
static double space_after(const Block *block, bool is_key)
{
    if (block->kind == BLOCK_NOTE)
        return BLOCK_GAP / 2;
    if (block->kind == BLOCK_QUESTION && !is_key)
        return BLOCK_GAP + WRITING_ROW;
    return BLOCK_GAP;
}

bool pages_add_blocks(Pages *pages, const Sheet *sheet, const SheetOutput *output)
{
    g_autoptr(GPtrArray) listings_above = g_ptr_array_new();
    BlockWriter writer = {sheet, output, listings_above};

    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (!block_is_printed(block, output))
            continue;

        g_autoptr(Column) column = column_new(pages->measure, pages->body.width);
        if (!add_block(column, &writer, block))
            return false;

        if (column_height(column) > 0) {
            pages_add(pages, column);
            pages_skip(pages, space_after(block, output->is_key));
        }
    }
    return true;
}
