/* Numbers of steps, moves and calls. They stick at COUNT_MAX rather than wrap around. */
#ifndef BASE_COUNT_H
#define BASE_COUNT_H

#include <stddef.h>

#include "hanoi.h"

__extension__ typedef unsigned __int128 Count;

#define COUNT_MAX (~(Count)0)

static inline Count count_add(Count a, Count b)
{
    return a > COUNT_MAX - b ? COUNT_MAX : a + b;
}

Count count_multiply(Count a, Count b);

/* Writes the digits and a NUL, and returns how many digits there are. */
size_t count_format(Count count, char text[HANOI_COUNT_TEXT_SIZE]);

/* The same number exactly, but as 2^63 or 3×2^61+1 where that saves many digits. */
void count_format_brief(Count count, char text[HANOI_COUNT_TEXT_SIZE]);

/* Reads 1000, 1,000, 2^63+5 or 3*2^61-1. False if text is no such number, or is negative. */
bool count_parse(const char *text, Count *count);

HanoiCount count_to_public(Count count);
Count count_from_public(HanoiCount count);

#endif
