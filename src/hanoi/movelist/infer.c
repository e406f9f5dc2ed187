/*
 * Records that have words and numbers in the same places form a group. In a group of moves, two
 * places hold the pegs, the source first. We try every syntax, every large group and every two
 * places, and keep the pattern that scores best.
 */
#include "hanoi/movelist/infer.h"

#include "hanoi/movelist/direction.h"
#include "hanoi/movelist/match.h"
#include "hanoi/movelist/numbers.h"
#include "hanoi/movelist/score.h"
#include "hanoi/movelist/tally.h"

enum {
    MOST_GROUPS = 6,
    MOST_NAME_TOKENS = 4,
    MOST_SINGLE_LETTERS = 8, /* in a move whose every letter is a word */
    NO_PLACE = -1,
};

static const double SHARE_OF_FIXED_WORD = 0.85; /* of a group's records, at least */
static const double LEAST_SCORE = 0.4; /* one legal move in a usual wording has about 0.6 */

/* The stranger ones have a low weight, so they must explain more before we believe them. */
static const struct {
    Syntax syntax;
    double weight;
} SYNTAXES[] = {
    {{.separator = '\0'}, 1},
    {{.separator = ';'}, 0.9},
    {{.separator = ','}, 0.9},
    {{.separator = '.'}, 0.9},
    {{.separator = ')'}, 0.9},
    {{.separator = '}', .spans_lines = true}, 0.9},
    {{.separator = ']', .spans_lines = true}, 0.9},
    {{.is_by_pairs = true}, 0.62},
    {{.breaks.at_capitals = true}, 0.6},
    {{.breaks.at_capitals = true, .is_by_pairs = true}, 0.4},
    {{.breaks.at_letters = true}, 0.3},
    {{.breaks.at_letters = true, .separator = ' '}, 0.28},
};

typedef struct {
    Expectation expectation;

    Syntax syntax; /* that is being tried */
    double weight;
    const GPtrArray *records; /* the lines, in that syntax */

    Pattern best;
    double best_score;
} Search;

static void keep_if_best(Search *search, const Pattern *pattern, double score)
{
    if (score > search->best_score) {
        search->best = *pattern;
        search->best_score = score;
    }
}

/* ---- With no template ---- */

/* A word that nearly every record has in one place is part of the wording. */
static Pattern wording_of(const GPtrArray *group, Syntax syntax)
{
    const Record *first = group->pdata[0];
    Pattern pattern = {.syntax = syntax, .length = first->count};

    for (int place = 0; place < pattern.length; place++) {
        g_autoptr(GArray) tallies = tally_place(group, place);
        Tally commonest = g_array_index(tallies, Tally, 0);
        bool is_fixed =
            !commonest.token.is_number && commonest.count >= SHARE_OF_FIXED_WORD * group->len;
        pattern.parts[place] = (Part){is_fixed ? PART_FIXED : PART_ANY, commonest.token};
    }
    return pattern;
}

static bool has_peg_named(const Pattern *pattern, const char *name)
{
    if (name == NULL)
        return false;

    Record words = record_of(name);
    return words.count == 1 && pattern_has_peg(pattern, &words.tokens[0]);
}

/* Pegs tend to come late in a line, which settles ties. */
static double tie_breaker(int from, int to)
{
    const double for_later_source = 0.001;
    const double for_later_target = 0.0001;
    return 1 + for_later_source * (from + 1) + for_later_target * to;
}

/* Tries the group's wording with its pegs in these places. from may be NO_PLACE. */
static void try_peg_places(Search *search, Pattern pattern, const GPtrArray *group, int from,
                           int to)
{
    if (from != NO_PLACE)
        pattern.parts[from].kind = PART_FROM;
    pattern.parts[to].kind = PART_TO;
    pattern_heed_direction(&pattern);

    pattern_find_pegs(&pattern, group, search->expectation.pegs);
    pattern_name_numbers(&pattern, group);
    if (!pattern_says_what_moves(&pattern) || pattern_mistakes_spare(&pattern, group))
        return;

    bool has_expected_peg = has_peg_named(&pattern, search->expectation.start);
    double score = pattern_score(&pattern, group, search->records, has_expected_peg);
    keep_if_best(search, &pattern, search->weight * score * tie_breaker(from, to));
}

static GPtrArray *records_with_word(const GPtrArray *group, int place, const Token *word)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < group->len; i++)
        if (token_equal(records_token(group, i, place), word))
            g_ptr_array_add(found, group->pdata[i]);
    return found;
}

/* "Move tower 2 from A to B" has the shape of "Move disk 2 from A to B", but is a trace. If the
 * best pattern's group has too many lines for a solution, one of its words may pick out the moves.
 */
static void search_subgroups(Search *search, const GPtrArray *group)
{
    const Pattern whole = search->best;
    int from = pattern_place(&whole, PART_FROM);
    int to = pattern_place(&whole, PART_TO);

    for (int place = 0; place < whole.length; place++) {
        const Part *part = &whole.parts[place];
        if (part->kind != PART_ANY || part->token.is_number)
            continue;

        g_autoptr(GArray) words = tally_place(group, place);
        for (guint i = 0; i < words->len; i++) {
            Tally word = g_array_index(words, Tally, i);
            bool may_be_solution = word.count >= MOVES_OF_TWO_DISKS && is_usual_length(word.count);
            if (!may_be_solution || pattern_has_peg(&whole, &word.token))
                continue;

            g_autoptr(GPtrArray) subgroup = records_with_word(group, place, &word.token);
            try_peg_places(search, wording_of(subgroup, search->syntax), subgroup, from, to);
        }
    }
}

