/* Sets text and boxes down a cairo page, going on to a new page when one is full. */
#ifndef FRONT_CANVAS_PEN_H
#define FRONT_CANVAS_PEN_H

#include <pango/pangocairo.h>
#include <stdbool.h>

#include "base/sink.h"
#include "view/scene/geometry.h"
#include "view/scene/measure.h"

typedef struct {
    double size; /* in points */
    bool bold, mono;
    double grey; /* 0 is black */
} Type;

typedef struct Pen Pen;

struct Pen {
    cairo_t *canvas;
    PangoLayout *layout;
    double left, width, top, bottom; /* the part of a page that is written on */
    double y;
    bool is_measuring;             /* it moves down, but leaves no ink and turns no page */
    void (*finish_page)(Pen *pen); /* to add a foot */
    void *context;
};

cairo_surface_t *pdf_new(Sink *sink, Size page);
cairo_status_t png_write(cairo_surface_t *image, Sink *sink);

Pen pen_new(cairo_surface_t *surface, Size page, double margin, HanoiLanguage language);
void pen_clear(Pen *pen);

void pen_turn_page(Pen *pen);

/* Turns the page unless there is this much room left on it. */
void pen_need(Pen *pen, double height);

/* These write one line at a place, and do not move down. y is the middle of the line. */
double pen_width(Pen *pen, const char *text, Type type);
void pen_text(Pen *pen, const char *text, Type type, double x, double y);
void pen_centred(Pen *pen, const char *text, Type type, double x, double y);
void pen_box(Pen *pen, double x, double y, double width, double height);
void pen_fill(Pen *pen, double x, double y, double width, double height, double grey);
void pen_rule(Pen *pen, double x, double y, double width);

/* The lines that text breaks into. The caller g_strfreevs them. */
GStrv pen_wrap(Pen *pen, const char *text, Type type, double width);

/* Running text. Without ink it only takes up the same room. */
void pen_paragraph(Pen *pen, const char *text, Type type, double indent, bool has_ink);

#endif
