/* The exhibits that have a line for each thing: a listing, the trace, the moves, a backtrace. */
#include "base/text.h"
#include "view/exhibit_parts.h"
#include "view/steps.h"

#define TRACE_GAP "      "

static const char *marked(TextPool *pool, bool is_here, const char *text)
{
    return pool_printf(pool, "%s %s", is_here ? pool_sign(pool, SIGN_HERE) : " ", text);
}

static const char *without_tabs(TextPool *pool, const char *text)
{
    enum { TAB = 4 };
    GString *line = g_string_new(NULL);
    for (; *text != '\0'; text++)
        if (*text == '\t')
            text_append_padded(line, "", TAB - text_width(line->str) % TAB);
        else
            g_string_append_c(line, *text);
    return pool_keep(pool, g_string_free(line, FALSE));
}

void exhibit_listing(const Subject *subject, Room room, GPtrArray *lines)
{
    g_autofree char *text = g_strdup(lesson_text(&subject->narrator, subject->step->listing));
    g_auto(GStrv) parts = g_strsplit(g_strchomp(text), "\n", -1);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (char **part = parts; *part != NULL; part++)
        strings_add(all, marked(subject->pool, false, without_tabs(subject->pool, *part)));
    add_window(subject->pool, all, 0, room.rows, lines);
}

/* A short trace is seen through a window. A long one is folded until it fits. */
static Selection trace_selection(const Subject *subject, int rows)
{
    enum { SHORT = 200 };
    const Trace *trace = subject->narrator.trace;
    Selection selection = {.depth = subject->step->depth};
    if (walk_length(trace, selection, false) <= SHORT)
        return selection;
    selection.depth = 2;
    while (selection.depth < trace->root->depth &&
           walk_length(trace, (Selection){.depth = selection.depth + 1}, false) <= (Count)rows)
        selection.depth++;
    return selection;
}

/* The line of the last step so far; after a return, that of the call that goes on. Or -1. */
static int trace_focus(const Subject *subject, Selection selection)
{
    const Cursor *cursor = subject->cursor;
    bool has_returned = cursor_step(cursor).kind == STEP_RETURN;
    if (cursor->depth == 0)
        return -1;
    Count here =
        has_returned ? cursor_first_step_of(cursor, cursor->depth) : cursor->done[UNIT_STEPS];
    int focus = -1;
    Walk walk;
    walk_start(&walk, cursor->trace, selection);
    while (walk_next(&walk) && walk.cursor->done[UNIT_STEPS] <= here)
        focus += walk.step.kind != STEP_RETURN;
    walk_end(&walk);
    return focus;
}

/* Where a line is too long, its gaps close up, and then what follows them goes. */
static const char *narrowed(TextPool *pool, const char *line, int columns)
{
    const char *call_end = strstr(line, ")" TRACE_GAP);
    if (call_end == NULL || text_width(line) <= columns)
        return line;
    g_autoptr(GString) rest = g_string_new(call_end);
    g_string_replace(rest, TRACE_GAP, "  ", 0);
    const char *closed = pool_printf(pool, "%.*s%s", (int)(call_end - line), line, rest->str);
    return text_width(closed) <= columns ? closed
                                         : pool_printf(pool, "%.*s)", (int)(call_end - line), line);
}

void exhibit_trace(const Subject *subject, Room room, GPtrArray *lines)
{
    TextPool *pool = subject->pool;
    const Trace *trace = subject->narrator.trace;
    StepsOptions options = {pool->text_options, trace_selection(subject, room.rows), false};
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    Sink *sink = capture_new();
    steps_export_text(trace, &options, sink);
    captured_lines(sink, pool, written);
    int focus = trace_focus(subject, options.selection);
    int steps = (int)written->len - (trace_fault(trace) != FAULT_NONE);
    for (int i = 0; i < steps; i++)
        strings_add(all,
                    marked(pool, i == focus, narrowed(pool, written->pdata[i], room.columns - 2)));
    if (trace_fault(trace) != FAULT_NONE)
        add_remark(pool, written->pdata[steps], (Room){room.columns, INT_MAX}, all);
    add_window(pool, all, MAX(0, focus), room.rows, lines);
}

