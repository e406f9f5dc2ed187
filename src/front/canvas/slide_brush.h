/*
 * The few shapes that slides are made of, drawn with cairo or written as SVG. Cairo's own SVG
 * would turn text into outlines, which nobody could search or edit. Units are points.
 */
#ifndef FRONT_CANVAS_SLIDE_BRUSH_H
#define FRONT_CANVAS_SLIDE_BRUSH_H

#include "front/canvas/pen.h"
#include "hanoi/puzzle/puzzle.h"
#include "view/scene/geometry.h"
#include "view/styled.h"

enum { SLIDE_WIDTH = 960, SLIDE_HEIGHT = 540 };

#define SLIDE_BLACK "#000000"
#define SLIDE_WHITE "#FFFFFF"
#define SLIDE_DARK "#444444"
#define SLIDE_FAINT "#999999"
#define SLIDE_SHADE "#E4E4E4"
#define SLIDE_ALARM "#B00020"

#define QUIET_GREY 0.3   /* of text that matters less */
#define MONO_WIDTH 0.602 /* of a cell, as a share of the type's size */

typedef struct {
    const char *fill, *line; /* #rrggbb; NULL for none */
    double weight, radius;
    bool dashed;
} Paint;

typedef enum { FLUSH_LEFT, CENTRED, FLUSH_RIGHT } Anchor;

typedef struct {
    Pen pen;            /* always measures; draws unless there is an svg */
    GString *svg;       /* or NULL */
    GHashTable *widths; /* slides say the same few things thousands of times */
} Brush;

void brush_box(Brush *brush, Rect rect, Paint paint);

/* A line through the points. With a fill it is a closed shape. */
void brush_path(Brush *brush, const Point *points, int count, Paint paint);
void brush_line(Brush *brush, Point from, Point to, Paint paint);

double brush_width(Brush *brush, const char *text, Type type);

/* One line, with its middle at the point's height. */
void brush_text(Brush *brush, const char *text, Type type, Point at, Anchor anchor);

/* The same within a rectangle, cut in the middle if it is too long. */
void brush_label(Brush *brush, const char *text, Type type, Rect rect, Anchor anchor);

/* Text in a box of a peg's colour. The box is white for HANOI_NO_PEG. */
void brush_chip(Brush *brush, HanoiPeg peg, const char *text, double size, Rect rect);

/* A chip with as much of the peg's name as fits. */
void brush_peg(Brush *brush, const Puzzle *puzzle, HanoiPeg peg, double size, Rect rect);

double brush_prose_height(Brush *brush, const char *text, Type type, double width);

/* Running text from the top of a rectangle. It shrinks if it must. */
void brush_prose(Brush *brush, const char *text, Type type, Rect rect);

/* A line of terminal text, cell by cell, with the colours that its codes ask for. */
void brush_cells(Brush *brush, const StyledText *line, Type type, Point at);

#endif
