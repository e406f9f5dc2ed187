/* What a lesson's step shows, on paper: pegs and small trees as drawings, and the rest as text. */
#include "course/lessons/step_panels.h"
#include "front/canvas/canvas.h"
#include "front/canvas/fonts.h"
#include "front/canvas/pen_pegs.h"
#include "front/paper/worksheet_pdf.h"
#include "messages/error.h"
#include "view/cells.h"

enum { MOST_DISKS_DRAWN = 10 };

/* The panels of one of a block's panes: one, or two if there is a second run. */
typedef struct {
    LessonCursor place;
    StepPanels all;
    const Panel *panels;
    int count;
} Runs;

static void runs_start(Runs *runs, const Sheet *sheet, const Block *block, const Pane *pane)
{
    runs->place = block_lesson_cursor(sheet, block);
    step_panels_make(&runs->all, &runs->place, block->step, step_panes(block->step), sheet->pool);
    for (int i = runs->all.count - 1; i >= 0; i--) {
        if (runs->all.panels[i].pane == pane) {
            runs->panels = &runs->all.panels[i];
            runs->count++;
        }
    }
}

static void runs_end(Runs *runs)
{
    step_panels_clear(&runs->all);
    lesson_cursor_end(&runs->place);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Runs, runs_end)

static bool block_shows(const Block *block, const Pane *pane)
{
    return block->step != NULL && pane_set_has(block->show, pane);
}

static void add_listing(TextPool *pool, const Trace *trace, GPtrArray *listings)
{
    strings_add(listings, pool_keep(pool, g_strjoinv("\n", trace->listing)));
}

void pdf_note_code(Writer *writer, const Block *block)
{
    g_autoptr(GPtrArray) listings = g_ptr_array_new();
    if (block->kind == BLOCK_CODE)
        add_listing(writer->sheet->pool, block->trace, listings);
    if (block_shows(block, &code_pane)) {
        g_auto(Runs) runs = {.count = 0};
        runs_start(&runs, writer->sheet, block, &code_pane);
        for (int i = 0; i < runs.count; i++)
            add_listing(writer->sheet->pool, moment_trace(&runs.panels[i].moment), listings);
    }
    /* A marked line alone would not say which of two listings it is from. */
    bool is_unclear = block->at > 0 && MAX(writer->code_above->len, listings->len) > 1;
    writer->repeats_code = listings->len > 0 && !is_unclear;
    for (guint i = 0; i < listings->len; i++)
        writer->repeats_code &=
            g_ptr_array_find_with_equal_func(writer->code_above, listings->pdata[i], g_str_equal,
                                             NULL) != FALSE;
    if (listings->len > 0 && !writer->repeats_code) {
        g_ptr_array_set_size(writer->code_above, 0);
        g_ptr_array_extend(writer->code_above, listings, NULL, NULL);
    }
}

bool pdf_write_tree(Writer *writer, const Question *question)
{
    Pen *pen = &writer->pen;
    Size room = page_of(PAPER_INSET).size;
    pen_need(pen, room.height);
    pen->y += room.height;
    if (pen->is_measuring)
        return true;
    g_autoptr(TextMeasure) measure = font_measure_new(writer->sheet->pool->text_options.language);
    g_autoptr(Scene) tree =
        question_tree(question, writer->output->is_key, measure, writer->output->error);
    if (tree == NULL)
        return false;

    g_autoptr(Scene) page = scene_new(measure, room);
    scene_place_within(page, tree,
                       (Rect){pen->left, pen->y - room.height, room.width, room.height});
    cairo_save(pen->canvas);
    canvas_draw(pen->canvas, page);
    cairo_restore(pen->canvas);
    return true;
}

static void write_cells(Pen *pen, const GPtrArray *lines)
{
    const double height =
        1.16 * code_type.size; /* at which the strokes of one line meet the next */
    double cell = pen_width(pen, "0", code_type);
    for (guint row = 0; row < lines->len; row++) {
        g_autoptr(GArray) pieces = cells_split(lines->pdata[row]);
        for (guint i = 0; i < pieces->len; i++) {
            Piece piece = g_array_index(pieces, Piece, i);
            pen_text(pen, piece.text, code_type, pen->left + INDENT + piece.column * cell,
                     pen->y + height / 2);
        }
        pen->y += row + 1 < lines->len ? height : height + SPACE / 2.0;
    }
}

static void write_marked_lines(Writer *writer, const Block *block)
{
    TextPool *pool = writer->sheet->pool;
    g_auto(Runs) runs = {.count = 0};
    runs_start(&runs, writer->sheet, block, &code_pane);
    if (runs.count == 0)
        return;
    const LessonCursor *lesson_cursor = &runs.place;
    Moment moment = runs.panels[0].moment;
    if (moment_line(&moment) == 0)
        return;
    pen_paragraph(&writer->pen, SAY(pool, MSG_SHEET_CODE_ABOVE), body_type, 0, true);
    for (int line = 1; line <= lesson_cursor->trace->listing_lines; line++) {
        const char *mark = moment_line_mark(&moment, line);
        if (*mark != ' ')
            pen_paragraph(
                &writer->pen,
                pool_printf(pool, "%s %2d %s", mark, line, lesson_cursor->trace->listing[line - 1]),
                code_type, INDENT, true);
    }
    writer->pen.y += SPACE / 2.0;
}

static void write_pegs(Writer *writer, const Panel *panel)
{
    Moment moment = panel->moment;
    PegsFigure figure = {moment_puzzle(&moment), .board = *moment_board(&moment)};
    for (HanoiPeg peg = 0; peg < figure.puzzle->pegs; peg++)
        figure.roles[peg] = moment_role_name(&moment, peg);
    if (panel->run_title != NULL)
        pen_paragraph(&writer->pen, panel->run_title, body_type, 0, true);
    pen_pegs(&writer->pen, &figure);
}

static bool shows_only(const Block *block, const Pane *pane)
{
    return block->step != NULL && block->step->show == pane_bit(pane) && !block->step->has_beside &&
           words_in(block->step->listing, HANOI_ENGLISH) == NULL;
}

static bool shows_small_plain_tree(const Block *block)
{
    enum { MOST_CALLS = 7 };
    return shows_only(block, &tree_pane) && block->at == 0 && block->step->depth == 0 &&
           block->step->numbering == NUMBER_NOTHING &&
           block->trace->root->total[UNIT_CALLS] <= MOST_CALLS;
}

bool pdf_write_exhibit(Writer *writer, const Block *block)
{
    if (block->step == NULL)
        return true;
    if (shows_small_plain_tree(block))
        return pdf_write_tree(writer,
                              &(Question){.narrator = {writer->sheet->pool, block->trace, NULL},
                                          .figure = {.root = 1}});
    g_auto(Runs) runs = {.count = 0};
    runs_start(&runs, writer->sheet, block, &pegs_pane);
    bool draws_pegs = block_shows(block, &pegs_pane);
    for (int i = 0; i < runs.count; i++)
        draws_pegs = draws_pegs && moment_puzzle(&runs.panels[i].moment)->disks <= MOST_DISKS_DRAWN;
    Block as_text = *block;
    if (draws_pegs)
        as_text.show &= ~(pane_bit(&pegs_pane));
    if (writer->repeats_code) {
        as_text.show &= ~(pane_bit(&code_pane));
        write_marked_lines(writer, block);
    }
    g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, &as_text);
    write_cells(&writer->pen, lines);
    for (int i = 0; draws_pegs && i < runs.count; i++)
        write_pegs(writer, &runs.panels[i]);
    return true;
}
