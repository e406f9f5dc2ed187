/* Panels in a scene, each under its title: as its picture if it has one, and otherwise as text. */
#ifndef VIEW_PANES_PANEL_SCENE_H
#define VIEW_PANES_PANEL_SCENE_H

#include "view/panes/tiles.h"

static inline bool panel_has_picture(const Panel *panel)
{
    return panel->pane->picture != NULL;
}

/* ---- A panel that has a picture ---- */

/* The height includes the title's. */
double panel_wanted_width(const Panel *panel);
double panel_wanted_height(const Panel *panel, double width, TextMeasure *measure);

void scene_panel(Scene *scene, const Panel *panel, Rect room);

/* For a page, where it can have the height that it wants, up to a limit. The caller frees it. */
Scene *panel_figure(const Panel *panel, Size most, TextMeasure *measure);

/* ---- Panels as text, in character cells ---- */

/* The height that scene_tiling takes. */
double tiling_height(const Tiling *tiling, double font_size);
void scene_tiling(Scene *scene, const Tiling *tiling, double font_size, Point corner);

/* Tiles panels within a room. Their font grows, up to a limit, as far as it costs them nothing. */
void scene_text_panels(Scene *scene, const Panel *panels, int count, double largest_font,
                       Rect room);

#endif
