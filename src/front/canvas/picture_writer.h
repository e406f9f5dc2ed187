/* Writes scenes as picture files. Each scene is a page of its own size. */
#ifndef FRONT_CANVAS_PICTURE_WRITER_H
#define FRONT_CANVAS_PICTURE_WRITER_H

#include <cairo.h>

#include "base/sink.h"
#include "front/canvas/picture_format.h"
#include "view/scene/scene.h"

/* Start with only the format. */
typedef struct {
    PictureFormat format;
    cairo_surface_t *pdf; /* the document so far; NULL before its first page */
} PictureWriter;

/* As SVG or PNG, this writes a whole file. As PDF it adds a page to one document, which goes to
 * the first page's sink. */
bool picture_writer_add(PictureWriter *writer, const Scene *scene, Sink *sink, HanoiError *error);

/* Completes a PDF, so its sink must still be open. Call it even after a failure. */
void picture_writer_finish(PictureWriter *writer);

/* Both steps, for a file of one page. */
bool picture_write(const Scene *scene, PictureFormat format, Sink *sink, HanoiError *error);

#endif
