/* Changing the constant that gives a program its number of disks. */
#include <assert.h>

#include "hanoi/reader/program.h"

char *program_resize(const Program *program, int disks)
{
    const Syntax *size = program->machine->setup.size_origin;
    assert(has_kind(size, SYNTAX_INTEGER));

    const char *text = program->tree->text;
    if (!syntax_is(size, IS_EXPANDED))
        return g_strdup_printf("%.*s%d%s", size->start, text, disks, text + size->end);

    /* A macro has other uses, which must change with this one. */
    g_autofree char *macro = g_regex_escape_string(text + size->start, size->end - size->start);
    g_autofree char *pattern = g_strdup_printf("#\\s*define\\s+%s[ \\t]+\\K\\S+", macro);
    g_autofree char *number = g_strdup_printf("%d", disks);
    g_autoptr(GRegex) definition = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(definition, text, -1, 0, number, 0, NULL);
}
