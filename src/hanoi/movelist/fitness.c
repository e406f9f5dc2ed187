/*
 * A wrong list breaks the rules early, so legality alone cannot find the pattern. We also look at
 * what all lists of moves share: few names, each seen both as a source and as a target.
 */
#include "hanoi/movelist/fitness.h"

#include <math.h>

/* Fitness is a product of such factors. Only their order matters much; the tests of random wordings
 * in test_check.py show what a change does. */
static const double NAMED_BY_LETTERS = 1, NAMED_BY_DIGITS = 0.8, NAMED_BY_WORDS = 0.6,
                    NAMED_UNALIKE = 0.3;
static const double NO_TARGET_IS_A_SOURCE = 0.5, CUT_INTO_CHINESE_PAIRS = 0.3,
                    HAS_STRAY_CAPITAL = 0.2, GIVES_NO_SOURCE = 0.12, SHOWS_CALLS = 0.1;

static const double SAYS_FROM_AND_TO = 1.5, PASSES_OVER_A_WORD = 0.2, MOVES_A_TOWER = 0.3,
                    PAIRS_UP_STRAYS = 0.5;

/* All that one disk and its goal can score: enough to be read, and less than any move with a
 * source. */
static const double ONE_DISK_TO_A_GOAL = 0.41;

static const char *const WORDS_FOR_FROM[] = {"from", "从", "從", "由", NULL};
static const char *const WORDS_FOR_TO[] = {"to", "onto", "到", "至", "向", NULL};
static const char *const WORDS_FOR_DISK[] = {"disk", "disc", "ring", "plate", "盘", "子", NULL};

/* These are in most Chinese wordings, and name no peg. */
static const char *const CHINESE_WORDING[] = {"把", "将", "將", "移", "动", "動", "到", "至", "从",
                                              "從", "盘", "盤", "子", "号", "號", "柱", NULL};

/* A wrong list is still a list, so legality has a floor. The others are the most that it costs. */
static const double LEGALITY_FLOOR = 0.15, COST_OF_STAYING_PUT = 0.9, COST_OF_DOUBTS = 0.1;

static bool is_among(const Token *word, const char *const *words)
{
    for (; *words != NULL; words++)
        if (g_ascii_strcasecmp(word->text, *words) == 0)
            return true;
    return false;
}

static bool follows_word(const Pattern *pattern, int place, const char *const *words)
{
    return place > 0 && pattern->parts[place - 1].kind == PART_FIXED &&
           is_among(&pattern->parts[place - 1].token, words);
}

static uint64_t number_at(const GPtrArray *records, guint index, int place)
{
    return ((const Record *)records->pdata[index])->tokens[place].value;
}

/* Disks rise on at most half of the moves. Steps rise on all but the first of
 * each run, and by two where the base case has its own wording. */
static bool counts_up(const GPtrArray *records, int place)
{
    const double most_rises_of_disks = 0.6;
    guint rises = 0;
    uint64_t last_rise = 0;
    for (guint i = 1; i < records->len; i++) {
        uint64_t rise = number_at(records, i, place) - number_at(records, i - 1, place);
        rises += rise == 1 || (rise == 2 && (i == 1 || last_rise == 2));
        last_rise = rise;
    }
    return rises > most_rises_of_disks * (records->len - 1);
}

/* A large number is no disk, unless the line calls it one: then printf has lost an argument. */
static bool may_be_step(const Pattern *pattern, const GPtrArray *records, int place)
{
    if (counts_up(records, place))
        return true;

    uint64_t highest = 0;
    for (guint i = 1; i < records->len; i++)
        highest = MAX(highest, number_at(records, i, place));
    return highest > UINT64_C(2) * HANOI_MAX_DISKS && !follows_word(pattern, place, WORDS_FOR_DISK);
}

/* Whether the numbers open with 1, 2, 1, 3, 1, 2, 1, as the disks of a solution do. */
static bool runs_like_disks(const GPtrArray *records, int place)
{
    enum { MOVES_COMPARED = 7 };
    for (guint i = 0; i < MIN(records->len, MOVES_COMPARED); i++)
        if (number_at(records, i, place) != (uint64_t)smallest_disk(i + 1))
            return false;
    return true;
}

