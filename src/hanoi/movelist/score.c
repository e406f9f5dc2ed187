/*
 * A wrong list breaks the rules early, so legality alone cannot find the pattern. We also look at
 * what all lists of moves share: few names, each seen both as a source and as a target.
 *
 * A score is the number of moves times the factors below. Only their order matters much; the tests
 * of random wordings show what a change does.
 */
#include "hanoi/movelist/score.h"

#include "hanoi/movelist/character.h"
#include "hanoi/movelist/direction.h"
#include "hanoi/movelist/match.h"
#include "hanoi/movelist/numbers.h"

/* How the pegs are named. */
static const double NAMED_BY_LETTERS = 1;
static const double NAMED_BY_DIGITS = 0.8;
static const double NAMED_BY_WORDS = 0.6;
static const double NAMED_UNALIKE = 0.3;

/* What the wording says. */
static const double SAYS_FROM_AND_TO = 1.5;
static const double MOVES_A_TOWER = 0.3;
static const double HAS_STRAY_CAPITAL = 0.2;
static const double PASSES_OVER_A_WORD = 0.2;
static const double GIVES_NO_SOURCE = 0.12;
static const double SHOWS_CALLS = 0.1;

/* What the moves are like. */
static const double NO_TARGET_IS_A_SOURCE = 0.5;
static const double PAIRS_UP_UNKNOWN_PEGS = 0.5;
static const double CUT_INTO_CHINESE_PAIRS = 0.3;

/* A wrong list is still a list, so the factor for legality has a floor. */
static const double LEGALITY_FLOOR = 0.15;

/* The most that each of these takes away. */
static const double COST_OF_STAYING_PUT = 0.9;
static const double COST_OF_DOUBTFUL_LINES = 0.1;

/* All that one disk and its goal can score: enough to be read, and less than any move with a
 * source. */
static const double ONE_DISK_TO_A_GOAL = 0.41;

/* These are in most Chinese wordings, and name no peg. */
static const char *const CHINESE_WORDING[] = {"把", "将", "將", "移", "动", "動", "到", "至", "从",
                                              "從", "盘", "盤", "子", "号", "號", "柱", NULL};

/* ---- Playing the moves ---- */

/* What the records come to, when they are read with the pattern and played on a board. */
typedef struct {
    Board board;
    double moves;
    double legal;
    double stays;              /* moves from a peg to itself */
    double doubtful;           /* records that only look like moves */
    double unknown_pegs;       /* records with a peg that the pattern lacks */
    unsigned sources, targets; /* a bit for each peg */
} Replay;

/* HANOI_NO_PEG if the move gives only its disk, and the board has no such disk. */
static HanoiPeg source_of(const Board *board, Written move)
{
    if (move.from != NO_NUMBER)
        return move.from;

    int disk = CLAMP(move.disk, 0, HANOI_MAX_DISKS);
    return board_peg_of(board, disk_bit(disk));
}

static bool is_legal(const Board *board, Written move, HanoiPeg from)
{
    if (from == HANOI_NO_PEG || from == move.to)
        return false;

    int top = smallest_disk(board->on[from]);
    if (top == 0)
        return false;
    if (move.from == NO_NUMBER && move.disk != top)
        return false;
    return (board->on[move.to] & tower_of(top)) == 0;
}

static void replay_move(Replay *replay, Written move)
{
    Board *board = &replay->board;
    HanoiPeg from = source_of(board, move);
    bool is_first = replay->moves == 0;

    replay->moves++;
    replay->targets |= 1U << move.to;
    if (from != HANOI_NO_PEG)
        replay->sources |= 1U << from;
    if (from == move.to)
        replay->stays++;

    if (is_legal(board, move, from)) {
        replay->legal++;
        board_toggle_move(board, (Move){smallest_disk(board->on[from]), from, move.to});
        return;
    }

    /* The board starts empty, so that is no fault of the first move. */
    if (is_first && from != move.to)
        replay->legal++;

    /* After a bad move we start a new tower there, so that several runs in one list still count. */
    HanoiPeg start = move.from != NO_NUMBER ? move.from : HANOI_MAX_PEGS - 1;
    *board = (Board){{0}};
    board->on[start] = tower_of(HANOI_MAX_DISKS);
    board_toggle_move(board, (Move){1, start, move.to});
}

static Replay replay_records(const Pattern *pattern, const GPtrArray *records)
{
    /* Any sentence may hold two pegs in a row, so a padded move needs more parts than those. */
    bool counts_padded = pattern->length > 2;

    Replay replay = {0};
    for (guint i = 0; i < records->len; i++) {
        Written move;
        Match match = pattern_match(pattern, records->pdata[i], &move);
        if (match == IS_MOVE || (match == HOLDS_MOVE && counts_padded))
            replay_move(&replay, move);
        else if (match == LOOKS_LIKE_MOVE)
            replay.doubtful++;
        else if (match == HAS_UNKNOWN_PEG)
            replay.unknown_pegs++;
    }
    return replay;
}

/* ---- The wording ---- */

