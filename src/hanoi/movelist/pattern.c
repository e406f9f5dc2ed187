#include "hanoi/movelist/pattern.h"

#include <string.h>

#include "messages/error.h"

static const char *const field_names[] = {
    [PART_ANY] = "*",   [PART_NAME] = "*",      [PART_FROM] = "{from}",
    [PART_TO] = "{to}", [PART_DISK] = "{disk}", [PART_STEP] = "{move}"};

int pattern_place(const Pattern *pattern, PartKind kind)
{
    for (int i = 0; i < pattern->length; i++)
        if (pattern->parts[i].kind == kind)
            return i;
    return -1;
}

int pattern_peg(const Pattern *pattern, const Token *token)
{
    for (int peg = 0; peg < pattern->peg_count; peg++)
        if (token_equal(&pattern->pegs[peg], token))
            return peg;
    return HANOI_NO_PEG;
}

static Match match_at(const Pattern *pattern, const Token *tokens, Written *move)
{
    bool has_unknown_peg = false;
    *move = (Written){.step = NO_NUMBER, .disk = NO_NUMBER, .from = NO_NUMBER};
    for (int i = 0; i < pattern->length; i++) {
        const Part *part = &pattern->parts[i];
        const Token *token = &tokens[i];
        if (part->kind == PART_FROM || part->kind == PART_TO) {
            int peg = pattern_peg(pattern, token);
            *(part->kind == PART_FROM ? &move->from : &move->to) = (int8_t)peg;
            has_unknown_peg = has_unknown_peg || peg == HANOI_NO_PEG;
        } else if (part->kind == PART_NAME) {
            continue;
        } else if (part->kind == PART_FIXED ? !token_equal(&part->token, token)
                                            : part->token.is_number != token->is_number) {
            return NOT_A_MOVE;
        } else if (part->kind == PART_DISK) {
            move->disk = written_number(token->value);
        } else if (part->kind == PART_STEP) {
            move->step = written_number(token->value);
        }
    }
    return has_unknown_peg ? HAS_UNKNOWN_PEG : IS_MOVE;
}

bool pattern_fits_wording(const Pattern *pattern, const Record *record)
{
    Written move;
    return record->count == pattern->length &&
           match_at(pattern, record->tokens, &move) != NOT_A_MOVE;
}

static int count_fixed(const Pattern *pattern, const Record *among)
{
    int count = 0;
    for (const Part *part = pattern->parts; part < pattern->parts + pattern->length; part++) {
        bool is_there = among == NULL;
        for (int i = 0; !is_there && i < among->count; i++)
            is_there = token_equal(&part->token, &among->tokens[i]);
        count += part->kind == PART_FIXED && is_there;
    }
    return count;
}

/* Different pegs among the tokens from first up to end. */
static int count_pegs(const Pattern *pattern, const Token *first, const Token *end)
{
    unsigned seen = 0;
    for (; first < end; first++)
        seen |= 1U << (pattern_peg(pattern, first) + 1);
    return __builtin_popcount(seen >> 1);
}

/* Where pegs are numbers, any count or prompt would seem to name one. */
static bool has_numbered_pegs(const Pattern *pattern)
{
    return pattern->peg_count > 0 && pattern->pegs[0].is_number;
}

int record_count_pegs(const Pattern *pattern, const Record *record)
{
    return count_pegs(pattern, record->tokens, record->tokens + record->count);
}

bool record_names_a_peg(const Pattern *pattern, const Record *record)
{
    return record_count_pegs(pattern, record) > (has_numbered_pegs(pattern) ? 1 : 0);
}

/* A label in front or a total behind. A further peg would make it a call, not a move. */
static bool holds_move(const Pattern *pattern, const Record *record, Written *move)
{
    const Token *end = record->tokens + record->count;
    bool is_telling = count_fixed(pattern, NULL) > 0;
    for (const Token *at = record->tokens; at + pattern->length <= end; at++) {
        bool is_alone = count_pegs(pattern, record->tokens, at) +
                            count_pegs(pattern, at + pattern->length, end) ==
                        0;
        if ((has_numbered_pegs(pattern) ? is_telling : is_alone) &&
            match_at(pattern, at, move) == IS_MOVE)
            return true;
    }
    return false;
}

