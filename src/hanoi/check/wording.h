/* The sentences and details that reports on lists and on programs share. */
#ifndef HANOI_CHECK_WORDING_H
#define HANOI_CHECK_WORDING_H

#include "hanoi/check/row.h"
#include "hanoi/explain/phrases.h"

/* These add to the end of a text that the pool owns. Either part may be empty. */
void join_sentence(TextPool *pool, const char **text, const char *sentence);
void join_line(TextPool *pool, const char **text, const char *line);

/* For a verdict that the moves decide, from VERDICT_OPTIMAL to VERDICT_UNFINISHED. */
const char *say_verdict(const Narrator *narrator, const Row *row, const Board *board,
                        HanoiPeg goal);

/* The options that would have said what the row assumes; empty if it assumes nothing. */
const char *say_assumed(TextPool *pool, const Row *row);

/* A heading that suits the verdict, and a line for each peg. */
const char *show_board(const Narrator *narrator, VerdictKind kind, const Board *board);

enum { CODE_LINE_COLUMNS = 120 };

/* A heading, and under it one line of a program with its number, cut to that width. */
const char *show_code_line(TextPool *pool, const char *heading, int line, const char *code);

#endif
