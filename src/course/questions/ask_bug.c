/* The find-bug question: a wrong program, the moves that it prints, and the line to blame. */
#include <string.h>

#include "base/text.h"
#include "course/questions/bugs.h"
#include "course/questions/compose.h"
#include "view/coloured_code.h"

enum { MOST_MOVES = 16, SHORT_LISTING = 12, WIDEST_OUTPUT = 70 };

#define OUTPUT_INDENT "   "

/* The first moves that the program prints, legal or not. */
typedef struct {
    Move moves[MOST_MOVES];
    int count;
    bool is_whole;
} Output;

static bool is_blank(const char *line)
{
    return line[strspn(line, " \t\r")] == '\0';
}

static bool is_short(const Trace *trace)
{
    int count = 0;
    for (char **line = trace->listing; *line != NULL; line++)
        if (!is_blank(*line))
            count++;
    return count <= SHORT_LISTING;
}

static bool is_shown(const Bug *bug, int line)
{
    const Outline *outline = program_outline(bug->program);
    if (line >= outline->function->line && line <= outline->last_line)
        return true;

    bool is_built_in = bug->call != NULL;
    if (is_built_in)
        return false;
    return line == outline->first_call_line || line == bug->line || is_short(bug->trace);
}

static void add_listing(Question *question, const Bug *bug)
{
    TextPool *pool = question->narrator.pool;
    const ColouredCode *code = colour_listing(pool, bug->trace);
    for (int line = 1; line <= bug->trace->listing_lines; line++) {
        const char *text = coloured_line(code, line);
        if (!is_blank(text) && is_shown(bug, line))
            add_code_line(question, CONCAT(pool, pool_printf(pool, "%2d  ", line), text), NULL);
    }
}

/* As the built-in programs print it; with the disk's number if the program gives one. */
static const char *write_move(const Narrator *narrator, Move move)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const char *pegs =
        pool_printf(narrator->pool, "%s->%s", puzzle->names[move.from], puzzle->names[move.to]);
    if (move.disk == HANOI_TOP_DISK)
        return pegs;

    int disk = move.disk == DISK_ZERO ? 0 : move.disk;
    return pool_printf(narrator->pool, "%d:%s", disk, pegs);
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
    const char *call = bug->call != NULL ? bug->call : "";
    const char *heading = SAY(pool, output_heading(bug, output), TEXT("call", call),
                              NUMBER("disks", trace_puzzle(bug->trace)->disks));
    add_code_line(question, heading, NULL);
    if (output->count == 0)
        return;

    const char *row = OUTPUT_INDENT;
    for (int i = 0; i < output->count; i++) {
        const char *move = write_move(narrator, output->moves[i]);
        if (i > 0 && text_width(row) + 1 + text_width(move) > WIDEST_OUTPUT) {
            add_code_line(question, row, NULL);
            row = OUTPUT_INDENT;
        }
        row = pool_printf(pool, "%s %s", row, move);
    }

    if (!output->is_whole)
        row = pool_printf(pool, "%s ...", row);
    add_code_line(question, row, NULL);
}

/* The number of the first move that the shortest solution does not make; or 0. */
static int first_different_move(const Bug *bug, const Output *output, Move *right)
{
    g_autoptr(Trace) solution = run_record(&bug->right_run, NULL);
    g_autoptr(Cursor) cursor = cursor_new(solution);

    for (int number = 1; number <= output->count; number++) {
        if (!cursor_seek(cursor, UNIT_MOVES, (Count)number))
            break;

        Move printed = output->moves[number - 1];
        *right = event_move(cursor_event(cursor));
        if (right->from != printed.from || right->to != printed.to)
            return number;
    }
    return 0;
}

