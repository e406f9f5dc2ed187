/* A judged list of moves, in words. */
#include <string.h>

#include "base/text.h"
#include "hanoi/check/check.h"
#include "hanoi/check/runs.h"
#include "hanoi/explain/explain.h"

typedef struct {
    Narrator narrator;
    const Judgement *judgement;
} Teller;

static Written written_move(const Judgement *judgement, Count number)
{
    return list_move(judgement->attempt.list, judgement->attempt.first + (uint64_t)number - 1);
}

static const char *say_judgement(const Teller *teller, const Row *row)
{
    const Judgement *judgement = teller->judgement;
    const Replay *replay = &judgement->replay;
    const char *text =
        say_verdict(&teller->narrator, row, &replay->board, judgement->attempt.run.to);
    if (row->kind != VERDICT_ILLEGAL)
        return text;

    TextPool *pool = teller->narrator.pool;
    Written bad = written_move(judgement, row->first_bad_move);
    if (bad.is_odd_change)
        return pool_then(pool, text, SAY(pool, MSG_LIST_ODD_CHANGE));
    return pool_then(pool, text,
                     explain_illegal_move(&teller->narrator, replay->fault, &replay->board,
                                          replay->move, bad.disk));
}

static const char *as_written(TextPool *pool, const Recursion *recursion, char action)
{
    const HanoiRole *roles = recursion->calls[action == '2'];
    if (action == 'm')
        return pool_printf(pool, "move_disk(n, %s, %s)", role_keyword(recursion->move[0]),
                           role_keyword(recursion->move[1]));
    return pool_printf(pool, "hanoi(n - 1, %s, %s, %s)", role_keyword(roles[0]),
                       role_keyword(roles[1]), role_keyword(roles[2]));
}

/* The body as it was evidently written, beside what each of its three parts has to achieve. */
static const char *show_calls(TextPool *pool, const Recursion *recursion)
{
    enum { CODE_COLUMNS = 30 };
    static const Message needs[] = {MSG_NEEDS_PARK, MSG_NEEDS_MOVE, MSG_NEEDS_REJOIN};
    const char *lines = SAY(pool, MSG_CHECK_AS_WRITTEN);
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++) {
        char action =
            (strlen(recursion->order) == G_N_ELEMENTS(needs) ? recursion->order : "1m2")[i];
        GString *line = g_string_new("  ");
        text_append_padded(line,
                           strchr(recursion->order, action) ? as_written(pool, recursion, action)
                                                            : SAY(pool, MSG_CHECK_MISSING),
                           CODE_COLUMNS);
        g_string_append(line, SAY(pool, needs[i]));
        lines = with_line(pool, lines, pool_keep(pool, g_string_free(line, FALSE)));
    }
    return lines;
}

static const char *show_details(const Teller *teller, const Row *row)
{
    const Narrator *narrator = &teller->narrator;
    const Recursion *mistake = &teller->judgement->mistake;
    if (row->kind != VERDICT_ILLEGAL && row->kind != VERDICT_UNFINISHED && mistake->order == NULL)
        return "";
    const char *lines = show_board(narrator, row->kind, &teller->judgement->replay.board);
    bool shows_calls =
        mistake->name != NO_MISTAKE && mistake->order != NULL && !mistake->base_is_silent;
    return shows_calls ? with_line(narrator->pool, lines, show_calls(narrator->pool, mistake))
                       : lines;
}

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

static const char *say_wording(TextPool *pool, const MoveList *list)
{
    const char *items[HANOI_MAX_PEGS];
    for (int peg = 0; peg < list->pattern.peg_count; peg++)
        items[peg] = list_peg_name(list, peg);
    const char *pegs = pool_list(pool, items, list->pattern.peg_count);
    if (list->shows_states)
        return SAY(pool, MSG_READ_AS_STATES, TEXT("pegs", pegs));

    const char *text = SAY(pool, MSG_READ_AS, TEXT("pattern", pattern_text(pool, &list->pattern)),
                           TEXT("pegs", pegs));
    if (list->second_pattern.length > 0)
        text = pool_then(pool, text,
                         SAY(pool, MSG_READ_SECOND_WORDING,
                             TEXT("pattern", pattern_text(pool, &list->second_pattern))));
    if (list->joining.lines > 0)
        text =
            pool_then(pool, text, SAY(pool, MSG_READ_JOINED, NUMBER("count", list->joining.lines)));
    return text;
}

