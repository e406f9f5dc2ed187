/* Finds a false total: a line beside right moves that states another number of them. */
#ifndef HANOI_CHECK_RUNNING_TOTALS_H
#define HANOI_CHECK_RUNNING_TOTALS_H

#include <stdbool.h>
#include <stdint.h>

/* The moves in a program's output. Lines count from 1. */
typedef struct {
    uint64_t count;
    uint64_t first_line, last_line;
    bool bare_number_is_total; /* a number alone on a line is no time, and no part of a picture */
} PrintedMoves;

/* One of the lines, which end with a NULL; or NULL. */
const char *find_false_total(char **lines, PrintedMoves moves, int disks);

#endif
