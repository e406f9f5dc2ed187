/* A program's trial, in words. */
#include "hanoi/check/reading.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/explain/explain.h"

enum { MOST_FRAMES = 6 };

static const char *say_frame(const Narrator *narrator, const Level *level, const char *remark)
{
    return pool_printf(narrator->pool, "  %s   %s",
                       phrase_call(narrator, level_frame(level), CALL_NAMED), remark);
}

/* A bad move is best told by its innermost calls, and an endless run by its first. */
static const char *show_stack(const Narrator *narrator, const Cursor *cursor)
{
    TextPool *pool = narrator->pool;
    Fault fault = trace_fault(narrator->trace);
    int first = fault == FAULT_TOO_DEEP ? 1 : MAX(1, cursor->depth - MOST_FRAMES + 1);
    const char *lines = SAY(pool, MSG_PROGRAM_STACK);
    if (first > 1)
        lines = with_line(pool, lines, pool_printf(pool, "  %s", pool_sign(pool, SIGN_ELLIPSIS)));
    for (int depth = first; depth <= MIN(cursor->depth, first + MOST_FRAMES - 1); depth++) {
        const Level *level = &cursor->levels[depth];
        bool repeats = depth == cursor->depth && fault == FAULT_REPEATS_ITSELF;
        int line = depth == cursor->depth && fault == FAULT_ENDLESS_LOOP
                       ? narrator->trace->endless_loop_line
                       : level_line(level);
        lines =
            with_line(pool, lines,
                      say_frame(narrator, level,
                                SAY(pool, repeats ? MSG_PROGRAM_SAME_AGAIN : MSG_PROGRAM_AT_LINE,
                                    NUMBER("line", line))));
    }
    if (fault == FAULT_TOO_DEEP)
        lines = with_line(pool, lines, pool_printf(pool, "  %s", SAY(pool, MSG_PROGRAM_AND_SO_ON)));
    return lines;
}

static const char *show_line(const Narrator *narrator, int line)
{
    enum { WIDEST = 120 };
    if (line < 1 || line > narrator->trace->listing_lines)
        return "";
    g_autofree char *text = text_clip(narrator->trace->listing[line - 1], WIDEST, "...");
    return pool_printf(narrator->pool, "%s\n%4d | %s", SAY(narrator->pool, MSG_PROGRAM_LOOK_AT),
                       line, g_strchug(text));
}

static Board board_after(const void *trace, Count moves)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_MOVES, moves);
    return *cursor_board(cursor);
}

static void find_waste(const Trace *trace, Count best, Row *row)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    row->moves = trace->root->total[UNIT_MOVES];
    row->excess = row->moves - MIN(best, row->moves);
    row->first_wasted_move =
        first_wasted_move(trace_puzzle(trace), row->moves, best, board_after, trace);
    if (row->first_wasted_move != 0 && cursor_seek(cursor, UNIT_MOVES, row->first_wasted_move))
        row->line = (uint64_t)level_line(cursor_level(cursor));
}

/* The smallest wasteful run is the one to show, whichever size the row is for. */
static const char *say_waste(TextPool *pool, Requirement *requirement, const Trial *trial, Row *row)
{
    Run small = trial->run;
    run_resize(&small, trial->wastes_at);
    g_autoptr(Trace) largest = run_record(&trial->run, NULL);
    g_autoptr(Trace) smallest = run_record(&small, NULL);
    if (largest == NULL || smallest == NULL)
        return "";
    Row example = {.kind = VERDICT_SOLVED, .disks = trial->wastes_at};
    find_waste(largest, trial->best, row);
    find_waste(smallest, requirement_best(requirement, &small), &example);
    return say_verdict(&(Narrator){.pool = pool, .trace = smallest}, &example, &small.puzzle.goal,
                       small.to);
}

static void tell_success(TextPool *pool, Requirement *requirement, const Trial *trial, Row *row)
{
    const char *waste =
        trial->kind == VERDICT_SOLVED ? say_waste(pool, requirement, trial, row) : "";
    Message whole = trial->kind == VERDICT_SOLVED ? MSG_PROGRAM_SOLVED : MSG_PROGRAM_OPTIMAL;
    Message single = trial->kind == VERDICT_SOLVED ? MSG_NONE : MSG_CHECK_OPTIMAL;
    row->message = pool_then(pool,
                             SAY(pool, requirement->knows_size ? single : whole,
                                 NUMBER("disks", row->disks), COUNT("moves", row->moves)),
                             waste);
}

