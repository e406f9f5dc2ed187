/* Hands out the rows of a code pane to the lines of a listing, in the order of need. */
#include "view/panes/code_window.h"

#include "base/text.h"
#include "view/coloured_code.h"

enum { MOST_ROWS_A_LINE = 3, HANGING_INDENT = 4 };

typedef struct {
    const Moment *moment;
    int columns;
    int spare;       /* rows */
    int *height;     /* by line: the rows that it has been given */
    LineRange shown; /* from the first line that has any to the last */
} Window;

/* How many bytes go on this row: up to a comma if that fills half of it, or else up to a space. */
static size_t row_length(const char *text, int columns)
{
    g_autofree char *head = text_clip(text, columns, "");
    size_t length = strlen(head);
    if (length >= strlen(text))
        return strlen(text);

    const char *comma = strrchr(head, ',');
    if (comma != NULL && (size_t)(comma - head) > length / 2)
        return (size_t)(comma + 1 - head);

    const char *space = strrchr(head, ' ');
    if (space != NULL && (size_t)(space - head) > length / 2)
        return (size_t)(space - head);
    return length;
}

/* Appends a line in at most this many rows, the last of which is cut if need be. */
static void break_line(TextPool *pool, int line, const char *text, Room room, GArray *rows)
{
    const char *start = text;
    const StyledText *whole = styled_new(pool, text);
    int indent = MIN((int)strspn(text, " ") + HANGING_INDENT, room.columns / 2);

    for (int part = 1; part == 1 || *text != '\0'; part++) {
        int before = part == 1 ? 0 : indent;
        size_t length = strlen(text);
        if (part != room.rows)
            length = row_length(text, room.columns - before);

        StyledText *piece = styled_new(pool, "");
        styled_add_spaces(piece, before);
        styled_append(piece, styled_slice(whole, (size_t)(text - start), length));
        styled_clip(piece, room.columns, pool_sign(pool, SIGN_ELLIPSIS));

        CodeRow row = {line, styled_string(piece), .is_first = part == 1};
        g_array_append_val(rows, row);

        text += length;
        text += strspn(text, " ");
    }
}

int code_line_height(const Moment *moment, int line, int columns)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CodeRow));
    const char *text = moment_trace(moment)->listing[line - 1];
    break_line(moment_pool(moment), line, text, (Room){columns, MOST_ROWS_A_LINE}, rows);
    return (int)rows->len;
}

/* The rows that one more line would take, where each gap between lines takes one too. */
static int cost_of(const Window *window, int line)
{
    bool is_below_first = line > window->shown.first;
    bool is_above_last = line < window->shown.last;

    int cost = 1;
    if (is_below_first && window->height[line - 1] == 0)
        cost++;
    if (is_above_last && window->height[line + 1] == 0)
        cost++;
    if (is_below_first && is_above_last)
        cost--; /* the gap that it stands in has a row already */
    return cost;
}

/* Gives the line its first row, if there is room. */
static void show(Window *window, int line)
{
    if (line < 1 || line > moment_trace(window->moment)->listing_lines)
        return;
    if (window->height[line] > 0 || cost_of(window, line) > window->spare)
        return;

    window->spare -= cost_of(window, line);
    window->height[line] = 1;
    window->shown.first = MIN(window->shown.first, line);
    window->shown.last = MAX(window->shown.last, line);
}

/* Gives a line that is shown the further rows that it needs, as far as there are any. */
static void unfold(Window *window, int line)
{
    if (line < window->shown.first || line > window->shown.last || window->height[line] == 0)
        return;

    int needed = code_line_height(window->moment, line, window->columns);
    int more = MIN(needed - window->height[line], window->spare);
    window->height[line] += more;
    window->spare -= more;
}

static void for_each(Window *window, const GArray *lines, void (*serve)(Window *, int line))
{
    for (guint i = 0; i < lines->len; i++)
        serve(window, g_array_index(lines, int, i));
}