/* In a table only the pegs' own columns count, so a title or a total may name what it likes. */
static Match match_odd_row(const Pattern *pattern, const Record *record, Match match)
{
    int pegs = 0;
    bool has_empty_peg = false;
    for (int i = 0; i < record->count; i++) {
        if (pattern->parts[i].kind != PART_FROM && pattern->parts[i].kind != PART_TO)
            continue;
        pegs += pattern_peg(pattern, &record->tokens[i]) != HANOI_NO_PEG;
        has_empty_peg = has_empty_peg || record->tokens[i].text[0] == '\0';
    }

    if (pegs == 0)
        return NOT_A_MOVE;
    if (match == HAS_UNKNOWN_PEG && !has_empty_peg)
        return HAS_UNKNOWN_PEG;

    /* One peg may be a word in a title, or a total that happens to be a peg's number. */
    bool may_be_chance = has_numbered_pegs(pattern) || pattern->cutting.delimiter == ' ';
    return pegs == 1 && may_be_chance ? NOT_A_MOVE : LOOKS_LIKE_MOVE;
}

Match pattern_match(const Pattern *pattern, const Record *record, Written *move)
{
    Match match =
        record->count == pattern->length ? match_at(pattern, record->tokens, move) : NOT_A_MOVE;
    if (match == IS_MOVE)
        return match;
    if (pattern->cutting.delimiter != '\0')
        return match_odd_row(pattern, record, match);

    int pegs = record_count_pegs(pattern, record);
    int fixed = count_fixed(pattern, NULL);
    bool has_a_peg_in_place = match == HAS_UNKNOWN_PEG && (move->from >= 0 || move->to >= 0);
    if (has_a_peg_in_place &&
        (fixed > 0 || record->tokens[0].is_number == pattern->parts[0].token.is_number))
        return HAS_UNKNOWN_PEG;
    if (record->count > pattern->length && holds_move(pattern, record, move))
        return HOLDS_MOVE;
    bool shares_wording = fixed > 0 && 2 * count_fixed(pattern, record) > fixed;
    if (has_numbered_pegs(pattern))
        return shares_wording && pegs > 0 && record->count <= pattern->length + 1 ? LOOKS_LIKE_MOVE
                                                                                  : NOT_A_MOVE;
    return pegs == 2 || (pegs == 1 && (shares_wording || record->count == 1)) ? LOOKS_LIKE_MOVE
                                                                              : NOT_A_MOVE;
}

static void add_part(Pattern *pattern, Part part)
{
    if (pattern->length < MAX_RECORD_TOKENS)
        pattern->parts[pattern->length++] = part;
}

bool pattern_says_what_moves(const Pattern *pattern)
{
    if (pattern_place(pattern, PART_TO) < 0)
        return false;
    return pattern_place(pattern, PART_FROM) >= 0 || pattern_place(pattern, PART_DISK) >= 0;
}

bool pattern_parse(const char *template, Pattern *pattern, HanoiError *error)
{
    g_autofree char *valid = g_utf8_make_valid(template, -1);
    g_auto(GStrv) pieces = g_regex_split_simple("(\\{(?:from|to|disk|move)\\})", valid, 0, 0);
    *pattern = (Pattern){.cutting.parts_letters =
                             strstr(template, "{from}{to}") || strstr(template, "{to}{from}")};
    for (char **piece = pieces; *piece != NULL; piece++) {
        PartKind kind = PART_FROM;
        while (kind <= PART_STEP && strcmp(*piece, field_names[kind]) != 0)
            kind++;
        Record words = record_of(kind > PART_STEP ? *piece : "", pattern->cutting.parts_letters);
        for (int i = 0; i < words.count; i++)
            add_part(pattern, (Part){PART_FIXED, words.tokens[i]});
        if (kind <= PART_STEP)
            add_part(pattern, (Part){kind, {.is_number = kind >= PART_DISK}});
    }

    if (pattern->length == MAX_RECORD_TOKENS)
        return FAIL(error, MSG_TEMPLATE_TOO_LONG, NUMBER("limit", MAX_RECORD_TOKENS - 1));
    if (!pattern_says_what_moves(pattern))
        return FAIL(error, MSG_TEMPLATE_SAYS_TOO_LITTLE);
    return true;
}

const char *pattern_text(TextPool *pool, const Pattern *pattern)
{
    GString *text = g_string_new(NULL);
    for (const Part *part = pattern->parts; part < pattern->parts + pattern->length; part++) {
        const char *word = part->kind == PART_FIXED ? part->token.text : field_names[part->kind];
        bool joins = text->len == 0 ||
                     (g_unichar_iswide(g_utf8_get_char(word)) &&
                      g_unichar_iswide(g_utf8_get_char(g_utf8_prev_char(text->str + text->len))));
        g_string_append_printf(text, "%s%s", joins ? "" : " ", word);
    }
    return pool_keep(pool, g_string_free(text, FALSE));
}
