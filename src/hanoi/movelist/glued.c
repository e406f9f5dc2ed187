#include "hanoi/movelist/glued.h"

#include <string.h>

enum { LONGEST_GLUED_LINE = 600 };

/* Some requests, each up to its colon or question mark, and then two words or more. The colon
 * after a number belongs to the first step. */
static const char PROMPTS[] =
    "^(?:[^:：?？]{0,200}?(?:\\b(?:enter|input|how many)\\b|[输輸]入|多少)"
    "[^:：?？]{0,200}(?<![\\d步])[:：?？]+ *)+(?=\\W*\\w+\\W+\\w|\\W*\\w+\\p{Han})";

GPtrArray *lines_without_prompts(const GPtrArray *lines)
{
    /* More such lines are a trace: "enter hanoi(2): A -> B". */
    enum { MOST_PROMPTS = 2, LINES_SEARCHED = 100 };
    g_autoptr(GRegex) prompts = g_regex_new(PROMPTS, G_REGEX_CASELESS, 0, NULL);
    int lengths[LINES_SEARCHED] = {0};
    int found = 0;

    for (guint i = 0; i < MIN(lines->len, LINES_SEARCHED); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(prompts, lines->pdata[i], 0, &match))
            found += g_match_info_fetch_pos(match, 0, NULL, &lengths[i]);
    }

    GPtrArray *plain = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lines->len; i++) {
        int length = i < LINES_SEARCHED && found <= MOST_PROMPTS ? lengths[i] : 0;
        g_ptr_array_add(plain, g_strdup((const char *)lines->pdata[i] + length));
    }
    return plain;
}

static bool is_move(const Pattern *pattern, const char *text)
{
    Record record = record_as_cut(text, pattern->cutting);
    Written move;
    return pattern_match(pattern, &record, &move) == IS_MOVE;
}

char *move_at_end(const Pattern *pattern, const char *line)
{
    if (strlen(line) > LONGEST_GLUED_LINE)
        return NULL;

    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at))
        if (is_move(pattern, at))
            return g_strdup(at);
    return NULL;
}

char *move_at_start(const Pattern *pattern, const char *line)
{
    if (strlen(line) > LONGEST_GLUED_LINE)
        return NULL;

    g_autofree char *start = g_strdup(line);
    for (char *end = start + strlen(start); end > start; end = g_utf8_prev_char(end)) {
        *end = '\0';
        if (is_move(pattern, start))
            return g_steal_pointer(&start);
    }
    return NULL;
}
