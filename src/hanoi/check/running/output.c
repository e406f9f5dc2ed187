/* Reads a run's output as a list of moves, judges that, and looks at what else was printed. */
#include "hanoi/check/running/output.h"

#include <string.h>

#include "hanoi/check/check.h"
#include "hanoi/check/running/expected_pegs.h"
#include "hanoi/check/running/printed.h"
#include "hanoi/check/running/totals.h"
#include "hanoi/movelist/read.h"

enum { ANY_SIZE = 0, QUOTE_COLUMNS = 100 };

void output_judge_clear(OutputJudge *judge)
{
    g_clear_pointer(&judge->first_list, list_free);
}

/* ---- Finding the list ---- */

/* NULL if the text holds none. */
static MoveList *read_list(const OutputJudge *judge, const char *text)
{
    if (*text == '\0')
        return NULL;
    FILE *file = fmemopen((void *)text, strlen(text), "r");
    if (file == NULL)
        return NULL;

    Expectation expectation = judge->requirement.expectation;
    expectation.like = judge->first_list;
    LineReader *reader = lines_open(file, "UTF-8");
    g_autoptr(GPtrArray) sample = lines_sample(reader);
    MoveList *list = list_read(sample, reader, expectation, NULL);

    lines_close(reader);
    fclose(file);
    return list;
}

static bool may_hold_list(const OutputJudge *judge)
{
    /* Lists that we passed as pegs have no names to print. */
    if (judge->setup.passes_lists)
        return false;

    /* If the first run printed no list, a line or two of a smaller run are none either. */
    return !judge->has_seen_run || judge->first_list != NULL;
}

/* A program may show a size of its own, and go straight on to the one that it is given. Returns
 * the line of that demonstration's last move; 0 if there is none. */
static uint64_t end_of_demonstration(OutputJudge *judge, MoveList *list, int disks)
{
    int own_size = judge->setup.own_size;
    if (own_size < 1 || own_size > MOST_DISKS_RUN || !judge->is_given_size)
        return 0;

    Count shown = requirement_best_at(&judge->requirement, own_size);
    if (list->count != shown + requirement_best_at(&judge->requirement, disks))
        return 0;
    return list_move(list, (uint64_t)shown - 1).line;
}

static const char *skip_lines(const char *text, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++) {
        const char *newline = strchr(text, '\n');
        if (newline == NULL)
            break;
        text = newline + 1;
    }
    return text;
}

/* The moves for this size; or NULL. Moves output on, past any demonstration. */
static MoveList *find_list(OutputJudge *judge, const char **output, int disks)
{
    if (!may_hold_list(judge))
        return NULL;
    MoveList *list = read_list(judge, *output);
    if (list == NULL)
        return NULL;

    uint64_t demonstration_lines = end_of_demonstration(judge, list, disks);
    if (demonstration_lines == 0)
        return list;

    list_free(list);
    *output = skip_lines(*output, demonstration_lines);
    return read_list(judge, *output);
}

/* ---- Judging it ---- */

/* A row for each attempt in the list. */
static GArray *check_at_size(const OutputJudge *judge, MoveList *list, int disks)
{
    Requirement requirement = judge->requirement;
    if (!run_options_have_position(&requirement.options)) {
        requirement.knows_size = disks != ANY_SIZE;
        if (requirement.knows_size)
            run_resize(&requirement.run, disks);
    }

    /* A first run that is right leaves no doubt about the wording. */
    if (judge->first_list != NULL && verdict_passes(judge->first_row.kind))
        requirement.expectation.like = judge->first_list;

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    check_list(judge->pool, &requirement, "", list, rows);
    return rows;
}

/* The first that does not pass; else one of this size; else the first. */
static Row most_telling_row(const GArray *rows, int disks)
{
    const Row *telling = &g_array_index(rows, Row, 0);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (!verdict_passes(row->kind))
            return *row;
        if (row->disks == disks && telling->disks != disks)
            telling = row;
    }
    return *telling;
}

static bool repeats_first_run(const OutputJudge *judge, const MoveList *list)
{
    if (judge->first_list == NULL || !verdict_passes(judge->first_row.kind))
        return false;
    return list->count == judge->first_list->count;
}

static TestOutcome judge_moves(const OutputJudge *judge, MoveList *list, int disks, Row *row)
{
    g_autoptr(GArray) at_this_size = check_at_size(judge, list, disks);
    *row = most_telling_row(at_this_size, disks);
    if (verdict_passes(row->kind))
        return TEST_RIGHT_MOVES;
    if (row->is_ambiguous)
        return TEST_AMBIGUOUS;

    /* It may show other sizes beside this one, or instead of it. */
    g_autoptr(GArray) at_any_size = check_at_size(judge, list, ANY_SIZE);
    Row inferred = most_telling_row(at_any_size, disks);
    bool stops_early = !judge->is_given_size && inferred.disks < disks;
    if (verdict_passes(inferred.kind) && !stops_early) {
        *row = inferred;
        bool ignores_size = judge->is_given_size && inferred.disks != disks;
        return ignores_size ? TEST_OTHER_SIZE : TEST_RIGHT_MOVES;
    }

    if (repeats_first_run(judge, list)) {
        *row = judge->first_row;
        return TEST_OTHER_SIZE;
    }

    /* Lines that look like moves and could not be read may be all that is wrong. */
    bool is_surely_wrong = verdict_fails(row->kind) && list->doubtful.count == 0;
    return is_surely_wrong ? TEST_WRONG_MOVES : TEST_NO_LIST;
}

