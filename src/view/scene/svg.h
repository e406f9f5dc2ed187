/* The SVG back end. Its text stays text, so it can be searched and edited. */
#ifndef VIEW_SCENE_SVG_H
#define VIEW_SCENE_SVG_H

#include "base/sink.h"
#include "view/scene/scene.h"

/* A whole SVG file, of the scene on a white page. */
void svg_write(const Scene *scene, Sink *sink);

/* Only the elements, for an <svg> inside a web page. */
void svg_write_shapes(const Scene *scene, Sink *sink);

#endif
