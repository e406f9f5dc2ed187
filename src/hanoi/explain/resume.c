/* Finds the line at which a call goes on, by its events and by the text of the listing. */
#include "hanoi/explain/resume.h"

#include <glib.h>
#include <string.h>

static size_t indent_of(const char *text)
{
    return strspn(text, " \t");
}

/* A function that just ends is recorded as returning at its last line. That may be the return of
 * another branch, whose "else" or "if" then stands further left on the way there. */
static bool is_in_another_branch(const Trace *trace, int from, int return_line)
{
    size_t indent = indent_of(trace->listing[return_line - 1]);
    for (int line = from + 1; line < return_line; line++) {
        const char *text = trace->listing[line - 1];
        if (indent_of(text) < indent && g_ascii_isalpha(text[indent_of(text)]))
            return true;
    }
    return false;
}

int resume_line(const Trace *trace, const Node *node, const Event *event)
{
    int line = node_line_after(node, event);
    if (!event_is_last(node, event))
        return line;
    if (line <= event->line || line > trace->listing_lines)
        return NO_NEXT_LINE;

    const char *text = trace->listing[line - 1];
    text += indent_of(text);
    if (*text == '}')
        return line;
    if (g_str_has_prefix(text, "return") && !is_in_another_branch(trace, event->line, line))
        return line;
    return NO_NEXT_LINE;
}

bool always_resumes_at_a_line(const Trace *trace)
{
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        if (node->is_cut || node->event_count == 0)
            continue;
        if (resume_line(trace, node, &node->events[node->event_count - 1]) == NO_NEXT_LINE)
            return false;
    }
    return true;
}
