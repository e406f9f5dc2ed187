/* Reads a sample both by its words and to the letter, and compares the two. */
#include "hanoi/movelist/whole_names.h"

#include <string.h>

/* Three names in three different moves are no accident. */
enum { TELLING_MOVES = 3 };

/* The two readings of a sample, side by side. */
typedef struct {
    const Pattern *pattern;
    Written last_by_words;
    int moves_by_words, lines_by_words, spelled_lines;
    HanoiPeg pegs[HANOI_MAX_PEGS]; /* the pattern's, by the spelling's */
    bool differs;
} Comparison;

static void take_record(const Record *record, void *context)
{
    Comparison *comparison = context;
    Written move;
    Match match = pattern_match(comparison->pattern, record, &move);
    if (match_gives_move(match)) {
        comparison->last_by_words = move;
        comparison->moves_by_words++;
    }
}

/* Each name must always stand for the same peg, and no two names for one. */
static bool pair_pegs(Comparison *comparison, HanoiPeg spelled, HanoiPeg by_words)
{
    if (spelled < 0 || by_words < 0)
        return spelled == by_words;
    if (comparison->pegs[spelled] != HANOI_NO_PEG)
        return comparison->pegs[spelled] == by_words;

    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        if (comparison->pegs[peg] == by_words)
            return false;

    comparison->pegs[spelled] = by_words;
    return true;
}

static bool have_same_numbers(Written spelled, Written by_words)
{
    bool has_disk = by_words.disk != NO_NUMBER;
    if (has_disk && by_words.disk != spelled.disk)
        return false;
    if (by_words.step == NO_NUMBER)
        return true;

    /* A step may also stand before the wording, where spelling passes over it. */
    if (has_disk && spelled.step == NO_NUMBER)
        return true;
    return by_words.step == spelled.step || by_words.step == spelled.disk;
}

static bool pair_moves(Comparison *comparison, Written spelled, Written by_words)
{
    if (!have_same_numbers(spelled, by_words))
        return false;
    if (!pair_pegs(comparison, spelled.from, by_words.from))
        return false;
    return pair_pegs(comparison, spelled.to, by_words.to);
}

static Comparison compare(const GPtrArray *sample, const Pattern *pattern, const Spelling *spelling)
{
    Comparison comparison = {.pattern = pattern};
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        comparison.pegs[peg] = HANOI_NO_PEG;

    Tokenizer tokenizer = {
        .syntax = pattern->syntax, .take_record = take_record, .context = &comparison};
    for (guint i = 0; i < sample->len; i++) {
        int moves_before = comparison.moves_by_words;
        tokenizer_feed(&tokenizer, sample->pdata[i], i + 1);
        int moves = comparison.moves_by_words - moves_before;
        if (moves > 0)
            comparison.lines_by_words++;

        Written spelled;
        if (spelling_match(spelling, sample->pdata[i], &spelled) != IS_MOVE)
            continue;

        comparison.spelled_lines++;
        if (moves != 1 || !pair_moves(&comparison, spelled, comparison.last_by_words))
            comparison.differs = true;
    }
    return comparison;
}

/* "A" will do for "rod A", unless the marker typed it in full. But 起 is no name for 起始柱. */
static bool shortens_badly(const Comparison *comparison, const Spelling *spelling,
                           const char *const *given)
{
    for (HanoiPeg peg = 0; peg < spelling->count; peg++) {
        if (comparison->pegs[peg] == HANOI_NO_PEG)
            return true;

        const char *word = comparison->pattern->pegs[comparison->pegs[peg]].text;
        const char *name = spelling->names[peg];
        if (strcmp(word, name) == 0)
            continue;
        if (g_strv_contains(given, name) || g_unichar_iswide(g_utf8_get_char(word)))
            return true;
    }
    return false;
}

static bool has_given_names(const Spelling *spelling, const char *const *given)
{
    for (HanoiPeg peg = 0; peg < spelling->count; peg++)
        if (!g_strv_contains(given, spelling->names[peg]))
            return false;
    return true;
}

/* With "{from} -> {to}", the name "C; A -> B" is likelier a second move on the line. */
static bool may_hide_moves(const Spelling *spelling)
{
    enum { PIECES_AROUND_TWO_PEGS = 3 };
    g_auto(GStrv) pieces = g_regex_split_simple("\\{(?:from|to)\\}", spelling->wording, 0, 0);
    if (g_strv_length(pieces) < PIECES_AROUND_TWO_PEGS)
        return true;

    const char *between_pegs = g_strstrip(pieces[1]);
    for (HanoiPeg peg = 0; peg < spelling->count; peg++)
        if (strstr(spelling->names[peg], between_pegs) != NULL)
            return true;
    return false;
}

static bool reads_better(const GPtrArray *sample, const Spelling *spelling, const Pattern *by_words,
                         const char *const *given)
{
    if (by_words == NULL)
        return true;

    Comparison comparison = compare(sample, by_words, spelling);
    if (!comparison.differs && !shortens_badly(&comparison, spelling, given))
        return false;

    /* Words may find more moves because a line holds several, or because they cut a name up. */
    if (comparison.spelled_lines >= comparison.moves_by_words)
        return true;

    bool is_sure = has_given_names(spelling, given) || !may_hide_moves(spelling);

    /* But where each line is a move already, "A -> B -> C" is likelier to name the spare. */
    if (spelling->different_moves >= TELLING_MOVES &&
        comparison.moves_by_words > comparison.lines_by_words)
        is_sure = true;
    return is_sure && 2 * comparison.spelled_lines > comparison.lines_by_words;
}

bool needs_whole_names(const GPtrArray *sample, Expectation expectation, const Pattern *by_words,
                       Spelling *spelling)
{
    const char *const *given = expectation.names;
    if (expectation.wording != NULL) {
        if (!spelling_find(spelling, expectation.wording, sample, expectation.pegs, given))
            return false;
        return reads_better(sample, spelling, by_words, given);
    }

    /* What "hanoi moves" prints is known at sight. A bare arrow has to prove itself. */
    const struct {
        const char *wording;
        int fewest_moves;
    } usual[] = {
        {message_catalogue[MSG_MOVE_LINE][HANOI_ENGLISH], 1},
        {message_catalogue[MSG_MOVE_LINE][HANOI_CHINESE], 1},
        {"{\"move\":\"{move}\",\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}", 1},
        {"{from}->{to}", TELLING_MOVES},
        {"{from}-->{to}", TELLING_MOVES},
        {"{from}→{to}", TELLING_MOVES},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
        if (!spelling_find(spelling, usual[i].wording, sample, expectation.pegs, given))
            continue;
        if (spelling->different_moves >= usual[i].fewest_moves &&
            reads_better(sample, spelling, by_words, given))
            return true;
    }
    return false;
}
