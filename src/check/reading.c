/* A program's trial, in words. */
#include "check/reading.h"

#include <string.h>

#include "base/text.h"
#include "explain/explain.h"

enum { MOST_FRAMES = 6 };

static const char *say_frame(const Narrator *narrator, const Level *level, const char *remark)
{
    return voice_printf(narrator->voice, "  %s   %s",
                        phrase_call(narrator, level_frame(level), CALL_NAMED), remark);
}

/* A bad move is best told by its innermost calls, and an endless run by its first. */
static const char *show_stack(const Narrator *narrator, const HanoiCursor *cursor)
{
    Voice *voice = narrator->voice;
    Fault fault = narrator->trace->fault;
    int first = fault == FAULT_TOO_DEEP ? 1 : MAX(1, cursor->depth - MOST_FRAMES + 1);
    const char *lines = SAY(voice, MSG_PROGRAM_STACK);
    if (first > 1)
        lines =
            with_line(voice, lines, voice_printf(voice, "  %s", voice_sign(voice, SIGN_ELLIPSIS)));
    for (int depth = first; depth <= MIN(cursor->depth, first + MOST_FRAMES - 1); depth++) {
        const Level *level = &cursor->levels[depth];
        bool repeats = depth == cursor->depth && fault == FAULT_REPEATS_ITSELF;
        int line = depth == cursor->depth && fault == FAULT_ENDLESS_LOOP
                       ? narrator->trace->endless_loop_line
                       : level_line(level);
        lines =
            with_line(voice, lines,
                      say_frame(narrator, level,
                                SAY(voice, repeats ? MSG_PROGRAM_SAME_AGAIN : MSG_PROGRAM_AT_LINE,
                                    NUMBER("line", line))));
    }
    if (fault == FAULT_TOO_DEEP)
        lines =
            with_line(voice, lines, voice_printf(voice, "  %s", SAY(voice, MSG_PROGRAM_AND_SO_ON)));
    return lines;
}

static const char *show_line(const Narrator *narrator, int line)
{
    enum { WIDEST = 120 };
    if (line < 1 || line > narrator->trace->listing_lines)
        return "";
    g_autofree char *text = text_clip(narrator->trace->listing[line - 1], WIDEST, "...");
    return voice_printf(narrator->voice, "%s\n%4d | %s", SAY(narrator->voice, MSG_PROGRAM_LOOK_AT),
                        line, g_strchug(text));
}

static Board board_after(const void *trace, Count moves)
{
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    cursor_seek(cursor, HANOI_MOVES, moves);
    return cursor->board;
}

static void find_waste(const HanoiTrace *trace, Count best, Row *row)
{
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    row->moves = trace->root->total[HANOI_MOVES];
    row->excess = row->moves - MIN(best, row->moves);
    row->first_wasted_move =
        first_wasted_move(&trace->puzzle, row->moves, best, board_after, trace);
    if (row->first_wasted_move != 0 && cursor_seek(cursor, HANOI_MOVES, row->first_wasted_move))
        row->line = (uint64_t)level_line(cursor_level(cursor));
}

/* The smallest wasteful run is the one to show, whichever size the row is for. */
static const char *say_waste(Voice *voice, Requirement *requirement, const Trial *trial, Row *row)
{
    Run small = trial->run;
    run_resize(&small, trial->wastes_at);
    g_autoptr(HanoiTrace) largest = run_record(&trial->run, NULL);
    g_autoptr(HanoiTrace) smallest = run_record(&small, NULL);
    if (largest == NULL || smallest == NULL)
        return "";
    Row example = {.kind = VERDICT_SOLVED, .disks = trial->wastes_at};
    find_waste(largest, trial->best, row);
    find_waste(smallest, requirement_best(requirement, &small), &example);
    return say_verdict(&(Narrator){.voice = voice, .trace = smallest}, &example, &small.puzzle.goal,
                       small.to);
}

static void tell_success(Voice *voice, Requirement *requirement, const Trial *trial, Row *row)
{
    const char *waste =
        trial->kind == VERDICT_SOLVED ? say_waste(voice, requirement, trial, row) : "";
    Message whole = trial->kind == VERDICT_SOLVED ? MSG_PROGRAM_SOLVED : MSG_PROGRAM_OPTIMAL;
    Message single = trial->kind == VERDICT_SOLVED ? MSG_NONE : MSG_CHECK_OPTIMAL;
    row->message = voice_then(voice,
                              SAY(voice, requirement->knows_size ? single : whole,
                                  NUMBER("disks", row->disks), COUNT("moves", row->moves)),
                              waste);
}

