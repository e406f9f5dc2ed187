/* Fonts, and the measure of text that a front supplies so that a scene can be laid out. */
#ifndef VIEW_SCENE_MEASURE_H
#define VIEW_SCENE_MEASURE_H

#include <glib.h>
#include <stdbool.h>

#include "messages/text_pool.h"

/* Pango falls back by itself for Chinese, and naming a Chinese font would mirror the ⇄ sign.
 * Verdana and Menlo have DejaVu's widths, for an SVG opened where DejaVu is missing. */
#define SANS_FAMILIES "DejaVu Sans,Verdana,sans-serif"
#define MONO_FAMILIES "DejaVu Sans Mono,Menlo,monospace"

/* As shares of a font's size. */
#define MONO_CELL_WIDTH 0.602
#define LINE_PITCH 1.3
#define EXPONENT_SIZE 0.7
#define EXPONENT_RISE 0.36

typedef struct {
    double size; /* in points */
    bool bold, mono;
    const char *colour; /* #rrggbb; NULL for black */
} Font;

typedef struct TextMeasure TextMeasure;

struct TextMeasure {
    HanoiLanguage language; /* which decides the shapes of Chinese characters */

    double (*width)(TextMeasure *measure, const char *line, Font font);

    /* The lines that a paragraph breaks into; none if it is blank. The caller g_strfreevs them.
     * For text with marks, use paragraph_lines. */
    GStrv (*wrap)(TextMeasure *measure, const char *paragraph, Font font, double width);

    /* A front sets this while it lays out a lesson's text, or leaves it NULL. A string of this pool
     * is then measured and drawn with its emphasis, code and powers. */
    TextPool *pool;
};

static inline double measure_width(TextMeasure *measure, const char *line, Font font)
{
    return measure->width(measure, line, font);
}

static inline GStrv measure_wrap(TextMeasure *measure, const char *paragraph, Font font,
                                 double width)
{
    return measure->wrap(measure, paragraph, font, width);
}

#endif
