/* Parting a move from a prompt or a total on its line. */
#include "hanoi/movelist/prompts.h"

#include <string.h>

#include "hanoi/movelist/match.h"

enum {
    LINES_SEARCHED = 100,
    MOST_PROMPTS = 2, /* more such lines are a trace: "enter hanoi(2): A -> B" */
    LONGEST_SHARED_LINE = 600,
};

/* Some requests, each up to its colon or question mark, and then two words or more. The colon
 * after a number belongs to the first step. */
static const char PROMPTS[] =
    "^(?:[^:：?？]{0,200}?(?:\\b(?:enter|input|how many)\\b|[输輸]入|多少)"
    "[^:：?？]{0,200}(?<![\\d步])[:：?？]+ *)+(?=\\W*\\w+\\W+\\w|\\W*\\w+\\p{Han})";

/* 0 if the line opens with none. */
static int prompt_length(const GRegex *prompts, const char *line)
{
    g_autoptr(GMatchInfo) match = NULL;
    int length = 0;
    if (g_regex_match(prompts, line, 0, &match))
        g_match_info_fetch_pos(match, 0, NULL, &length);
    return length;
}

GPtrArray *lines_without_prompts(const GPtrArray *lines)
{
    g_autoptr(GRegex) prompts = g_regex_new(PROMPTS, G_REGEX_CASELESS, 0, NULL);
    int lengths[LINES_SEARCHED] = {0};
    int found = 0;
    for (guint i = 0; i < MIN(lines->len, LINES_SEARCHED); i++) {
        lengths[i] = prompt_length(prompts, lines->pdata[i]);
        if (lengths[i] > 0)
            found++;
    }

    GPtrArray *plain = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];
        if (i < LINES_SEARCHED && found <= MOST_PROMPTS)
            line += lengths[i];
        g_ptr_array_add(plain, g_strdup(line));
    }
    return plain;
}

static bool is_move(const Pattern *pattern, const char *text)
{
    Record record = record_with_breaks(text, pattern->syntax.breaks);
    return record_is_move(pattern, &record);
}

char *move_at_end(const Pattern *pattern, const char *line)
{
    if (strlen(line) > LONGEST_SHARED_LINE)
        return NULL;

    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at))
        if (is_move(pattern, at))
            return g_strdup(at);
    return NULL;
}

char *move_at_start(const Pattern *pattern, const char *line)
{
    if (strlen(line) > LONGEST_SHARED_LINE)
        return NULL;

    g_autofree char *start = g_strdup(line);
    for (char *end = start + strlen(start); end > start; end = g_utf8_prev_char(end)) {
        *end = '\0';
        if (is_move(pattern, start))
            return g_steal_pointer(&start);
    }
    return NULL;
}
