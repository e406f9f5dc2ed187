/* What a program printed, apart from its list of moves. Lines are given as a NULL-ended array. */
#ifndef HANOI_CHECK_PRINTED_H
#define HANOI_CHECK_PRINTED_H

#include "hanoi/movelist/list.h"
#include "hanoi/puzzle/puzzle.h"

/* The line that states a number of moves other than the true one; or NULL. A number alone on its
 * line counts only with trusts_bare_number, since it could be a time. */
const char *printed_false_total(char **lines, const MoveList *list, int disks,
                                bool trusts_bare_number);

/* Whether it seems to say that it will not take what it was given. */
bool printed_refusal(const char *output);

/* The first line with a {name} or a %c left in it, for g_free; or NULL. */
char *printed_placeholder(const char *output);

typedef enum {
    PILES_NOT_SHOWN,
    PILES_ON_GOAL,   /* the whole tower, largest first, in the last list */
    PILES_A_TOWER,   /* the whole tower in one list, either end first */
    PILES_SCATTERED, /* or some are lost */
    PILES_DISORDERED,
} Piles;

/* What the last line shows, if it is three lists such as [] [] [3, 2, 1]. */
Piles printed_piles(const char *line, int disks);

/* Whether the names of each move's two pegs are there, move after move, in any wording. */
bool printed_names_moves(const char *output, const Move *moves, int count,
                         const char *const *names);

/* Whether it names three pegs just as these moves do, and hardly anywhere else. */
bool printed_only_moves(const char *output, const Move *moves, int count, const char *const *names);

/* The line of the source, from 1, that holds the most of this printed line's words; or 0. */
int printed_by_line(const char *source, const char *printed);

#endif
