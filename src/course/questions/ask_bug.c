/* The find-bug question: a wrong program, the moves that it prints, and the line to blame. */
#include <string.h>

#include "base/text.h"
#include "course/questions/bugs.h"
#include "course/questions/compose.h"
#include "hanoi/check/check.h"

enum { MOST_MOVES = 16, SHORT_LISTING = 12, WIDEST_OUTPUT = 70 };

typedef struct {
    Move moves[MOST_MOVES];
    int count;
    bool is_whole;
} Output;

static void add_code(Question *question, const char *text)
{
    add_line(question, text, NULL)->is_code = true;
}

static bool is_blank(const char *line)
{
    return line[strspn(line, " \t\r")] == '\0';
}

static bool is_short(const Trace *trace)
{
    int count = 0;
    for (char **line = trace->listing; *line != NULL; line++)
        count += !is_blank(*line);
    return count <= SHORT_LISTING;
}

static bool is_shown(const Bug *bug, int line)
{
    const Outline *outline = program_outline(bug->program);
    if (line >= outline->function->line && line <= outline->last_line)
        return true;
    return bug->call == NULL &&
           (line == outline->first_call_line || line == bug->line || is_short(bug->trace));
}

static void add_listing(Question *question, const Bug *bug)
{
    for (int line = 1; line <= bug->trace->listing_lines; line++) {
        const char *text = bug->trace->listing[line - 1];
        if (!is_blank(text) && is_shown(bug, line))
            add_code(question, pool_printf(question->narrator.pool, "%2d  %s", line, text));
    }
}

/* As the planted programs print it; with the disk's number if the program gives one. */
static const char *write_move(const Narrator *narrator, Move move)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const char *pegs =
        pool_printf(narrator->pool, "%s->%s", puzzle->names[move.from], puzzle->names[move.to]);
    if (move.disk == HANOI_TOP_DISK)
        return pegs;
    return pool_printf(narrator->pool, "%d:%s", move.disk == DISK_ZERO ? 0 : move.disk, pegs);
}

static Message output_heading(const Bug *bug, const Output *output)
{
    if (output->count == 0)
        return trace_is_endless(bug->trace) ? MSG_BUG_ENDLESS_SILENCE : MSG_BUG_SILENCE;
    if (!output->is_whole)
        return trace_is_endless(bug->trace) ? MSG_BUG_ENDLESS_OUTPUT : MSG_BUG_CUT_OUTPUT;
    if (bug->call != NULL)
        return MSG_BUG_OUTPUT;
    return output->moves[0].disk == HANOI_TOP_DISK ? MSG_BUG_MOVES : MSG_BUG_NUMBERED_MOVES;
}

static void add_output(Question *question, const Narrator *narrator, const Bug *bug,
                       const Output *output)
{
    TextPool *pool = narrator->pool;
    const char *row = "   ";
    add_code(question,
             ASK(question, output_heading(bug, output), TEXT("call", bug->call ? bug->call : ""),
                 NUMBER("disks", trace_puzzle(bug->trace)->disks)));
    for (int i = 0; i < output->count; i++) {
        const char *move = write_move(narrator, output->moves[i]);
        if (i > 0 && text_width(row) + 1 + text_width(move) > WIDEST_OUTPUT) {
            add_code(question, row);
            row = "   ";
        }
        row = pool_printf(pool, "%s %s", row, move);
    }
    if (output->count > 0)
        add_code(question, output->is_whole ? row : pool_printf(pool, "%s ...", row));
}

/* The number of the first move that the shortest solution does not make; or 0. */
static int first_stray(const Bug *bug, const Output *output, Move *right)
{
    g_autoptr(Trace) solution = run_record(&bug->right_run, NULL);
    g_autoptr(Cursor) cursor = cursor_new(solution);
    for (int i = 0; i < output->count && cursor_seek(cursor, UNIT_MOVES, (Count)i + 1); i++) {
        *right = event_move(cursor_event(cursor));
        if (right->from != output->moves[i].from || right->to != output->moves[i].to)
            return i + 1;
    }
    return 0;
}

