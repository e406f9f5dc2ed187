/* Finds the whole names of a list's pegs, and reads lines by them. */
#include "hanoi/movelist/spelling.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/movelist/blanks.h"
#include "hanoi/movelist/character.h"

enum {
    MOST_STRAYS = 3, /* lines that have the wording but other names: a title, or a slip */
    LINES_FOR_EACH_STRAY = 4,
    MOST_DIFFERENT_LINES = HANOI_MAX_PEGS * HANOI_MAX_PEGS + MOST_STRAYS,
    MOST_TRIES = 200000,
};

static HanoiPeg peg_named(const Spelling *spelling, Slice name)
{
    if (name.start == NULL)
        return HANOI_NO_PEG;

    for (HanoiPeg peg = 0; peg < spelling->count; peg++) {
        const char *known = spelling->names[peg];
        if (strncmp(known, name.start, name.length) == 0 && known[name.length] == '\0')
            return peg;
    }
    return HANOI_NO_PEG;
}

Match spelling_match(const Spelling *spelling, const char *line, Written *move)
{
    g_autofree char *plain = NULL;
    if (strchr(line, ESCAPE) != NULL) {
        plain = text_without_colour(line);
        line = plain;
    }
    g_autoptr(GArray) fillings = blanks_fill(spelling->wording, line);

    Match match = NOT_A_MOVE;
    for (guint i = 0; i < fillings->len; i++) {
        Filling filling = g_array_index(fillings, Filling, i);
        HanoiPeg from = peg_named(spelling, filling.from);
        HanoiPeg to = peg_named(spelling, filling.to);

        bool has_unknown_source = filling.from.start != NULL && from == HANOI_NO_PEG;
        if (to != HANOI_NO_PEG && !has_unknown_source) {
            *move = (Written){
                .step = filling.step, .disk = filling.disk, .from = (int8_t)from, .to = (int8_t)to};
            return IS_MOVE;
        }
        if (from != HANOI_NO_PEG || to != HANOI_NO_PEG)
            match = HAS_UNKNOWN_PEG;
    }
    return match;
}

/* ---- Finding the names ---- */

typedef struct {
    Spelling *spelling;
    const GPtrArray *lines;   /* for each, a GArray of its fillings */
    const char *const *given; /* the only names allowed; or NULL for any */
    int most_names;
    int tries;
} NameSearch;

/* False if it is a new name, and is not allowed. */
static bool add_name(NameSearch *search, Slice name)
{
    Spelling *spelling = search->spelling;
    if (name.start == NULL || peg_named(spelling, name) != HANOI_NO_PEG)
        return true;
    if (spelling->count == search->most_names)
        return false;

    char *copy = spelling->names[spelling->count];
    g_strlcpy(copy, name.start, name.length + 1);
    spelling->count++;
    return search->given == NULL || g_strv_contains(search->given, copy);
}

static bool add_names(NameSearch *search, Filling filling)
{
    if (!add_name(search, filling.from))
        return false;
    return add_name(search, filling.to);
}

/* Chooses a filling for each line from this one on, and backtracks when the names run out. */
static bool choose_fillings(NameSearch *search, guint line, int strays_left)
{
    if (line == search->lines->len)
        return true;

    const GArray *fillings = search->lines->pdata[line];
    int names_before = search->spelling->count;
    for (guint i = 0; i < fillings->len && search->tries < MOST_TRIES; i++) {
        search->tries++;
        bool is_allowed = add_names(search, g_array_index(fillings, Filling, i));
        if (is_allowed && choose_fillings(search, line + 1, strays_left))
            return true;
        search->spelling->count = names_before;
    }

    if (strays_left == 0)
        return false;
    return choose_fillings(search, line + 1, strays_left - 1);
}

/* The fewest stray lines win, and then the fewest names. */
static bool choose_names(Spelling *spelling, const GPtrArray *lines, int pegs,
                         const char *const *given)
{
    NameSearch search = {.spelling = spelling, .lines = lines, .given = given};
    int line_count = (int)lines->len;
    int most_strays = MIN(line_count / LINES_FOR_EACH_STRAY, MOST_STRAYS);

    for (int strays = 0; strays <= most_strays; strays++) {
        spelling->different_moves = line_count - strays;
        for (search.most_names = 1; search.most_names <= pegs; search.most_names++)
            if (choose_fillings(&search, 0, strays))
                return true;
    }
    return false;
}

static bool slices_equal(Slice a, Slice b)
{
    if (a.length != b.length)
        return false;
    return a.length == 0 || memcmp(a.start, b.start, a.length) == 0;
}

/* Whether none of the lines so far moves between the same two pegs. */
static bool has_new_pegs(const GPtrArray *lines, const GArray *fillings)
{
    Filling filling = g_array_index(fillings, Filling, 0);
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        Filling earlier = g_array_index(line, Filling, 0);
        if (slices_equal(filling.from, earlier.from) && slices_equal(filling.to, earlier.to))
            return false;
    }
    return true;
}

static void free_fillings(void *fillings)
{
    g_array_unref(fillings);
}

static int by_name(const void *a, const void *b)
{
    return g_ascii_strcasecmp(a, b);
}

bool spelling_find(Spelling *spelling, const char *wording, const GPtrArray *lines, int pegs,
                   const char *const *given)
{
    /* The fillings point into the plain lines, so those are kept too. */
    g_autoptr(GPtrArray) plain_lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) different = g_ptr_array_new_with_free_func(free_fillings);
    for (guint i = 0; i < lines->len && different->len <= MOST_DIFFERENT_LINES; i++) {
        g_autofree char *plain = text_without_colour(lines->pdata[i]);
        g_autoptr(GArray) fillings = blanks_fill(wording, plain);
        if (fillings->len > 0 && has_new_pegs(different, fillings)) {
            g_ptr_array_add(plain_lines, g_steal_pointer(&plain));
            g_ptr_array_add(different, g_steal_pointer(&fillings));
        }
    }
    if (different->len == 0 || different->len > MOST_DIFFERENT_LINES)
        return false;

    *spelling = (Spelling){.wording = wording};
    bool is_found = choose_names(spelling, different, pegs, given);
    if (!is_found)
        is_found = choose_names(spelling, different, pegs, NULL);
    if (!is_found)
        return false;

    qsort(spelling->names, (size_t)spelling->count, PEG_NAME_SIZE, by_name);
    return true;
}
