/* Writes the row for a program that was read: how it passes, or where and why it fails. */
#include "hanoi/check/reading/reading_report.h"

#include "hanoi/check/wording.h"
#include "hanoi/explain/explain.h"

/* ---- What every row says ---- */

static const char *say_reading(TextPool *pool, const Outline *outline, const Row *row)
{
    Function function = function_described(outline->function);
    const char *text =
        SAY(pool, MSG_PROGRAM_READ_AS, TEXT("language", language_title(outline->dialect)),
            TYPED("function", function.name), NUMBER("line", function.line),
            TYPED("disks", function_role_name(&function, HANOI_DISKS)),
            TYPED("from", function_role_name(&function, HANOI_FROM)),
            TYPED("to", function_role_name(&function, HANOI_TO)));

    int call_line = outline->first_call_line;
    Message first_call = call_line > 0 ? MSG_PROGRAM_FIRST_CALL : MSG_PROGRAM_NO_FIRST_CALL;
    const char *pegs = pool_list(pool, outline->names, outline->pegs);
    join_sentence(pool, &text,
                  SAY(pool, first_call, NUMBER("line", call_line), TEXT("pegs", pegs)));

    if (row->kind != VERDICT_NO_MOVES)
        join_sentence(pool, &text, SAY(pool, outline->moves_are));
    if (outline->trusts_piles)
        join_sentence(pool, &text, SAY(pool, MSG_PROGRAM_TRUSTS_PILES));
    join_sentence(pool, &text, say_assumed(pool, row));
    return text;
}

static const char *say_notes(TextPool *pool, const Outline *outline, const Simulation *simulation)
{
    const Puzzle *puzzle = &simulation->run.puzzle;
    const char *text = "";
    if (simulation->strays_at > 0)
        text = SAY(pool, MSG_NOTE_OTHER_GOAL, NUMBER("disks", simulation->strays_at),
                   TEXT("peg", puzzle->names[simulation->stray_peg]),
                   TEXT("goal", puzzle->names[outline->to]));
    if (outline->bare_scanf_line > 0)
        join_sentence(pool, &text,
                      SAY(pool, MSG_NOTE_BARE_SCANF, NUMBER("line", outline->bare_scanf_line)));
    return text;
}

/* All but the message and the details. */
static Row row_of_simulation(TextPool *pool, const Requirement *requirement, const char *name,
                             const Simulation *simulation)
{
    Row row = row_new(name, simulation->kind);
    row_set_run(pool, &row, &simulation->run);
    row.assumes_disks = !requirement->knows_size;
    row.assumes_from = simulation->assumes_from;
    row.assumes_to = simulation->assumes_to;
    if (simulation->kind != VERDICT_ENDLESS)
        row.moves = simulation->moves;

    const Outline *outline = program_outline(simulation->run.program);
    row.is_program = true;
    row.function = pool_printf(pool, "%s", outline->function->name);
    row.first_line = (uint64_t)outline->function->line;
    row.reading = say_reading(pool, outline, &row);
    row.notes = say_notes(pool, outline, simulation);
    return row;
}

/* ---- It passes ---- */

static Board board_after(const void *trace, Count moves)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_MOVES, moves);
    return *cursor_board(cursor);
}

/* Fills in how many moves are wasted, and the first of them with its line. */
static void find_waste(const Trace *trace, Count best, Row *row)
{
    row->moves = trace->root->total[UNIT_MOVES];
    row->excess = row->moves > best ? row->moves - best : 0;
    row->first_wasted_move =
        first_wasted_move(trace_puzzle(trace), row->moves, best, board_after, trace);
    if (row->first_wasted_move == 0)
        return;

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_MOVES, row->first_wasted_move);
    row->line = (uint64_t)level_line(cursor_level(cursor));
}

/* The row's figures are for the largest run, but the smallest wasteful one is the one to show. */
static void tell_waste(TextPool *pool, Requirement *requirement, const Simulation *simulation,
                       Row *row)
{
    Run small_run = simulation->run;
    run_resize(&small_run, simulation->wastes_at);
    g_autoptr(Trace) largest = run_record(&simulation->run, NULL);
    g_autoptr(Trace) smallest = run_record(&small_run, NULL);
    if (largest == NULL || smallest == NULL)
        return;

    find_waste(largest, simulation->best, row);

    Row example = {.kind = VERDICT_SOLVED, .disks = simulation->wastes_at};
    find_waste(smallest, requirement_best(requirement, &small_run), &example);
    Narrator narrator = {.pool = pool, .trace = smallest};
    join_sentence(pool, &row->message,
                  say_verdict(&narrator, &example, &small_run.puzzle.goal, small_run.to));
}

