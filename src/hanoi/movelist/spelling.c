#include "hanoi/movelist/spelling.h"

#include <string.h>

#include "base/text.h"

enum {
    LONGEST_LINE = 2048,
    MOST_STRAYS = 3, /* lines that have the wording but other names: a title, or a slip */
    MOST_DIFFERENT_LINES = HANOI_MAX_PEGS * HANOI_MAX_PEGS + MOST_STRAYS,
    MOST_TRIES = 200000,
};

/* A part of a line. */
typedef struct {
    const char *start; /* NULL for a blank that is not filled */
    size_t length;
} Slice;

/* One way to fill the blanks. With "{from} {to}", the line "a b c" has two. */
typedef struct {
    Slice from, to;
    int16_t disk, step;
} Split;

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static void split_rest(const char *wording, const char *at, Split split, GArray *splits);

/* A line may have spaces after a blank where its wording has none, as our Chinese does. */
static void split_after_blank(const char *wording, const char *at, Split split, GArray *splits)
{
    const char *rest = strchr(wording, '}') + 1;
    split_rest(rest, g_ascii_isspace(*rest) ? at : skip_spaces(at), split, splits);
}

static void split_at_number(const char *wording, const char *at, Split split, GArray *splits)
{
    if (!g_ascii_isdigit(*at))
        return;

    char *end = NULL;
    uint64_t number = g_ascii_strtoull(at, &end, 10);
    if (g_str_has_prefix(wording, "{disk}"))
        split.disk = written_number(number);
    else
        split.step = written_number(number);
    split_after_blank(wording, end, split, splits);
}

/* Tries a name of each length. As in --pegs, it holds no comma and does not end in a space. */
static void split_at_name(const char *wording, const char *at, Split split, GArray *splits)
{
    Slice *name = g_str_has_prefix(wording, "{from}") ? &split.from : &split.to;
    if (name->start != NULL) {
        if (strncmp(at, name->start, name->length) == 0)
            split_after_blank(wording, at + name->length, split, splits);
        return;
    }

    const char *end = at;
    while (*end != '\0' && *end != ',' && !g_unichar_iscntrl(g_utf8_get_char(end))) {
        end = g_utf8_next_char(end);
        *name = (Slice){at, (size_t)(end - at)};
        if (name->length >= PEG_NAME_SIZE)
            return;
        if (end[-1] != ' ')
            split_after_blank(wording, end, split, splits);
    }
}

static bool is_name_blank(const char *wording)
{
    return g_str_has_prefix(wording, "{from}") || g_str_has_prefix(wording, "{to}");
}

static bool is_number_blank(const char *wording)
{
    return g_str_has_prefix(wording, "{disk}") || g_str_has_prefix(wording, "{move}");
}

/* Adds each way in which the rest of a line fits the rest of the wording. */
static void split_rest(const char *wording, const char *at, Split split, GArray *splits)
{
    while (*wording != '\0') {
        if (*wording == '{' && is_name_blank(wording)) {
            split_at_name(wording, skip_spaces(at), split, splits);
            return;
        }
        if (*wording == '{' && is_number_blank(wording)) {
            split_at_number(wording, skip_spaces(at), split, splits);
            return;
        }

        if (skip_spaces(wording) > wording && (skip_spaces(at) > at || *at == '\0')) {
            wording = skip_spaces(wording);
            at = skip_spaces(at);
        } else if (*wording == *at) {
            wording++;
            at++;
        } else {
            return;
        }
    }

    if (*skip_spaces(at) == '\0')
        g_array_append_val(splits, split);
}

/* The splits point into the line. */
static GArray *splits_of(const char *wording, const char *line)
{
    const Split empty = {.disk = NO_NUMBER, .step = NO_NUMBER};
    GArray *splits = g_array_new(FALSE, FALSE, sizeof(Split));
    if (strlen(line) > LONGEST_LINE)
        return splits;

    wording = skip_spaces(wording);
    if (is_name_blank(wording) || is_number_blank(wording)) {
        split_rest(wording, line, empty, splits);
        return splits;
    }

    /* A wording that opens with a word can be found after a prompt, too. */
    const char *at = strchr(line, *wording);
    for (; at != NULL && splits->len == 0; at = strchr(at + 1, *wording))
        split_rest(wording, at, empty, splits);
    return splits;
}

static HanoiPeg peg_named(const Spelling *spelling, Slice name)
{
    for (HanoiPeg peg = 0; name.start != NULL && peg < spelling->count; peg++)
        if (strncmp(spelling->names[peg], name.start, name.length) == 0 &&
            spelling->names[peg][name.length] == '\0')
            return peg;
    return HANOI_NO_PEG;
}

