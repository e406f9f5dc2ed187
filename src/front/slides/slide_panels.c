/* Sorts panels into the two columns, or into rows if they are many, and draws them. */
#include "front/slides/slide_panels.h"

#include <assert.h>
#include <math.h>

#include "front/slides/slide.h"
#include "view/panes/panel_scene.h"
#include "view/scene/labels.h"

/* The heading of the usual solver fits this in 16 points. */
static const double LEFT_WIDTH = 516;

/* The most of the stage's height that the code takes, where something stands under it. */
static const double CODE_SHARE = 0.565;

static const double CAPTION_HEIGHT = 20;

enum { MOST_IN_COLUMNS = 4, MOST_IN_A_ROW = 3 };

void slide_panels_add(SlidePanels *list, Panel panel)
{
    assert(list->count < MAX_PANELS);
    list->panels[list->count] = panel;
    list->count++;

    /* The code keeps its place, though a step's listing comes first. */
    if (list->count == 2 && panel.pane == &code_pane && panel.run_title == NULL) {
        list->panels[1] = list->panels[0];
        list->panels[0] = panel;
    }
}

Columns slide_columns(Rect stage)
{
    Rect left = rect_take_left(&stage, LEFT_WIDTH);
    rect_take_left(&stage, SLIDE_GUTTER);
    return (Columns){left, stage};
}

/* ---- One panel ---- */

/* Most pictures say what they are. The stack is only a table, and two runs must be told apart. */
static const char *caption_of(const Panel *panel)
{
    if (panel->run_title != NULL)
        return panel->run_title;
    if (panel->pane == &stack_pane || !panel_has_picture(panel))
        return panel_title(panel);
    return NULL;
}

/* Its note goes in the gap below, so that having one moves nothing. */
static void draw_panel(Scene *slide, const Panel *panel, Rect room)
{
    const char *caption = caption_of(panel);
    if (caption != NULL) {
        Font font = {SMALLEST_PANE_FONT, .bold = true, .colour = COLOUR_DARK};
        scene_label(slide, caption, font, rect_take_top(&room, CAPTION_HEIGHT), ANCHOR_LEFT);
    }

    scene_begin_group(slide, panel->pane->name);
    const char *note = scene_panel(slide, panel, room);
    scene_end_group(slide);

    Rect below = {room.x, rect_bottom(room), room.width, SLIDE_ROW_GAP};
    scene_label(slide, note, (Font){SMALLEST_LABEL_FONT, .colour = COLOUR_DARK}, below,
                ANCHOR_RIGHT);
}

/* ---- Which column ---- */

static int index_of(const SlidePanels *list, const Pane *pane)
{
    for (int i = 0; i < list->count; i++)
        if (list->panels[i].pane == pane)
            return i;
    return -1;
}

/* Without the run's code, a step's own listing takes its place. */
static bool starts_with_code(const SlidePanels *list)
{
    return index_of(list, &code_pane) == 0 || index_of(list, &listing_pane) == 0;
}

static bool has_two_runs(const SlidePanels *list)
{
    return list->count > 0 && list->panels[list->count - 1].run_title != NULL;
}

/* The index of the panel that goes under the code, or -1. */
static int index_under_code(const SlidePanels *list)
{
    static const Pane *const by_preference[] = {&pegs_pane, &stack_pane, &backtrace_pane};
    for (size_t i = 0; i < G_N_ELEMENTS(by_preference); i++)
        if (index_of(list, by_preference[i]) >= 0)
            return index_of(list, by_preference[i]);

    const double tallest_listing = 160;
    int listing = index_of(list, &listing_pane);
    if (listing > 0 &&
        panel_wanted_height(&list->panels[listing], LEFT_WIDTH, NULL) <= tallest_listing)
        return listing;
    return -1;
}

/* Adds to the left the panel at its top and any under that, and to the right all others. */
static void sort_into_columns(const SlidePanels *list, SlidePanels *left, SlidePanels *right)
{
    int pegs = index_of(list, &pegs_pane);
    int top = 0;
    int under = -1;
    if (starts_with_code(list)) {
        under = index_under_code(list);
    } else if (list->count > 2) {
        top = pegs == 0 ? 1 : 0;
        under = pegs >= 0 ? pegs : 1;
    } else if (pegs >= 0) {
        top = pegs;
    }

    slide_panels_add(left, list->panels[top]);
    if (under >= 0)
        slide_panels_add(left, list->panels[under]);
    for (int i = 0; i < list->count; i++)
        if (i != top && i != under)
            slide_panels_add(right, list->panels[i]);
}

bool slide_panels_have_pane_under_code(const SlidePanels *list)
{
    if (!starts_with_code(list) || has_two_runs(list))
        return false;
    return index_under_code(list) >= 0;
}

bool slide_panels_fit_left_column(const SlidePanels *list)
{
    return list->count == 1 || (list->count == 2 && slide_panels_have_pane_under_code(list));
}

bool slide_panels_squeeze_left(SlidePanels *list)
{
    if (slide_panels_fit_left_column(list))
        return true;
    if (list->count != 2 || has_two_runs(list) || index_of(list, &pegs_pane) < 0)
        return false;

    if (index_of(list, &pegs_pane) == 0) {
        Panel pegs = list->panels[0];
        list->panels[0] = list->panels[1];
        list->panels[1] = pegs;
    }
    return true;
}

bool slide_panels_are_one_wide_pane(const SlidePanels *list)
{
    if (list->count != 1)
        return false;
    return !panel_has_picture(&list->panels[0]) || list->panels[0].pane->picture->is_wide;
}

/* ---- Columns ---- */

