/* The backtrace pane: the stack as gdb prints it. */
#include <string.h>

#include "view/panes/pane.h"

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

static void add_frame(const Moment *moment, int depth, const char *file, Lines *lines)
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
    styled_add(line, pool_printf(pool, ") at %s:%d", file, level_line(level)));
}

static void write_backtrace(const Moment *moment, Room room, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    const char *path = moment->run->code;
    g_autofree char *file = g_path_get_basename(path != NULL ? path : "hanoi.c");

    Lines *all = lines_new(pool);
    lines_add(all, " (gdb) bt");
    for (int depth = moment->cursor->depth; depth >= 1; depth--)
        add_frame(moment, depth, file, all);
    lines_add(all, pool_printf(pool, " #%-2d main ()", moment->cursor->depth));
    lines_add_window(lines, all, 0, room.rows);
}

const Pane backtrace_pane = {
    .name = "backtrace",
    .title = MSG_EXHIBIT_BACKTRACE,
    .fills_in_blanks = true,
    .write = write_backtrace,
};
