/* Text through Pango: the measure that scenes are laid out against, and layouts that match it. */
#ifndef FRONT_CANVAS_FONTS_H
#define FRONT_CANVAS_FONTS_H

#include <pango/pangocairo.h>

#include "view/scene/measure.h"

/* It remembers widths, so one measure should serve a whole series of scenes. */
TextMeasure *font_measure_new(HanoiLanguage language);

/* The same for text that is hinted for a screen, which is how Graphviz measures it. */
TextMeasure *font_measure_new_hinted(HanoiLanguage language);

void font_measure_free(TextMeasure *measure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextMeasure, font_measure_free)

/* A line that is ready to draw, for a measure made here. It lasts until the next call.
 * The text is never parsed as markup. styles has one for each byte, or is NULL. */
PangoLayoutLine *font_measure_shape(TextMeasure *measure, const char *line, const Style *styles,
                                    Font font);

#endif
