/* The signs that a single line tells a move, and is no prompt or sentence. */
#include "hanoi/movelist/lone_move.h"

#include "base/text.h"
#include "hanoi/movelist/plausible.h"

static const char LETTER[] = "^[a-z]$";

static const char PEG_NAME[] =
    "^(peg|rod|pole|tower|[柱塔]子?)? ?([a-z0-4甲乙丙左中右]|left|middle|cent(er|re)|right|"
    "source|src|start|aux|spare|dest|destination|dst|target|goal|end|起始|辅助|目标)[柱塔座]?$";

static const char VERB[] = "\\b(mov(e|es|ed|ing|er)|dis[ck]o?)\\b|[移搬挪盘盤]";
static const char DIRECTION[] = "\\b(to|onto)\\b|[到至向往]";
static const char ARROW[] = "[-=]>|<-|[→←⇒⟶➡]";

/* A prompt, a rule, a formula or a command may have all the other signs: "Enter 1 to 3 disks". */
static const char SOMETHING_ELSE[] = "\\b(enter|input|choose|how many|must|only|cannot)\\b|"
                                     "[输輸]入|多少|[只不]能|\\) *= |\\s--[a-z]{3}";

/* "A C", "1: A-C" and "from A to C", with no other word. */
static const char ONLY_LETTERS[] = "^[\\W\\d]*(from |从)?\\W*[a-z](\\W*|\\W+to\\W+|\\W*到\\W*)"
                                   "[a-z][\\W\\d]*$";

/* What an online judge wants for one disk, perhaps after a step and a disk. */
static const char ONLY_NUMBERS[] = "^\\s*(1[\\s:.,]+){0,2}(1[\\s,]+[23]|0[\\s,]+[12])\\s*$";

/* "Disk 1 from Mars to Venus" is a move, whatever the pegs are called. */
static const char WHOLE_MOVE[] = "\\b(dis[ck]|ring|plate)\\W*[01]\\W+from\\b.+\\bto\\b|"
                                 "([01] *[号个]盘子?|盘子? *[01])\\W*从.+[到至]";

static const char WORD[] = "\\pL{3}";

static bool matches(const char *expression, const char *text)
{
    return g_regex_match_simple(expression, text, G_REGEX_CASELESS, 0);
}

static bool pegs_match(const MoveList *list, Written move, const char *expression)
{
    if (move.from != NO_NUMBER && !matches(expression, list_peg_name(list, move.from)))
        return false;
    return matches(expression, list_peg_name(list, move.to));
}

/* As A and C do, or x and z, but not the words "I" and "a". */
static bool pegs_are_near_letters(const MoveList *list, Written move)
{
    if (move.from == NO_NUMBER || !pegs_match(list, move, LETTER))
        return false;

    int distance = *list_peg_name(list, move.from) - *list_peg_name(list, move.to);
    return ABS(distance) < HANOI_MAX_PEGS;
}

static bool tells_one_move(MoveList *list, const char *line)
{
    Written move = list_move(list, 0);
    if (matches(WHOLE_MOVE, line))
        return true;
    if (!pegs_match(list, move, PEG_NAME))
        return false;

    if (matches(ARROW, line) || matches(ONLY_NUMBERS, line))
        return true;
    if (matches(SOMETHING_ELSE, line))
        return false;
    if (!pegs_are_near_letters(list, move))
        return matches(VERB, line) && matches(DIRECTION, line);

    /* Disk 1 beside two such letters is a move in any language. */
    return move.disk == 1 || matches(VERB, line) || matches(ONLY_LETTERS, line);
}

/* A sentence can be cut into pairs of words or letters, which then seem to be several moves. */
static bool tells_several_moves(MoveList *list, const char *line)
{
    bool is_legal = list->pattern.peg_count >= MIN_PEGS && list_opens_legally(list);
    if (is_legal && list->count >= MOVES_OF_THREE_DISKS)
        return true;
    if (matches(WHOLE_MOVE, line))
        return true;

    for (uint64_t i = 0; i < MIN(list->count, MOVES_OF_THREE_DISKS); i++) {
        Written move = list_move(list, i);
        bool are_odd_letters = pegs_match(list, move, LETTER) && move.from != NO_NUMBER &&
                               !pegs_are_near_letters(list, move);
        if (are_odd_letters || !pegs_match(list, move, PEG_NAME))
            return false;
    }

    if (is_legal && list->count >= MOVES_OF_TWO_DISKS)
        return true;
    return matches(ARROW, line) || matches(DIRECTION, line) || !matches(WORD, line);
}

bool lone_line_is_plausible(MoveList *list, const GPtrArray *sample)
{
    uint64_t number = list_move(list, 0).line;
    if (syntax_is_table(list->pattern.syntax))
        return true;
    if (number > sample->len)
        return false;

    /* Full-width letters and signs become plain ones. */
    g_autofree char *narrow =
        g_utf8_normalize(sample->pdata[number - 1], -1, G_NORMALIZE_ALL_COMPOSE);
    if (narrow == NULL)
        return false;

    g_autofree char *line = text_without_colour(narrow);
    if (list->count == 1)
        return tells_one_move(list, line);
    return tells_several_moves(list, line);
}
