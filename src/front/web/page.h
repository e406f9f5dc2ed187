/* The whole product as a single HTML file that needs nothing else. */
#ifndef FRONT_WEB_PAGE_H
#define FRONT_WEB_PAGE_H

#include "base/sink.h"
#include "course/lessons/lesson.h"

/* What becomes the cargo. Only the language is needed. */
typedef struct {
    HanoiLanguage language;
    const char *title;
    bool no_fix;
    RunOptions run;     /* as given */
    GPtrArray *lessons; /* as read from their files; NULL for the built-in course */

    const Trace *trace; /* the run that the page opens at, */
    Count step;         /* and where, unless its address says otherwise */
} PageOptions;

/* Fails, with nothing written, if the cargo would be more than the engine can read. */
bool page_export(const PageOptions *page, Sink *sink, HanoiError *error);

#endif