/* A line with all three pegs in it shows a call. */
static bool shows_calls(const Pattern *pattern, const Record *record)
{
    if (pattern_has_numbered_pegs(pattern))
        return false;

    for (int i = 0; i < pattern->length; i++)
        if (pattern->parts[i].kind == PART_ANY && pattern_has_peg(pattern, &record->tokens[i]))
            return true;
    return false;
}

/* In a short list, a call's third peg may be the same on every line, and so pass for wording. */
static bool has_stray_capital(const Pattern *pattern)
{
    if (!token_is_capital(&pattern->pegs[0]))
        return false;

    for (int i = 0; i < pattern->length; i++) {
        const Part *part = &pattern->parts[i];
        bool is_fixed_capital = part->kind == PART_FIXED && token_is_capital(&part->token);
        if (is_fixed_capital && !pattern_has_peg(pattern, &part->token))
            return true;
    }
    return false;
}

static bool says_from_and_to(const Pattern *pattern)
{
    return pattern_calls_it_source(pattern, pattern_place(pattern, PART_FROM)) &&
           pattern_calls_it_target(pattern, pattern_place(pattern, PART_TO));
}

/* In "Take disk 1 from 2", the 2 can only be the source. */
static bool passes_over_from(const Pattern *pattern)
{
    for (int place = 0; place < pattern->length; place++) {
        const Part *part = &pattern->parts[place];
        if (part->kind == PART_FIXED || part->kind == PART_FROM)
            continue;
        if (token_is_one_character(&part->token) && pattern_calls_it_source(pattern, place))
            return true;
    }
    return false;
}

/* In "Move disk 1 to T3", the 1 is the disk if either number is. */
static bool passes_over_disk(const Pattern *pattern)
{
    if (pattern_has_part(pattern, PART_FROM) || !pattern_has_numbered_pegs(pattern))
        return false;

    int disk = pattern_place(pattern, PART_DISK);
    if (disk < 0 || pattern_calls_it_a_disk(pattern, disk))
        return false;
    return pattern_calls_it_a_disk(pattern, pattern_place(pattern, PART_TO));
}

/* "Move 3 disks" and "Move tower 3" tell of a call, where "第3个" names a disk. */
static bool moves_a_tower(const Pattern *pattern)
{
    static const char *const tower[] = {"tower", "stack", NULL};
    static const char *const disks[] = {"disks", "discs", "rings", "plates", "个", "個", NULL};
    static const char *const ordinal[] = {"第", NULL};

    int place = pattern_place(pattern, PART_DISK);
    if (place < 0 || pattern_follows_word(pattern, place, ordinal))
        return false;
    if (pattern_follows_word(pattern, place, tower))
        return true;
    return place + 1 < pattern->length && token_is_among(&pattern->parts[place + 1].token, disks);
}

/* Calls are traced on the way in, an order in which they make no legal moves. */
static bool moves_name_the_spare(const Pattern *pattern, const Replay *replay,
                                 const GPtrArray *records)
{
    /* Once "via" is cut into letters, it no longer tells which peg is the spare. */
    if (syntax_breaks_words(pattern->syntax))
        return false;

    bool is_all_legal = replay->moves >= MOVES_OF_TWO_DISKS && replay->legal == replay->moves;
    return is_all_legal && 2 * replay->moves > records->len;
}

static double wording_factor(const Pattern *pattern)
{
    double factor = 1;
    if (has_stray_capital(pattern))
        factor *= HAS_STRAY_CAPITAL;
    if (passes_over_from(pattern) || passes_over_disk(pattern))
        factor *= PASSES_OVER_A_WORD;
    if (moves_a_tower(pattern))
        factor *= MOVES_A_TOWER;
    if (!pattern_has_part(pattern, PART_FROM))
        factor *= GIVES_NO_SOURCE;
    return factor;
}

/* Any text falls into pairs, Chinese above all, and any word into letters: AC is a move where "to"
 * is not. */
static double syntax_factor(const Pattern *pattern, double share_of_moves)
{
    const double least_share_of_pairs = 0.5;
    const Syntax *syntax = &pattern->syntax;
    const Token *peg = &pattern->pegs[0];

    if (syntax->is_by_pairs) {
        if (share_of_moves < least_share_of_pairs)
            return 0;
        return g_ascii_isalnum(peg->text[0]) ? 1 : CUT_INTO_CHINESE_PAIRS;
    }

    bool each_word_is_a_move = syntax->breaks.at_letters && syntax->separator == ' ';
    if (each_word_is_a_move && !token_is_capital(peg))
        return 0;
    return 1;
}

/* ---- The pegs ---- */

