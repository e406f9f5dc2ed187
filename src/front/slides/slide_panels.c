/*
 * Pictures stand in a grid, two to a row. Panels of text are tiled together beside or below a few
 * pictures. Among many pictures, each takes a place in the grid.
 */
#include "front/slides/slide_panels.h"

#include <assert.h>

#include "front/slides/slide.h"
#include "view/panes/panel_scene.h"

static const double ROW_GAP = 4;

enum { PANELS_IN_A_ROW = 2 };

void slide_panels_add(SlidePanels *list, Panel panel)
{
    assert(list->count < MAX_PANELS);
    list->panels[list->count] = panel;
    list->count++;
}

bool slide_panels_are_one_picture(const SlidePanels *list)
{
    return list->count == 1 && panel_has_picture(&list->panels[0]);
}

static double largest_text_font(const SlidePanels *list)
{
    return list->is_in_series ? SMALLEST_PANE_FONT : LARGEST_PANE_FONT;
}

static void draw_panel(Scene *slide, const SlidePanels *list, int index, Rect room)
{
    Panel panel = list->panels[index];
    if (panel_has_picture(&panel)) {
        scene_panel(slide, &panel, room);
        return;
    }
    scene_text_panels(slide, &panel, 1, largest_text_font(list), room);
}

static double left_width(const Panel *left, const Panel *right, double row_width)
{
    double both = row_width - SLIDE_GUTTER;
    if (left->pane == right->pane)
        return both / 2;

    double wanted = panel_wanted_width(left);
    return both * wanted / (wanted + panel_wanted_width(right));
}

/* Rows are alike. But of two, one that would scroll gets the height that it needs, within reason.
 */
static double row_height(Scene *slide, const Panel *first, double width, int rows, double height)
{
    const double least_share = 0.45;
    const double most_share = 0.58;
    if (rows != 2 || !first->pane->can_scroll)
        return height / rows;

    double wanted = panel_wanted_height(first, width, slide->measure) + ROW_GAP;
    return CLAMP(wanted, least_share * height, most_share * height);
}

static void draw_grid(Scene *slide, const SlidePanels *list, Rect room)
{
    bool is_wide = room.width > slide->size.width * 2 / 3;
    int across = is_wide ? PANELS_IN_A_ROW : 1;

    for (int first = 0; first < list->count; first += across) {
        const Panel *panel = &list->panels[first];
        bool has_neighbour = is_wide && first + 1 < list->count;
        double width = room.width;
        if (has_neighbour)
            width = left_width(panel, panel + 1, room.width);

        int rows_left = (list->count - first + across - 1) / across;
        Rect row = rect_take_top(&room, row_height(slide, panel, width, rows_left, room.height));
        row.height -= ROW_GAP;

        Rect left = rect_take_left(&row, width);
        draw_panel(slide, list, first, left);
        if (has_neighbour) {
            rect_take_left(&row, SLIDE_GUTTER);
            draw_panel(slide, list, first + 1, row);
        }
    }
}

/* Without pegs the usual panes are three. A tree that is taller than it is wide then does best
 * beside the other two. */
static bool ends_with_tall_tree(const SlidePanels *list)
{
    enum { MOST_CALLS_A_LEVEL = 3 };
    if (list->count != PANELS_IN_A_ROW + 1)
        return false;

    const Panel *last = &list->panels[list->count - 1];
    const Node *root = moment_trace(&last->moment)->root;
    return !moment_has_pegs(&last->moment) && pane_so_far(last->pane) == &calls_pane &&
           root->total[UNIT_CALLS] <= (Count)MOST_CALLS_A_LEVEL * (Count)root->depth;
}

/* The swap is the last of the usual panes. It is laid out apart if all the others are pictures. */
static bool ends_with_swap(const SlidePanels *list)
{
    for (int i = 0; i < list->count; i++)
        if (!panel_has_picture(&list->panels[i]) || list->panels[i].run_title != NULL)
            return false;
    return list->count > PANELS_IN_A_ROW && list->panels[list->count - 1].pane == &swap_pane;
}

/* The swap stands beside the first pane, which is usually the code. The rest share a row below. */
static void draw_swap_at_top(Scene *slide, const SlidePanels *list, Rect room)
{
    int swap = list->count - 1;
    double width = left_width(&list->panels[0], &list->panels[swap], room.width);
    Rect top = rect_take_top(&room, row_height(slide, &list->panels[0], width, 2, room.height));
    top.height -= ROW_GAP;
    room.height -= ROW_GAP;

    draw_panel(slide, list, 0, rect_take_left(&top, width));
    rect_take_left(&top, SLIDE_GUTTER);
    draw_panel(slide, list, swap, top);

    double wanted = 0;
    for (int i = 1; i < swap; i++)
        wanted += panel_wanted_width(&list->panels[i]);
    double scale = (room.width - (swap - 2) * SLIDE_GUTTER) / wanted;

    for (int i = 1; i < swap; i++) {
        Rect place = rect_take_left(&room, scale * panel_wanted_width(&list->panels[i]));
        draw_panel(slide, list, i, place);
        rect_take_left(&room, SLIDE_GUTTER);
    }
}

void slide_add_panels(Scene *slide, const SlidePanels *list, Rect room)
{
    if (ends_with_swap(list) && list->count > PANELS_IN_A_ROW + 1) {
        draw_swap_at_top(slide, list, room);
        return;
    }

    if (ends_with_swap(list) || ends_with_tall_tree(list)) {
        SlidePanels others = *list;
        others.count--;
        Rect left = rect_take_left(
            &room, left_width(&list->panels[0], &list->panels[others.count], room.width));
        rect_take_left(&room, SLIDE_GUTTER);
        draw_grid(slide, &others, left);
        draw_panel(slide, list, others.count, room);
        return;
    }

    SlidePanels pictures = {.count = 0};
    SlidePanels texts = {.count = 0};
    for (int i = 0; i < list->count; i++) {
        const Panel *panel = &list->panels[i];
        slide_panels_add(panel_has_picture(panel) ? &pictures : &texts, *panel);
    }

    if (texts.count == 0 || pictures.count > PANELS_IN_A_ROW) {
        draw_grid(slide, list, room);
        return;
    }

    if (pictures.count == 1) {
        Rect left = rect_take_left(&room, room.width / 2);
        rect_take_left(&room, SLIDE_GUTTER);
        draw_grid(slide, &pictures, left);
    } else if (pictures.count > 1) {
        const double pictures_share = 0.6;
        Rect top = rect_take_top(&room, pictures_share * room.height);
        draw_grid(slide, &pictures, top);
    }
    scene_text_panels(slide, texts.panels, texts.count, largest_text_font(list), room);
}
