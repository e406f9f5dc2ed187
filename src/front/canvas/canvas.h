/* The cairo back end. */
#ifndef FRONT_CANVAS_CANVAS_H
#define FRONT_CANVAS_CANVAS_H

#include <cairo.h>

#include "view/scene/scene.h"

/* The scene's measure must be one from fonts.h. */
void canvas_draw(cairo_t *canvas, const Scene *scene);

#endif