static void quote(const OutputJudge *judge, const char *line, TestResult *result)
{
    result->quote = pool_keep(judge->pool, quote_line(line, QUOTE_COLUMNS));
}

/* For moves that are right. */
static void check_total(const OutputJudge *judge, char **lines, PrintedMoves moves,
                        TestResult *result)
{
    if (judge->setup.was_resized)
        return;

    const char *total = find_false_total(lines, moves, result->disks);
    if (total != NULL) {
        result->outcome = TEST_FALSE_TOTAL;
        quote(judge, total, result);
    }
}

/* Takes over the list. */
static void judge_list(OutputJudge *judge, MoveList *list, char **lines, TestResult *result)
{
    const Row *row = &result->row;
    result->outcome = judge_moves(judge, list, result->disks, &result->row);

    bool has_bad_line = row->line > 0 && row->line <= g_strv_length(lines);
    if (result->outcome == TEST_WRONG_MOVES && has_bad_line)
        quote(judge, lines[row->line - 1], result);
    if (result->outcome == TEST_RIGHT_MOVES)
        result->disks = row->disks;

    bool is_one_solution = result->outcome == TEST_RIGHT_MOVES && row->moves == list->count;
    if (is_one_solution) {
        /* A picture of the pegs has bare numbers too, but a total stands alone. */
        enum { MOST_LINES_BESIDE = 2 };
        bool stands_alone = list->skipped.count <= MOST_LINES_BESIDE;
        PrintedMoves moves = {.count = list->count,
                              .first_line = list->first_move_line,
                              .last_line = list->last_move_line,
                              .bare_number_is_total = stands_alone && !judge->setup.uses_clock};
        check_total(judge, lines, moves, result);
    }

    if (judge->has_seen_run) {
        list_free(list);
        return;
    }

    judge->first_list = list;
    judge->first_row = *row;
    RunOptions *options = &judge->requirement.options;
    if (is_one_solution && !run_options_have_position(options)) {
        options->value[RUN_FROM] = row->from;
        options->value[RUN_TO] = row->to;
    }
}

/* ---- Where there is no list, or it may have been misread ---- */

static const char *last_line_of(char **lines)
{
    const char *last = "";
    for (char **line = lines; *line != NULL; line++) {
        bool is_blank = strspn(*line, " \t\r") == strlen(*line);
        if (!is_blank)
            last = *line;
    }
    return last;
}

static bool shows_wrong_piles(const OutputJudge *judge, const char *line, int disks)
{
    Piles piles = printed_piles(line, disks);
    if (judge->setup.passes_lists)
        return piles != PILES_ON_GOAL;
    return piles == PILES_SCATTERED || piles == PILES_DISORDERED;
}

/* A wording can be misread, so before it fails a program that reading finds right, the pegs that
 * it names are set beside those expected. */
static void get_second_opinion(const OutputJudge *judge, const char *output, char **lines,
                               TestResult *result)
{
    const Run *right_run = judge->setup.right_run;
    if (right_run == NULL || result->disks == 0 || result->row.mistake == MISTAKE_DISK_LABEL)
        return;

    PrintedMoves moves;
    if (!names_only_expected_pegs(output, right_run, result->disks, &moves))
        return;

    result->outcome = TEST_EXPECTED_PEGS;
    check_total(judge, lines, moves, result);

    /* The report sets the total beside these moves, and not beside those that were misread. */
    if (result->outcome == TEST_FALSE_TOTAL) {
        result->row = row_new("", VERDICT_WRONG_OUTPUT);
        result->row.disks = result->disks;
        result->row.moves = moves.count;
    }
}

/* ---- Together ---- */

void judge_output(OutputJudge *judge, const char *output, TestResult *result)
{
    MoveList *list = find_list(judge, &output, result->disks);
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    const char *last_line = last_line_of(lines);
    quote(judge, last_line, result);

    if (list != NULL)
        judge_list(judge, list, lines, result);
    else if (shows_wrong_piles(judge, last_line, result->disks))
        result->outcome = TEST_WRONG_PILES;
    else
        result->outcome = TEST_NO_LIST;
    judge->has_seen_run = true;

    bool has_misread_moves = result->row.moves > 0 && !test_shows_right_moves(result);
    bool has_unread_moves = result->outcome == TEST_NO_LIST && result->end.kind == ENDED_WELL;
    if (has_misread_moves || has_unread_moves)
        get_second_opinion(judge, output, lines, result);
}

bool is_start_of_long_solution(const OutputJudge *judge, const char *output)
{
    enum { LARGE_TOWER = 10 };
    const char *last_newline = strrchr(output, '\n');
    if (last_newline == NULL)
        return false;

    g_autofree char *whole_lines = g_strndup(output, (size_t)(last_newline - output));
    g_autoptr(MoveList) list = read_list(judge, whole_lines);
    if (list == NULL)
        return false;

    g_autoptr(GArray) rows = check_at_size(judge, list, ANY_SIZE);
    const Row *last = &g_array_index(rows, Row, rows->len - 1);
    return last->kind != VERDICT_ILLEGAL && last->disks >= LARGE_TOWER;
}
