/* The marking report. rows is an array of Row. */
#ifndef EXPORT_VERDICTS_H
#define EXPORT_VERDICTS_H

#include "base/sink.h"
#include "check/report.h"

/* One file in full; several as a table, with what to look at and a count of each mistake. */
void verdicts_write_text(Voice *voice, const GArray *rows, Sink *sink);
void verdicts_write_json(Voice *voice, const GArray *rows, Sink *sink);
void verdicts_write_csv(Voice *voice, const GArray *rows, Sink *sink);
void verdicts_write_diff(const GArray *rows, Sink *sink);

/* For exactly one row. */
void verdicts_write_gradescope(Voice *voice, const GArray *rows, Sink *sink);

/* Whether a file that starts with these lines is a report, in any of the formats. */
bool verdicts_start_with(const GPtrArray *lines);

#endif