/* Pegs are named alike: all by numbers, or all by one letter, or all by words. */
static double likeness_of_names(const Pattern *pattern)
{
    int pegs = pattern->peg_count;
    if (pegs < 2)
        return 0;

    int numbers = 0;
    int short_names = 0;
    int chinese = 0;
    for (HanoiPeg peg = 0; peg < pegs; peg++) {
        const Token *name = &pattern->pegs[peg];
        if (name->is_number)
            numbers++;
        if (token_is_one_character(name))
            short_names++;
        if (g_unichar_iswide(g_utf8_get_char(name->text)))
            chinese++;
    }

    if (numbers > 0 && numbers < pegs)
        return 0;
    if (chinese > 0 && chinese < pegs)
        return NAMED_UNALIKE;
    if (short_names == 0)
        return NAMED_BY_WORDS;
    if (short_names < pegs)
        return NAMED_UNALIKE;

    /* As in "to C from a tower". */
    if (pegs == 2 && token_is_capital(&pattern->pegs[0]) != token_is_capital(&pattern->pegs[1]))
        return NAMED_UNALIKE;

    bool is_ascii = (unsigned char)pattern->pegs[0].text[0] < FIRST_NON_ASCII;
    return numbers == 0 && is_ascii ? NAMED_BY_LETTERS : NAMED_BY_DIGITS;
}

/* Any line that is repeated has two words that could be pegs, so it takes more to be a move. */
static bool may_repeat_a_move(const Pattern *pattern, double likeness)
{
    if (syntax_breaks_words(pattern->syntax))
        return token_is_capital(&pattern->pegs[0]) && token_is_capital(&pattern->pegs[1]);
    if (says_from_and_to(pattern))
        return true;

    double needed = pattern_has_numbered_pegs(pattern) ? NAMED_BY_DIGITS : NAMED_BY_LETTERS;
    return likeness >= needed;
}

static bool takes_wording_for_peg(const Pattern *pattern)
{
    for (HanoiPeg peg = 0; peg < pattern->peg_count; peg++)
        if (token_is_among(&pattern->pegs[peg], CHINESE_WORDING))
            return true;
    return false;
}

static double squared(double value)
{
    return value * value;
}

/* How much the pegs' names and the moves between them look like a solution's. */
static double moves_factor(const Pattern *pattern, const Replay *replay, bool has_expected_peg)
{
    double likeness = likeness_of_names(pattern);
    if (likeness > 0 && has_expected_peg)
        likeness = NAMED_BY_LETTERS;
    if (says_from_and_to(pattern))
        likeness *= SAYS_FROM_AND_TO;

    double legality = LEGALITY_FLOOR + squared(replay->legal / replay->moves);
    bool some_target_is_a_source = (replay->sources & replay->targets) != 0;
    if (some_target_is_a_source)
        return likeness * legality;

    bool is_several = replay->moves > 1;
    if (takes_wording_for_peg(pattern) || (is_several && likeness < NAMED_BY_DIGITS))
        return 0;

    /* A move that is repeated, or followed by wrong ones, is as much a move as it is alone. */
    int pegs_used = __builtin_popcount(replay->sources | replay->targets);
    if (is_several && may_repeat_a_move(pattern, likeness))
        legality = MAX(legality, (LEGALITY_FLOOR + 1) / replay->moves);
    else if (is_several && pegs_used == 2)
        return 0;
    return likeness * legality * NO_TARGET_IS_A_SOURCE;
}

/* ---- The score ---- */

/* "把1移动到C" or "1 C", with no other move to bear it out. */
static bool is_one_disk_to_a_goal(const Pattern *pattern, const GPtrArray *group)
{
    int disk = pattern_place(pattern, PART_DISK);
    if (group->len > 1 || disk < 0 || pattern_has_part(pattern, PART_FROM))
        return false;

    const Token *goal = &pattern->pegs[0];
    if (records_token(group, 0, disk)->value != 1 || !token_is_one_character(goal))
        return false;

    if (pattern_calls_it_target(pattern, pattern_place(pattern, PART_TO)))
        return true;
    return pattern->length == 2 && token_is_capital(goal);
}

double pattern_score(const Pattern *pattern, const GPtrArray *group, const GPtrArray *records,
                     bool has_expected_peg)
{
    if (is_one_disk_to_a_goal(pattern, group))
        return ONE_DISK_TO_A_GOAL;

    double explained = 0;
    for (guint i = 0; i < group->len; i++)
        if (record_is_move(pattern, group->pdata[i]))
            explained++;
    if (2 * explained <= group->len)
        return 0;

    Replay replay = replay_records(pattern, records);
    if (replay.moves == 0)
        return 0;

    double score = moves_factor(pattern, &replay, has_expected_peg);
    score *= squared(1 - COST_OF_STAYING_PUT * replay.stays / replay.moves);
    score *= squared(explained / group->len);
    score *= wording_factor(pattern);
    if (shows_calls(pattern, group->pdata[0]) && !moves_name_the_spare(pattern, &replay, records))
        score *= SHOWS_CALLS;
    score *= syntax_factor(pattern, replay.moves / records->len);
    if (pattern->syntax.is_by_pairs && replay.unknown_pegs > 0)
        score *= PAIRS_UP_UNKNOWN_PEGS;
    score *= 1 - COST_OF_DOUBTFUL_LINES * replay.doubtful / records->len;
    return score * replay.moves;
}
