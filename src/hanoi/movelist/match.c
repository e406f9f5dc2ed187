/* Whether a record is a move, and if it is not, how near it comes to being one. */
#include "hanoi/movelist/match.h"

/* Compares the pattern with as many tokens as it has parts. */
static Match match_tokens(const Pattern *pattern, const Token *tokens, Written *move)
{
    bool has_unknown_peg = false;
    *move = (Written){.step = NO_NUMBER, .disk = NO_NUMBER, .from = NO_NUMBER};

    for (int i = 0; i < pattern->length; i++) {
        const Part *part = &pattern->parts[i];
        const Token *token = &tokens[i];

        if (part->kind == PART_FIXED) {
            if (!token_equal(&part->token, token))
                return NOT_A_MOVE;
        } else if (part_is_peg(part)) {
            HanoiPeg peg = pattern_peg(pattern, token);
            if (peg == HANOI_NO_PEG)
                has_unknown_peg = true;

            if (part->kind == PART_FROM)
                move->from = (int8_t)peg;
            else
                move->to = (int8_t)peg;
        } else if (part->kind != PART_IGNORED) {
            if (part->token.is_number != token->is_number)
                return NOT_A_MOVE;

            if (part->kind == PART_DISK)
                move->disk = written_number(token->value);
            else if (part->kind == PART_STEP)
                move->step = written_number(token->value);
        }
    }
    return has_unknown_peg ? HAS_UNKNOWN_PEG : IS_MOVE;
}

static Match match_whole(const Pattern *pattern, const Record *record, Written *move)
{
    if (record->count != pattern->length)
        return NOT_A_MOVE;
    return match_tokens(pattern, record->tokens, move);
}

bool record_is_move(const Pattern *pattern, const Record *record)
{
    Written move;
    return match_whole(pattern, record, &move) == IS_MOVE;
}

bool record_has_wording(const Pattern *pattern, const Record *record)
{
    Written move;
    return match_whole(pattern, record, &move) != NOT_A_MOVE;
}

bool record_has_empty_peg(const Pattern *pattern, const Record *record)
{
    for (int i = 0; i < record->count; i++)
        if (part_is_peg(&pattern->parts[i]) && record->tokens[i].text[0] == '\0')
            return true;
    return false;
}

/* Different pegs among the tokens from first up to end. */
static int count_pegs(const Pattern *pattern, const Token *first, const Token *end)
{
    unsigned seen = 0;
    for (const Token *token = first; token < end; token++) {
        HanoiPeg peg = pattern_peg(pattern, token);
        if (peg != HANOI_NO_PEG)
            seen |= 1U << peg;
    }
    return __builtin_popcount(seen);
}

int record_count_pegs(const Pattern *pattern, const Record *record)
{
    return count_pegs(pattern, record->tokens, record->tokens + record->count);
}

bool record_names_a_peg(const Pattern *pattern, const Record *record)
{
    /* Where pegs are numbers, any count or prompt would seem to name one. */
    int fewest = pattern_has_numbered_pegs(pattern) ? 2 : 1;
    return record_count_pegs(pattern, record) >= fewest;
}

static bool record_has_token(const Record *record, const Token *token)
{
    for (int i = 0; i < record->count; i++)
        if (token_equal(&record->tokens[i], token))
            return true;
    return false;
}

/* Whether it has most of the pattern's fixed words, in any order. */
static bool shares_wording(const Pattern *pattern, const Record *record)
{
    int fixed = 0;
    int shared = 0;
    for (int i = 0; i < pattern->length; i++) {
        const Part *part = &pattern->parts[i];
        if (part->kind != PART_FIXED)
            continue;

        fixed++;
        if (record_has_token(record, &part->token))
            shared++;
    }
    return 2 * shared > fixed;
}

/* A move may have a label in front or a total behind. A further peg would make it a call. Where
 * pegs are numbers, the label looks like one, so there the fixed words must tell. */
static bool find_move_within(const Pattern *pattern, const Record *record, Written *move)
{
    bool has_numbered_pegs = pattern_has_numbered_pegs(pattern);
    if (has_numbered_pegs && !pattern_has_part(pattern, PART_FIXED))
        return false;

    const Token *end = record->tokens + record->count;
    for (const Token *at = record->tokens; at + pattern->length <= end; at++) {
        if (match_tokens(pattern, at, move) != IS_MOVE)
            continue;

        int pegs_before = count_pegs(pattern, record->tokens, at);
        int pegs_after = count_pegs(pattern, at + pattern->length, end);
        if (has_numbered_pegs || pegs_before + pegs_after == 0)
            return true;
    }
    return false;
}

/* In a table only the pegs' own columns count, so a title or a total may name what it likes. */
static Match match_odd_row(const Pattern *pattern, const Record *record, Match match)
{
    int pegs = 0;
    for (int i = 0; i < record->count; i++)
        if (part_is_peg(&pattern->parts[i]) && pattern_has_peg(pattern, &record->tokens[i]))
            pegs++;

    if (pegs == 0)
        return NOT_A_MOVE;
    if (match == HAS_UNKNOWN_PEG && !record_has_empty_peg(pattern, record))
        return HAS_UNKNOWN_PEG;

    /* One peg may be a word in a title, or a total that happens to be a peg's number. */
    bool may_be_chance = pattern_has_numbered_pegs(pattern) || pattern->syntax.delimiter == ' ';
    if (pegs == 1 && may_be_chance)
        return NOT_A_MOVE;
    return LOOKS_LIKE_MOVE;
}

/* The record has the pattern's wording but an unknown peg. Any two words would fit a bare pattern
 * such as "{from} {to}", so the other peg must be known, and the record must open in the same way.
 */
static bool is_move_with_one_known_peg(const Pattern *pattern, const Record *record, Written move)
{
    if (move.from < 0 && move.to < 0)
        return false;

    bool opens_alike = record->tokens[0].is_number == pattern->parts[0].token.is_number;
    return opens_alike || pattern_has_part(pattern, PART_FIXED);
}

static bool looks_like_move(const Pattern *pattern, const Record *record)
{
    int pegs = record_count_pegs(pattern, record);
    if (pattern_has_numbered_pegs(pattern))
        return pegs > 0 && record->count <= pattern->length + 1 && shares_wording(pattern, record);

    if (pegs == 1)
        return record->count == 1 || shares_wording(pattern, record);
    return pegs == 2;
}

Match pattern_match(const Pattern *pattern, const Record *record, Written *move)
{
    Match match = match_whole(pattern, record, move);
    if (match == IS_MOVE)
        return IS_MOVE;
    if (syntax_is_table(pattern->syntax))
        return match_odd_row(pattern, record, match);

    if (match == HAS_UNKNOWN_PEG && is_move_with_one_known_peg(pattern, record, *move))
        return HAS_UNKNOWN_PEG;
    if (record->count > pattern->length && find_move_within(pattern, record, move))
        return HOLDS_MOVE;
    return looks_like_move(pattern, record) ? LOOKS_LIKE_MOVE : NOT_A_MOVE;
}
