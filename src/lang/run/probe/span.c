/* A probe says where a function begins. Its indentation, or its braces, say where it ends. */
#include "lang/run/probe/span.h"

#include <string.h>

#include "lang/run/code_only.h"

/* Here and below, the lines are of code only, and are counted from 0. */
static int end_by_indentation(GStrv lines, int first)
{
    size_t own_indent = strspn(lines[first], " \t");
    int open_brackets = code_bracket_balance(lines[first]);
    int last = first;

    for (int i = first + 1; lines[i] != NULL; i++) {
        size_t indent = strspn(lines[i], " \t");
        if (lines[i][indent] == '\0')
            continue;
        if (indent <= own_indent && open_brackets <= 0)
            break;
        open_brackets += code_bracket_balance(lines[i]);
        last = i;
    }
    return last;
}

static int end_by_braces(GStrv lines, int first)
{
    int open_brackets = 0;
    bool has_body = false;
    for (int i = first; lines[i] != NULL; i++) {
        /* An arrow function may have no braces. */
        if (!has_body && open_brackets <= 0 && strstr(lines[i], "=>") != NULL &&
            strchr(lines[i], '{') == NULL)
            return end_by_indentation(lines, i);

        open_brackets += code_bracket_balance(lines[i]);
        if (strpbrk(lines[i], "{;") != NULL)
            has_body = true;
        if (has_body && open_brackets <= 0)
            return i;
    }
    return first;
}

void span_traced_functions(Trace *trace, const Sources *sources)
{
    g_autofree char *code = code_only(sources->language, sources_file(sources, 0)->text);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    int line_count = MIN((int)g_strv_length(lines), trace->listing_lines);

    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    int first = G_MAXINT;
    int last = 0;
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Function *function = trace_node(trace, id)->frame->function;
        bool is_new = g_hash_table_add(seen, (void *)function);
        if (!is_new || function->line == 0 || function->line > line_count)
            continue;

        int end = sources->language == DIALECT_PYTHON
                      ? end_by_indentation(lines, function->line - 1)
                      : end_by_braces(lines, function->line - 1);
        first = MIN(first, function->line);
        last = MAX(last, end + 1);
    }

    if (last > 0) {
        trace->first_line = first;
        trace->last_line = MIN(last, line_count);
    }
}
