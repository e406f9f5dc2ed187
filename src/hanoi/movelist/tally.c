/* Counting tokens, to find a list's fixed words and its pegs. */
#include "hanoi/movelist/tally.h"

/* A place with more different tokens than this holds neither wording nor pegs. */
enum { MOST_TALLIES = 4 * HANOI_MAX_PEGS };

static void count_token(GArray *tallies, const Token *token)
{
    for (guint i = 0; i < tallies->len; i++) {
        Tally *tally = &g_array_index(tallies, Tally, i);
        if (token_equal(&tally->token, token)) {
            tally->count++;
            return;
        }
    }

    Tally first = {*token, 1};
    if (tallies->len < MOST_TALLIES)
        g_array_append_val(tallies, first);
}

static void count_place(GArray *tallies, const GPtrArray *records, int place)
{
    if (place < 0)
        return;

    for (guint i = 0; i < records->len; i++)
        count_token(tallies, records_token(records, i, place));
}

static int commonest_first(const void *a, const void *b)
{
    const Tally *first = a;
    const Tally *second = b;
    return (int)second->count - (int)first->count;
}

GArray *tally_place(const GPtrArray *records, int place)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    count_place(tallies, records, place);
    g_array_sort(tallies, commonest_first);
    return tallies;
}

static int by_name(const void *a, const void *b)
{
    const Token *first = a;
    const Token *second = b;
    if (!first->is_number || !second->is_number)
        return g_ascii_strcasecmp(first->text, second->text);

    if (first->value == second->value)
        return 0;
    return first->value < second->value ? -1 : 1;
}

void pattern_find_pegs(Pattern *pattern, const GPtrArray *records, int most_pegs)
{
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(Tally));
    count_place(names, records, pattern_place(pattern, PART_FROM));
    count_place(names, records, pattern_place(pattern, PART_TO));
    g_array_sort(names, commonest_first);

    pattern->peg_count = MIN((int)names->len, most_pegs);
    for (HanoiPeg peg = 0; peg < pattern->peg_count; peg++)
        pattern->pegs[peg] = g_array_index(names, Tally, peg).token;
    qsort(pattern->pegs, (size_t)pattern->peg_count, sizeof(Token), by_name);
}
