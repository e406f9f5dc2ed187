/* What all slides share: a heading, titled panes, and words at the foot. */
#ifndef FRONT_SLIDES_SLIDE_H
#define FRONT_SLIDES_SLIDE_H

#include "front/slides/slide_panes.h"

typedef enum {
    SLIDE_PANE_CODE,
    SLIDE_PANE_STACK,
    SLIDE_PANE_PEGS,
    SLIDE_PANE_TREE,
    SLIDE_PANE_SENTENCE,
    SLIDE_PANE_COUNT
} SlidePane;

enum { ALL_PANES = (1 << SLIDE_PANE_COUNT) - 1 };
static const double SLIDE_GUTTER = 18;

extern const char *const pane_names[SLIDE_PANE_COUNT];

typedef struct {
    HanoiLanguage language;
    unsigned panes; /* a bit for each SlidePane */
    int blank_from; /* a depth; 0 leaves nothing blank */
} SlideOptions;

static inline bool slide_has(const SlideOptions *chosen, SlidePane pane)
{
    return (chosen->panes >> pane & 1U) != 0;
}

typedef struct {
    SlidePane pane; /* any but the sentence */
    SlideView view;
    const char *run; /* to tell it from the same pane of another run; or NULL */
} SlidePanel;

/* Returns the room below it. */
Rect slide_heading(Brush *brush, const char *title, const char *place);

/* A pane's title over a rule, with a note at the right. */
void slide_rule(Brush *brush, const char *title, const char *note, Rect strip);
enum { RULE_HEIGHT = 23 };

/* Shares the room among them: two to a row, or one where it is narrow. */
void slide_panels(Brush *brush, const SlidePanel *panels, int count, Rect room);

/* How tall the words at the foot of the room would be. */
double slide_words_height(Brush *brush, const char *words, Rect room);

/* Takes that much off the foot of the room, and writes there. */
void slide_words(Brush *brush, const char *words, double height, Rect *room);

/* For words that have the slide to themselves. */
void slide_words_alone(Brush *brush, const char *words, Rect room);

#endif