static void search_group(Search *search, const GPtrArray *group)
{
    Pattern wording = wording_of(group, search->syntax);
    if (search->syntax.breaks.at_letters && wording.length > MOST_SINGLE_LETTERS)
        return;

    double score_before = search->best_score;
    for (int to = 1; to < wording.length; to++) {
        try_peg_places(search, wording, group, NO_PLACE, to);
        for (int from = 0; from < to; from++)
            if (wording.parts[from].token.is_number == wording.parts[to].token.is_number)
                try_peg_places(search, wording, group, from, to);
    }

    if (search->best_score > score_before && !is_usual_length(group->len))
        search_subgroups(search, group);
}

static bool have_same_shape(const Record *a, const Record *b)
{
    if (a->count != b->count)
        return false;

    for (int i = 0; i < a->count; i++)
        if (a->tokens[i].is_number != b->tokens[i].is_number)
            return false;
    return true;
}

static void add_to_group(GPtrArray *groups, Record *record)
{
    for (guint i = 0; i < groups->len; i++) {
        GPtrArray *group = groups->pdata[i];
        if (have_same_shape(group->pdata[0], record)) {
            g_ptr_array_add(group, record);
            return;
        }
    }

    GPtrArray *new_group = g_ptr_array_new();
    g_ptr_array_add(new_group, record);
    g_ptr_array_add(groups, new_group);
}

static int largest_first(const void *a, const void *b)
{
    const GPtrArray *first = *(GPtrArray *const *)a;
    const GPtrArray *second = *(GPtrArray *const *)b;
    return (int)second->len - (int)first->len;
}

static void free_group(void *group)
{
    g_ptr_array_unref(group);
}

static void search_groups(Search *search)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(free_group);
    for (guint i = 0; i < search->records->len; i++)
        add_to_group(groups, search->records->pdata[i]);

    g_ptr_array_sort(groups, largest_first);
    for (guint i = 0; i < MIN(groups->len, MOST_GROUPS); i++)
        search_group(search, groups->pdata[i]);
}

/* ---- With a template ---- */

/* A name such as T1 or 起始柱 is several tokens wide. The one at key tells the pegs apart. */
static Pattern with_long_names(const Pattern *template, int width, int key)
{
    Pattern pattern = {0};
    for (int place = 0; place < template->length; place++) {
        const Part *part = &template->parts[place];
        if (!part_is_peg(part)) {
            pattern_add_part(&pattern, *part);
            continue;
        }

        for (int i = 0; i < width; i++)
            pattern_add_field(&pattern, i == key ? part->kind : PART_IGNORED);
    }
    return pattern;
}

static void try_template(Search *search, Pattern pattern)
{
    const double senseless_pegs = 0.5;
    const GPtrArray *records = search->records;
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    for (guint i = 0; i < records->len; i++)
        if (record_has_wording(&pattern, records->pdata[i]))
            g_ptr_array_add(group, records->pdata[i]);

    pattern.syntax = search->syntax;
    pattern_find_pegs(&pattern, group, search->expectation.pegs);
    if (pattern.peg_count < 2)
        return;

    /* The wrong token of a long name may fit the wording too, but it makes no sense as a peg. */
    double score = search->weight * group->len * pattern.length;
    if (pattern_score(&pattern, group, records, true) <= 0)
        score *= senseless_pegs;
    keep_if_best(search, &pattern, score);
}

static void search_template(Search *search)
{
    for (int width = 1; width <= MOST_NAME_TOKENS; width++)
        for (int key = 0; key < width; key++)
            try_template(search, with_long_names(search->expectation.template, width, key));
}

/* ---- The search ---- */

/* Whether the best pattern reads a whole solution's worth of lines, which say which way they go. */
static bool is_plainly_worded(const Search *search)
{
    const Pattern *best = &search->best;
    if (!pattern_has_part(best, PART_FROM) || !pattern_shows_direction(best))
        return false;

    guint moves = 0;
    for (guint i = 0; i < search->records->len; i++)
        if (record_is_move(best, search->records->pdata[i]))
            moves++;
    return moves >= MOVES_OF_THREE_DISKS && is_usual_length(moves) && best->peg_count >= MIN_PEGS &&
           2 * moves > search->records->len;
}

bool pattern_infer(const GPtrArray *lines, Expectation expectation, Pattern *pattern)
{
    const Pattern *template = expectation.template;
    Search search = {.expectation = expectation};
    bool must_keep_words = false;

    for (size_t i = 0; i < G_N_ELEMENTS(SYNTAXES); i++) {
        search.syntax = SYNTAXES[i].syntax;
        search.weight = SYNTAXES[i].weight;

        /* With its words dropped or cut up, a wrong list might be read as a right one. */
        if (must_keep_words && (search.syntax.is_by_pairs || search.syntax.breaks.at_letters))
            continue;
        if (template != NULL)
            search.syntax.breaks.at_letters = template->syntax.breaks.at_letters;

        g_autoptr(GPtrArray) records = records_of_lines(lines, search.syntax);
        search.records = records;
        if (template != NULL)
            search_template(&search);
        else
            search_groups(&search);

        if (i == 0 && template == NULL)
            must_keep_words = is_plainly_worded(&search);
    }

    *pattern = search.best;
    return search.best_score > LEAST_SCORE;
}
