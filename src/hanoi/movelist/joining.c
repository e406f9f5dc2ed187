/* Joins the lines of each move into one. A move begins wherever its first word opens a line. */
#include "hanoi/movelist/joining.h"

#include <string.h>

#include "hanoi/movelist/written.h"

enum { MOST_LINES_JOINED = 3, MOST_FIRST_WORDS = 3, LINES_SEARCHED = 60 };

/* Numbers are passed over, since a step's differs from move to move. */
static bool find_first_word(const char *line, Token *word)
{
    for (const char *at = token_start(line); *at != '\0'; at = token_start(at)) {
        at = token_read(line, at, (WordBreaks){0}, word);
        if (!word->is_number)
            return true;
    }
    return false;
}

static bool opens_with(const char *line, const Token *word)
{
    Token first;
    return find_first_word(line, &first) && token_equal(&first, word);
}

/* Where a move starts in the line; or NULL. The first may follow a prompt. */
static const char *find_opening(const Joiner *joiner, const char *line)
{
    const Joining *joining = &joiner->joining;
    if (joining->lines == 0)
        return NULL;
    if (opens_with(line, &joining->first_word))
        return line;
    return joiner->has_begun ? NULL : strstr(line, joining->first_word.text);
}

const char *joiner_feed(Joiner *joiner, const char *line, uint64_t number)
{
    const char *opening = find_opening(joiner, line);
    if (opening != NULL) {
        line = opening;
        g_string_truncate(joiner->text, 0);
        joiner->lines_held = 0;
        joiner->first_line = number;
    } else if (joiner->lines_held == 0) {
        joiner->first_line = number;
        return line;
    }

    if (!text_has_tokens(line))
        return NULL;

    g_string_append(joiner->text, line);
    g_string_append_c(joiner->text, ' ');
    joiner->lines_held++;
    if (joiner->lines_held < joiner->joining.lines)
        return NULL;

    joiner->lines_held = 0;
    joiner->has_begun = true;
    return joiner->text->str;
}

GPtrArray *lines_joined(const GPtrArray *lines, Joining joining)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Joiner joiner = {.joining = joining, .text = text};
    GPtrArray *joined = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < lines->len; i++) {
        const char *whole = joiner_feed(&joiner, lines->pdata[i], i + 1);
        if (whole == NULL)
            continue;

        g_ptr_array_add(joined, g_strdup(whole));
        while (joined->len <= i)
            g_ptr_array_add(joined, g_strdup(""));
    }
    return joined;
}

/* words holds the first word of each line. One that opens two lines in a row does not tell where a
 * move begins, and one that came earlier has been tried already. */
static bool may_open_moves(const GArray *words, guint index)
{
    const Token *word = &g_array_index(words, Token, index);
    int count = 0;
    bool opened_last = false;

    for (guint i = 0; i < words->len; i++) {
        bool opens = token_equal(word, &g_array_index(words, Token, i));
        if (opens && (i < index || opened_last))
            return false;

        if (opens)
            count++;
        opened_last = opens;
    }
    return count >= MOVES_OF_TWO_DISKS;
}

GArray *joinings_to_try(const GPtrArray *lines)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Token));
    for (guint i = 0; i < lines->len && words->len < LINES_SEARCHED; i++) {
        Token word;
        if (find_first_word(lines->pdata[i], &word))
            g_array_append_val(words, word);
    }

    GArray *joinings = g_array_new(FALSE, FALSE, sizeof(Joining));
    int first_words = 0;
    for (guint i = 0; i < words->len && first_words < MOST_FIRST_WORDS; i++) {
        if (!may_open_moves(words, i))
            continue;

        first_words++;
        for (int count = 2; count <= MOST_LINES_JOINED; count++) {
            Joining joining = {.first_word = g_array_index(words, Token, i), .lines = count};
            g_array_append_val(joinings, joining);
        }
    }
    return joinings;
}
