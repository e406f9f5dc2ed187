/*
 * Decides whether a size that a list states binds an attempt.
 *
 * Right work also states other sizes: the smaller towers in a trace, a refused input, the attempt
 * before. So any statement that agrees with the moves clears them. A size that is stated below the
 * moves never binds: it may be a total, or about the next attempt.
 */
#include "hanoi/check/list/stated_size.h"

static StatedSizes stated_above(MoveList *list, uint64_t first, uint64_t count)
{
    enum { LEAST_TELLING_TOTAL = 7 }; /* a 3 after a prompt is far likelier to be the size */
    StatedSizes stated = written_sizes(list_move(list, first));

    /* Piped input is not echoed, so what follows a prompt may be the program's total. */
    bool total_looks_like_size = count >= LEAST_TELLING_TOTAL && count <= HANOI_MAX_DISKS;
    if (stated.follows_prompt && total_looks_like_size)
        stated.sizes &= ~disk_bit((int)count);
    return stated;
}

static bool states_sizes_within(MoveList *list, uint64_t first, uint64_t count)
{
    for (uint64_t i = first + 1; i < first + count; i++)
        if (list_move(list, i).stated_sizes != 0)
            return true;
    return false;
}

int stated_size(MoveList *list, uint64_t first, uint64_t count, int played)
{
    /* In such a list the lines between two attempts belong to the first. */
    if (!list->opens_with_size)
        return 0;

    StatedSizes stated = stated_above(list, first, count);
    if ((stated.sizes & disk_bit(played)) != 0)
        return 0;
    if (stated.sizes == 0)
        return stated.is_too_large ? HANOI_MAX_DISKS + 1 : 0;

    int largest = largest_disk(stated.sizes);
    if (largest > played)
        return largest;

    /* A smaller size may be about a part of the work: "first move 2 disks aside". */
    bool is_only_one = largest > 1 && disk_count(stated.sizes) == 1;
    if (is_only_one && !states_sizes_within(list, first, count))
        return largest;
    return 0;
}