static const char *say_failure(const Narrator *narrator, const Trial *trial,
                               const HanoiCursor *cursor, const Row *row)
{
    Voice *voice = narrator->voice;
    if (row->kind == VERDICT_NO_MOVES)
        return SAY(voice, MSG_PROGRAM_NO_MOVES);
    const char *text = SAY(voice, MSG_PROGRAM_WITH, NUMBER("disks", row->disks));
    if (row->assumes_disks && row->disks > 1 && trial->strays_at == 0)
        text = voice_then(voice,
                          SAY(voice,
                              row->disks == 2 ? MSG_PROGRAM_RIGHT_FOR_ONE : MSG_PROGRAM_RIGHT_BELOW,
                              NUMBER("disks", row->disks - 1)),
                          text);
    text = voice_then(voice, text,
                      row->kind == VERDICT_ENDLESS
                          ? SAY(voice, MSG_PROGRAM_ENDLESS)
                          : say_verdict(narrator, row, &cursor->board, trial->run.to));
    return voice_then(voice, text, explain_fault(narrator));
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
    return SAY(narrator->voice, MSG_PROGRAM_OTHER_ENDS,
               TEXT("from", phrase_peg(narrator, outline->from)),
               TEXT("to", phrase_peg(narrator, outline->to)));
}

static void tell_failure(Voice *voice, const Trial *trial, const HanoiTrace *trace, Row *row)
{
    Narrator narrator = {.voice = voice, .trace = trace};
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    cursor_seek(cursor, HANOI_STEPS, trace->root->total[HANOI_STEPS]);
    if (row->kind != VERDICT_NO_MOVES)
        row->mistake = program_mistake(trial->run.program, trace, &row->mistake_line);
    const char *cause = voice_then(voice, blame_first_call(&narrator, trial, row),
                                   SAY(voice, mistake_message(row->mistake)));
    row->line = (uint64_t)row->mistake_line;
    if (row->kind == VERDICT_ILLEGAL) {
        row->first_bad_move = cursor->done[HANOI_MOVES];
        row->line = (uint64_t)level_line(cursor_level(cursor));
    }
    if (row->mistake == MISTAKE_DISK_LABEL)
        row->mistake_line = (int)row->line;
    row->message = voice_then(voice, say_failure(&narrator, trial, cursor, row), cause);
    row->details = show_line(&narrator, row->mistake_line > 0 ? row->mistake_line : (int)row->line);
    if (cursor->depth > 0)
        row->details = with_line(voice, row->details, show_stack(&narrator, cursor));
    if (row->kind == VERDICT_ILLEGAL || row->kind == VERDICT_UNFINISHED)
        row->details =
            with_line(voice, row->details, show_board(&narrator, row->kind, &cursor->board));
}

static const char *say_reading(Voice *voice, const Trial *trial, const Row *row)
{
    const Outline *outline = program_outline(trial->run.program);
    const HanoiFunction *function = outline->function;
    const char *sentences[] = {
        SAY(voice, MSG_PROGRAM_READ_AS, TEXT("language", outline->language),
            TYPED("function", function->name), NUMBER("line", function->line),
            TYPED("disks", function_role_name(function, HANOI_DISKS)),
            TYPED("from", function_role_name(function, HANOI_FROM)),
            TYPED("to", function_role_name(function, HANOI_TO))),
        SAY(voice,
            outline->first_call_line > 0 ? MSG_PROGRAM_FIRST_CALL : MSG_PROGRAM_NO_FIRST_CALL,
            NUMBER("line", outline->first_call_line),
            TEXT("pegs", voice_list(voice, outline->names, outline->pegs))),
        SAY(voice, trial->kind != VERDICT_NO_MOVES ? outline->moves_are : MSG_NONE),
        SAY(voice, outline->trusts_piles ? MSG_PROGRAM_TRUSTS_PILES : MSG_NONE),
        say_assumed(voice, row),
    };
    const char *text = "";
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++)
        text = voice_then(voice, text, sentences[i]);
    return text;
}

/* What would go wrong on a real computer, and changes no verdict. */
static const char *say_limits(Voice *voice, const Trial *trial)
{
    const char *counter = program_outline(trial->run.program)->counter;
    const char *notes = SAY(voice, trial->is_cut_short ? MSG_NOTE_TOO_MANY_STEPS : MSG_NONE);
    if (trial->overflows_at > 0)
        notes = voice_then(voice, notes,
                           SAY(voice, MSG_NOTE_COUNTER_OVERFLOWS,
                               NUMBER("disks", trial->overflows_at), TYPED("counter", counter)));
    if (trial->outgrows_memory_at > 0)
        notes = voice_then(
            voice, notes,
            SAY(voice, MSG_NOTE_LIST_TOO_LARGE, NUMBER("disks", trial->outgrows_memory_at)));
    return notes;
}

