#include "hanoi/movelist/credence.h"

enum {
    FEWEST_TELLING_MOVES = 3, /* those of two disks, which use all three pegs */
    MOVES_OF_THREE_DISKS = 7,
    LINES_AROUND_A_MOVE = 12, /* a prompt and a total, or a picture of the pegs */
    LONGEST_BARE_MOVE = 4,    /* tokens: a step, a disk and two pegs */
};

/* A word for moving, a disk or a peg; "from A to"; "A to C"; or an arrow. */
static const char WORDS_OF_MOVING[] =
    "\\b(mov(e|es|ed|ing|er)|dis[ck]o?|ring|peg|rod|pole|tower)s?\\b|移|盘|柱|到|"
    "\\bfrom\\W+\\w+\\W+to\\b|\\b\\w to \\w\\b|\\w\\W{0,3}([-=]>|<-)\\W{0,3}\\w|→|←";

/* A version number or a member, an assignment, a tag or a path. */
static const char SIGNS_OF_CODE[] = "\\w\\.\\w|\\w *= *\\S|</?\\w|\\w/\\w";

/* How many moves are legal from the start, up to those of three disks. A list that gives no
 * sources is taken to have none. */
static uint64_t legal_opening(MoveList *list)
{
    const Puzzle plain = {.disks = HANOI_MAX_DISKS, .pegs = HANOI_MAX_PEGS};
    Board board = {{0}};
    uint64_t count = 0;
    for (; count < MIN(list->count, MOVES_OF_THREE_DISKS); count++) {
        Written written = list_move(list, count);
        if (written.from < 0)
            break;
        if (count == 0)
            board.on[written.from] = tower_of(plain.disks);
        Move move = {smallest_disk(board.on[written.from]), written.from, written.to};
        if (puzzle_judge_move(&plain, &board, move) != FAULT_NONE)
            break;
        board_toggle_move(&board, move);
    }
    return count;
}

bool list_opens_legally(MoveList *list)
{
    return legal_opening(list) == MIN(list->count, MOVES_OF_THREE_DISKS);
}

/* Towers drawn in digits have rows such as "1 0 0", which read as moves that go nowhere. */
static bool looks_like_a_drawing(MoveList *list)
{
    enum { MOVES_FOR_EACH_STAY = 4 };
    for (int i = 0; i < list->pattern.length; i++)
        if (!list->pattern.parts[i].token.is_number)
            return false;

    uint64_t stays = 0;
    for (uint64_t i = 0; i < list->count; i++)
        stays += list_move(list, i).from == list_move(list, i).to;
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
    const char *first = pattern->pegs[0].text;
    const char *last = pattern->pegs[pattern->peg_count - 1].text;
    return has_short_names(pattern) && g_ascii_isupper(*first) && g_ascii_isupper(*last) &&
           *last - *first < MAX(pattern->peg_count, MIN_PEGS);
}

static bool has_changing_words(const Pattern *pattern)
{
    for (const Part *part = pattern->parts; part < pattern->parts + pattern->length; part++)
        if (part->kind == PART_ANY && !part->token.is_number)
            return true;
    return false;
}

static bool first_move_holds(MoveList *list, const GPtrArray *sample, const char *expression)
{
    uint64_t line = list_move(list, 0).line;
    return line <= sample->len &&
           g_regex_match_simple(expression, sample->pdata[line - 1], G_REGEX_CASELESS, 0);
}

bool list_is_credible(MoveList *list, const GPtrArray *sample)
{
    const Pattern *pattern = &list->pattern;
    uint64_t clean = list->count - list->padded.count;
    uint64_t others = list->skipped.count + list->doubtful.count + list->padded.count;
    bool is_several = list->count >= FEWEST_TELLING_MOVES && pattern->peg_count >= MIN_PEGS;
    uint64_t legal = is_several ? legal_opening(list) : 0;
    if (legal == MOVES_OF_THREE_DISKS)
        return true;
    if (looks_like_a_drawing(list))
        return false;
    if (others > LINES_AROUND_A_MOVE * clean || (!is_several && lines_hold_a_solver(sample)))
        return false;
    if (has_usual_names(pattern) || (clean >= MOVES_OF_THREE_DISKS && clean > 2 * others))
        return true;
    if (legal == list->count || first_move_holds(list, sample, WORDS_OF_MOVING))
        return has_short_names(pattern) || clean >= others;

    /* With nothing else to go by, the file must be plain moves and little more. */
    bool may_drop_words = has_changing_words(pattern) || pattern->cutting.is_by_pairs;
    return clean >= others && !first_move_holds(list, sample, SIGNS_OF_CODE) &&
           (clean > 1 || (has_short_names(pattern) && pattern->length <= LONGEST_BARE_MOVE)) &&
           (is_several || !may_drop_words);
}

bool lines_hold_a_solver(const GPtrArray *sample)
{
    g_autoptr(GRegex) one_less = g_regex_new(
        "[(,] *[$\\pL_]\\w* *- *1 *[,)]|\\(- \\w+ 1\\)|\\(\\(\\$?\\w+ *- *1\\)\\)", 0, 0, NULL);
    int calls = 0;
    for (guint i = 0; i < sample->len; i++)
        calls += g_regex_match(one_less, sample->pdata[i], 0, NULL);
    return calls >= 2;
}
