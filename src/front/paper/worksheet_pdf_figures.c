/* Panes are drawn at the sizes of a slide, and reduced until their font is that of code on paper.
 */
#include "front/paper/worksheet_pdf_figures.h"

#include <math.h>

#include "course/questions/swaps.h"
#include "front/paper/sheet_parts.h"
#include "front/paper/swap_figure.h"
#include "front/paper/worksheet_pdf_style.h"
#include "view/panes/panel_scene.h"
#include "view/panes/pegs_picture.h"
#include "view/scene/cell_text.h"

static double reduction(void)
{
    return CODE_FONT.size / SMALLEST_PANE_FONT;
}

/* The most room that a picture can have, before it is reduced. */
static Size most_room(const Column *column)
{
    return (Size){(column->width - INDENT) / reduction(),
                  EXHIBIT_ROWS * MONO_CELL_HEIGHT * SMALLEST_PANE_FONT};
}

static void add_reduced(Column *column, const Scene *picture)
{
    Scene *strip = column_add_strip(column, reduction() * picture->size.height + BLOCK_GAP / 2);
    scene_place(strip, picture, (Point){INDENT, 0}, reduction());
}

static void add_texts(Column *column, const Panel *panels, int count)
{
    Tiling tiling;
    tile_panels(panels, count, (Room){EXHIBIT_COLUMNS, EXHIBIT_ROWS}, &tiling);

    Size size = {most_room(column).width, tiling_height(&tiling)};
    g_autoptr(Scene) picture = scene_new(column->measure, size);
    scene_tiling(picture, &tiling);
    add_reduced(column, picture);
}

void column_add_panels(Column *column, const Panel *panels, int count)
{
    int first = 0;
    while (first < count) {
        int end = first + 1;
        if (panel_has_picture(&panels[first])) {
            g_autoptr(Scene) picture =
                panel_figure(&panels[first], most_room(column), column->measure);
            add_reduced(column, picture);
        } else {
            while (end < count && !panel_has_picture(&panels[end]))
                end++;
            add_texts(column, &panels[first], end - first);
        }
        first = end;
    }
}

static void add_pegs(Column *column, const Question *question, bool is_key)
{
    PegsFigure figure = {.pool = question->narrator.pool,
                         .puzzle = trace_puzzle(question->narrator.trace)};
    if (is_key) {
        figure.board = question->figure.board;
        figure.marks_empty_pegs = true;
    }

    Size most = most_room(column);
    Rect room = {0, 0, most.width, fmin(most.height, pegs_figure_height(figure.puzzle))};
    g_autoptr(Scene) picture = scene_new(column->measure, rect_size(room));
    scene_pegs(picture, &figure, room);
    add_reduced(column, picture);
}

void column_add_swaps(Column *column, const Question *question, bool is_key)
{
    if (!question_has_swaps(question))
        return;

    if (question->support != SUPPORT_WORKED) {
        column_add_paragraph(column, SAY(question->narrator.pool, MSG_SWAP_DRAW_WIRES), BODY_FONT,
                             0);
        column_add_space(column, SMALL_GAP);
    }
    g_autoptr(Scene) picture =
        question_swaps(question, is_key, most_room(column).width, column->measure);
    add_reduced(column, picture);
}

bool column_add_question_figure(Column *column, const Question *question, bool is_key,
                                HanoiError *error)
{
    if (question->figure.kind == FIGURE_PEGS) {
        add_pegs(column, question, is_key);
        return true;
    }

    g_autoptr(Scene) tree = question_tree(question, is_key, column->measure, error);
    if (tree == NULL)
        return false;

    Size size = page_of(PAPER_INSET).size;
    Scene *strip = column_add_strip(column, size.height);
    scene_place_within(strip, tree, (Rect){0, 0, size.width, size.height});
    return true;
}
