/* The drawing of a swap, for figures that are not of a moment, such as one to fill in. */
#ifndef VIEW_PANES_SWAP_PICTURE_H
#define VIEW_PANES_SWAP_PICTURE_H

#include "view/panes/picture.h"
#include "view/panes/swap_rows.h"

/* It stands in the middle of the room, as large as fits. */
void scene_swap(Scene *scene, const Swap *swap, Rect room);

/* The size at which the smallest font is used, and no name is cut. */
Size swap_figure_size(const Swap *swap, TextMeasure *measure);

#endif
