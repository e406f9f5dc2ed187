/* Slides of the moments of a run. */
#ifndef FRONT_SLIDES_SLIDE_MOMENT_H
#define FRONT_SLIDES_SLIDE_MOMENT_H

#include "front/slides/slide.h"
#include "trace/position.h"

typedef struct MomentDeck MomentDeck;

MomentDeck *moment_deck_new(const Trace *trace, const SlideOptions *options);
void moment_deck_free(MomentDeck *deck);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MomentDeck, moment_deck_free)

/* A moment's slide is the same whichever others are drawn. */
void moment_deck_draw(MomentDeck *deck, Position position, Brush *brush);

#endif
