/*
 * Records that have words and numbers in the same places form a group. In a group of moves, two
 * places hold the pegs, the source first. We try every way to cut the lines, every large group and
 * every two places, and keep the pattern that fits best.
 */
#include "hanoi/movelist/infer.h"

#include <string.h>

#include "hanoi/movelist/fitness.h"

enum { MOST_GROUPS = 6, MOST_NAME_TOKENS = 4, MOST_PARTED_LETTERS = 8 };

static const double SHARE_OF_FIXED_WORD = 0.85; /* of a group's records, at least */
static const double LEAST_FITNESS = 0.4; /* one legal move in a usual wording has about 0.6 */

typedef struct {
    Token token;
    guint count;
} Tally;

typedef struct {
    Expectation expectation;
    Cutting cutting;
    const GPtrArray *records; /* as that cuts them */
    double weight;            /* of this way to cut */
    Pattern best;
    double best_fitness;
} Search;

static void tally_place(GArray *tallies, const GPtrArray *records, int place)
{
    for (guint i = 0; place >= 0 && i < records->len; i++) {
        const Token *token = &((const Record *)records->pdata[i])->tokens[place];
        guint at = 0;
        while (at < tallies->len && !token_equal(&g_array_index(tallies, Tally, at).token, token))
            at++;
        if (at == tallies->len && at < 4 * HANOI_MAX_PEGS)
            g_array_append_val(tallies, ((Tally){*token, 0}));
        if (at < tallies->len)
            g_array_index(tallies, Tally, at).count++;
    }
}

static int by_count(const void *a, const void *b)
{
    return (int)((const Tally *)b)->count - (int)((const Tally *)a)->count;
}

/* The tokens in these places, the commonest first. */
static GArray *tally(const GPtrArray *records, int place, int other_place)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    tally_place(tallies, records, place);
    tally_place(tallies, records, other_place);
    g_array_sort(tallies, by_count);
    return tallies;
}

static int by_name(const void *a, const void *b)
{
    const Token *first = a;
    const Token *second = b;
    if (first->is_number && second->is_number)
        return (first->value > second->value) - (first->value < second->value);
    return g_ascii_strcasecmp(first->text, second->text);
}

static void find_pegs(Pattern *pattern, const GPtrArray *records, int most)
{
    g_autoptr(GArray) names =
        tally(records, pattern_place(pattern, PART_FROM), pattern_place(pattern, PART_TO));
    pattern->peg_count = MIN((int)names->len, most);
    for (int peg = 0; peg < pattern->peg_count; peg++)
        pattern->pegs[peg] = g_array_index(names, Tally, peg).token;
    qsort(pattern->pegs, (size_t)pattern->peg_count, sizeof(Token), by_name);
}

/* A word that nearly every record has in one place is part of the wording. */
static Pattern wording_of(const GPtrArray *group, Cutting cutting)
{
    Pattern pattern = {.cutting = cutting, .length = ((const Record *)group->pdata[0])->count};
    for (int place = 0; place < pattern.length; place++) {
        g_autoptr(GArray) tallies = tally(group, place, -1);
        Tally commonest = g_array_index(tallies, Tally, 0);
        bool is_fixed =
            !commonest.token.is_number && commonest.count >= SHARE_OF_FIXED_WORD * group->len;
        pattern.parts[place] = (Part){is_fixed ? PART_FIXED : PART_ANY, commonest.token};
    }
    return pattern;
}

static bool has_peg_named(const Pattern *pattern, const char *name)
{
    Record words = record_of(name != NULL ? name : "", false);
    return words.count == 1 && pattern_peg(pattern, &words.tokens[0]) != HANOI_NO_PEG;
}

/* Whether the word stands within two places before this part, as "to" does in "to peg C". */
static bool follows_word(const Pattern *pattern, int place, const char *word)
{
    for (int i = MAX(0, place - 2); i < place; i++)
        if (pattern->parts[i].kind == PART_FIXED &&
            g_ascii_strcasecmp(pattern->parts[i].token.text, word) == 0)
            return true;
    return false;
}

/* The source is taken to come first, but "to C from A" says otherwise. */
static void heed_direction_words(Pattern *pattern)
{
    int first = pattern_place(pattern, PART_FROM);
    int second = pattern_place(pattern, PART_TO);
    if (first < 0 || second < first)
        return;

    bool first_is_target =
        follows_word(pattern, first, "to") || follows_word(pattern, first, "onto");
    if (first_is_target && follows_word(pattern, second, "from")) {
        pattern->parts[first].kind = PART_TO;
        pattern->parts[second].kind = PART_FROM;
    }
}

