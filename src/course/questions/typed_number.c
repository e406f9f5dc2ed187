/*
 * We take away the words that leave a number as it is, and read what is left. Any other word, such
 * as "million", "not" or "or", leaves it unread: to ask again is better than to mark a guess.
 */
#include "course/questions/typed_number.h"

#include <string.h>

#include "base/text.h"

/* These may stand before the number or after it. */
static const char english_words[] =
    "(?<![a-z])(?:(?:move|call|step|dis[ck]|frame|level|line|time|round|node|case|position|state|"
    "edge|way|task|value|choice|option|return|print|take|need|make)s?|"
    "the|it'?s?|there|is|are|answer|result|total|altogether|in|all|of|at|on|number|no\\.|depth|"
    "deep|"
    "base|leaf|leaves|exactly|so|my|i think|i "
    "choose)(?![a-z])|(?<=[0-9])(?:st|nd|rd|th)\\b|\\bl(?=[0-9])";
static const char chinese_words[] = "一共|总共|总计|答案|结果|需要|应该|返回值?|输出|移动|调用|"
                                    "深度|圆盘|盘子|节点|结点|状态|选项|选择|"
                                    "[共是为有要答第次数个步层行号盘栈帧轮种条项我选]";

/* Replaces each match, and frees the old text. */
static char *replace_all(char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    char *replaced = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    if (replaced == NULL)
        return text;

    g_free(text);
    return replaced;
}

char *typed_plainly(const char *typed)
{
    /* Normalising turns ⑦ into 7, but also 2³ into 23. */
    char *raised = replace_all(text_fold(typed), "[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "^\\0");
    char *text = g_utf8_normalize(raised, -1, G_NORMALIZE_NFKC);
    g_free(raised);

    text = replace_all(text, "[[{【〔「『《]", "(");
    text = replace_all(text, "[]}】〕」』》]", ")");
    text = replace_all(text, "[\"“”‘`]|(?<![a-z])['’]|['’](?![a-z])|[.。?;, ]+$|(?<![0-9])!+$", "");
    return g_strstrip(text);
}

static char *without_wording(char *text, const char *wording)
{
    g_autofree char *folded = text_fold(wording);
    g_auto(GStrv) words = g_regex_split_simple("[^\\p{L}]+", folded, 0, 0);
    for (char **word = words; *word != NULL; word++) {
        g_autofree char *pattern = g_strdup_printf("(?<![a-z])%s(?![a-z])", *word);

        /* A lone letter is more likely the n of a formula. */
        if (g_utf8_strlen(*word, -1) > 1)
            text = replace_all(text, pattern, " ");
    }

    text = replace_all(text, english_words, " ");
    text = replace_all(text, chinese_words, " ");

    /* What they leave behind: empty brackets, and signs at either end. */
    text = replace_all(text, "\\([ ,]*\\)", " ");
    return replace_all(text, "^[ ,:#]+|[ ,.。:]+$", "");
}

static int index_in(const char *const *words, const char *word)
{
    for (int i = 0; words[i] != NULL; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}

/* From zero to twenty, in either language; or -1. */
static int number_in_words(const char *text)
{
    static const char *const english[] = {
        "zero",    "one",       "two",      "three",    "four",   "five",     "six",      "seven",
        "eight",   "nine",      "ten",      "eleven",   "twelve", "thirteen", "fourteen", "fifteen",
        "sixteen", "seventeen", "eighteen", "nineteen", "twenty", NULL};
    static const char *const chinese[] = {
        "零",   "一",   "二",   "三",   "四",   "五",   "六",   "七",   "八",   "九",   "十",
        "十一", "十二", "十三", "十四", "十五", "十六", "十七", "十八", "十九", "二十", NULL};
    if (strcmp(text, "once") == 0)
        return 1;
    if (strcmp(text, "twice") == 0 || strcmp(text, "两") == 0)
        return 2;
    return MAX(index_in(english, text), index_in(chinese, text));
}

static gboolean work_out_bracket(const GMatchInfo *match, GString *result, void *is_read)
{
    g_autofree char *inside = g_match_info_fetch(match, 1);
    Count count = 0;
    if (!count_parse(inside, &count))
        *(bool *)is_read = false;

    /* The spaces keep "7(3+4)" from turning into 77. */
    char digits[HANOI_COUNT_TEXT_SIZE];
    count_format(count, digits);
    g_string_append_printf(result, " %s ", digits);
    return FALSE;
}

/* count_parse knows no brackets, so we work them out first, from the innermost. */
static bool work_out(const char *working, Count *count)
{
    enum { DEEPEST_BRACKETS = 8 };
    char *text = replace_all(g_strdup(working), "\\*\\*", "^");
    text = replace_all(text, "(?<=[0-9)]) *[x·] *(?=[0-9(])", "*");

    g_autoptr(GRegex) innermost = g_regex_new("\\(([^()]*)\\)", 0, 0, NULL);
    bool is_read = true;
    for (int depth = 0; depth < DEEPEST_BRACKETS && strchr(text, '(') != NULL; depth++) {
        g_autofree char *outer = text;
        text = g_regex_replace_eval(innermost, outer, -1, 0, 0, work_out_bracket, &is_read, NULL);
    }

    is_read = is_read && count_parse(text, count);
    g_free(text);
    return is_read;
}

bool typed_count(const char *typed, const char *wording, Count *count)
{
    /* "!=" and ">=" are no working. */
    char *result = replace_all(typed_plainly(typed), "^.*(?:(?<![!<>])=|等于)", "");

    /* In "moves of disk 1: 4", the first number is part of the question. */
    g_autofree char *caption = typed_plainly(wording);
    if (g_str_has_prefix(result, caption))
        memmove(result, result + strlen(caption), strlen(result) - strlen(caption) + 1);

    result = without_wording(result, wording);
    g_autofree char *number = replace_all(result, "^([0-9]+)(?:\\.0+|\\))$", "\\1");

    int named = number_in_words(number);
    if (named < 0)
        return work_out(number, count);

    *count = (Count)named;
    return true;
}
