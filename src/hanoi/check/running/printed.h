/* What can be told from a program's output, apart from its moves and its total. */
#ifndef HANOI_CHECK_RUNNING_PRINTED_H
#define HANOI_CHECK_RUNNING_PRINTED_H

#include <stdbool.h>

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

/* What a line shows, if it is three lists such as [] [] [3, 2, 1]. */
Piles printed_piles(const char *line, int disks);

/* The line of the source, from 1, that holds the most of this printed line's words; or 0. */
int printed_by_line(const char *source, const char *printed);

#endif
