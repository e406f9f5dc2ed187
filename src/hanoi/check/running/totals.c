/* Tells a total from the other numbers that programs print, by its place and the words with it. */
#include "hanoi/check/running/totals.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "lang/run/regex.h"

enum {
    MOST_NUMBERS = 8,
    LONGEST_LINE = 300,
    NEAR_LINES = 12, /* a total is within so many of the first move, or of the last */
};

static const char move_words[] = "move|step|total|count|times|次|步|手|回|züge|schritt|movim|paso"
                                 "|passo|coup|déplac|mosse|ход|шаг|이동|횟수|langkah";
static const char sum_words[] =
    "total|in all|count|number of (move|step)|minimum|共|总|總|合計|次数|步数|次數";
static const char size_words[] = "dis[ck]|ring|plate|n ?=|盘|盤|层|個|个";
static const char other_figures[] = "call|recursi|depth|\\btime\\b|elapsed|second|\\d ?(ms|ns|s)\\b"
                                    "|year|\\bday|调用|递归|深度|秒|时间|耗时|年";
static const char formula_without_value[] = "(\\^|\\*\\*)[^=]*$";

/* ---- The numbers in a line ---- */

typedef struct {
    double values[MOST_NUMBERS];
    int count;
} Numbers;

/* Takes 1,023 and 7.0 and 1.04858e+06 as one number each. */
static Numbers numbers_in(const char *line)
{
    g_auto(GStrv) found =
        regex_find_all("((?<![\\w.])-?\\d+(?:,\\d{3})*(?:\\.\\d+)?(?:e[-+]?\\d+)?)", line);

    Numbers numbers = {0};
    while (numbers.count < MOST_NUMBERS && found[numbers.count] != NULL) {
        g_autoptr(GString) digits = g_string_new(found[numbers.count]);
        g_string_replace(digits, ",", "", 0);
        numbers.values[numbers.count] = g_ascii_strtod(digits->str, NULL);
        numbers.count++;
    }
    return numbers;
}

static bool has_number(const Numbers *numbers, double value)
{
    const double tolerance = 1e-5; /* printf keeps six digits */
    for (int i = 0; i < numbers->count; i++)
        if (fabs(numbers->values[i] - value) <= value * tolerance)
            return true;
    return false;
}

/* As in "64 disks would take 18446744073709551615 moves". */
static bool is_true_of_another_size(const Numbers *numbers)
{
    for (int i = 0; i < numbers->count; i++) {
        double size = numbers->values[i];
        if (size > 1 && has_number(numbers, pow(2, size) - 1))
            return true;
    }
    return false;
}

/* ---- The words with them ---- */

static bool words_state_a_total(const char *line, int number_count, bool is_after_moves)
{
    bool is_a_sum = regex_is_in_prose(sum_words, line);

    /* A move that was not read as one. */
    bool is_like_a_move = regex_is_in_prose("\\bfrom\\b.*\\bto\\b|->", line);
    if (is_like_a_move && !is_a_sum && !regex_is_in_prose("moves|steps", line))
        return false;

    if (regex_is_in_prose(other_figures, line) || regex_is_in_prose(formula_without_value, line))
        return false;

    if (is_after_moves)
        return regex_is_in_prose(move_words, line) && (number_count <= 2 || is_a_sum);

    /* Prompts and headings come first too, so here it takes plainer words. */
    bool is_a_prompt = regex_is_in_prose("enter|input|输入", line);
    return is_a_sum && !is_a_prompt && regex_is_in_prose("move|step|次|步", line);
}

static bool is_false_total(const char *printed, PrintedMoves moves, int disks, bool is_after_moves)
{
    g_autofree char *line = text_without_colour(printed);
    bool shows_pegs = strpbrk(line, "[|") != NULL;
    if (shows_pegs || strlen(line) > LONGEST_LINE)
        return false;

    Numbers numbers = numbers_in(line);
    bool is_true = has_number(&numbers, (double)moves.count) || is_true_of_another_size(&numbers);
    if (numbers.count == 0 || is_true)
        return false;

    bool is_only_the_size = numbers.count == 1 && has_number(&numbers, disks);
    bool has_words = regex_is_in_prose("\\p{L}", line);
    if (!has_words)
        return moves.bare_number_is_total && numbers.count == 1 && !is_only_the_size;

    if (is_only_the_size && regex_is_in_prose(size_words, line))
        return false;
    return words_state_a_total(line, numbers.count, is_after_moves);
}

/* A move may take two lines, and the last one's "moved disk 1" then stands where a total would. */
static bool is_also_among_moves(const char *line, char **lines, PrintedMoves moves)
{
    for (uint64_t number = 1; number <= moves.last_line && lines[number - 1] != NULL; number++)
        if (number >= moves.first_line && strcmp(lines[number - 1], line) == 0)
            return true;
    return false;
}

const char *find_false_total(char **lines, PrintedMoves moves, int disks)
{
    for (uint64_t number = 1; lines[number - 1] != NULL; number++) {
        const char *line = lines[number - 1];
        bool is_before = number < moves.first_line && number + NEAR_LINES > moves.first_line;
        bool is_after = number > moves.last_line && number < moves.last_line + NEAR_LINES;
        if (!is_before && !is_after)
            continue;

        if (is_false_total(line, moves, disks, is_after) &&
            !is_also_among_moves(line, lines, moves))
            return line;
    }
    return NULL;
}