static void consider(Search *search, Pattern pattern, const GPtrArray *group, int from, int to)
{
    if (from >= 0)
        pattern.parts[from].kind = PART_FROM;
    pattern.parts[to].kind = PART_TO;
    heed_direction_words(&pattern);
    find_pegs(&pattern, group, search->expectation.pegs);
    pattern_name_numbers(&pattern, group);
    if (from < 0 && pattern_place(&pattern, PART_DISK) < 0)
        return;
    /* Pegs tend to come late in a line and close together, which settles ties. */
    double fitness = search->weight *
                     pattern_fitness(&pattern, group, search->records,
                                     has_peg_named(&pattern, search->expectation.start)) *
                     (1 + 0.001 * (from + 1) + 0.0001 * to);
    if (fitness > search->best_fitness) {
        search->best = pattern;
        search->best_fitness = fitness;
    }
}

static GPtrArray *records_with(const GPtrArray *group, int place, const Token *word)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < group->len; i++)
        if (token_equal(&((const Record *)group->pdata[i])->tokens[place], word))
            g_ptr_array_add(found, group->pdata[i]);
    return found;
}

/* "Move tower 2 from A to B" has the shape of "Move disk 2 from A to B", but is a trace. If the
 * group has too many lines for a solution, one of its words may pick out the moves. */
static void search_by_word(Search *search, const GPtrArray *group)
{
    enum { FEWEST_MOVES = 3 };
    const Pattern whole = search->best;
    if (is_usual_length(group->len))
        return;

    for (int place = 0; place < whole.length; place++) {
        if (whole.parts[place].kind != PART_ANY || whole.parts[place].token.is_number)
            continue;

        g_autoptr(GArray) words = tally(group, place, -1);
        for (guint i = 0; i < words->len; i++) {
            Tally word = g_array_index(words, Tally, i);
            if (word.count < FEWEST_MOVES || !is_usual_length(word.count) ||
                pattern_peg(&whole, &word.token) != HANOI_NO_PEG)
                continue;

            g_autoptr(GPtrArray) part = records_with(group, place, &word.token);
            consider(search, wording_of(part, search->cutting), part,
                     pattern_place(&whole, PART_FROM), pattern_place(&whole, PART_TO));
        }
    }
}

static void search_group(Search *search, const GPtrArray *group)
{
    Pattern wording = wording_of(group, search->cutting);
    if (search->cutting.parts_letters && wording.length > MOST_PARTED_LETTERS)
        return;

    double fitness_before = search->best_fitness;
    for (int to = 1; to < wording.length; to++)
        for (int from = -1; from < to; from++)
            if (from < 0 ||
                wording.parts[from].token.is_number == wording.parts[to].token.is_number)
                consider(search, wording, group, from, to);

    if (search->best_fitness > fitness_before)
        search_by_word(search, group);
}

static bool has_same_shape(const Record *a, const Record *b)
{
    for (int i = 0; a->count == b->count && i < a->count; i++)
        if (a->tokens[i].is_number != b->tokens[i].is_number)
            return false;
    return a->count == b->count;
}

static void add_to_group(GPtrArray *groups, Record *record)
{
    guint at = 0;
    while (at < groups->len && !has_same_shape(((GPtrArray *)groups->pdata[at])->pdata[0], record))
        at++;
    if (at == groups->len)
        g_ptr_array_add(groups, g_ptr_array_new());
    g_ptr_array_add(groups->pdata[at], record);
}

static int by_size(const void *a, const void *b)
{
    return (int)(*(GPtrArray *const *)b)->len - (int)(*(GPtrArray *const *)a)->len;
}

static void keep_record(const Record *record, void *records)
{
    if (record->count > 1 && record->count < MAX_RECORD_TOKENS &&
        ((GPtrArray *)records)->len < MOST_RECORDS)
        g_ptr_array_add(records, g_memdup2(record, sizeof *record));
}

static GPtrArray *cut(const GPtrArray *lines, Cutting cutting)
{
    GPtrArray *records = g_ptr_array_new_with_free_func(g_free);
    Cutter cutter = {.cutting = cutting, .take = keep_record, .context = records};
    for (guint i = 0; i < lines->len && records->len < MOST_RECORDS; i++)
        cutter_feed(&cutter, lines->pdata[i], i + 1);
    return records;
}

static void free_group(void *group)
{
    g_ptr_array_unref(group);
}

