/* The marking report. rows is an array of Row. */
#ifndef FRONT_TEXT_VERDICTS_H
#define FRONT_TEXT_VERDICTS_H

#include "base/sink.h"
#include "hanoi/check/check.h"

/* One file in full; several as a table, with what to look at and a count of each mistake. */
void verdicts_write_text(TextPool *pool, const GArray *rows, Sink *sink);
void verdicts_write_json(TextPool *pool, const GArray *rows, Sink *sink);
void verdicts_write_csv(TextPool *pool, const GArray *rows, Sink *sink);
void verdicts_write_diff(const GArray *rows, Sink *sink);

/* One line: how many rows pass, fail, have no verdict and are flagged. */
const char *verdicts_summary(TextPool *pool, const GArray *rows);

/* For exactly one row. */
void verdicts_write_gradescope(TextPool *pool, const GArray *rows, Sink *sink);

/* Whether a file that starts with these lines is a report, in any of the formats. */
bool verdicts_start_with(const GPtrArray *lines);

#endif
