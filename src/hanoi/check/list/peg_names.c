/* Matches names of pegs, forgiving case, and names that are given only in part. */
#include "hanoi/check/list/peg_names.h"

#include <string.h>

#include "hanoi/movelist/cells.h"

typedef enum { UNLIKE, SHARES_A_WORD, SAME_BUT_FOR_CASE, SAME } Likeness;

static bool has_word(const char *name, const Token *word)
{
    Record words = record_of(name);
    for (int i = 0; i < words.count; i++)
        if (token_equal(word, &words.tokens[i]))
            return true;
    return false;
}

/* Of a name such as T1 or "rod A", the list's pattern or the marker may give only one word. */
static Likeness likeness(const MoveList *list, int listed_peg, const char *name)
{
    const char *listed_name = list_peg_name(list, listed_peg);
    if (strcmp(listed_name, name) == 0)
        return SAME;

    const Token *listed_token = &list->pattern.pegs[listed_peg];
    Token name_token = cell_token(name);
    if (token_equal(listed_token, &name_token))
        return SAME_BUT_FOR_CASE;
    if (has_word(name, listed_token) || has_word(listed_name, &name_token))
        return SHARES_A_WORD;
    return UNLIKE;
}

/* The puzzle's peg that is most like this one of the list's; or HANOI_NO_PEG. */
static HanoiPeg most_alike(const Puzzle *puzzle, const MoveList *list, int listed_peg)
{
    HanoiPeg best = HANOI_NO_PEG;
    Likeness most = UNLIKE;
    for (HanoiPeg peg = 0; peg < puzzle->pegs && most != SAME; peg++) {
        Likeness found = likeness(list, listed_peg, puzzle->names[peg]);
        if (found > most) {
            best = peg;
            most = found;
        }
    }
    return best;
}

/* False unless each of the list's pegs finds one of its own. */
static bool match_by_name(const MoveList *list, const Puzzle *puzzle, HanoiPeg *pegs)
{
    bool is_taken[HANOI_MAX_PEGS] = {false};
    for (int i = 0; i < list->pattern.peg_count; i++) {
        HanoiPeg peg = most_alike(puzzle, list, i);
        if (peg == HANOI_NO_PEG || is_taken[peg])
            return false;

        pegs[i] = peg;
        is_taken[peg] = true;
    }
    return true;
}

void match_peg_names(const MoveList *list, Puzzle *puzzle, HanoiPeg pegs[HANOI_MAX_PEGS])
{
    if (match_by_name(list, puzzle, pegs))
        return;

    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        const char *name = peg < list->pattern.peg_count ? list_peg_name(list, peg) : "?";
        g_strlcpy(puzzle->names[peg], name, PEG_NAME_SIZE);
        pegs[peg] = peg;
    }
}

HanoiPeg find_typed_peg(const MoveList *list, const Puzzle *puzzle,
                        const HanoiPeg pegs[HANOI_MAX_PEGS], const char *typed)
{
    if (typed == NULL)
        return HANOI_NO_PEG;

    HanoiPeg best = puzzle_find_peg(puzzle, typed);
    Likeness most = best != HANOI_NO_PEG ? SAME_BUT_FOR_CASE : UNLIKE;
    for (int i = 0; i < list->pattern.peg_count; i++) {
        Likeness found = likeness(list, i, typed);
        if (found > most) {
            best = pegs[i];
            most = found;
        }
    }
    return best;
}