static Row row_of(Voice *voice, const Requirement *requirement, const char *name,
                  const Trial *trial)
{
    const Puzzle *puzzle = &trial->run.puzzle;
    const Outline *outline = program_outline(trial->run.program);
    Row row = {.file = name,
               .kind = trial->kind,
               .is_program = true,
               .function = voice_printf(voice, "%s", outline->function->name),
               .disks = puzzle->disks,
               .moves = trial->kind != VERDICT_ENDLESS ? trial->moves : 0,
               .first_line = (uint64_t)outline->function->line,
               .from = voice_printf(voice, "%s", puzzle->names[trial->run.from]),
               .to = voice_printf(voice, "%s", puzzle->names[trial->run.to]),
               .from_place = trial->run.from,
               .to_place = trial->run.to,
               .assumes_disks = !requirement->knows_size,
               .assumes_from = trial->assumes_from,
               .assumes_to = trial->assumes_to,
               .details = "",
               .notes = ""};
    row.reading = say_reading(voice, trial, &row);
    if (trial->strays_at > 0)
        row.notes = SAY(voice, MSG_NOTE_OTHER_GOAL, NUMBER("disks", trial->strays_at),
                        TEXT("peg", puzzle->names[trial->stray_peg]),
                        TEXT("goal", puzzle->names[outline->to]));
    if (outline->bare_scanf_line > 0)
        row.notes =
            voice_then(voice, row.notes,
                       SAY(voice, MSG_NOTE_BARE_SCANF, NUMBER("line", outline->bare_scanf_line)));
    return row;
}

static Row row_of_obstacle(Voice *voice, const char *name, const Obstacle *obstacle)
{
    Message advice = obstacle->is_a_mistake ? MSG_CODE_ADVICE_AFTER_MEND : MSG_CODE_ADVICE;
    return (Row){.file = name,
                 .kind = VERDICT_UNREADABLE,
                 .line = (uint64_t)obstacle->line,
                 .message = voice_then(voice, voice_printf(voice, "%s", obstacle->error.message),
                                       SAY(voice, advice)),
                 .details = voice_printf(voice, "%s", obstacle->quote),
                 .reading = "",
                 .notes = ""};
}

/* The first file that has a solver. Failing that, the obstacle is the first that has a place. */
static void read_solver(const Sources *sources, const char *function, Reading *reading,
                        Obstacle *obstacle)
{
    for (guint i = 0; i < sources->files->len && reading->program == NULL; i++) {
        Obstacle met = {.error.language = obstacle->error.language};
        reading->program = program_read(sources_file(sources, i)->text, function, &met);
        if (reading->program != NULL || i == 0 || (obstacle->line == 0 && met.line > 0)) {
            reading->file = i;
            *obstacle = met;
        }
    }
}

static bool hold_trial(Voice *voice, Requirement *requirement, const char *name, Reading *reading,
                       Obstacle *obstacle)
{
    const Trial *trial = &reading->trial;
    if (!trial_hold(requirement, reading->program, &reading->trial, obstacle))
        return false;

    Row *row = &reading->row;
    if (verdict_passes(trial->kind)) {
        *row = row_of(voice, requirement, name, trial);
        tell_success(voice, requirement, trial, row);
        row->message = voice_then(voice, row->message, say_limits(voice, trial));
        return true;
    }

    g_autoptr(HanoiTrace) trace = program_record(reading->program, &trial->run.puzzle, obstacle);
    if (trace == NULL)
        return false;
    *row = row_of(voice, requirement, name, trial);
    tell_failure(voice, trial, trace, row);
    return true;
}

Reading reading_make(Voice *voice, Requirement *requirement, const char *name,
                     const Sources *sources)
{
    Reading reading = {.obstacle = ""};
    Obstacle obstacle = {.error.language = voice->manner.language};
    read_solver(sources, requirement->options.value[RUN_FUNCTION], &reading, &obstacle);

    if (reading.program == NULL || !hold_trial(voice, requirement, name, &reading, &obstacle)) {
        reading_clear(&reading);
        reading.row = row_of_obstacle(voice, name, &obstacle);
        reading.obstacle = voice_printf(voice, "%s", obstacle.error.message);
    }

    if (sources->files->len > 1 && reading.program != NULL) {
        const char *where = SAY(voice, MSG_PROGRAM_IN_FILE,
                                TYPED("file", sources_file(sources, reading.file)->name));
        reading.row.reading = voice_then(voice, where, reading.row.reading);
        if (verdict_fails(reading.row.kind))
            reading.row.message = voice_then(voice, reading.row.message, where);
    }
    return reading;
}

void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->program, program_free);
}
