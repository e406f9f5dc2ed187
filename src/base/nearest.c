/* Ranks names by their edit distance from what was typed. */
#include "base/nearest.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_COMPARED = 32, SHORTEST_ABBREVIATION = 2 };

/* The fewest bytes to insert, delete, replace or swap with a neighbour to turn a into b. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST_COMPARED);
    int columns = (int)strnlen(b, LONGEST_COMPARED);

    /* cost[i][j] turns the first i bytes of a into the first j bytes of b. */
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        cost[i][0] = i;
    for (int j = 0; j <= columns; j++)
        cost[0][j] = j;

    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            int by_insert_or_delete = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            int by_keep_or_replace = cost[i - 1][j - 1];
            if (a[i - 1] != b[j - 1])
                by_keep_or_replace++;
            cost[i][j] = MIN(by_insert_or_delete, by_keep_or_replace);

            bool are_swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (are_swapped)
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void nearest_offer_as(Nearest *nearest, const char *alias, const char *name)
{
    g_autofree char *typed = text_fold(nearest->typed);
    int distance = NEAREST_ONE_SLIP * edit_distance(typed, alias);
    if (strlen(typed) >= SHORTEST_ABBREVIATION && g_str_has_prefix(alias, typed))
        distance = MIN(distance, NEAREST_ABBREVIATION);

    if (nearest->best == NULL || distance < nearest->distance) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

void nearest_offer(Nearest *nearest, const char *name)
{
    nearest_offer_as(nearest, name, name);
}
