/* The stepper, and a lesson if there is one, as a single HTML file that needs nothing else. */
#ifndef FRONT_WEB_PAGE_H
#define FRONT_WEB_PAGE_H

#include "base/sink.h"
#include "course/lessons/lesson.h"

typedef struct {
    HanoiLanguage language;
    const Trace *trace;
    Count step;           /* where it opens, unless its address says otherwise */
    const Lesson *lesson; /* or NULL */
    GPtrArray *notes;     /* gets a string of the lesson's for each step that is left out */
    const char *title;    /* or NULL for that of the lesson, or else the first call */
} PageOptions;

/* Fails, with nothing written, if the data would pass MAX_PAGE_DATA_BYTES. */
bool page_export(const PageOptions *page, Sink *sink, HanoiError *error);

#endif
