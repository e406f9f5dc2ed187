/*
 * The backtrace pane: the stack as the tools of the listing's language print it. That is gdb for C
 * and C++, a traceback for Python, a stack trace for Java, and console.trace() for JavaScript.
 */
#include <string.h>

#include "view/panes/card_picture.h"
#include "view/panes/pane.h"

/* ---- What all of them need ---- */

static const char *file_name(const Moment *moment)
{
    const Run *run = moment->run;
    if (run->code != NULL)
        return pool_keep(moment_pool(moment), g_path_get_basename(run->code));

    const char *stem = run->code_language == DIALECT_JAVA ? "Hanoi" : "hanoi";
    return CONCAT(moment_pool(moment), stem, language_extension(run->code_language));
}

static const char *name_at(const Level *level)
{
    return level_frame(level)->function->name;
}

/* Empty for a line that the listing does not have. */
static const char *code_at(const Moment *moment, int line)
{
    const Trace *trace = moment_trace(moment);
    if (line < 1 || line > trace->listing_lines)
        return "";
    return trace->listing[line - 1];
}

static int indent_of(const char *code)
{
    return (int)strspn(code, " \t");
}

/* ---- gdb ---- */

/* gdb gives a char as its code and then itself, and a string in quotes. */
static const char *gdb_value(const Moment *moment, const Frame *frame, int index)
{
    TextPool *pool = moment_pool(moment);
    const char *value = phrase_argument(&moment->narrator, frame, index);
    if (!moment_has_pegs(moment))
        return value;

    HanoiRole role = function_parameter_role(frame->function, index);
    if (role > HANOI_AUX || frame_roles(frame)->peg[role] == HANOI_NO_PEG)
        return value;

    if (strlen(value) == 1)
        return CONCAT(pool, pool_printf(pool, "%d", *value), " '", value, "'");
    return CONCAT(pool, "\"", value, "\"");
}

static void add_gdb_frame(const Moment *moment, int depth, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    const Level *level = &moment->cursor->levels[depth];
    const Frame *frame = level_frame(level);
    const Function *function = frame->function;

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (int i = 0; i < function->parameter_count; i++)
        strings_add(arguments,
                    CONCAT(pool, function->parameters[i], "=", gdb_value(moment, frame, i)));

    int number = moment->cursor->depth - depth; /* gdb counts from the innermost */
    StyledText *line = lines_add(lines, pool_printf(pool, " #%-2d %s (", number, function->name));
    styled_add(line, pool_join(pool, ", ", arguments));
    styled_add(line, pool_printf(pool, ") at %s:%d", file_name(moment), level_line(level)));
}

static void add_gdb_backtrace(const Moment *moment, Lines *lines)
{
    lines_add(lines, " (gdb) bt");
    for (int depth = moment->cursor->depth; depth >= 1; depth--)
        add_gdb_frame(moment, depth, lines);
    lines_add(lines, pool_printf(moment_pool(moment), " #%-2d main ()", moment->cursor->depth));
}

/* ---- Python ---- */

static void add_python_frame(const Moment *moment, const char *name, int line, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    const char *code = code_at(moment, line);
    lines_add(lines,
              pool_printf(pool, "   File \"%s\", line %d, in %s", file_name(moment), line, name));
    lines_add(lines, pool_printf(pool, "     %s", code + indent_of(code)));
}

/* A built-in listing has no first call, so that is taken to be typed at Python's prompt. Of a
 * user's program, only a first call outside any function is known well enough to be shown. */
static void add_python_first_call(const Moment *moment, Lines *lines)
{
    if (moment->run->code == NULL) {
        lines_add(lines, "   File \"<stdin>\", line 1, in <module>");
        return;
    }
    if (moment->run->program == NULL)
        return;

    int line = program_outline(moment->run->program)->first_call_line;
    if (line > 0 && indent_of(code_at(moment, line)) == 0)
        add_python_frame(moment, "<module>", line, lines);
}

/* The outermost frame comes first. Of frames in a row that are at one line, Python shows three. */
static void add_traceback(const Moment *moment, Lines *lines)
{
    enum { MOST_REPEATS = 3 };
    const Cursor *cursor = moment->cursor;
    lines_add(lines, " Traceback (most recent call last):");
    add_python_first_call(moment, lines);

    int repeats = 0;
    for (int depth = 1; depth <= cursor->depth; depth++) {
        const Level *level = &cursor->levels[depth];
        repeats++;
        if (repeats <= MOST_REPEATS)
            add_python_frame(moment, name_at(level), level_line(level), lines);
        if (depth < cursor->depth && level_line(level + 1) == level_line(level))
            continue;

        int left_out = repeats - MOST_REPEATS;
        if (left_out > 0)
            lines_add(lines,
                      pool_printf(moment_pool(moment), "   [Previous line repeated %d more time%s]",
                                  left_out, left_out == 1 ? "" : "s"));
        repeats = 0;
    }
}

