/* How many moves, calls and steps a run takes, how that grows, and how long it would last. */
#ifndef EXPORT_TOTALS_H
#define EXPORT_TOTALS_H

#include "base/sink.h"
#include "explain/phrases.h"
#include "run/run.h"

typedef struct {
    Manner manner;
    bool json;
    bool table;  /* a row for each number of disks up to the run's */
    double rate; /* moves a second; 0 leaves time out */
} TotalsOptions;

bool totals_export(const Run *run, const TotalsOptions *options, Sink *sink, HanoiError *error);

#endif
