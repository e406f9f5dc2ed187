/* CSV that a spreadsheet opens without changing or running anything in it. */
#ifndef FRONT_TEXT_CSV_H
#define FRONT_TEXT_CSV_H

#include "base/sink.h"

/* What comes before the first cell. */
void csv_start(Sink *sink);

/* NULL is an empty cell. A name is kept from turning into a number. */
void csv_write_cell(const char *text, bool is_name, Sink *sink);

#endif