static bool is_constant(const GPtrArray *records, int place)
{
    for (guint i = 1; i < records->len; i++)
        if (number_at(records, i, place) != number_at(records, 0, place))
            return false;
    return true;
}

/* A tower's first move is of disk 1, which tells disks from depths and call numbers. */
static bool is_likelier_disk(const GPtrArray *records, int place, int other)
{
    if (counts_up(records, place))
        return false;
    if (runs_like_disks(records, place) != runs_like_disks(records, other))
        return runs_like_disks(records, place);
    return is_constant(records, other) ||
           (number_at(records, 0, place) == 1 && number_at(records, 0, other) != 1 &&
            !is_constant(records, place));
}

void pattern_name_numbers(Pattern *pattern, const GPtrArray *records)
{
    int disk = -1;
    bool needs_disk = pattern_place(pattern, PART_FROM) < 0;
    for (int place = 0; place < pattern->length; place++) {
        Part *part = &pattern->parts[place];
        if (part->kind != PART_ANY || !part->token.is_number)
            continue;
        bool is_total = is_constant(records, place) && number_at(records, 0, place) != 1;
        if (may_be_step(pattern, records, place) && pattern_place(pattern, PART_STEP) < 0)
            part->kind = PART_STEP;
        else if (!(is_total && (disk >= 0 || pattern_place(pattern, PART_STEP) >= 0)) &&
                 (disk < 0 || is_likelier_disk(records, place, disk) || needs_disk))
            disk = place;
    }
    if (disk >= 0)
        pattern->parts[disk].kind = PART_DISK;
}

typedef struct {
    Board board;
    bool has_begun;
    double moves, legal, stays, doubts, strays;
    unsigned sources, targets;
} Trial;

/* After a bad move we start a new tower there, so that several runs in one list still count. */
static void try_move(Trial *trial, Written move)
{
    trial->moves++;
    trial->targets |= 1U << move.to;
    HanoiPeg from = move.from >= 0 ? move.from
                                   : board_peg_of(&trial->board,
                                                  disk_bit(CLAMP(move.disk, 0, HANOI_MAX_DISKS)));
    trial->sources |= from >= 0 ? 1U << from : 0;
    trial->stays += from == move.to;
    int top = from >= 0 ? smallest_disk(trial->board.on[from]) : 0;
    bool is_legal = top != 0 && from != move.to && (move.from >= 0 || top == move.disk) &&
                    (trial->board.on[move.to] & tower_of(top)) == 0;
    trial->legal += is_legal || (!trial->has_begun && from != move.to);
    trial->has_begun = true;
    if (!is_legal) {
        from = move.from >= 0 ? move.from : HANOI_MAX_PEGS - 1;
        trial->board = (Board){{0}};
        trial->board.on[from] = tower_of(HANOI_MAX_DISKS);
        top = 1;
    }
    board_toggle_move(&trial->board, (Move){top, from, move.to});
}

/* Pegs are named alike: all by numbers, or all by one letter, or all by words. */
static double likeness_of_names(const Pattern *pattern)
{
    int numbers = 0;
    int short_names = 0;
    int chinese = 0;
    for (const Token *peg = pattern->pegs; peg < pattern->pegs + pattern->peg_count; peg++) {
        numbers += peg->is_number;
        short_names += *g_utf8_next_char(peg->text) == '\0';
        chinese += g_unichar_iswide(g_utf8_get_char(peg->text));
    }
    if (numbers % pattern->peg_count != 0)
        return 0;
    if (chinese % pattern->peg_count != 0)
        return NAMED_UNALIKE;
    if (short_names == pattern->peg_count)
        return numbers > 0 || (unsigned char)pattern->pegs[0].text[0] >= 0x80 ? NAMED_BY_DIGITS
                                                                              : NAMED_BY_LETTERS;
    return short_names == 0 ? NAMED_BY_WORDS : NAMED_UNALIKE;
}

/* A line with all three pegs in it shows a call. */
static bool shows_calls(const Pattern *pattern, const Record *record)
{
    for (int i = 0; i < pattern->length; i++)
        if (pattern->parts[i].kind == PART_ANY && !pattern->pegs[0].is_number &&
            pattern_peg(pattern, &record->tokens[i]) >= 0)
            return true;
    return false;
}

