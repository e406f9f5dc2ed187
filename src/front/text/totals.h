/* How many moves, calls and steps a run takes, how that grows, and how long it would last. */
#ifndef FRONT_TEXT_TOTALS_H
#define FRONT_TEXT_TOTALS_H

#include "base/sink.h"
#include "hanoi/explain/phrases.h"
#include "hanoi/setup/run.h"

typedef struct {
    TextOptions text_options;
    bool json;
    bool table;  /* a row for each number of disks up to the run's */
    double rate; /* moves a second; 0 leaves time out */
} TotalsOptions;

bool totals_export(const Run *run, const TotalsOptions *options, Sink *sink, HanoiError *error);

#endif
