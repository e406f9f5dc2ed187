#include "front/slides/slide_moment.h"

#include <math.h>

#include "hanoi/explain/explain.h"
#include "view/moment.h"

struct MomentDeck {
    SlideOptions options;
    Narrator narrator;
    Cursor *cursor;
    double words_height; /* 0 until the first slide measures it */
};

MomentDeck *moment_deck_new(const Trace *trace, const SlideOptions *options)
{
    MomentDeck *deck = g_new(MomentDeck, 1);
    *deck = (MomentDeck){*options,
                         {pool_new((TextOptions){.language = options->language}), trace, NULL},
                         .cursor = cursor_new(trace)};
    return deck;
}

void moment_deck_free(MomentDeck *deck)
{
    pool_free(deck->narrator.pool);
    cursor_free(deck->cursor);
    g_free(deck);
}

static const char *sentence_of(const MomentDeck *deck)
{
    if (deck->options.blank_from > 0)
        return SAY(deck->narrator.pool, MSG_LEGEND_BLANK);
    return explain_step(&deck->narrator, cursor_step(deck->cursor));
}

/* Sentences are of a few kinds, and the two ends of a run have nearly all of them. */
static double tallest_sentence(MomentDeck *deck, Brush *brush, Rect room)
{
    enum { STEPS_AT_EACH_END = 160 };
    Count last = deck->narrator.trace->root->total[UNIT_STEPS];
    double height = 0;
    for (Count step = 0; step <= last; step++) {
        if (step == STEPS_AT_EACH_END && last > (Count)2 * STEPS_AT_EACH_END)
            step = last - STEPS_AT_EACH_END;
        cursor_seek(deck->cursor, UNIT_STEPS, step);
        height = fmax(height, slide_words_height(brush, sentence_of(deck), room));
        if (step == last)
            break;
    }
    return height;
}

/* The totals of a long run would crowd the heading out. */
static const char *place_of(const Moment *moment)
{
    enum { MOST_STEPS_TOTALLED = 99999 };
    TextPool *pool = moment->narrator.pool;
    const Cursor *cursor = moment->cursor;
    if (cursor->trace->root->total[UNIT_STEPS] <= MOST_STEPS_TOTALLED)
        return moment_heading(moment);
    return SAY(pool, MSG_SLIDE_PLACE,
               TEXT("step", pool_brief_count(pool, cursor->done[UNIT_STEPS])),
               TEXT("move", pool_brief_count(pool, cursor->done[UNIT_MOVES])));
}

static Rect draw_heading(const MomentDeck *deck, const Moment *moment, Brush *brush)
{
    const Frame *first = deck->narrator.trace->root->frame;
    const char *title =
        phrase_call(&deck->narrator, first, moment_is_blank(moment, 1) ? CALL_BLANK : CALL_PLAIN);
    return slide_heading(brush, title, place_of(moment));
}

void moment_deck_draw(MomentDeck *deck, Position position, Brush *brush)
{
    cursor_seek(deck->cursor, position.unit, position.number);
    Moment moment = {deck->narrator, deck->cursor, .selected = deck->cursor->depth,
                     .blank_from = deck->options.blank_from};
    SlidePanel panels[SLIDE_PANE_COUNT];
    int count = 0;
    for (SlidePane pane = 0; pane < SLIDE_PANE_SENTENCE; pane++)
        if (slide_has(&deck->options, pane))
            panels[count++] = (SlidePanel){pane, .view = {.moment = moment}};

    Rect room = draw_heading(deck, &moment, brush);
    if (count == 0) {
        slide_words_alone(brush, sentence_of(deck), room);
    } else if (slide_has(&deck->options, SLIDE_PANE_SENTENCE)) {
        if (deck->words_height == 0)
            deck->words_height = tallest_sentence(deck, brush, room);
        cursor_seek(deck->cursor, position.unit, position.number);
        slide_words(brush, sentence_of(deck), deck->words_height, &room);
    }
    slide_panels(brush, panels, count, room);
    pool_clear(deck->narrator.pool);
}
