/* Slides of the moments of a run. */
#ifndef FRONT_SLIDES_MOMENT_SLIDES_H
#define FRONT_SLIDES_MOMENT_SLIDES_H

#include "front/slides/slide.h"
#include "trace/position.h"

typedef struct MomentSlides MomentSlides;

/* The run, its trace and the options' measure must outlive it. */
MomentSlides *moment_slides_new(const Run *run, const Trace *trace, const SlideOptions *chosen);
void moment_slides_free(MomentSlides *slides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MomentSlides, moment_slides_free)

/* A moment's slide is the same whichever others are made. The caller frees it. */
Scene *moment_slide(MomentSlides *slides, Position position);

/* Only the drawing of its one pane, cropped. The note says what that leaves out, and lasts until
 * the next slide. */
Scene *moment_figure(MomentSlides *slides, Position position, const char **note);

#endif
