/* Writes the row for a judged attempt: its message, its details, how it was read, and doubts. */
#include "hanoi/check/list/list_report.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/check/wording.h"
#include "hanoi/explain/explain.h"

/* ---- The message ---- */

static const char *say_why_illegal(const Narrator *narrator, const Judgement *judgement)
{
    const Replay *replay = &judgement->replay;
    Written bad = attempt_move(&judgement->attempt, replay->moves);
    if (bad.is_odd_change)
        return SAY(narrator->pool, MSG_LIST_ODD_CHANGE);
    return explain_illegal_move(narrator, replay->fault, &replay->board, replay->move, bad.disk);
}

static const char *say_message(const Narrator *narrator, const Judgement *judgement, const Row *row)
{
    TextPool *pool = narrator->pool;
    const Attempt *attempt = &judgement->attempt;

    const char *text = "";
    if (attempt->stated_disks != 0)
        text = SAY(pool, MSG_CHECK_STATED_SIZE, NUMBER("disks", row->disks));
    join_sentence(pool, &text,
                  say_verdict(narrator, row, &judgement->replay.board, attempt->run.to));
    if (row->kind == VERDICT_ILLEGAL)
        join_sentence(pool, &text, say_why_illegal(narrator, judgement));
    join_sentence(pool, &text, SAY(pool, mistake_message(row->mistake)));
    return text;
}

/* ---- The details ---- */

static const char *action_as_code(TextPool *pool, const Recursion *recursion, char action)
{
    if (strchr(recursion->order, action) == NULL)
        return SAY(pool, MSG_CHECK_MISSING);

    if (action == ACTION_MOVE)
        return pool_printf(pool, "move_disk(n, %s, %s)", role_keyword(recursion->move[0]),
                           role_keyword(recursion->move[1]));

    const HanoiRole *roles = recursion_call(recursion, action);
    return pool_printf(pool, "hanoi(n - 1, %s, %s, %s)", role_keyword(roles[0]),
                       role_keyword(roles[1]), role_keyword(roles[2]));
}

/* The body as it was evidently written, beside what each of its three parts has to achieve. */
static const char *show_calls(TextPool *pool, const Recursion *recursion)
{
    enum { CODE_COLUMNS = 30 };
    static const Message needs[] = {MSG_NEEDS_PARK, MSG_NEEDS_MOVE, MSG_NEEDS_REJOIN};

    /* An action that is missing is shown where it belongs. */
    bool has_all_actions = strlen(recursion->order) == G_N_ELEMENTS(needs);
    const char *order = has_all_actions ? recursion->order : RIGHT_ORDER;

    const char *lines = SAY(pool, MSG_CHECK_AS_WRITTEN);
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++) {
        g_autoptr(GString) line = g_string_new("  ");
        text_append_padded(line, action_as_code(pool, recursion, order[i]), CODE_COLUMNS);
        g_string_append(line, SAY(pool, needs[i]));
        join_line(pool, &lines, line->str);
    }
    return lines;
}

static const char *show_details(const Narrator *narrator, const Judgement *judgement)
{
    VerdictKind kind = judgement->kind;
    const Recursion *mistake = &judgement->mistake;
    bool knows_code = mistake->order != NULL;
    if (kind != VERDICT_ILLEGAL && kind != VERDICT_UNFINISHED && !knows_code)
        return "";

    const char *lines = show_board(narrator, kind, &judgement->replay.board);
    if (knows_code && !mistake->base_is_silent)
        join_line(narrator->pool, &lines, show_calls(narrator->pool, mistake));
    return lines;
}

/* ---- How the list was read ---- */

static const char *line_numbers(TextPool *pool, const Quotes *quotes)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();
    for (uint64_t i = 0; i < MIN(quotes->count, MOST_LINES_NOTED); i++)
        if (i == 0 || quotes->first[i].line != quotes->first[i - 1].line)
            strings_add(numbers, pool_count(pool, quotes->first[i].line));

    if (quotes->count > MOST_LINES_NOTED)
        strings_add(numbers, "...");
    return pool_join(pool, ", ", numbers);
}

/* A message about some lines of a kind; empty if there are none. */
static const char *say_lines(TextPool *pool, Message message, const Quotes *quotes)
{
    if (quotes->count == 0)
        return "";

    return SAY(pool, message, COUNT("count", quotes->count),
               TEXT("lines", line_numbers(pool, quotes)), TEXT("text", quotes->first[0].text));
}