double slide_code_height(const SlidePanels *list, Rect stage, TextMeasure *measure)
{
    const double room_to_grow = 1.6;
    double least = panel_wanted_height(&list->panels[0], LEFT_WIDTH, measure);
    return fmin(CODE_SHARE * stage.height, room_to_grow * least);
}

bool slide_panels_are_short_code(const SlidePanels *list, Rect stage, TextMeasure *measure)
{
    if (list->count != 1 || !starts_with_code(list))
        return false;
    return panel_wanted_height(&list->panels[0], LEFT_WIDTH, measure) <= CODE_SHARE * stage.height;
}

/* The first panel gets this height, and the others share the rest. */
static void draw_column(Scene *slide, const SlidePanels *list, double first_height, Rect room)
{
    for (int i = 0; i < list->count; i++) {
        int left = list->count - i;
        double height =
            i == 0 ? first_height : (room.height + SLIDE_ROW_GAP) / left - SLIDE_ROW_GAP;
        draw_panel(slide, &list->panels[i], rect_take_top(&room, height));
        rect_take_top(&room, SLIDE_ROW_GAP);
    }
}

static double even_height(const SlidePanels *list, Rect room)
{
    return (room.height + SLIDE_ROW_GAP) / MAX(1, list->count) - SLIDE_ROW_GAP;
}

void slide_add_left_panels(Scene *slide, const SlidePanels *list, Rect stage)
{
    bool leaves_room =
        list->keeps_room_under_code && slide_panels_are_short_code(list, stage, slide->measure);

    double height = stage.height;
    if (starts_with_code(list) && (list->count > 1 || leaves_room))
        height = slide_code_height(list, stage, slide->measure);
    else if (list->count > 1)
        height = CODE_SHARE * stage.height;
    draw_column(slide, list, height, slide_columns(stage).left);
}

static void draw_columns(Scene *slide, const SlidePanels *list, Rect stage)
{
    SlidePanels left = {.keeps_room_under_code = list->keeps_room_under_code};
    SlidePanels right = {.count = 0};
    sort_into_columns(list, &left, &right);

    /* The swap belongs beside the code, whose line it explains. */
    int swap = index_of(&right, &swap_pane);
    if (swap > 0) {
        Panel first = right.panels[0];
        right.panels[0] = right.panels[swap];
        right.panels[swap] = first;
    }

    Rect column = slide_columns(stage).right;
    double height = even_height(&right, column);
    if (swap >= 0 && right.count == 2)
        height = CODE_SHARE * column.height;

    slide_add_left_panels(slide, &left, stage);
    draw_column(slide, &right, height, column);
}

/* Each run has half of the stage. A listing belongs to neither, and goes with the first. */
static void draw_two_runs(Scene *slide, const SlidePanels *list, Rect stage)
{
    SlidePanels runs[2] = {{.count = 0}, {.count = 0}};
    int listings = list->count % 2;
    for (int i = 0; i < list->count; i++)
        slide_panels_add(&runs[MAX(0, i - listings) % 2], list->panels[i]);

    double width = (stage.width - SLIDE_GUTTER) / 2;
    for (int run = 0; run < 2; run++) {
        Rect half = rect_take_left(&stage, width);
        draw_column(slide, &runs[run], even_height(&runs[run], half), half);
        rect_take_left(&stage, SLIDE_GUTTER);
    }
}

/* ---- Rows ---- */

/* A tree of many calls to a level would be lost in a column. */
static bool ends_with_wide_tree(const SlidePanels *list)
{
    enum { MOST_CALLS_A_LEVEL = 2 };
    const Panel *last = &list->panels[list->count - 1];
    const Node *root = moment_trace(&last->moment)->root;
    return list->count == MOST_IN_A_ROW && pane_so_far(last->pane) == &calls_pane &&
           root->total[UNIT_CALLS] > (Count)MOST_CALLS_A_LEVEL * (Count)root->depth + 1;
}

static void draw_row(Scene *slide, const Panel *panels, int count, Rect row)
{
    double wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += panel_wanted_width(&panels[i]);
    double scale = (row.width - (count - 1) * SLIDE_GUTTER) / wanted;

    for (int i = 0; i < count; i++) {
        draw_panel(slide, &panels[i], rect_take_left(&row, scale * panel_wanted_width(&panels[i])));
        rect_take_left(&row, SLIDE_GUTTER);
    }
}

/* The first two share the top row. */
static void draw_rows(Scene *slide, const SlidePanels *list, Rect stage)
{
    int rows = 1 + (list->count - 2 + MOST_IN_A_ROW - 1) / MOST_IN_A_ROW;
    double height = (stage.height + SLIDE_ROW_GAP) / rows - SLIDE_ROW_GAP;

    int first = 0;
    while (first < list->count) {
        int count = first == 0 ? 2 : MIN(MOST_IN_A_ROW, list->count - first);
        Rect row = rect_take_top(&stage, height);
        if (first == 0 && list->count == MOST_IN_A_ROW) {
            /* The tree below gets what these two can spare. */
            const double spared = row.height / 6;
            row.height -= spared;
            stage.y -= spared;
            height += spared;
        }

        draw_row(slide, &list->panels[first], count, row);
        rect_take_top(&stage, SLIDE_ROW_GAP);
        first += count;
    }
}

void slide_add_panels(Scene *slide, const SlidePanels *list, Rect stage)
{
    if (list->count == 0)
        return;

    if (list->count == 1)
        draw_panel(slide, &list->panels[0], stage);
    else if (has_two_runs(list))
        draw_two_runs(slide, list, stage);
    else if (list->count > MOST_IN_COLUMNS || ends_with_wide_tree(list))
        draw_rows(slide, list, stage);
    else
        draw_columns(slide, list, stage);
}