static bool is_capital(const Token *token)
{
    return g_ascii_isupper(token->text[0]) && token->text[1] == '\0';
}

/* In a short list, a call's third peg may be the same on every line, and so pass for wording. */
static bool has_stray_capital(const Pattern *pattern)
{
    for (const Part *part = pattern->parts; part < pattern->parts + pattern->length; part++)
        if (part->kind == PART_FIXED && is_capital(&part->token) &&
            pattern_peg(pattern, &part->token) < 0)
            return is_capital(&pattern->pegs[0]);
    return false;
}

/* Any text falls into pairs, Chinese above all, and any word into letters: AC is a move where "to"
 * is not. */
static double trust_in_cutting(const Pattern *pattern, double share_of_moves)
{
    const Token *peg = &pattern->pegs[0];
    if (pattern->cutting.is_by_pairs)
        return share_of_moves < 0.5            ? 0
               : g_ascii_isalnum(peg->text[0]) ? 1
                                               : CUT_INTO_CHINESE_PAIRS;
    bool parts_words = pattern->cutting.parts_letters && pattern->cutting.separator == ' ';
    return parts_words && !is_capital(peg) ? 0 : 1;
}

/* As in "from A", "from rod A" or "from the left". */
static bool follows_preposition(const Pattern *pattern, int place, const char *const *words)
{
    static const char *const fillers[] = {"rod", "peg", "pole", "tower", "pin", "the", NULL};
    if (follows_word(pattern, place, fillers))
        place--;
    return follows_word(pattern, place, words);
}

static bool says_from_and_to(const Pattern *pattern)
{
    return follows_preposition(pattern, pattern_place(pattern, PART_FROM), WORDS_FOR_FROM) &&
           follows_preposition(pattern, pattern_place(pattern, PART_TO), WORDS_FOR_TO);
}

/* In "Take disk 1 from 2", the 2 can only be the source. */
static bool passes_over_from(const Pattern *pattern)
{
    for (int place = 0; place < pattern->length; place++) {
        const Part *part = &pattern->parts[place];
        bool is_short = *g_utf8_next_char(part->token.text) == '\0';
        if (part->kind != PART_FIXED && part->kind != PART_FROM && is_short &&
            follows_preposition(pattern, place, WORDS_FOR_FROM))
            return true;
    }
    return false;
}

/* In "Move disk 1 to T3", the 1 is the disk if either number is. */
static bool passes_over_disk(const Pattern *pattern)
{
    int disk = pattern_place(pattern, PART_DISK);
    if (disk < 0 || follows_word(pattern, disk, WORDS_FOR_DISK) || !pattern->pegs[0].is_number)
        return false;
    return pattern_place(pattern, PART_FROM) < 0 &&
           follows_word(pattern, pattern_place(pattern, PART_TO), WORDS_FOR_DISK);
}

/* "Move 3 disks" and "Move tower 3" tell of a call, where "第3个" names a disk. */
static bool moves_a_tower(const Pattern *pattern)
{
    static const char *const tower[] = {"tower", "stack", NULL};
    static const char *const disks[] = {"disks", "discs", "rings", "plates", "个", "個", NULL};
    static const char *const ordinal[] = {"第", NULL};

    int place = pattern_place(pattern, PART_DISK);
    if (place < 0 || follows_word(pattern, place, ordinal))
        return false;
    if (follows_word(pattern, place, tower))
        return true;
    return place + 1 < pattern->length && is_among(&pattern->parts[place + 1].token, disks);
}

/* Any line that is repeated has two words that could be pegs, so it takes more to be a move. */
static bool may_repeat_a_move(const Pattern *pattern, double likeness)
{
    if (pattern->cutting.parts_letters || pattern->cutting.parts_capitals)
        return is_capital(&pattern->pegs[0]) && is_capital(&pattern->pegs[1]);
    if (says_from_and_to(pattern))
        return true;
    return likeness >= (pattern->pegs[0].is_number ? NAMED_BY_DIGITS : NAMED_BY_LETTERS);
}