/* Gives the number of the first bad move, or 0. An illegal one can come before any stray. */
static const char *say_symptom(const Narrator *narrator, const Bug *bug, const Output *output,
                               int *bad_move)
{
    const Trace *trace = narrator->trace;
    Move right = {0};
    int stray = first_stray(bug, output, &right);
    bool is_illegal = trace_fault(trace) != FAULT_NONE && trace_fault(trace) < FAULT_REPEATS_ITSELF;
    int last = (int)trace->root->total[UNIT_MOVES];
    if (is_illegal && (stray == 0 || last < stray)) {
        *bad_move = last;
        return pool_then(narrator->pool,
                         SAY(narrator->pool, MSG_BUG_ILLEGAL_MOVE, NUMBER("move", last)),
                         explain_fault(narrator));
    }
    *bad_move = stray;
    if (stray == 0)
        return trace_is_endless(trace) ? SAY(narrator->pool, MSG_BUG_ENDLESS)
                                       : explain_outcome(narrator);
    if (output->moves[stray - 1].disk == HANOI_TOP_DISK)
        right.disk = HANOI_TOP_DISK;
    return SAY(narrator->pool, MSG_BUG_STRAY_MOVE, NUMBER("move", stray),
               TEXT("printed", write_move(narrator, output->moves[stray - 1])),
               TEXT("right", write_move(narrator, right)));
}

/* The checker's own sentences speak to a program's author, so the common ones are said anew. */
static const char *say_cause(TextPool *pool, Mistake mistake)
{
    static const struct {
        Mistake mistake;
        Message message;
    } causes[] = {
        {MISTAKE_FIRST_CALL_ROLES, MSG_BUG_FIRST_CALL},
        {MISTAKE_SECOND_CALL_ROLES, MSG_BUG_SECOND_CALL},
        {MISTAKE_MOVE_ROLES, MSG_BUG_MOVE_ROLES},
        {MISTAKE_BASE_CASE_NO_MOVE, MSG_BUG_SILENT_BASE},
        {MISTAKE_BASE_CASE_TOO_LATE, MSG_BUG_LATE_BASE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].mistake == mistake)
            return SAY(pool, causes[i].message);
    return SAY(pool, mistake_message(mistake));
}

static Field answer_field(const Question *question, const Bug *bug, int bad_move)
{
    TextPool *pool = question->narrator.pool;
    g_autoptr(Cursor) cursor = cursor_new(bug->trace);
    Field field = number_field(question, (Count)bug->line);
    if (bug->other_line > 0)
        field_accept(&field, pool_printf(pool, "%d", bug->other_line));
    if (bad_move > 0 && cursor_seek(cursor, UNIT_MOVES, (Count)bad_move))
        field_add_wrong(&field, pool_printf(pool, "%d", level_line(cursor_level(cursor))),
                        ASK(question, MSG_SLIP_BUG_PRINTER, NUMBER("move", bad_move)));
    return field;
}

static bool pose_find_bug(Question *question, Cursor *cursor)
{
    (void)cursor;
    TextPool *pool = question->narrator.pool;
    g_auto(Bug) bug = {0};
    if (!bug_find(&bug, &question->narrator, (int)((question->position - 1) % PLANTED_BUGS)))
        return false;
    Narrator narrator = {.pool = pool, .trace = bug.trace};
    Output output = {0};
    output.count = program_moves(bug.program, trace_puzzle(bug.trace)->disks, output.moves,
                                 MOST_MOVES, &output.is_whole);
    int bad_move = 0;
    const char *why = say_symptom(&narrator, &bug, &output, &bad_move);
    Field field = answer_field(question, &bug, bad_move);

    add_listing(question, &bug);
    add_code(question, "");
    add_output(question, &narrator, &bug, &output);
    add_line(question, ASK(question, MSG_LINE_BUG, TEXT("line", FIELD_1)), &field)->is_code = true;
    question->prompt = pool_then(pool, phrase_task(&narrator), ASK(question, MSG_ASK_FIND_BUG));
    question->reason = pool_then(
        pool, pool_then(pool, why, say_cause(pool, bug.mistake)),
        ASK(question, MSG_BUG_RIGHT_LINE, NUMBER("line", bug.line), TEXT("code", bug.right_line)));
    return true;
}

const QuestionKind find_bug_kind = {
    .name = "find-bug", .variants = PLANTED_BUGS, .has_own_code = true, .pose = pose_find_bug};
