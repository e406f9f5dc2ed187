/* The signs that a text is a list of moves, and the signs that it is something else. */
#include "hanoi/movelist/plausible.h"

enum {
    LINES_AROUND_A_MOVE = 12, /* a prompt and a total, or a picture of the pegs */
    LONGEST_BARE_MOVE = 4,    /* tokens: a step, a disk and two pegs */
};

/* A word for moving, a disk or a peg; "from A to"; "A to C"; or an arrow. */
static const char WORDS_OF_MOVING[] =
    "\\b(mov(e|es|ed|ing|er)|dis[ck]o?|ring|peg|rod|pole|tower)s?\\b|移|盘|柱|到|"
    "\\bfrom\\W+\\w+\\W+to\\b|\\b\\w to \\w\\b|\\w\\W{0,3}([-=]>|<-)\\W{0,3}\\w|→|←";

/* A version number or a member, an assignment, a tag or a path. */
static const char SIGNS_OF_CODE[] = "\\w\\.\\w|\\w *= *\\S|</?\\w|\\w/\\w";

/* An argument such as n - 1, as most languages, Lisp and the shell write it. */
static const char ONE_LESS[] =
    "[(,] *[$\\pL_]\\w* *- *1 *[,)]|\\(- \\w+ 1\\)|\\(\\(\\$?\\w+ *- *1\\)\\)";

/* How many moves are legal from the start, up to those of three disks. A list that gives no
 * sources is taken to have none. */
static uint64_t count_legal_opening(MoveList *list)
{
    const Puzzle plain = {.disks = HANOI_MAX_DISKS, .pegs = HANOI_MAX_PEGS};
    uint64_t most = MIN(list->count, MOVES_OF_THREE_DISKS);
    Board board = {{0}};

    for (uint64_t i = 0; i < most; i++) {
        Written written = list_move(list, i);
        if (written.from == NO_NUMBER)
            return i;
        if (i == 0)
            board.on[written.from] = tower_of(plain.disks);

        Move move = {smallest_disk(board.on[written.from]), written.from, written.to};
        if (puzzle_judge_move(&plain, &board, move) != FAULT_NONE)
            return i;
        board_toggle_move(&board, move);
    }
    return most;
}

bool list_opens_legally(MoveList *list)
{
    return count_legal_opening(list) == MIN(list->count, MOVES_OF_THREE_DISKS);
}

/* Towers drawn in digits have rows such as "1 0 0", which read as moves that go nowhere. */
static bool looks_like_a_drawing(MoveList *list)
{
    enum { MOVES_FOR_EACH_STAY = 4 };
    for (int i = 0; i < list->pattern.length; i++)
        if (!list->pattern.parts[i].token.is_number)
            return false;

    uint64_t stays = 0;
    for (uint64_t i = 0; i < list->count; i++) {
        Written move = list_move(list, i);
        if (move.from == move.to)
            stays++;
    }
    return !is_usual_length(list->count) && MOVES_FOR_EACH_STAY * stays > list->count;
}

static bool has_short_names(const Pattern *pattern)
{
    for (int peg = 0; peg < pattern->peg_count; peg++)
        if (g_utf8_strlen(pattern->pegs[peg].text, -1) > 1)
            return false;
    return true;
}

/* A, B and C, or X, Y and Z. */
static bool has_usual_names(const Pattern *pattern)
{
    char first = pattern->pegs[0].text[0];
    char last = pattern->pegs[pattern->peg_count - 1].text[0];
    if (!has_short_names(pattern) || !g_ascii_isupper(first) || !g_ascii_isupper(last))
        return false;
    return last - first < MAX(pattern->peg_count, MIN_PEGS);
}

/* Whether the pattern passes over words, and so might fit any text. */
static bool drops_words(const Pattern *pattern)
{
    for (int i = 0; i < pattern->length; i++)
        if (pattern->parts[i].kind == PART_ANY && !pattern->parts[i].token.is_number)
            return true;
    return pattern->syntax.is_by_pairs;
}

static bool first_move_matches(MoveList *list, const GPtrArray *sample, const char *expression)
{
    uint64_t line = list_move(list, 0).line;
    if (line > sample->len)
        return false;
    return g_regex_match_simple(expression, sample->pdata[line - 1], G_REGEX_CASELESS, 0);
}

bool list_is_plausible(MoveList *list, const GPtrArray *sample)
{
    const Pattern *pattern = &list->pattern;
    uint64_t clean_moves = list->count - list->padded.count;
    uint64_t other_lines = list->skipped.count + list->doubtful.count + list->padded.count;
    bool is_several = list->count >= MOVES_OF_TWO_DISKS && pattern->peg_count >= MIN_PEGS;
    uint64_t legal_moves = is_several ? count_legal_opening(list) : 0;
    if (legal_moves == MOVES_OF_THREE_DISKS)
        return true;

    /* Signs of something else. */
    if (looks_like_a_drawing(list) || other_lines > LINES_AROUND_A_MOVE * clean_moves)
        return false;
    if (!is_several && lines_hold_a_solver(sample))
        return false;

    /* Signs of a list. */
    if (has_usual_names(pattern))
        return true;
    if (clean_moves >= MOVES_OF_THREE_DISKS && clean_moves > 2 * other_lines)
        return true;

    bool is_mostly_moves = clean_moves >= other_lines;
    if (legal_moves == list->count || first_move_matches(list, sample, WORDS_OF_MOVING))
        return is_mostly_moves || has_short_names(pattern);

    /* With nothing else to go by, the file must be plain moves and little more. */
    if (!is_mostly_moves || first_move_matches(list, sample, SIGNS_OF_CODE))
        return false;
    if (!is_several && drops_words(pattern))
        return false;

    bool is_bare = has_short_names(pattern) && pattern->length <= LONGEST_BARE_MOVE;
    return clean_moves > 1 || is_bare;
}

bool lines_hold_a_solver(const GPtrArray *sample)
{
    enum { CALLS_OF_A_SOLVER = 2 };
    g_autoptr(GRegex) one_less = g_regex_new(ONE_LESS, 0, 0, NULL);

    int calls = 0;
    for (guint i = 0; i < sample->len; i++)
        if (g_regex_match(one_less, sample->pdata[i], 0, NULL))
            calls++;
    return calls >= CALLS_OF_A_SOLVER;
}