/* ---- Java ---- */

/* The last class to begin before this line. A built-in listing has none, and is given one. */
static const char *class_around(const Moment *moment, int line)
{
    g_autoptr(GRegex) heading = g_regex_new("^[\\w\\s]*\\bclass\\s+(\\w+)", 0, 0, NULL);
    int indent = indent_of(code_at(moment, line));

    for (; line >= 1; line--) {
        const char *code = code_at(moment, line);
        g_autoptr(GMatchInfo) match = NULL;
        bool is_further_left = indent_of(code) < MAX(indent, 1);
        if (is_further_left && g_regex_match(heading, code, 0, &match))
            return pool_keep(moment_pool(moment), g_match_info_fetch(match, 1));
    }
    return "Hanoi";
}

static void add_java_stack_trace(const Moment *moment, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    const char *file = file_name(moment);
    const char *class = class_around(moment, moment_trace(moment)->root->frame->function->line);

    lines_add(lines, " java.lang.Throwable");
    for (int depth = moment->cursor->depth; depth >= 1; depth--) {
        const Level *level = &moment->cursor->levels[depth];
        lines_add(lines, pool_printf(pool, "     at %s.%s(%s:%d)", class, name_at(level), file,
                                     level_line(level)));
    }

    int main_line = moment_trace(moment)->listing_lines;
    while (main_line > 0 && strstr(code_at(moment, main_line), "void main") == NULL)
        main_line--;
    if (main_line > 0)
        class = class_around(moment, main_line);
    lines_add(lines, pool_printf(pool, "     at %s.main(%s)", class, file));
}

/* ---- JavaScript ---- */

/* Node points at the name that a frame is calling, counting from 1. */
static int node_column(const Moment *moment, const Level *level)
{
    const char *code = code_at(moment, level_line(level));
    const Event *event = level_event(level);
    if (event == NULL)
        return (int)strcspn(code, "(") + 1; /* it has only just begun */

    const char *name = "(?!if\\b|for\\b|while\\b)\\w+";
    if (event->kind == STEP_CALL)
        name = pool_keep(moment_pool(moment),
                         g_regex_escape_string(event->callee->frame->function->name, -1));
    g_autofree char *pattern = g_strconcat("\\b", name, "\\s*\\(", NULL);
    g_autoptr(GRegex) call = g_regex_new(pattern, 0, 0, NULL);

    /* A line may make several calls, as that of fib does. */
    int start = indent_of(code);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(call, code, 0, &match);
    for (const Event *made = level->node->events; made <= event; made++) {
        if (made->line == event->line && made->kind == event->kind && g_match_info_matches(match)) {
            g_match_info_fetch_pos(match, 0, &start, NULL);
            g_match_info_next(match, NULL);
        }
    }
    return (int)g_utf8_strlen(code, start) + 1;
}

static void add_node_stack_trace(const Moment *moment, Lines *lines)
{
    enum { MOST_FRAMES = 10 }; /* Error.stackTraceLimit */
    TextPool *pool = moment_pool(moment);
    const char *file = file_name(moment);
    int innermost = moment->cursor->depth;

    lines_add(lines, " Trace");
    for (int depth = innermost; depth > MAX(0, innermost - MOST_FRAMES); depth--) {
        const Level *level = &moment->cursor->levels[depth];
        lines_add(lines, pool_printf(pool, "     at %s (%s:%d:%d)", name_at(level), file,
                                     level_line(level), node_column(moment, level)));
    }
    if (innermost < MOST_FRAMES)
        lines_add(lines, pool_printf(pool, "     at Object.<anonymous> (%s)", file));
}

/* ---- The pane ---- */

static void write_backtrace(const Moment *moment, Room room, Lines *lines)
{
    Lines *all = lines_new(moment_pool(moment));
    int innermost_row = 0;

    switch (moment->run->code_language) {
    case DIALECT_PYTHON:
        add_traceback(moment, all);
        innermost_row = lines_count(all) - 1;
        break;
    case DIALECT_JAVA:
        add_java_stack_trace(moment, all);
        break;
    case DIALECT_JAVASCRIPT:
        add_node_stack_trace(moment, all);
        break;
    default:
        add_gdb_backtrace(moment, all);
    }
    lines_add_window(lines, all, innermost_row, room.rows);
}

static const char *draw_backtrace(const Moment *moment, Rect room, Scene *scene)
{
    return draw_card(write_backtrace, moment, room, scene);
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    (void)measure;
    return card_height(write_backtrace, moment, width);
}

static const PanePicture picture = {
    .draw = draw_backtrace,
    .wanted_height = wanted_height,
    .is_wide = true,
};

const Pane backtrace_pane = {
    .name = "backtrace",
    .title = MSG_EXHIBIT_BACKTRACE,
    .fills_in_blanks = true,
    .write = write_backtrace,
    .picture = &picture,
};
