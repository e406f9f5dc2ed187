/*
 * The verdict on a list of moves or on a program. This is the way in to the folder.
 *
 * A list is judged by playing it on a board. Start at list/check_list.c.
 *
 * A program is judged twice, and the two accounts are set side by side. Start at check_program.c.
 *
 *   reading/   Our reader follows the solver for every size up to 64, without running it. It can
 *              tell the line at fault, the mistake and a mend.
 *   running/   The real toolchain builds the program and runs it for a few small sizes, and what
 *              it prints is judged as a list. Unless programs are only to be read, nothing passes
 *              without a run, and where the run and the reader disagree, the run wins.
 *
 * Only running/ needs lang/run, and only check_program.c calls it.
 */
#ifndef HANOI_CHECK_CHECK_H
#define HANOI_CHECK_CHECK_H

#include "hanoi/check/reading/reading.h"
#include "hanoi/check/requirement.h"
#include "hanoi/check/row.h"
#include "hanoi/movelist/list.h"
#include "lang/syntax/sources.h"

/* Appends a Row for each attempt that the list holds, or one that says why there is no verdict. */
void check_list(TextPool *pool, const Requirement *requirement, const char *name, MoveList *list,
                GArray *rows);

/* Appends one Row. */
void check_program(TextPool *pool, Requirement *requirement, const char *name,
                   const Sources *sources, GArray *rows);

/* The same Row, for a caller that keeps the reading. */
Row row_of_reading(TextPool *pool, Requirement *requirement, const Sources *sources,
                   Reading *reading);

/* ---- How a file was read ---- */

/* Says in each row which options did not apply and which encoding was guessed,
 * if any. */
void note_reading(TextPool *pool, const Requirement *requirement, const char *guess, GArray *rows);
void note_encoding(TextPool *pool, const char *guess, Row *row);

/* ---- The rows of a whole class ---- */

/* Whether they judge more than one file. The rows of one file share one pointer to its name. */
bool rows_are_a_class(const GArray *rows);

/* A list that stops early can be a perfect solution of a smaller size, so this flags each row
 * whose assumed size or goal differs from that of most. So it does a program that sets its own
 * size, where most ask for one. */
void flag_odd_rows(TextPool *pool, GArray *rows);

#endif
