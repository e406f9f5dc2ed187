/* What a lesson's step shows: the panes and the tree as drawings, and the rest as text. */
#include "course/lessons/step_panels.h"
#include "front/slides/slide_step.h"
#include "view/panes/tiles.h"

#define PITCH 1.17 /* at which box characters join up */

/* SLIDE_PANE_COUNT if it has no drawing. */
static SlidePane drawing_of(const Pane *pane)
{
    if (pane == &code_pane)
        return SLIDE_PANE_CODE;
    if (pane == &stack_pane)
        return SLIDE_PANE_STACK;
    if (pane == &pegs_pane)
        return SLIDE_PANE_PEGS;
    return pane == &calls_pane || pane == &tree_pane ? SLIDE_PANE_TREE : SLIDE_PANE_COUNT;
}

static bool is_drawn(const Stop *stop, const Pane *pane)
{
    /* Two runs' usual panes would be eight, so those have only the stack and the pegs. */
    const LessonStep *step = stop->step;
    PaneSet shown = step->has_beside ? step_panes_within(step, 0) : step_panes(step);
    return pane_set_has(shown, pane) && drawing_of(pane) != SLIDE_PANE_COUNT &&
           slide_has(stop->options, drawing_of(pane));
}

static bool is_written(const Stop *stop, const Pane *pane)
{
    static const char *const fill_in_blanks[] = {"trace", "moves", "backtrace", NULL};
    if (pane == &listing_pane)
        return true;
    if (stop->options->blank_from > 0 && g_strv_contains(fill_in_blanks, pane->name))
        return false;
    return step_shows(stop->step, pane) && drawing_of(pane) == SLIDE_PANE_COUNT;
}

int stop_exhibit_count(const Stop *stop)
{
    bool has_text = words_in(stop->step->listing, stop->options->language) != NULL;
    int count = 0;
    for (int i = 0; i < pane_count(); i++) {
        has_text |= is_written(stop, pane_at(i));
        count += is_drawn(stop, pane_at(i)) * (1 + stop->step->has_beside);
    }
    return has_text ? count + 2 : count;
}

static void tile_at_size(const Panel *panels, int count, double size, Rect room, Tiling *tiling)
{
    Room cells = {(int)(room.width / (MONO_WIDTH * size)),
                  (int)((room.height - 8) / (PITCH * size))};
    tile_panels(panels, count, cells, tiling);
}

static bool gives_as_much(const Tiling *tiling, const Tiling *least)
{
    if (tiling->count < least->count)
        return false;
    for (int i = 0; i < least->count; i++) {
        const Tile *tile = &least->tiles[i];
        if (tiling->tiles[i].room.rows < tile->room.rows ||
            tiling->tiles[i].room.columns < MIN(tile->room.columns, tile->wanted.columns))
            return false;
    }
    return true;
}

static void draw_text(const Panel *panels, int count, Brush *brush, Rect room)
{
    Tiling least;
    Tiling tiling;
    tile_at_size(panels, count, LEAST_PANE_TYPE, room, &least);
    int size = (int)LARGEST_PANE_TYPE + 1;
    do {
        size--;
        tile_at_size(panels, count, size, room, &tiling);
    } while (size > LEAST_PANE_TYPE && !gives_as_much(&tiling, &least));

    double cell = MONO_WIDTH * size;
    for (const Tile *tile = tiling.tiles; tile < tiling.tiles + tiling.count; tile++) {
        Rect rest = {room.x + tile->column * cell, room.y + tile->row * PITCH * size,
                     tile->room.columns * cell, room.height};
        slide_rule(brush, panel_title(tile->panel), "", rect_take_top(&rest, RULE_HEIGHT));
        for (int i = 0; i < lines_count(tile->lines); i++) {
            Rect row = rect_take_top(&rest, PITCH * size);
            styled_fit(lines_at(tile->lines, i), tile->room.columns);
            brush_cells(brush, lines_at(tile->lines, i), (Type){.size = size},
                        (Point){row.x, rect_middle(row).y});
        }
    }
}

void stop_draw_exhibits(const Stop *stop, Brush *brush, Rect room)
{
    g_auto(StepPanels) made = {.count = 0};
    step_panels_make(&made, stop->lesson_cursor, stop->step, step_panes(stop->step), stop->pool);
    SlidePanel drawn[MAX_PANELS];
    Panel written[MAX_PANELS];
    int count = 0;
    int text_count = 0;
    for (const Panel *panel = made.panels; panel < made.panels + made.count; panel++) {
        SlideView view = {panel->moment, .hides_move = panel->moment.hides_move};
        view.moment.blank_from = stop->options->blank_from;
        if (panel->pane == &tree_pane)
            view = (SlideView){view.moment, true, stop->step->depth,
                               .numbering = stop->step->numbering};
        if (is_drawn(stop, panel->pane))
            drawn[count++] = (SlidePanel){drawing_of(panel->pane), view, panel->run_title};
        else if (is_written(stop, panel->pane))
            written[text_count++] = *panel;
    }

    Rect drawings = room;
    if (text_count > 0 && count > 0) {
        drawings = count == 1 ? rect_take_left(&room, room.width / 2)
                              : rect_take_top(&room, 0.6 * room.height);
        rect_take_left(&room, count == 1 ? SLIDE_GUTTER : 0);
    }
    slide_panels(brush, drawn, count, drawings);
    if (text_count > 0)
        draw_text(written, text_count, brush, room);
}
