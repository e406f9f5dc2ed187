/* One line of a drawing: words, with each peg on a chip of its colour, and boxes to fill in. */
#ifndef VIEW_SCENE_CHIP_LINE_H
#define VIEW_SCENE_CHIP_LINE_H

#include "view/scene/scene.h"
#include "view/styled.h"

/* It belongs to its pool. */
typedef struct {
    TextPool *pool;
    GArray *pieces;
    int indent;   /* its level in an outline or a tree */
    bool is_code; /* so its spaces matter, and it is set in cells */
} ChipLine;

/* Strings bring along the styles that the pool has for them. */
ChipLine *chip_line_new(TextPool *pool, const char *text);
void chip_line_add(ChipLine *line, const char *text);

/* A box that is so many ems wide, whatever it holds. It is blank if the text is empty. */
void chip_line_add_box(ChipLine *line, const char *text, double ems);

double chip_line_width(const ChipLine *line, Font font, TextMeasure *measure);

/* With its left end at the point's x and its middle at the point's y. */
void scene_chip_line(Scene *scene, const ChipLine *line, Font font, Point at);

#endif
