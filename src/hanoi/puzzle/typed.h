/* Reading pegs and calls out of a line that someone has typed, however they spaced it. */
#ifndef HANOI_PUZZLE_TYPED_H
#define HANOI_PUZZLE_TYPED_H

#include "hanoi/puzzle/puzzle.h"
#include "hanoi/puzzle/roles.h"

/*
 * Each of these first passes over spaces and commas. If what it wants comes next, it moves *at
 * past that and is true. Pass the line through text_narrow first.
 */
bool typed_end(const char **at);
bool typed_word(const char **at, const char *word);
bool typed_number(const char **at, int *number);
bool typed_peg(const char **at, const Puzzle *puzzle, HanoiPeg *peg);

/* "name =". For a role, name is its keyword or what the function calls it. */
bool typed_setting(const char **at, const char *name);
bool typed_role(const char **at, const Function *function, HanoiRole *role);

/* A call's arguments in the order of the code: 2 A B C, or 2,a,b,c, or the call written out.
 * The frame is the call that is meant. If it has no aux, the line may leave that out. */
bool typed_call(const char *line, const Puzzle *puzzle, const Frame *frame, Roles *roles);

#endif