static const char *move_line(const Subject *subject, Cursor *cursor, Count number)
{
    TextPool *pool = subject->pool;
    cursor_seek(cursor, UNIT_MOVES, number);
    const Event *event = cursor_step(cursor).event;
    g_assert(event != NULL);
    int digits = subject->narrator.trace->root->total[UNIT_MOVES] < 10 ? 1 : 2;
    const char *text =
        SAY(pool, event_move(event).disk > 0 ? MSG_EXHIBIT_MOVE : MSG_EXHIBIT_EMPTY_MOVE,
            TEXT("move", pool_printf(pool, "%*s", digits, pool_brief_count(pool, number))),
            NUMBER("disk", event_move(event).disk),
            TEXT("from", phrase_peg_name(&subject->narrator, event_move(event).from)),
            TEXT("arrow", pool_sign(pool, SIGN_ARROW)),
            TEXT("to", phrase_peg_name(&subject->narrator, event_move(event).to)));
    if (event_is_illegal(event))
        text = SAY(pool, MSG_EXHIBIT_ILLEGAL, TEXT("move", text));
    return marked(pool, number == subject->cursor->done[UNIT_MOVES], text);
}

/* Fills one column after another. */
static void add_columns(TextPool *pool, const GPtrArray *cells, int width, int rows,
                        GPtrArray *lines)
{
    int count = (int)cells->len;
    int columns = (count + rows - 1) / rows;
    rows = (count + columns - 1) / columns;
    for (int row = 0; row < rows; row++) {
        GString *line = g_string_new(NULL);
        for (int i = row; i < count; i += rows)
            put_at(line, i / rows * width, cells->pdata[i]);
        strings_add(lines, pool_keep(pool, g_string_free(line, FALSE)));
    }
}

void exhibit_moves(const Subject *subject, Room room, GPtrArray *lines)
{
    TextPool *pool = subject->pool;
    Count total = subject->narrator.trace->root->total[UNIT_MOVES];
    if (total == 0) {
        add_remark(pool, SAY(pool, MSG_EXHIBIT_NO_MOVES), room, lines);
        return;
    }
    g_autoptr(Cursor) cursor = cursor_new(subject->narrator.trace);
    Count here = MAX(1, subject->cursor->done[UNIT_MOVES]);
    int width = text_width(move_line(subject, cursor, MIN(total, here + 100))) + 1;
    Count columns = (Count)MAX(1, (room.columns + 1) / width);
    bool has_note = total > count_multiply(columns, (Count)room.rows) && room.rows > 1;
    Count count = MIN(total, count_multiply(columns, (Count)(room.rows - has_note)));
    Count before = MIN(here - MIN(here, count / 2 + 1), total - count);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (Count i = 1; i <= count; i++)
        strings_add(cells, move_line(subject, cursor, before + i));
    add_columns(pool, cells, width, room.rows - has_note, lines);
    if (has_note)
        strings_add(lines, pool_printf(pool, "  %s %s", pool_sign(pool, SIGN_ELLIPSIS),
                                       SAY(pool, MSG_EXHIBIT_ALL_MOVES, COUNT("moves", total))));
}

/* gdb gives a char as its code and then itself. */
static const char *gdb_argument(const Subject *subject, const Frame *frame, int index)
{
    HanoiRole role = function_parameter_role(frame->function, index);
    const char *value = phrase_argument(&subject->narrator, frame, index);
    if ((int)role >= PEG_ROLES || frame_roles(frame)->peg[role] == HANOI_NO_PEG)
        return value;
    const char *name = trace_puzzle(subject->narrator.trace)->names[frame_roles(frame)->peg[role]];
    return name[1] == '\0' ? pool_printf(subject->pool, "%d '%s'", *name, value)
                           : pool_printf(subject->pool, "\"%s\"", value);
}

static const char *gdb_frame(const Subject *subject, int depth, const char *file)
{
    const Level *level = &subject->cursor->levels[depth];
    const Frame *frame = level_frame(level);
    GString *line = g_string_new(NULL);
    g_string_printf(line, " #%-2d %s (", subject->cursor->depth - depth, frame->function->name);
    for (int i = 0; i < frame->function->parameter_count; i++)
        g_string_append_printf(line, "%s%s=%s", i > 0 ? ", " : "", frame->function->parameters[i],
                               gdb_argument(subject, frame, i));
    g_string_append_printf(line, ") at %s:%d", file, level_line(level));
    return pool_keep(subject->pool, g_string_free(line, FALSE));
}

void exhibit_backtrace(const Subject *subject, Room room, GPtrArray *lines)
{
    const char *code = subject->run->code;
    g_autofree char *file = g_path_get_basename(code != NULL ? code : "hanoi.c");
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    strings_add(all, " (gdb) bt");
    for (int depth = subject->cursor->depth; depth >= 1; depth--)
        strings_add(all, gdb_frame(subject, depth, file));
    strings_add(all, pool_printf(subject->pool, " #%-2d main ()", subject->cursor->depth));
    add_window(subject->pool, all, 0, room.rows, lines);
}
