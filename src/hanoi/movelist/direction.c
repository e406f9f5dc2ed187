/* Which peg is the source, which the target and which the spare, as far as the wording tells. */
#include "hanoi/movelist/direction.h"

static const char *const WORDS_FOR_FROM[] = {"from", "从", "從", "由", "自", NULL};
static const char *const WORDS_FOR_TO[] = {"to", "onto", "到", "至", "向", NULL};

/* The Chinese ones end 借助, 经, 通过 and 利用. */
static const char *const WORDS_FOR_VIA[] = {"via", "using", "through", "助",
                                            "经",  "过",    "用",      NULL};

/* Names for the two ends, as in "src=A dst=C". */
static const char *const SOURCE_LABELS[] = {"source", "src", NULL};
static const char *const TARGET_LABELS[] = {"target", "destination", "dest", "dst", NULL};

static bool follows_preposition(const Pattern *pattern, int place, const char *const *words)
{
    static const char *const fillers[] = {"rod", "peg", "pole", "tower", "pin", "the", NULL};
    if (pattern_follows_word(pattern, place, fillers))
        place--;
    return pattern_follows_word(pattern, place, words);
}

bool pattern_calls_it_source(const Pattern *pattern, int place)
{
    return follows_preposition(pattern, place, WORDS_FOR_FROM);
}

bool pattern_calls_it_target(const Pattern *pattern, int place)
{
    return follows_preposition(pattern, place, WORDS_FOR_TO);
}

bool pattern_calls_it_spare(const Pattern *pattern, int place)
{
    return follows_preposition(pattern, place, WORDS_FOR_VIA);
}

/* ---- Which way a move goes ---- */

/* These two look at what stands after the place first, up to the place last. */
static bool has_word_between(const Pattern *pattern, int first, int last, const char *const *words)
{
    for (int place = first + 2; place <= last; place++)
        if (pattern_follows_word(pattern, place, words))
            return true;
    return false;
}

static bool has_arrow_between(const Pattern *pattern, int first, int last, Arrow arrow)
{
    for (int place = first + 1; place <= last; place++)
        if (pattern->parts[place].token.arrow == arrow)
            return true;
    return false;
}

static bool has_source_word(const Pattern *pattern, int first, int last)
{
    return has_word_between(pattern, first, last, WORDS_FOR_FROM) ||
           has_word_between(pattern, first, last, SOURCE_LABELS);
}

static bool leads_to_last(const Pattern *pattern, int first, int last)
{
    return has_arrow_between(pattern, first, last, ARROW_FORWARD) ||
           has_word_between(pattern, first, last, WORDS_FOR_TO) ||
           has_word_between(pattern, first, last, TARGET_LABELS);
}

static bool says_source_first(const Pattern *pattern, int first, int second)
{
    return leads_to_last(pattern, first, second) || has_source_word(pattern, -1, first);
}

static bool says_target_first(const Pattern *pattern, int first, int second)
{
    if (has_arrow_between(pattern, first, second, ARROW_BACKWARD))
        return true;
    if (pattern_calls_it_target(pattern, first) && pattern_calls_it_source(pattern, second))
        return true;
    if (says_source_first(pattern, first, second))
        return false;
    return pattern_calls_it_target(pattern, first) || has_source_word(pattern, first, second);
}

void pattern_heed_direction(Pattern *pattern)
{
    int first = pattern_place(pattern, PART_FROM);
    int second = pattern_place(pattern, PART_TO);
    if (first < 0 || second < first || !says_target_first(pattern, first, second))
        return;

    pattern->parts[first].kind = PART_TO;
    pattern->parts[second].kind = PART_FROM;
}

bool pattern_shows_direction(const Pattern *pattern)
{
    int from = pattern_place(pattern, PART_FROM);
    int to = pattern_place(pattern, PART_TO);

    /* Only its wording ever puts the target first. */
    return from < 0 || to < from || says_source_first(pattern, from, to);
}

/* ---- A third peg ---- */

bool pattern_holds_spare(const Pattern *pattern, const GPtrArray *records, int place)
{
    int from = pattern_place(pattern, PART_FROM);
    int to = pattern_place(pattern, PART_TO);
    if (from < 0 || pattern->parts[place].kind != PART_ANY)
        return false;

    for (guint i = 0; i < records->len; i++) {
        const Token *token = records_token(records, i, place);
        bool is_an_end = token_equal(token, records_token(records, i, from)) ||
                         token_equal(token, records_token(records, i, to));
        if (is_an_end || !pattern_has_peg(pattern, token))
            return false;
    }
    return true;
}

static bool is_marked_as_target(const Pattern *pattern, int place)
{
    return pattern->parts[place].token.arrow == ARROW_FORWARD ||
           pattern_calls_it_target(pattern, place);
}

bool pattern_mistakes_spare(const Pattern *pattern, const GPtrArray *records)
{
    int from = pattern_place(pattern, PART_FROM);
    int to = pattern_place(pattern, PART_TO);

    for (int place = 0; place < pattern->length; place++) {
        if (!pattern_holds_spare(pattern, records, place))
            continue;

        if (pattern_calls_it_spare(pattern, from) || pattern_calls_it_spare(pattern, to))
            return true;
        if (pattern_calls_it_source(pattern, place) && !pattern_calls_it_source(pattern, from))
            return true;
        if (is_marked_as_target(pattern, place) && !is_marked_as_target(pattern, to))
            return true;
    }
    return false;
}
