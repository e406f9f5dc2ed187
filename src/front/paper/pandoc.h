/* Turning our Markdown into Word or LaTeX, by running pandoc. */
#ifndef FRONT_PAPER_PANDOC_H
#define FRONT_PAPER_PANDOC_H

#include "base/sink.h"
#include "messages/error.h"
#include "view/scene/page.h"

typedef enum { TO_WORD, TO_LATEX } ConversionTarget;

/* One document, gathered until it is whole. */
typedef struct Conversion {
    ConversionTarget target;
    Paper paper;
    HanoiLanguage language;
    Sink *destination;
    bool is_written;
    Sink *sink; /* for the Markdown */
    GString *markdown;
    GString *figures; /* as pandoc/filter.lua reads them */
    int figure_count; /* the Markdown knows a figure by its number, from 1 */
} Conversion;

/* False, with an error that names the package, if it is not installed. */
bool pandoc_is_installed(HanoiError *error);

Conversion *conversion_new(ConversionTarget target, Paper paper, Sink *destination);
void conversion_free(Conversion *conversion);

/* Word takes in a figure's bytes. LaTeX needs only the name of its file, so bytes is NULL. */
void conversion_add_figure(Conversion *conversion, const char *name, const GString *bytes);

/* Writes the document to its destination. */
bool conversion_run(Conversion *conversion, HanoiError *error);

#endif