static bool takes_wording_for_peg(const Pattern *pattern)
{
    for (int peg = 0; peg < pattern->peg_count; peg++)
        if (is_among(&pattern->pegs[peg], CHINESE_WORDING))
            return true;
    return false;
}

/* "把1移动到C" or "1 C", with no other move to bear it out. */
static bool is_one_disk_to_a_goal(const Pattern *pattern, const GPtrArray *group)
{
    int disk = pattern_place(pattern, PART_DISK);
    if (group->len > 1 || disk < 0 || pattern_place(pattern, PART_FROM) >= 0)
        return false;
    if (number_at(group, 0, disk) != 1 || *g_utf8_next_char(pattern->pegs[0].text) != '\0')
        return false;

    if (follows_word(pattern, pattern_place(pattern, PART_TO), WORDS_FOR_TO))
        return true;
    return pattern->length == 2 && is_capital(&pattern->pegs[0]);
}

static double trust_in_wording(const Pattern *pattern, const Record *example)
{
    double trust = 1;
    if (shows_calls(pattern, example))
        trust *= SHOWS_CALLS;
    if (has_stray_capital(pattern))
        trust *= HAS_STRAY_CAPITAL;
    if (passes_over_from(pattern) || passes_over_disk(pattern))
        trust *= PASSES_OVER_A_WORD;
    if (moves_a_tower(pattern))
        trust *= MOVES_A_TOWER;
    if (pattern_place(pattern, PART_FROM) < 0)
        trust *= GIVES_NO_SOURCE;
    return trust;
}

/* How much the pegs' names and the moves between them look like a solution's. */
static double trust_in_moves(const Pattern *pattern, const Trial *trial, bool has_expected_peg)
{
    double likeness = pattern->peg_count > 1 ? likeness_of_names(pattern) : 0;
    if (likeness > 0 && has_expected_peg)
        likeness = NAMED_BY_LETTERS;
    if (says_from_and_to(pattern))
        likeness *= SAYS_FROM_AND_TO;

    double legality = LEGALITY_FLOOR + pow(trial->legal / trial->moves, 2);
    bool is_chained = (trial->sources & trial->targets) != 0;
    if (is_chained)
        return likeness * legality;
    if (takes_wording_for_peg(pattern) || (likeness < NAMED_BY_DIGITS && trial->moves > 1))
        return 0;

    /* One move that is repeated is as much a move as it would be alone. */
    if (trial->moves > 1 && disk_count(trial->sources) + disk_count(trial->targets) == 2) {
        if (!may_repeat_a_move(pattern, likeness))
            return 0;
        legality = MAX(legality, (LEGALITY_FLOOR + 1) / trial->moves);
    }
    return likeness * legality * NO_TARGET_IS_A_SOURCE;
}

double pattern_fitness(const Pattern *pattern, const GPtrArray *group, const GPtrArray *records,
                       bool has_expected_peg)
{
    if (is_one_disk_to_a_goal(pattern, group))
        return ONE_DISK_TO_A_GOAL;

    double explained = 0;
    Written move;
    for (guint i = 0; i < group->len; i++)
        explained += pattern_match(pattern, group->pdata[i], &move) == IS_MOVE;

    Trial trial = {0};
    for (guint i = 0; 2 * explained > group->len && i < records->len; i++) {
        Match match = pattern_match(pattern, records->pdata[i], &move);
        if (match == IS_MOVE || (match == HOLDS_MOVE && pattern->length > 2))
            try_move(&trial, move);
        trial.doubts += match == LOOKS_LIKE_MOVE;
        trial.strays += match == HAS_UNKNOWN_PEG;
    }
    if (trial.moves == 0)
        return 0;

    double fitness = trust_in_moves(pattern, &trial, has_expected_peg);
    fitness *= pow(1 - COST_OF_STAYING_PUT * trial.stays / trial.moves, 2);
    fitness *= pow(explained / group->len, 2);
    fitness *= trust_in_wording(pattern, group->pdata[0]);
    fitness *= trust_in_cutting(pattern, trial.moves / records->len);
    if (pattern->cutting.is_by_pairs && trial.strays > 0)
        fitness *= PAIRS_UP_STRAYS;
    fitness *= 1 - COST_OF_DOUBTS * trial.doubts / records->len;
    return fitness * trial.moves;
}