static const char *say_failure(const Narrator *narrator, const Trial *trial, const Cursor *cursor,
                               const Row *row)
{
    TextPool *pool = narrator->pool;
    if (row->kind == VERDICT_NO_MOVES)
        return SAY(pool, MSG_PROGRAM_NO_MOVES);
    const char *text = SAY(pool, MSG_PROGRAM_WITH, NUMBER("disks", row->disks));
    if (row->assumes_disks && row->disks > 1 && trial->strays_at == 0)
        text = pool_then(pool,
                         SAY(pool,
                             row->disks == 2 ? MSG_PROGRAM_RIGHT_FOR_ONE : MSG_PROGRAM_RIGHT_BELOW,
                             NUMBER("disks", row->disks - 1)),
                         text);
    text = pool_then(pool, text,
                     row->kind == VERDICT_ENDLESS
                         ? SAY(pool, MSG_PROGRAM_ENDLESS)
                         : say_verdict(narrator, row, cursor_board(cursor), trial->run.to));
    return pool_then(pool, text, explain_fault(narrator));
}

/* A right solver still fails if its first call asks for other pegs than the marker does. */
static const char *blame_first_call(const Narrator *narrator, const Trial *trial, Row *row)
{
    const Outline *outline = program_outline(trial->run.program);
    if (row->mistake != NO_MISTAKE || outline->first_call_line == 0 ||
        !puzzle_is_towers(&trial->run.puzzle) ||
        (outline->from == trial->run.from && outline->to == trial->run.to))
        return "";
    row->mistake_line = outline->first_call_line;
    return SAY(narrator->pool, MSG_PROGRAM_OTHER_ENDS,
               TEXT("from", phrase_peg(narrator, outline->from)),
               TEXT("to", phrase_peg(narrator, outline->to)));
}

static void tell_failure(TextPool *pool, const Trial *trial, const Trace *trace, Row *row)
{
    Narrator narrator = {.pool = pool, .trace = trace};
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, trace->root->total[UNIT_STEPS]);
    if (row->kind != VERDICT_NO_MOVES)
        row->mistake = program_mistake(trial->run.program, trace, &row->mistake_line);
    const char *cause = pool_then(pool, blame_first_call(&narrator, trial, row),
                                  SAY(pool, mistake_message(row->mistake)));
    row->line = (uint64_t)row->mistake_line;
    if (row->kind == VERDICT_ILLEGAL) {
        row->first_bad_move = cursor->done[UNIT_MOVES];
        row->line = (uint64_t)level_line(cursor_level(cursor));
    }
    if (row->mistake == MISTAKE_DISK_LABEL)
        row->mistake_line = (int)row->line;
    row->message = pool_then(pool, say_failure(&narrator, trial, cursor, row), cause);
    row->details = show_line(&narrator, row->mistake_line > 0 ? row->mistake_line : (int)row->line);
    if (cursor->depth > 0)
        row->details = with_line(pool, row->details, show_stack(&narrator, cursor));
    if (row->kind == VERDICT_ILLEGAL || row->kind == VERDICT_UNFINISHED)
        row->details =
            with_line(pool, row->details, show_board(&narrator, row->kind, cursor_board(cursor)));
}

static const char *say_reading(TextPool *pool, const Trial *trial, const Row *row)
{
    const Outline *outline = program_outline(trial->run.program);
    Function function = function_described(outline->function);
    const char *sentences[] = {
        SAY(pool, MSG_PROGRAM_READ_AS, TEXT("language", outline->language),
            TYPED("function", function.name), NUMBER("line", function.line),
            TYPED("disks", function_role_name(&function, HANOI_DISKS)),
            TYPED("from", function_role_name(&function, HANOI_FROM)),
            TYPED("to", function_role_name(&function, HANOI_TO))),
        SAY(pool, outline->first_call_line > 0 ? MSG_PROGRAM_FIRST_CALL : MSG_PROGRAM_NO_FIRST_CALL,
            NUMBER("line", outline->first_call_line),
            TEXT("pegs", pool_list(pool, outline->names, outline->pegs))),
        SAY(pool, trial->kind != VERDICT_NO_MOVES ? outline->moves_are : MSG_NONE),
        SAY(pool, outline->trusts_piles ? MSG_PROGRAM_TRUSTS_PILES : MSG_NONE),
        say_assumed(pool, row),
    };
    const char *text = "";
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++)
        text = pool_then(pool, text, sentences[i]);
    return text;
}

/* What would go wrong on a real computer, and changes no verdict. */
static const char *say_limits(TextPool *pool, const Trial *trial)
{
    const char *counter = program_outline(trial->run.program)->counter;
    const char *notes = SAY(pool, trial->is_cut_short ? MSG_NOTE_TOO_MANY_STEPS : MSG_NONE);
    if (trial->overflows_at > 0)
        notes = pool_then(pool, notes,
                          SAY(pool, MSG_NOTE_COUNTER_OVERFLOWS,
                              NUMBER("disks", trial->overflows_at), TYPED("counter", counter)));
    if (trial->outgrows_memory_at > 0)
        notes = pool_then(
            pool, notes,
            SAY(pool, MSG_NOTE_LIST_TOO_LARGE, NUMBER("disks", trial->outgrows_memory_at)));
    return notes;
}