static void search_records(Search *search, const GPtrArray *records)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(free_group);
    for (guint i = 0; i < records->len; i++)
        add_to_group(groups, records->pdata[i]);
    g_ptr_array_sort(groups, by_size);
    for (guint i = 0; i < MIN(groups->len, MOST_GROUPS); i++)
        search_group(search, groups->pdata[i]);
}

/* A name such as T1 or 起始柱 is several tokens. The one at key tells the pegs apart. */
static Pattern with_long_names(const Pattern *template, int width, int key)
{
    Pattern pattern = {0};
    for (const Part *part = template->parts; part < template->parts + template->length; part++) {
        bool is_peg = part->kind == PART_FROM || part->kind == PART_TO;
        for (int i = 0; i < (is_peg ? width : 1) && pattern.length < MAX_RECORD_TOKENS; i++)
            pattern.parts[pattern.length++] = is_peg && i != key ? (Part){PART_NAME, {0}} : *part;
    }
    return pattern;
}

static void consider_template(Search *search, Pattern pattern, const GPtrArray *records)
{
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    for (guint i = 0; i < records->len; i++)
        if (pattern_fits_wording(&pattern, records->pdata[i]))
            g_ptr_array_add(group, records->pdata[i]);
    pattern.cutting = search->cutting;
    find_pegs(&pattern, group, search->expectation.pegs);
    double fitness = pattern.peg_count > 1 ? search->weight * group->len * pattern.length : 0;
    /* The wrong token of a long name may fit the wording too, but it makes no sense as a peg. */
    if (fitness > 0 && pattern_fitness(&pattern, group, records, true) <= 0)
        fitness *= 0.5;
    if (fitness > search->best_fitness) {
        search->best = pattern;
        search->best_fitness = fitness;
    }
}

static void fit_template(Search *search, const GPtrArray *records)
{
    for (int width = 1; width <= MOST_NAME_TOKENS; width++)
        for (int key = 0; key < width; key++)
            consider_template(search, with_long_names(search->expectation.template, width, key),
                              records);
}

static bool has_empty_peg(const Pattern *pattern, const Record *record)
{
    for (int i = 0; i < pattern->length; i++) {
        bool is_peg = pattern->parts[i].kind == PART_FROM || pattern->parts[i].kind == PART_TO;
        if (is_peg && record->tokens[i].text[0] == '\0')
            return true;
    }
    return false;
}

bool pattern_fit_table(const GPtrArray *rows, int pegs, Pattern *pattern)
{
    g_autoptr(GPtrArray) records = cut(rows, pattern->cutting);
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    for (guint i = 0; i < records->len; i++)
        if (pattern_fits_wording(pattern, records->pdata[i]) &&
            !has_empty_peg(pattern, records->pdata[i]))
            g_ptr_array_add(group, records->pdata[i]);

    find_pegs(pattern, group, pegs);

    /* Spaces also part a name or set off an arrow, and then the cells are not the columns. */
    if (pattern->peg_count < 2)
        return false;
    return pattern->cutting.delimiter != ' ' || pattern_fitness(pattern, group, records, true) > 0;
}

bool pattern_infer(const GPtrArray *lines, Expectation expectation, Pattern *pattern)
{
    /* The stranger ways need to explain more before we believe them. */
    static const struct {
        Cutting cutting;
        double weight;
    } ways[] = {
        {{0}, 1},
        {{.separator = ';'}, 0.9},
        {{.separator = ','}, 0.9},
        {{.separator = '.'}, 0.9},
        {{.separator = ')'}, 0.9},
        {{.separator = '}', .spans_lines = true}, 0.9},
        {{.separator = ']', .spans_lines = true}, 0.9},
        {{.is_by_pairs = true}, 0.62},
        {{.parts_capitals = true}, 0.6},
        {{.parts_capitals = true, .is_by_pairs = true}, 0.4},
        {{.parts_letters = true}, 0.3},
        {{.parts_letters = true, .separator = ' '}, 0.28},
    };
    Search search = {.expectation = expectation};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        search.cutting = ways[i].cutting;
        search.weight = ways[i].weight;
        if (expectation.template != NULL)
            search.cutting.parts_letters = expectation.template->cutting.parts_letters;
        g_autoptr(GPtrArray) records = cut(lines, search.cutting);
        search.records = records;
        (expectation.template != NULL ? fit_template : search_records)(&search, records);
    }
    *pattern = search.best;
    return search.best_fitness > LEAST_FITNESS;
}
