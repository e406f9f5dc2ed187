#include "course/questions/choice.h"

#include <string.h>

#include "base/text.h"

const char *choice_text(const Question *question, int number)
{
    return strchr(question_line(question, number - 1)->texts[0], ' ') + 1;
}

/* "Move(2,A)" becomes " move 2 a ", and "②" becomes " 2 ". Case, spacing and punctuation are gone,
 * and strstr finds only whole words. A Chinese character or an operator counts as a word. */
static const char *words_of(TextPool *pool, const char *text)
{
    g_autofree char *folded = text_fold(text);
    g_autofree char *plain = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
    GString *words = g_string_new(" ");
    for (const char *at = plain; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_utf8_strchr(" \n,.:;!?()'\"。“”", -1, character) != NULL)
            continue;
        g_string_append_unichar(words, character);
        if (!g_ascii_isalnum(at[0]) || !g_ascii_isalnum(at[1]))
            g_string_append_c(words, ' ');
    }
    return pool_keep(pool, g_string_free(words, FALSE));
}

typedef bool Match(const Question *question, int number, const char *words);

static bool is_whole(const Question *question, int number, const char *words)
{
    TextPool *pool = question->narrator.pool;
    return strcmp(words, words_of(pool, choice_text(question, number))) == 0 ||
           strcmp(words, words_of(pool, question_line(question, number - 1)->texts[0])) == 0;
}

static bool is_part(const Question *question, int number, const char *words)
{
    return strstr(words_of(question->narrator.pool, choice_text(question, number)), words) != NULL;
}

static int only_match(const Question *question, Match *matches, const char *words)
{
    int found = 0;
    int count = 0;
    for (int number = 1; number <= question->choice_count; number++) {
        if (matches(question, number, words)) {
            found = number;
            count++;
        }
    }
    return count == 1 ? found : 0;
}

/* Whoever types "a" means a peg, or the first choice. They do not mean "A few hours". */
static bool may_be_article(const char *words, const char *choice)
{
    return strcmp(words, " a ") == 0 && g_regex_match_simple("\\b[Aa] [a-z]", choice, 0, 0);
}

int choice_picked(const Question *question, const char *typed)
{
    const char *words = words_of(question->narrator.pool, typed);
    char *end = NULL;
    guint64 number = g_ascii_strtoull(words, &end, 10);
    bool is_number = strcmp(end, " ") == 0;
    if (is_number && number >= 1 && number <= (guint64)question->choice_count)
        return (int)number;
    int whole = only_match(question, is_whole, words);
    if (whole != 0 || is_number) /* any other number is more likely a slip than a quotation */
        return whole;
    int part = only_match(question, is_part, words);
    return part != 0 && may_be_article(words, choice_text(question, part)) ? 0 : part;
}
