/* What all slides share: their size, a heading, and words at the foot. A slide is a Scene. */
#ifndef FRONT_SLIDES_SLIDE_H
#define FRONT_SLIDES_SLIDE_H

#include "view/panes/pane.h"

static const double SENTENCE_FONT = 18;

/* Between two things that stand side by side. */
static const double SLIDE_GUTTER = 18;

typedef struct {
    TextMeasure *measure; /* it gives the language too */
    PaneSet panes;
    bool has_sentence;
    int blank_from; /* a depth; 0 leaves nothing blank */
} SlideOptions;

static inline bool spoils_blanks(const SlideOptions *chosen, const Pane *pane)
{
    return chosen->blank_from > 0 && pane->fills_in_blanks;
}

/* A slide with only its heading: a title, and at the right, where in the whole it is. */
Scene *slide_new(TextMeasure *measure, const char *title, const char *place);

/* The room below the heading. */
Rect slide_body(void);

/* The height that these words need at the foot of a slide; 0 if there are none. */
double slide_words_height(TextMeasure *measure, const char *words);

/* Writes them on a shaded band, at the top of the room that was kept for them. */
void slide_add_words(Scene *slide, const char *words, Rect room);

/* For words that have the slide to themselves. */
void slide_add_words_alone(Scene *slide, const char *words);

#endif