Match spelling_match(const Spelling *spelling, const char *line, Written *move)
{
    g_autofree char *plain = strchr(line, '\033') != NULL ? text_without_colour(line) : NULL;
    g_autoptr(GArray) splits = splits_of(spelling->wording, plain != NULL ? plain : line);

    Match match = NOT_A_MOVE;
    for (guint i = 0; i < splits->len; i++) {
        Split split = g_array_index(splits, Split, i);
        HanoiPeg from = peg_named(spelling, split.from);
        HanoiPeg to = peg_named(spelling, split.to);
        if (to != HANOI_NO_PEG && (from != HANOI_NO_PEG || split.from.start == NULL)) {
            *move = (Written){
                .step = split.step, .disk = split.disk, .from = (int8_t)from, .to = (int8_t)to};
            return IS_MOVE;
        }
        if (from != HANOI_NO_PEG || to != HANOI_NO_PEG)
            match = HAS_UNKNOWN_PEG;
    }
    return match;
}

typedef struct {
    Spelling *spelling;
    const GPtrArray *lines;   /* for each, a GArray of its splits */
    const char *const *given; /* the only names allowed; or NULL for any */
    int most_names;
    int tries;
} NameSearch;

static bool add_name(NameSearch *search, Slice name)
{
    Spelling *spelling = search->spelling;
    if (name.start == NULL || peg_named(spelling, name) != HANOI_NO_PEG)
        return true;
    if (spelling->count == search->most_names)
        return false;

    char *copy = spelling->names[spelling->count++];
    g_strlcpy(copy, name.start, name.length + 1);
    return search->given == NULL || g_strv_contains(search->given, copy);
}

/* Chooses a split for each line from this one on, and backtracks when the names run out. */
static bool choose_splits(NameSearch *search, guint line, int strays_left)
{
    if (line == search->lines->len)
        return true;

    const GArray *splits = search->lines->pdata[line];
    int names_before = search->spelling->count;
    for (guint i = 0; i < splits->len && search->tries < MOST_TRIES; i++) {
        Split split = g_array_index(splits, Split, i);
        search->tries++;
        if (add_name(search, split.from) && add_name(search, split.to) &&
            choose_splits(search, line + 1, strays_left))
            return true;
        search->spelling->count = names_before;
    }

    return strays_left > 0 && choose_splits(search, line + 1, strays_left - 1);
}

static bool choose_names(NameSearch search, int pegs)
{
    enum { LINES_FOR_EACH_STRAY = 4 };
    int lines = (int)search.lines->len;

    for (int strays = 0; strays <= MIN(lines / LINES_FOR_EACH_STRAY, MOST_STRAYS); strays++) {
        search.spelling->different_moves = lines - strays;
        for (search.most_names = 1; search.most_names <= pegs; search.most_names++)
            if (choose_splits(&search, 0, strays))
                return true;
    }
    return false;
}

static bool slices_equal(Slice a, Slice b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

static bool has_new_pegs(const GPtrArray *lines, const GArray *splits)
{
    Split split = g_array_index(splits, Split, 0);
    for (guint i = 0; i < lines->len; i++) {
        Split earlier = g_array_index((GArray *)lines->pdata[i], Split, 0);
        if (slices_equal(split.from, earlier.from) && slices_equal(split.to, earlier.to))
            return false;
    }
    return true;
}

static void free_splits(void *splits)
{
    g_array_unref(splits);
}

static int by_name(const void *a, const void *b)
{
    return g_ascii_strcasecmp(a, b);
}

bool spelling_find(Spelling *spelling, const char *wording, const GPtrArray *lines, int pegs,
                   const char *const *given)
{
    g_autoptr(GPtrArray) plain_lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) different = g_ptr_array_new_with_free_func(free_splits);
    for (guint i = 0; i < lines->len && different->len <= MOST_DIFFERENT_LINES; i++) {
        g_autofree char *plain = text_without_colour(lines->pdata[i]);
        g_autoptr(GArray) splits = splits_of(wording, plain);
        if (splits->len > 0 && has_new_pegs(different, splits)) {
            g_ptr_array_add(plain_lines, g_steal_pointer(&plain));
            g_ptr_array_add(different, g_steal_pointer(&splits));
        }
    }
    if (different->len == 0 || different->len > MOST_DIFFERENT_LINES)
        return false;

    *spelling = (Spelling){.wording = wording};
    NameSearch among_given = {.spelling = spelling, .lines = different, .given = given};
    NameSearch among_any = {.spelling = spelling, .lines = different};
    if (!choose_names(among_given, pegs) && !choose_names(among_any, pegs))
        return false;

    qsort(spelling->names, (size_t)spelling->count, PEG_NAME_SIZE, by_name);
    return true;
}