static Row row_of(TextPool *pool, const Requirement *requirement, const char *name,
                  const Trial *trial)
{
    const Puzzle *puzzle = &trial->run.puzzle;
    const Outline *outline = program_outline(trial->run.program);
    Row row = {.file = name,
               .kind = trial->kind,
               .is_program = true,
               .function = pool_printf(pool, "%s", outline->function->name),
               .disks = puzzle->disks,
               .moves = trial->kind != VERDICT_ENDLESS ? trial->moves : 0,
               .first_line = (uint64_t)outline->function->line,
               .from = pool_printf(pool, "%s", puzzle->names[trial->run.from]),
               .to = pool_printf(pool, "%s", puzzle->names[trial->run.to]),
               .from_place = trial->run.from,
               .to_place = trial->run.to,
               .assumes_disks = !requirement->knows_size,
               .assumes_from = trial->assumes_from,
               .assumes_to = trial->assumes_to,
               .details = "",
               .notes = ""};
    row.reading = say_reading(pool, trial, &row);
    if (trial->strays_at > 0)
        row.notes = SAY(pool, MSG_NOTE_OTHER_GOAL, NUMBER("disks", trial->strays_at),
                        TEXT("peg", puzzle->names[trial->stray_peg]),
                        TEXT("goal", puzzle->names[outline->to]));
    if (outline->bare_scanf_line > 0)
        row.notes =
            pool_then(pool, row.notes,
                      SAY(pool, MSG_NOTE_BARE_SCANF, NUMBER("line", outline->bare_scanf_line)));
    return row;
}

static Row row_of_obstacle(TextPool *pool, const char *name, const ReaderError *obstacle)
{
    Message advice = obstacle->is_a_mistake ? MSG_CODE_ADVICE_AFTER_MEND : MSG_CODE_ADVICE;
    return (Row){.file = name,
                 .kind = VERDICT_UNREADABLE,
                 .line = (uint64_t)obstacle->line,
                 .message = pool_then(pool, pool_printf(pool, "%s", obstacle->error.message),
                                      SAY(pool, advice)),
                 .details = pool_printf(pool, "%s", obstacle->quote),
                 .reading = "",
                 .notes = ""};
}

/* The first file that has a solver. Failing that, the obstacle is the first that has a place. */
static void read_solver(const Sources *sources, const char *function, Reading *reading,
                        ReaderError *obstacle)
{
    for (guint i = 0; i < sources->files->len && reading->program == NULL; i++) {
        ReaderError met = {.error.language = obstacle->error.language};
        reading->program = program_read(sources_file(sources, i)->text, function, &met);
        if (reading->program != NULL || i == 0 || (obstacle->line == 0 && met.line > 0)) {
            reading->file = i;
            *obstacle = met;
        }
    }
}

static bool hold_trial(TextPool *pool, Requirement *requirement, const char *name, Reading *reading,
                       ReaderError *obstacle)
{
    const Trial *trial = &reading->trial;
    if (!trial_hold(requirement, reading->program, &reading->trial, obstacle))
        return false;

    Row *row = &reading->row;
    if (verdict_passes(trial->kind)) {
        *row = row_of(pool, requirement, name, trial);
        tell_success(pool, requirement, trial, row);
        row->message = pool_then(pool, row->message, say_limits(pool, trial));
        return true;
    }

    g_autoptr(Trace) trace = program_record(reading->program, &trial->run.puzzle, obstacle);
    if (trace == NULL)
        return false;
    *row = row_of(pool, requirement, name, trial);
    tell_failure(pool, trial, trace, row);
    return true;
}

Reading reading_make(TextPool *pool, Requirement *requirement, const char *name,
                     const Sources *sources)
{
    Reading reading = {.obstacle = ""};
    ReaderError obstacle = {.error.language = pool->text_options.language};
    read_solver(sources, requirement->options.value[RUN_FUNCTION], &reading, &obstacle);

    if (reading.program == NULL || !hold_trial(pool, requirement, name, &reading, &obstacle)) {
        reading_clear(&reading);
        reading.row = row_of_obstacle(pool, name, &obstacle);
        reading.obstacle = pool_printf(pool, "%s", obstacle.error.message);
    }

    if (sources->files->len > 1 && reading.program != NULL) {
        const char *where = SAY(pool, MSG_PROGRAM_IN_FILE,
                                TYPED("file", sources_file(sources, reading.file)->name));
        reading.row.reading = pool_then(pool, where, reading.row.reading);
        if (verdict_fails(reading.row.kind))
            reading.row.message = pool_then(pool, reading.row.message, where);
    }
    return reading;
}

void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->program, program_free);
}
