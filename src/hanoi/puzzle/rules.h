/* Forbidden moves and positions as people write them: 'A>C,C>A' and 'A:3 C:2,1'. */
#ifndef HANOI_PUZZLE_RULES_H
#define HANOI_PUZZLE_RULES_H

#include "hanoi/puzzle/puzzle.h"
#include "messages/text_pool.h"

/* Adds to the puzzle's rules, and checks that every peg can still be reached from every other. */
bool forbidden_parse(const char *text, Puzzle *puzzle, HanoiError *error);

/* Checks that each disk is there once, and on no smaller one. option is for the error. */
bool board_parse(const char *text, const char *option, const Puzzle *puzzle, Board *board,
                 HanoiError *error);

/* Adds the disks that a position names, which need not be all of the puzzle's. */
bool board_find_disks(const char *text, const char *option, const Puzzle *puzzle, DiskSet *disks,
                      HanoiError *error);

/* The same forms again. The first is NULL if nothing is forbidden. */
const char *forbidden_text(TextPool *pool, const Puzzle *puzzle);
const char *board_text(TextPool *pool, const Puzzle *puzzle, const Board *board);

/* The pegs' names in order, for g_free. */
char *pegs_text(const Puzzle *puzzle, const char *separator);

#endif
