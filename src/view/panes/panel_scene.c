/* Draws the titles of panels, and under them their pictures or their text. */
#include "view/panes/panel_scene.h"

#include <math.h>

#include "view/scene/cell_text.h"
#include "view/scene/labels.h"

static const double TITLE_HEIGHT = 23;
static const double SPACE_UNDER_RULE = 4;
static const double SPACE_BEFORE_NOTE = 18;
static const Size ORDINARY_PICTURE = {370, 200};

/* The title stands on a rule, with the note at its right end. */
static void draw_title(Scene *scene, const char *title, const char *note, Rect strip)
{
    strip.height -= SPACE_UNDER_RULE;
    double y = rect_bottom(strip);
    scene_line(scene, (Point){strip.x, y}, (Point){rect_right(strip), y},
               (Paint){.line = COLOUR_FAINT});

    Font font = {SMALLEST_PANE_FONT, .bold = true, .colour = COLOUR_DARK};
    scene_label(scene, title, font, strip, ANCHOR_LEFT);

    rect_take_left(&strip, measure_width(scene->measure, title, font) + SPACE_BEFORE_NOTE);
    font.bold = false;
    if (strip.width > 2 * SPACE_BEFORE_NOTE)
        scene_label(scene, note, font, strip, ANCHOR_RIGHT);
}

/* ---- Pictures ---- */

double panel_wanted_width(const Panel *panel)
{
    const PanePicture *picture = panel->pane->picture;
    if (picture == NULL || picture->wanted_width == NULL)
        return ORDINARY_PICTURE.width;
    return picture->wanted_width(&panel->moment);
}

double panel_wanted_height(const Panel *panel, double width, TextMeasure *measure)
{
    const PanePicture *picture = panel->pane->picture;
    if (picture == NULL || picture->wanted_height == NULL)
        return ORDINARY_PICTURE.height;
    return picture->wanted_height(&panel->moment, width, measure);
}

const char *scene_panel(Scene *scene, const Panel *panel, Rect room)
{
    if (panel_has_picture(panel))
        return panel->pane->picture->draw(&panel->moment, room, scene);

    Room cells = cells_within(rect_size(room), SMALLEST_PANE_FONT);
    Lines *lines = panel_lines(panel, cells);
    for (int row = 0; row < lines_count(lines); row++)
        styled_fit(lines_at(lines, row), cells.columns);
    scene_cell_lines(scene, lines, SMALLEST_PANE_FONT, (Point){room.x, room.y});
    return "";
}

Scene *panel_figure(const Panel *panel, Size most, TextMeasure *measure)
{
    const PanePicture *picture = panel->pane->picture;
    double height =
        fmin(most.height, TITLE_HEIGHT + panel_wanted_height(panel, most.width, measure));
    Rect room = {.width = most.width, .height = height - TITLE_HEIGHT};

    g_autoptr(Scene) drawing = scene_new(measure, rect_size(room));
    const char *note = picture->draw(&panel->moment, room, drawing);
    if (picture->explains_itself && panel->run_title == NULL && *note == '\0')
        return g_steal_pointer(&drawing);

    Scene *titled = scene_new(measure, (Size){most.width, height});
    draw_title(titled, panel_picture_title(panel), note, (Rect){0, 0, most.width, TITLE_HEIGHT});
    scene_place(titled, drawing, (Point){0, TITLE_HEIGHT}, 1);
    return titled;
}

/* ---- Text ---- */

/* A tiling leaves one row for a title, which may be less than the title takes. */
static double title_excess(void)
{
    return fmax(0, TITLE_HEIGHT - MONO_CELL_HEIGHT * SMALLEST_PANE_FONT);
}

static bool starts_band(const Tile *tile)
{
    return tile->column == 0;
}

double tiling_height(const Tiling *tiling)
{
    double height = 0;
    for (int i = 0; i < tiling->count; i++) {
        const Tile *tile = &tiling->tiles[i];
        if (starts_band(tile))
            height += tile->room.rows * MONO_CELL_HEIGHT * SMALLEST_PANE_FONT + title_excess();
    }
    return height;
}

void scene_tiling(Scene *scene, const Tiling *tiling)
{
    Size cell = {MONO_CELL_WIDTH * SMALLEST_PANE_FONT, MONO_CELL_HEIGHT * SMALLEST_PANE_FONT};
    double excess = 0;
    for (int i = 0; i < tiling->count; i++) {
        const Tile *tile = &tiling->tiles[i];
        if (i > 0 && starts_band(tile))
            excess += title_excess();

        Rect strip = {tile->column * cell.width, excess + tile->row * cell.height,
                      tile->room.columns * cell.width, TITLE_HEIGHT};
        draw_title(scene, panel_title(tile->panel), "", strip);

        for (int row = 0; row < lines_count(tile->lines); row++)
            styled_fit(lines_at(tile->lines, row), tile->room.columns);
        scene_cell_lines(scene, tile->lines, SMALLEST_PANE_FONT,
                         (Point){strip.x, rect_bottom(strip)});
    }
}
