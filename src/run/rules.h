/* Forbidden moves and positions as people write them: 'A>C,C>A' and 'A:3 C:2,1'. */
#ifndef RUN_RULES_H
#define RUN_RULES_H

#include "base/voice.h"
#include "trace/puzzle.h"

/* Adds to the puzzle's rules, and checks that every peg can still be reached from every other. */
bool forbidden_parse(const char *text, Puzzle *puzzle, HanoiError *error);

/* Checks that each disk is there once, and on no smaller one. option is for the error. */
bool board_parse(const char *text, const char *option, const Puzzle *puzzle, Board *board,
                 HanoiError *error);

/* The same forms again. The first is NULL if nothing is forbidden. */
const char *forbidden_text(Voice *voice, const Puzzle *puzzle);
const char *board_text(Voice *voice, const Puzzle *puzzle, const Board *board);

#endif
