/* Shares a room of character cells among panels: side by side where they fit, or else stacked. */
#ifndef VIEW_PANES_TILES_H
#define VIEW_PANES_TILES_H

#include "view/panes/panel.h"

enum { TILE_GAP_COLUMNS = 1 }; /* between tiles that stand side by side */

/* A panel in its place. Its first row is for its title. */
typedef struct {
    const Panel *panel;
    int column, row;
    Room room;
    Room wanted;  /* what it would take if it had the whole room to itself */
    Lines *lines; /* those below the title */
} Tile;

/* The tiles that there was room for, from left to right and from the top down. */
typedef struct {
    Tile tiles[MAX_PANELS];
    int count;
} Tiling;

/* Panels that have a run_title come in pairs, or alone. The tiles point at the panels. */
void tile_panels(const Panel *panels, int count, Room room, Tiling *tiling);

/* All of it as text, with each panel under its rule. */
void tiling_write(const Tiling *tiling, Lines *lines);

#endif