/* What can be seen to go wrong. Sets bad_move to the number of the first bad move, or to 0. */
static const char *say_symptom(const Narrator *narrator, const Bug *bug, const Output *output,
                               int *bad_move)
{
    TextPool *pool = narrator->pool;
    const Trace *trace = narrator->trace;
    Move right = {0};
    int different = first_different_move(bug, output, &right);

    /* A move with the right pegs is still illegal if it names the wrong disk. */
    bool ends_illegally = fault_is_illegal_move(trace_fault(trace));
    int last = (int)trace->root->total[UNIT_MOVES];
    if (ends_illegally && (different == 0 || last < different)) {
        *bad_move = last;
        return pool_then(pool, SAY(pool, MSG_BUG_ILLEGAL_MOVE, NUMBER("move", last)),
                         explain_fault(narrator));
    }

    *bad_move = different;
    if (different == 0 && trace_is_endless(trace))
        return SAY(pool, MSG_BUG_ENDLESS);
    if (different == 0)
        return explain_outcome(narrator);

    Move printed = output->moves[different - 1];
    if (printed.disk == HANOI_TOP_DISK)
        right.disk = HANOI_TOP_DISK;
    return SAY(pool, MSG_BUG_STRAY_MOVE, NUMBER("move", different),
               TEXT("printed", write_move(narrator, printed)),
               TEXT("right", write_move(narrator, right)));
}

/* The checker's own sentences speak to a program's author, so the common ones are said anew. */
static Message cause_message(Mistake mistake)
{
    switch (mistake) {
    case MISTAKE_FIRST_CALL_ROLES:
        return MSG_BUG_FIRST_CALL;
    case MISTAKE_SECOND_CALL_ROLES:
        return MSG_BUG_SECOND_CALL;
    case MISTAKE_MOVE_ROLES:
        return MSG_BUG_MOVE_ROLES;
    case MISTAKE_BASE_CASE_NO_MOVE:
        return MSG_BUG_SILENT_BASE;
    case MISTAKE_BASE_CASE_TOO_LATE:
        return MSG_BUG_LATE_BASE;
    default:
        return mistake_message(mistake);
    }
}

static Field answer_field(const Question *question, const Bug *bug, int bad_move)
{
    TextPool *pool = question->narrator.pool;
    Field field = number_field(question, (Count)bug->line);
    if (bug->other_line > 0)
        field_accept(&field, pool_printf(pool, "%d", bug->other_line));

    /* Students tend to blame the line that prints the bad move. */
    g_autoptr(Cursor) cursor = cursor_new(bug->trace);
    if (bad_move > 0 && cursor_seek(cursor, UNIT_MOVES, (Count)bad_move)) {
        int printing_line = level_line(cursor_level(cursor));
        field_add_wrong(&field, pool_printf(pool, "%d", printing_line),
                        SAY(pool, MSG_REMARK_BUG_PRINTER, NUMBER("move", bad_move)));
    }
    return field;
}

static bool pose_find_bug(Question *question, Cursor *cursor)
{
    (void)cursor;
    TextPool *pool = question->narrator.pool;
    int number = (int)((question->position - 1) % BUGGY_PROGRAM_COUNT);
    g_auto(Bug) bug = {0};
    if (!bug_find(&bug, &question->narrator, number))
        return false;

    Narrator narrator = {.pool = pool, .trace = bug.trace};
    Output output = {0};
    output.count = program_moves(bug.program, trace_puzzle(bug.trace)->disks, output.moves,
                                 MOST_MOVES, &output.is_whole);
    int bad_move = 0;
    const char *symptom = say_symptom(&narrator, &bug, &output, &bad_move);
    Field field = answer_field(question, &bug, bad_move);

    add_listing(question, &bug);
    add_code_line(question, "", NULL);
    add_output(question, &narrator, &bug, &output);
    add_code_line(question, SAY(pool, MSG_LINE_BUG, TEXT("line", FIELD_1)), &field);

    const char *cause = SAY(pool, cause_message(bug.mistake));
    const char *cure =
        SAY(pool, MSG_BUG_RIGHT_LINE, NUMBER("line", bug.line), TEXT("code", bug.right_line));
    question->prompt = pool_then(pool, phrase_task(&narrator), SAY(pool, MSG_ASK_FIND_BUG));
    question->reason = pool_then(pool, pool_then(pool, symptom, cause), cure);
    return true;
}

const QuestionKind find_bug_kind = {
    .name = "find-bug",
    .variants = BUGGY_PROGRAM_COUNT,
    .has_own_code = true,
    .varies_code = true,
    .pose = pose_find_bug,
};
