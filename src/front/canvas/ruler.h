/* Measures text in points, the way that Graphviz will when it draws it. */
#ifndef FRONT_CANVAS_RULER_H
#define FRONT_CANVAS_RULER_H

#include <glib.h>
#include <stdbool.h>

/* Pango falls back by itself for Chinese, and naming a Chinese font would mirror the ⇄ sign.
 * Verdana has DejaVu's widths, for an SVG opened where DejaVu is missing. */
#define PICTURE_FONT "DejaVu Sans,Verdana,sans-serif"

typedef struct Ruler Ruler;

Ruler *ruler_new(void);
void ruler_free(Ruler *ruler);

int ruler_width(Ruler *ruler, const char *text, int size, bool bold);

#endif
