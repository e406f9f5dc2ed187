/* A line on a terminal that shows how far long work has come. Quick work shows nothing. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "base/voice.h"

typedef struct {
    Voice *voice;
    gint64 next_time; /* G_MAXINT64 if there is no terminal to show it on */
    int shown_width;
} Progress;

Progress progress_start(Voice *voice);
void progress_update(Progress *progress, double done, double total);

/* Wipes the line. */
void progress_end(Progress *progress);

#endif
