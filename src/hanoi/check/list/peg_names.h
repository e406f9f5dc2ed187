/* Matches the names that a list gives its pegs with those that the marker gives. */
#ifndef HANOI_CHECK_LIST_PEG_NAMES_H
#define HANOI_CHECK_LIST_PEG_NAMES_H

#include "hanoi/movelist/list.h"
#include "hanoi/puzzle/puzzle.h"

/* Fills in the puzzle's peg for each of the list's. They are matched by name if the puzzle has all
 * of the list's names. Otherwise the puzzle takes over those names, in the list's order. */
void match_peg_names(const MoveList *list, Puzzle *puzzle, HanoiPeg pegs[HANOI_MAX_PEGS]);

/* After that, the puzzle's peg that the marker means by a name. HANOI_NO_PEG if there is none, or
 * if typed is NULL. */
HanoiPeg find_typed_peg(const MoveList *list, const Puzzle *puzzle,
                        const HanoiPeg pegs[HANOI_MAX_PEGS], const char *typed);

#endif
