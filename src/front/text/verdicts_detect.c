/* Knows one of our own reports by its first lines, so that it is not marked as a student's work. */
#include <string.h>

#include "front/text/verdicts.h"

static bool has_heading(const char *line, Message heading, int language)
{
    return strstr(line, message_catalogue[heading][language]) != NULL;
}

/* The English headings of the table are also keys of JSON and CSV. */
static bool has_table_headings(const char *line)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        bool has_names = has_heading(line, MSG_COLUMN_FILE, language) ||
                         has_heading(line, MSG_COLUMN_STUDENT, language);
        if (has_names && has_heading(line, MSG_COLUMN_VERDICT, language))
            return true;
    }
    return false;
}

/* As in "hw.c: illegal, move-order". */
static bool is_verdict_line(const char *line)
{
    for (VerdictKind kind = 0; kind < VERDICT_COUNT; kind++) {
        g_autofree char *verdict = g_strconcat(": ", verdict_keyword(kind), NULL);
        const char *found = strstr(line, verdict);
        if (found == NULL)
            continue;

        const char *rest = found + strlen(verdict);
        if (*rest == '\0' || *rest == ',' || g_str_has_prefix(rest, " ("))
            return true;
    }
    return false;
}

bool verdicts_start_with(const GPtrArray *lines)
{
    if (lines->len == 0)
        return false;

    const char *first = lines->pdata[0];
    bool is_for_gradescope = strstr(first, "\"needs_review\":") != NULL;
    if (is_for_gradescope || has_table_headings(first))
        return true;

    bool has_message_below = lines->len >= 2 && g_str_has_prefix(lines->pdata[1], "  ");
    return has_message_below && is_verdict_line(first);
}
