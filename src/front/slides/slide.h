/* What all slides share: their size, a heading, and words. A slide is a Scene. */
#ifndef FRONT_SLIDES_SLIDE_H
#define FRONT_SLIDES_SLIDE_H

#include "view/panes/pane.h"

static const double SENTENCE_FONT = 18;

/* Between two things that stand side by side, and between two that stand one above the other. */
static const double SLIDE_GUTTER = 22;
static const double SLIDE_ROW_GAP = 16;

typedef struct {
    TextMeasure *measure; /* it gives the language too */
    PaneSet panes;
    bool has_sentence;
    int blank_from;    /* a depth; 0 leaves nothing blank */
    const char *title; /* the user's own; or NULL */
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
double slide_words_height_in(TextMeasure *measure, const char *words, Font font);

/* The body is a stage for the panes, and under it a foot of some height for the words. */
Rect slide_stage(double foot_height);
void slide_add_words(Scene *slide, const char *words, double foot_height);

/* For words that have a column to themselves, or the whole slide. */
void slide_add_words_beside(Scene *slide, const char *words, Rect column);
void slide_add_words_alone(Scene *slide, const char *words);

/* The largest font, from this size down to that of a label, in which a paragraph fits a room. */
Font slide_font_within(TextMeasure *measure, const char *text, double largest, Size room);

#endif