/* What would go wrong on a real computer, and changes no verdict. */
static const char *say_limits(TextPool *pool, const Simulation *simulation)
{
    const char *text = "";
    if (simulation->is_cut_short)
        text = SAY(pool, MSG_NOTE_TOO_MANY_STEPS);

    const char *counter = program_outline(simulation->run.program)->counter;
    if (simulation->overflows_at > 0)
        join_sentence(pool, &text,
                      SAY(pool, MSG_NOTE_COUNTER_OVERFLOWS,
                          NUMBER("disks", simulation->overflows_at), TYPED("counter", counter)));

    int too_many = simulation->outgrows_memory_at;
    if (too_many > 0)
        join_sentence(pool, &text, SAY(pool, MSG_NOTE_LIST_TOO_LARGE, NUMBER("disks", too_many)));
    return text;
}

static Message success_message(VerdictKind kind, bool is_for_one_size)
{
    if (kind == VERDICT_OPTIMAL)
        return is_for_one_size ? MSG_CHECK_OPTIMAL : MSG_PROGRAM_OPTIMAL;

    /* For one size, the account of its waste says it all. */
    return is_for_one_size ? MSG_NONE : MSG_PROGRAM_SOLVED;
}

Row row_of_passed_simulation(TextPool *pool, Requirement *requirement, const char *name,
                             const Simulation *simulation)
{
    Row row = row_of_simulation(pool, requirement, name, simulation);

    Message success = success_message(row.kind, requirement->knows_size);
    row.message = SAY(pool, success, NUMBER("disks", row.disks), COUNT("moves", row.moves));
    if (row.kind == VERDICT_SOLVED)
        tell_waste(pool, requirement, simulation, &row);
    join_sentence(pool, &row.message, say_limits(pool, simulation));
    return row;
}

/* ---- It fails. The cursor is at the end of the run that does. ---- */

static const char *show_level(const Narrator *narrator, const Cursor *cursor, int depth)
{
    const Level *level = &cursor->levels[depth];
    Fault fault = depth == cursor->depth ? trace_fault(narrator->trace) : FAULT_NONE;

    int line = level_line(level);
    if (fault == FAULT_ENDLESS_LOOP)
        line = narrator->trace->endless_loop_line;
    Message remark = fault == FAULT_REPEATS_ITSELF ? MSG_PROGRAM_SAME_AGAIN : MSG_PROGRAM_AT_LINE;

    TextPool *pool = narrator->pool;
    const char *call = phrase_call(narrator, level_frame(level), CALL_NAMED);
    return pool_printf(pool, "  %s   %s", call, SAY(pool, remark, NUMBER("line", line)));
}

static const char *show_stack(const Narrator *narrator, const Cursor *cursor)
{
    enum { MOST_LEVELS = 6 };
    TextPool *pool = narrator->pool;

    /* A bad move is best told by its innermost calls, and an endless descent by its first. */
    bool is_too_deep = trace_fault(narrator->trace) == FAULT_TOO_DEEP;
    int first = 1;
    if (!is_too_deep && cursor->depth > MOST_LEVELS)
        first = cursor->depth - MOST_LEVELS + 1;
    int last = MIN(cursor->depth, first + MOST_LEVELS - 1);

    const char *lines = SAY(pool, MSG_PROGRAM_STACK);
    if (first > 1)
        join_line(pool, &lines, pool_printf(pool, "  %s", pool_sign(pool, SIGN_ELLIPSIS)));
    for (int depth = first; depth <= last; depth++)
        join_line(pool, &lines, show_level(narrator, cursor, depth));
    if (is_too_deep)
        join_line(pool, &lines, pool_printf(pool, "  %s", SAY(pool, MSG_PROGRAM_AND_SO_ON)));
    return lines;
}

static const char *show_failure(const Narrator *narrator, const Cursor *cursor, const Row *row)
{
    TextPool *pool = narrator->pool;
    const Trace *trace = narrator->trace;

    const char *lines = "";
    int line = row->mistake_line > 0 ? row->mistake_line : (int)row->line;
    if (line >= 1 && line <= trace->listing_lines)
        lines =
            show_code_line(pool, SAY(pool, MSG_PROGRAM_LOOK_AT), line, trace->listing[line - 1]);

    if (cursor->depth > 0)
        join_line(pool, &lines, show_stack(narrator, cursor));
    if (row->kind == VERDICT_ILLEGAL || row->kind == VERDICT_UNFINISHED)
        join_line(pool, &lines, show_board(narrator, row->kind, cursor_board(cursor)));
    return lines;
}

