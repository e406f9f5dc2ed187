/* What the words of a line say, in English or Chinese. A mention is an index into its pegs. */
#ifndef HANOI_READER_MACHINE_WORDING_H
#define HANOI_READER_MACHINE_WORDING_H

#include "hanoi/reader/machine/machine.h"

bool line_has_arrow(const OutputLine *line);
bool has_arrow_before(const OutputLine *line, int mention);

/* As in "using B". */
bool is_called_spare(const OutputLine *line, int mention);

/* As in "to C from A". */
bool gives_target_first(const OutputLine *line, int first, int second);

/* As in "entering hanoi(3, A, C)". */
bool tells_of_a_call(const OutputLine *line);

/* Whether a line with one peg is like "disk 3 to C", with nothing in it that may be a source. */
bool tells_only_the_target(const OutputLine *line);

/* The disk that the line names, in a call of this size; or HANOI_TOP_DISK. Sets has_odd_number if
 * it has a bare number, such as n - 1, that would be the wrong disk. */
int disk_named(const OutputLine *line, int64_t size, bool *has_odd_number);

Wording wording_of(const OutputLine *line, int first, int second);

#endif
