/* Reading the choices of a multiple choice, and matching what a student types against them. */
#include "course/questions/choice.h"

#include <string.h>

#include "base/text.h"
#include "course/questions/typed_number.h"

const Field *choice_field(const Question *question)
{
    return question_line(question, question->choice_count)->fields;
}

bool choice_is_right(const Question *question, int index)
{
    const Field *field = choice_field(question);
    for (int i = 0; i < field->accepted_count; i++)
        if (g_ascii_strtoll(field->accepted[i], NULL, 10) == index + 1)
            return true;
    return false;
}

const char *choice_text(const Question *question, int number)
{
    return question->choices[number - 1];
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
        if (g_utf8_strchr(" \n`,.:;!?()'\"。“”‘’【】", -1, character) != NULL)
            continue;

        g_string_append_unichar(words, character);
        if (!g_ascii_isalnum(at[0]) || !g_ascii_isalnum(at[1]))
            g_string_append_c(words, ' ');
    }
    return pool_keep(pool, g_string_free(words, FALSE));
}

typedef bool Match(const Question *question, int number, const char *words);

static bool matches_whole(const Question *question, int number, const char *words)
{
    TextPool *pool = question->narrator.pool;
    return strcmp(words, words_of(pool, choice_text(question, number))) == 0 ||
           strcmp(words, words_of(pool, question_line(question, number - 1)->texts[0])) == 0;
}

static bool matches_part(const Question *question, int number, const char *words)
{
    return strstr(words_of(question->narrator.pool, choice_text(question, number)), words) != NULL;
}

/* "7 moves" for a choice that reads "7", and the other way round. */
static bool matches_number(const Question *question, int number, const char *typed)
{
    Count own = 0;
    Count given = 0;
    return typed_count(choice_text(question, number), "", &own) && typed_count(typed, "", &given) &&
           own == given;
}

/* The number of the one choice that matches; 0 if none does, or several. */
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

/* "option 3", "[3]" or "选第三个". 0 if it is not like that. */
static int numbered_choice(const Question *question, const char *typed)
{
    static const char pattern[] =
        "^(the |my |i |我)?(choice|option|answer|choose|number|no\\.|#|选|答)|"
        "^第.*[个项]$|^\\( *[0-9] *\\)$";
    g_autofree char *plain = typed_plainly(typed);
    Count number = 0;
    if (!g_regex_match_simple(pattern, plain, 0, 0) || !typed_count(plain, "", &number))
        return 0;
    return number <= (Count)question->choice_count ? (int)number : 0;
}

int choice_picked(const Question *question, const char *typed)
{
    const char *words = words_of(question->narrator.pool, typed);
    char *end = NULL;
    guint64 number = g_ascii_strtoull(words, &end, 10);
    bool is_number = strcmp(end, " ") == 0;
    if (is_number && number >= 1 && number <= (guint64)question->choice_count)
        return (int)number;

    int picked = only_match(question, matches_whole, words);
    if (picked == 0)
        picked = numbered_choice(question, typed);
    if (picked == 0)
        picked = only_match(question, matches_number, typed);
    if (picked != 0)
        return picked;

    /* Any other number is more likely a typing error than a quotation from a choice. */
    if (is_number)
        return 0;

    picked = only_match(question, matches_part, words);
    if (picked != 0 && may_be_article(words, choice_text(question, picked)))
        return 0;
    return picked;
}
