/* A line on a terminal that shows how far long work has come. Quick work shows nothing. */
#ifndef FRONT_CLI_PROGRESS_H
#define FRONT_CLI_PROGRESS_H

#include "messages/text_pool.h"

typedef struct {
    TextPool *pool;
    bool has_terminal;
    gint64 next_time; /* when to show the line again */
    int shown_width;
} Progress;

Progress progress_start(TextPool *pool);
void progress_update(Progress *progress, double done, double total);

/* For work whose total is not known. */
void progress_tell(Progress *progress, const char *text);

/* Wipes the line. */
void progress_end(Progress *progress);

#endif