static const char *say_reading(const Teller *teller, const Row *row)
{
    TextPool *pool = teller->narrator.pool;
    const MoveList *list = teller->judgement->attempt.list;
    const char *text = say_wording(pool, list);
    if (list->skipped.count > 0)
        text = pool_then(pool, text,
                         SAY(pool, MSG_READ_SKIPPED, COUNT("count", list->skipped.count),
                             TEXT("lines", line_numbers(pool, &list->skipped))));
    if (list->padded.count > 0)
        text = pool_then(pool, text,
                         SAY(pool, MSG_READ_PADDED, COUNT("count", list->padded.count),
                             TEXT("lines", line_numbers(pool, &list->padded))));
    return pool_then(pool, text, say_assumed(pool, row));
}

static const char *say_doubts(const Teller *teller, const Row *row)
{
    TextPool *pool = teller->narrator.pool;
    const MoveList *list = teller->judgement->attempt.list;
    const char *notes = "";
    if (teller->judgement->has_wrong_labels && !list->shows_states)
        notes = SAY(pool, MSG_NOTE_OTHER_READING);
    if (list->doubtful.count > 0)
        notes = pool_then(pool, notes,
                          SAY(pool, MSG_NOTE_DOUBTFUL, COUNT("count", list->doubtful.count),
                              TEXT("lines", line_numbers(pool, &list->doubtful)),
                              TEXT("text", list->doubtful.first[0].text)));
    bool has_few_figures =
        row->moves == list->count && list->figures.count <= 3; /* more are a trace */
    for (const Quote *quote = list->figures.first;
         has_few_figures && quote < list->figures.first + list->figures.count; quote++)
        if (quote->number != (uint64_t)row->disks && quote->number != row->moves)
            notes = pool_then(pool, notes,
                              SAY(pool, MSG_NOTE_FIGURE, COUNT("line", quote->line),
                                  TEXT("text", quote->text), NUMBER("disks", row->disks),
                                  COUNT("moves", row->moves)));
    return notes;
}

static Row row_of(TextPool *pool, const char *name, const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    const Puzzle *puzzle = &attempt->run.puzzle;
    g_autoptr(Trace) trace = run_record(&attempt->run, NULL); /* which names the pegs */
    Teller teller = {{.pool = pool, .trace = trace}, judgement};
    Row row = {
        .file = name,
        .kind = judgement->kind,
        .disks = puzzle->disks,
        .moves = attempt->count,
        .first_bad_move = judgement->kind == VERDICT_ILLEGAL ? judgement->replay.moves + 1 : 0,
        .first_wasted_move = judgement->first_wasted,
        .first_line = written_move(judgement, 1).line,
        .excess = judgement->kind == VERDICT_SOLVED ? attempt->count - judgement->best : 0,
        .from = pool_printf(pool, "%s", puzzle->names[attempt->run.from]),
        .to = pool_printf(pool, "%s", puzzle->names[attempt->run.to]),
        .from_place = attempt->run.from,
        .to_place = attempt->run.to,
        .mistake = judgement->mistake.name,
        .assumes_disks = attempt->assumes_disks,
        .assumes_from = attempt->assumes_from,
        .assumes_to = attempt->assumes_to,
    };
    Count blamed = MAX(row.first_bad_move, row.first_wasted_move);
    row.line = blamed != 0 ? written_move(judgement, blamed).line : 0;
    row.message =
        pool_then(pool, say_judgement(&teller, &row), SAY(pool, mistake_message(row.mistake)));
    if (attempt->stated_disks != 0)
        row.message = pool_then(pool, SAY(pool, MSG_CHECK_STATED_SIZE, NUMBER("disks", row.disks)),
                                row.message);
    if (row.kind <= VERDICT_SOLVED && (row.assumes_disks || row.assumes_from || row.assumes_to))
        row.puzzle = SAY(pool, MSG_CHECK_PUZZLE, NUMBER("disks", row.disks),
                         TEXT("from", phrase_peg(&teller.narrator, attempt->run.from)),
                         TEXT("to", phrase_peg(&teller.narrator, attempt->run.to)));
    row.details = show_details(&teller, &row);
    row.reading = say_reading(&teller, &row);
    row.notes = say_doubts(&teller, &row);
    return row;
}

