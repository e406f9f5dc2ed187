/* What the names that an author chose suggest, where behaviour does not settle a question. */
#ifndef HANOI_PUZZLE_NAMES_H
#define HANOI_PUZZLE_NAMES_H

#include "hanoi/puzzle/puzzle.h"

/* Whether a parameter or a peg of this name is likely to have the role. */
bool name_suggests(const char *name, HanoiRole role);

/* Each peg's place from the left, if the names tell it: A, B, C; T1, T2, T3; 左, 中, 右; or source,
 * spare, target. A name may be NULL. */
bool names_tell_order(const char *const *names, int count, HanoiPeg *places);

#endif