static const char *say_wording(TextPool *pool, const MoveList *list)
{
    const char *names[HANOI_MAX_PEGS];
    for (int peg = 0; peg < list->pattern.peg_count; peg++)
        names[peg] = list_peg_name(list, peg);
    const char *pegs = pool_list(pool, names, list->pattern.peg_count);
    if (list->shows_states)
        return SAY(pool, MSG_READ_AS_STATES, TEXT("pegs", pegs));

    const char *pattern = pattern_text(pool, &list->pattern);
    const char *text = SAY(pool, MSG_READ_AS, TEXT("pattern", pattern), TEXT("pegs", pegs));
    if (list->second_pattern.length > 0) {
        const char *second = pattern_text(pool, &list->second_pattern);
        join_sentence(pool, &text, SAY(pool, MSG_READ_SECOND_WORDING, TEXT("pattern", second)));
    }
    if (list->joining.lines > 0)
        join_sentence(pool, &text,
                      SAY(pool, MSG_READ_JOINED, NUMBER("count", list->joining.lines)));
    return text;
}

static const char *say_reading(TextPool *pool, const MoveList *list, const Row *row)
{
    const char *text = say_wording(pool, list);
    join_sentence(pool, &text, say_lines(pool, MSG_READ_SKIPPED, &list->skipped));
    join_sentence(pool, &text, say_lines(pool, MSG_READ_PADDED, &list->padded));
    join_sentence(pool, &text, say_assumed(pool, row));
    return text;
}

/* ---- What the marker should look at ---- */

/* The numbers that stand beside the moves, and are neither the size nor the total. */
static const char *say_odd_figures(TextPool *pool, const MoveList *list, const Row *row)
{
    enum { MOST_FIGURES = 3 }; /* more are a trace */
    bool is_whole_list = row->moves == list->count;
    if (!is_whole_list || list->figures.count > MOST_FIGURES)
        return "";

    const char *text = "";
    for (uint64_t i = 0; i < list->figures.count; i++) {
        const Quote *figure = &list->figures.first[i];
        if (figure->number == (uint64_t)row->disks || figure->number == row->moves)
            continue;

        join_sentence(pool, &text,
                      SAY(pool, MSG_NOTE_FIGURE, COUNT("line", figure->line),
                          TEXT("text", figure->text), NUMBER("disks", row->disks),
                          COUNT("moves", row->moves)));
    }
    return text;
}

static const char *say_doubts(TextPool *pool, const MoveList *list, const Row *row)
{
    const char *text = "";
    if (row->mistake == MISTAKE_DISK_LABEL && !list->shows_states)
        text = SAY(pool, MSG_NOTE_OTHER_READING);
    join_sentence(pool, &text, say_lines(pool, MSG_NOTE_DOUBTFUL, &list->doubtful));
    join_sentence(pool, &text, say_odd_figures(pool, list, row));
    if (list->crash.line > 0)
        join_sentence(pool, &text,
                      SAY(pool, list->crash.message, NUMBER("line", list->crash.line)));
    return text;
}

/* ---- The row ---- */

static Row row_of_figures(TextPool *pool, const char *name, const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    Row row = row_new(name, judgement->kind);
    row_set_run(pool, &row, &attempt->run);
    row.assumes_disks = attempt->assumes_disks;
    row.assumes_from = attempt->assumes_from;
    row.assumes_to = attempt->assumes_to;

    row.mistake = judgement->mistake.name;
    row.moves = attempt->count;
    row.first_line = attempt_move(attempt, 0).line;
    row.first_wasted_move = judgement->first_wasted;
    if (row.kind == VERDICT_ILLEGAL)
        row.first_bad_move = judgement->replay.moves + 1;
    if (row.kind == VERDICT_SOLVED)
        row.excess = attempt->count - judgement->best;

    Count blamed_move = MAX(row.first_bad_move, row.first_wasted_move);
    if (blamed_move != 0)
        row.line = attempt_move(attempt, (uint64_t)blamed_move - 1).line;
    return row;
}

Row row_of_judgement(TextPool *pool, const char *name, const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    Row row = row_of_figures(pool, name, judgement);

    /* A narrator takes the names of the pegs from a trace. */
    g_autoptr(Trace) trace = run_record(&attempt->run, NULL);
    Narrator narrator = {.pool = pool, .trace = trace};

    bool assumes_any = row.assumes_disks || row.assumes_from || row.assumes_to;
    if (verdict_passes(row.kind) && assumes_any)
        row.puzzle = SAY(pool, MSG_CHECK_PUZZLE, NUMBER("disks", row.disks),
                         TEXT("from", phrase_peg(&narrator, attempt->run.from)),
                         TEXT("to", phrase_peg(&narrator, attempt->run.to)));

    row.message = say_message(&narrator, judgement, &row);
    row.details = show_details(&narrator, judgement);
    row.reading = say_reading(pool, attempt->list, &row);
    row.notes = say_doubts(pool, attempt->list, &row);
    return row;
}