static const char *say_failure(const Narrator *narrator, const Simulation *simulation,
                               const Cursor *cursor, const Row *row)
{
    TextPool *pool = narrator->pool;
    if (row->kind == VERDICT_NO_MOVES)
        return SAY(pool, MSG_PROGRAM_NO_MOVES);

    const char *text = "";
    bool is_right_below = row->assumes_disks && row->disks > 1 && simulation->strays_at == 0;
    if (is_right_below) {
        Message praise = row->disks == 2 ? MSG_PROGRAM_RIGHT_FOR_ONE : MSG_PROGRAM_RIGHT_BELOW;
        text = SAY(pool, praise, NUMBER("disks", row->disks - 1));
    }

    join_sentence(pool, &text, SAY(pool, MSG_PROGRAM_WITH, NUMBER("disks", row->disks)));
    if (row->kind == VERDICT_ENDLESS)
        join_sentence(pool, &text, SAY(pool, MSG_PROGRAM_ENDLESS));
    else
        join_sentence(pool, &text,
                      say_verdict(narrator, row, cursor_board(cursor), simulation->run.to));

    /* The cursor has stopped at a bad move, which comes before whatever never ends. */
    if (row->kind == VERDICT_ENDLESS && fault_is_illegal_move(trace_fault(narrator->trace)))
        join_sentence(pool, &text,
                      SAY(pool, MSG_PROGRAM_ALSO_ILLEGAL, COUNT("move", cursor->done[UNIT_MOVES])));
    join_sentence(pool, &text, explain_fault(narrator));
    return text;
}

/* A right solver still fails if its first call asks for other pegs than the marker does. */
static bool asks_for_other_ends(const Outline *outline, const Run *run)
{
    if (outline->first_call_line == 0 || !puzzle_is_towers(&run->puzzle))
        return false;
    return outline->from != run->from || outline->to != run->to;
}

/* Fills in the mistake and its line, and returns the cause in words. */
static const char *find_cause(const Narrator *narrator, const Run *run, Row *row)
{
    if (row->kind != VERDICT_NO_MOVES)
        row->mistake = program_mistake(run->program, narrator->trace, &row->mistake_line);

    const Outline *outline = program_outline(run->program);
    if (row->mistake != NO_MISTAKE || !asks_for_other_ends(outline, run))
        return SAY(narrator->pool, mistake_message(row->mistake));

    row->mistake_line = outline->first_call_line;
    return SAY(narrator->pool, MSG_PROGRAM_OTHER_ENDS,
               TEXT("from", phrase_peg(narrator, outline->from)),
               TEXT("to", phrase_peg(narrator, outline->to)));
}

Row row_of_failed_simulation(TextPool *pool, const Requirement *requirement, const char *name,
                             const Simulation *simulation, const Trace *failed)
{
    Row row = row_of_simulation(pool, requirement, name, simulation);
    Narrator narrator = {.pool = pool, .trace = failed};
    g_autoptr(Cursor) cursor = cursor_new(failed);
    cursor_seek(cursor, UNIT_STEPS, failed->root->total[UNIT_STEPS]);

    const char *cause = find_cause(&narrator, &simulation->run, &row);
    row.line = (uint64_t)row.mistake_line;
    if (row.kind == VERDICT_ILLEGAL) {
        row.first_bad_move = cursor->done[UNIT_MOVES];
        row.line = (uint64_t)level_line(cursor_level(cursor));
    }
    if (row.mistake == MISTAKE_DISK_LABEL)
        row.mistake_line = (int)row.line;

    row.message = say_failure(&narrator, simulation, cursor, &row);
    join_sentence(pool, &row.message, cause);
    row.details = show_failure(&narrator, cursor, &row);
    return row;
}

/* ---- It cannot be followed ---- */

Row row_of_unreadable(TextPool *pool, const char *name, const ReaderError *failure)
{
    Row row = row_new(name, VERDICT_UNREADABLE);
    row.line = (uint64_t)failure->line;
    row.details = pool_printf(pool, "%s", failure->quote);

    Message advice = failure->is_a_mistake ? MSG_CODE_ADVICE_AFTER_MEND : MSG_CODE_ADVICE;
    row.message = pool_printf(pool, "%s", failure->error.message);
    join_sentence(pool, &row.message, SAY(pool, advice));
    return row;
}
