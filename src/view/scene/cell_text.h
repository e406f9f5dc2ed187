/* Styled text in a scene, in the grid of character cells that it was laid out for. */
#ifndef VIEW_SCENE_CELL_TEXT_H
#define VIEW_SCENE_CELL_TEXT_H

#include "view/lines.h"
#include "view/scene/scene.h"

/* As a share of the font's size. At this height, the strokes of one row meet those of the next. */
#define MONO_CELL_HEIGHT 1.17

/* How many whole cells there is room for. */
Room cells_within(Size size, double font_size);

/* One line, with its left end at the point's x and its middle at the point's y. */
void scene_cell_line(Scene *scene, const StyledText *line, Font font, Point at);

/* Lines, one under another from a top left corner. */
void scene_cell_lines(Scene *scene, const Lines *lines, double font_size, Point corner);

#endif