/* With many pegs, a list for 65 disks is short. It reaches under the last disk that we have. */
static bool needs_more_disks(const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    const Replay *replay = &judgement->replay;
    if (attempt->stated_disks > HANOI_MAX_DISKS)
        return true;
    return attempt->assumes_disks && replay->largest == HANOI_MAX_DISKS &&
           replay->fault != FAULT_NONE && replay->move.from == attempt->run.from &&
           replay->board.on[attempt->run.from] == 0;
}

/* Whether it is short of moves, and has enough unread lines to make them up. */
static bool may_have_unread_moves(const Judgement *judgement)
{
    const MoveList *list = judgement->attempt.list;
    uint64_t unread = list->doubtful.count;
    if (verdict_passes(judgement->kind) || unread < 2 || 2 * unread < list->count)
        return false;
    return list->count < judgement->best && list->count + unread >= judgement->best;
}

/* Where a limit of ours may be all that fails a run, says which. Otherwise NULL. */
static const char *say_limit(TextPool *pool, const Judgement *judgement)
{
    const Quotes *overlong = &judgement->attempt.list->overlong;
    if (needs_more_disks(judgement))
        return SAY(pool, MSG_LIST_HAS_TOO_MANY_DISKS, NUMBER("limit", HANOI_MAX_DISKS));
    if (judgement->kind != VERDICT_OPTIMAL && overlong->count > 0)
        return SAY(pool, MSG_LIST_HAS_LONG_LINE, COUNT("line", overlong->first[0].line),
                   NUMBER("limit", MAX_RECORD_TOKENS - 1));

    const Quote *unread = &judgement->attempt.list->doubtful.first[0];
    if (may_have_unread_moves(judgement))
        return SAY(pool, MSG_LIST_HAS_UNREAD_MOVES, COUNT("line", unread->line),
                   TEXT("text", unread->text));
    return NULL;
}

static void check_run(TextPool *pool, const Requirement *requirement, const char *name,
                      Attempt attempt, GArray *rows)
{
    Judgement judgement = judge(attempt);
    const char *limit = say_limit(pool, &judgement);
    if (limit != NULL) {
        add_unreadable_row(pool, name, limit, rows);
        g_array_index(rows, Row, rows->len - 1).first_line = written_move(&judgement, 1).line;
        return;
    }

    Row row = row_of(pool, name, &judgement);
    if (row.kind == VERDICT_ILLEGAL && !attempt.list->shows_states &&
        solves_reversed(requirement, &judgement.attempt))
        row.notes = pool_then(pool, row.notes, SAY(pool, MSG_NOTE_REVERSED));
    g_array_append_val(rows, row);
}

static void add_unfilled_row(TextPool *pool, const char *name, const Quote *quote, GArray *rows)
{
    Row row = {.file = name,
               .kind = VERDICT_WRONG_OUTPUT,
               .line = quote->line,
               .message = SAY(pool, MSG_LIST_HAS_PLACEHOLDER, COUNT("line", quote->line),
                              TEXT("text", quote->text)),
               .details = "",
               .reading = "",
               .notes = ""};
    g_array_append_val(rows, row);
}

void check_list(TextPool *pool, const Requirement *requirement, const char *name, MoveList *list,
                GArray *rows)
{
    if (list->unfilled.count > 0) {
        add_unfilled_row(pool, name, &list->unfilled.first[0], rows);
        return;
    }

    g_autoptr(GArray) starts = find_runs(requirement, list);
    if (starts == NULL) {
        add_unreadable_row(
            pool, name, SAY(pool, MSG_LIST_HAS_TOO_MANY_RUNS, NUMBER("limit", MAX_RUNS_IN_A_LIST)),
            rows);
        return;
    }

    for (guint i = 1; i < starts->len; i++) {
        uint64_t first = g_array_index(starts, uint64_t, i - 1);
        uint64_t count = g_array_index(starts, uint64_t, i) - first;
        check_run(pool, requirement, name, attempt_new(requirement, list, first, count), rows);
    }
}
