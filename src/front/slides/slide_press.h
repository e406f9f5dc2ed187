/* Turns what is drawn on a slide into bytes. */
#ifndef FRONT_SLIDES_SLIDE_PRESS_H
#define FRONT_SLIDES_SLIDE_PRESS_H

#include "front/canvas/slide_brush.h"
#include "front/graphs/graph_format.h"

/* Start with only the format and the language. */
typedef struct {
    GraphFormat format;
    HanoiLanguage language;
    cairo_surface_t *surface;
    Brush brush;
} SlidePress;

/* A white slide. The brush lasts until slide_press_end. */
Brush *slide_press_begin(SlidePress *press, Sink *sink);

/* As PDF, each slide is a further page of one document, which slide_press_finish completes. */
bool slide_press_end(SlidePress *press, Sink *sink, HanoiError *error);
void slide_press_finish(SlidePress *press);

#endif