/* Appends the lines on which the moment's function makes a call, or else does anything else. */
static void add_event_lines(const Moment *moment, bool wants_calls, GArray *lines)
{
    const Trace *trace = moment_trace(moment);
    const Function *function = moment_function(moment);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_int_hash, g_int_equal);

    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        if (node->frame->function != function)
            continue;

        for (int i = 0; i < node->event_count; i++) {
            Event *event = &node->events[i];
            bool is_call = event->kind == STEP_CALL;
            if (is_call != wants_calls || g_hash_table_contains(listed, &event->line))
                continue;
            g_hash_table_add(listed, &event->line);
            g_array_append_val(lines, event->line);
        }
    }
}

/* The running line, and those of the same function at which callers wait. */
static GArray *marked_lines(const Moment *moment)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(int));
    int here = moment_line(moment);
    g_array_append_val(lines, here);

    for (int depth = moment->cursor->depth; here > 0 && depth >= 1; depth--) {
        const Level *level = &moment->cursor->levels[depth];
        int line = level_line(level);
        if (level->node->frame->function == moment_function(moment))
            g_array_append_val(lines, line);
    }
    return lines;
}

/* Fills each gap from below, since the condition for an event stands just above it. */
static void close_gaps(Window *window)
{
    /* With room for all there is no need to take turns, which in a long function is slow. */
    bool all_fit = window->shown.last - window->shown.first <= window->spare;
    for (int line = window->shown.last; all_fit && line > window->shown.first; line--)
        show(window, line);

    for (int before = -1; window->spare != before;) {
        before = window->spare;
        for (int line = window->shown.first; line < window->shown.last; line++)
            if (window->height[line + 1] > 0)
                show(window, line);
    }
}

/* Grows by turns at the foot and at the head. */
static void grow_within(Window *window, LineRange bounds)
{
    for (int before = -1; window->spare != before;) {
        before = window->spare;
        if (window->shown.last < bounds.last)
            show(window, window->shown.last + 1);
        if (window->shown.first > bounds.first)
            show(window, window->shown.first - 1);
    }
}

static void unfold_all(Window *window)
{
    for (int line = window->shown.first; line <= window->shown.last && window->spare > 0; line++)
        unfold(window, line);
}

/* Hands out the rows, in the order of need. */
static void share_rows(Window *window, CodePlace place)
{
    const Moment *moment = window->moment;
    const Trace *trace = moment_trace(moment);
    g_autoptr(GArray) marked = marked_lines(moment);
    g_autoptr(GArray) with_arguments = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) other_events = g_array_new(FALSE, FALSE, sizeof(int));
    add_event_lines(moment, true, with_arguments);
    g_array_append_val(with_arguments, moment_function(moment)->line);
    add_event_lines(moment, false, other_events);

    for_each(window, marked, show);
    for_each(window, with_arguments, show);
    for_each(window, other_events, show);
    if (place == CODE_ON_SLIDE)
        for_each(window, with_arguments, unfold);
    close_gaps(window);
    if (place == CODE_ON_SCREEN)
        for_each(window, marked, unfold);
    for_each(window, with_arguments, unfold);

    grow_within(window, moment_function_lines(moment));
    for_each(window, other_events, unfold);
    unfold_all(window);

    if (place == CODE_ON_SLIDE)
        grow_within(window, (LineRange){trace->first_line, trace->last_line});
    else
        grow_within(window, (LineRange){1, trace->listing_lines});
    unfold_all(window);
}

GArray *code_window(const Moment *moment, Room room, CodePlace place)
{
    g_autofree int *height = g_new0(int, (size_t)moment_trace(moment)->listing_lines + 1);
    Window window = {moment, MAX(1, room.columns), room.rows, height, {INT_MAX, 0}};
    share_rows(&window, place);

    TextPool *pool = moment_pool(moment);
    const ColouredCode *code = colour_listing(pool, moment_trace(moment));

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(CodeRow));
    CodeRow gap = {LINES_LEFT_OUT, pool_sign(pool, SIGN_ELLIPSIS), false};
    for (int line = window.shown.first; line <= window.shown.last; line++) {
        /* A gap of one line has a row, so it may as well show that line. */
        if (height[line] > 0 || (height[line - 1] > 0 && height[line + 1] > 0))
            break_line(pool, line, coloured_line(code, line),
                       (Room){window.columns, MAX(1, height[line])}, rows);
        else if (height[line - 1] > 0)
            g_array_append_val(rows, gap);
    }
    return rows;
}
