#include "explain/resume.h"

#include <glib.h>
#include <string.h>

static size_t indent_of(const char *text)
{
    return strspn(text, " \t");
}

/* A function that just ends is recorded as returning at its last line. That may be the return of
 * another branch, whose "else" or "if" then stands further left on the way there. */
static bool is_in_another_branch(const HanoiTrace *trace, int from, int return_line)
{
    size_t indent = indent_of(trace->listing[return_line - 1]);
    for (int line = from + 1; line < return_line; line++) {
        const char *text = trace->listing[line - 1];
        if (indent_of(text) < indent && g_ascii_isalpha(text[indent_of(text)]))
            return true;
    }
    return false;
}

int resume_line(const HanoiTrace *trace, const Node *node, const Entry *entry)
{
    int line = node_line_after(node, entry);
    if (!entry_is_last(node, entry))
        return line;
    if (line <= entry->line || line > trace->listing_lines)
        return NO_NEXT_LINE;

    const char *text = trace->listing[line - 1];
    text += indent_of(text);
    if (*text == '}')
        return line;
    if (g_str_has_prefix(text, "return") && !is_in_another_branch(trace, entry->line, line))
        return line;
    return NO_NEXT_LINE;
}

bool always_resumes_at_a_line(const HanoiTrace *trace)
{
    for (int id = 0; id < trace->node_count; id++) {
        const Node *node = trace->nodes[id];
        if (node->is_cut || node->entry_count == 0)
            continue;
        if (resume_line(trace, node, &node->entries[node->entry_count - 1]) == NO_NEXT_LINE)
            return false;
    }
    return true;
}
