/* Panels in a scene: each as its picture if it has one, and otherwise as text. */
#ifndef VIEW_PANES_PANEL_SCENE_H
#define VIEW_PANES_PANEL_SCENE_H

#include "view/panes/tiles.h"

static inline bool panel_has_picture(const Panel *panel)
{
    return panel->pane->picture != NULL;
}

/* ---- One panel ---- */

/* Without its title. */
double panel_wanted_width(const Panel *panel);
double panel_wanted_height(const Panel *panel, double width, TextMeasure *measure);

/* Draws it with no title. Returns a note of what it left out, or an empty one. */
const char *scene_panel(Scene *scene, const Panel *panel, Rect room);

/* One that has a picture, under its title, for a page. There it can have the height that it
 * wants, up to a limit. The caller frees it. */
Scene *panel_figure(const Panel *panel, Size most, TextMeasure *measure);

/* ---- Panels as text, in character cells ---- */

/* The height that scene_tiling takes. */
double tiling_height(const Tiling *tiling);
void scene_tiling(Scene *scene, const Tiling *tiling);

#endif
