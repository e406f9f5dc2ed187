/* Searches the lines between moves for a stated size, with regular expressions in two languages. */
#include "hanoi/movelist/sizes.h"

#include <string.h>

#include "base/text.h"

/* These are matched against a line in lower case, with its full-width signs made plain. */
#define A_NUMBER "(\\d+|two|three|four|five|six|seven|eight|nine|ten|[两兩二三四五六七八九十])"
#define DISKS "(?:dis[ck]|ring|plate)"
#define NAME_OF_THE_SIZE                                                                                                        \
    "(?:" DISKS "s|" DISKS "\\(s\\)|of " DISKS "|" DISKS "[ _]count|(?<![a-z_^*])n|"                                            \
    "[盘盤碟][子片]?的?[个個总總]?[数數][量目]?|[层層阶階][数數]|[几幾少][个個][圆圓]?[盘盤]子?)" \
    "(?![a-z])(?:[ \"]|\\([^()]*\\)|\\[[^][]*\\]|n\\b|do you want|to (?:move|use|play with))*"

/* "4 disks" or "4 个盘子", but not "step 4 disk 1" or "第 4 个盘子". */
static const char NUMBER_FIRST[] =
    "(?<![a-z\\d.第十])(?<!第 )" A_NUMBER "(?:[ -]?" DISKS
    "(?:s|\\(s\\))(?![a-z])(?! *[:=] *\\d+$)|"
    "-" DISKS "\\b| " DISKS ":?$| *[个個片块] *[圆圓金]?[盘盤碟]| *[层層阶階]的?[汉漢河])";

/* "Disks: 4" or "n = 4", but not the pile "disks: 3 2 1". */
static const char NUMBER_LAST[] = NAME_OF_THE_SIZE
    "(?:[:=?>,;\\t为為是]|is|are| )+(\\d+)(?!\\d|[.,]? *\\d| *(?:moves|steps|[次步]))";

static const char OPEN_PROMPT[] = NAME_OF_THE_SIZE "[:=?>. ]*$";
static const char ASKING[] = "enter|input|how many|[输輸]入|\\?";

/* Numbers that are not this run's size: a range, a bound, a default, a formula or a total. */
static const char OTHER_NUMBERS[] =
    "\\d+ *(?:[-–~到至或]|\\.\\.+|to|and|or) *\\d+|"
    "(?:\\b(?:up to|at most|at least|max(?:imum)?|than|default|e\\.g\\.|example|try|top|"
    "remaining)|最多|至少|超过|[大小]于|默认|例如|上面的?|剩[下余]的?)\\D{0,24}\\d+|"
    "\\bn *[<>]=? *\\d+|(?:\\^|\\*\\*) *n|\\d+ " DISKS "s (?:or (?:more|fewer|less)|left|remain)|"
    "(?:moves|steps) (?:of|for|with)(?: the| all)? (?:" DISKS "s|n) *: *\\d+";

/* A rule of the game, or a tale about some other tower. */
static const char ASIDES[] =
    "at a time|\\b(?:legend|monks|priests|would|if)\\b|每次|传说|如果|假如";

struct SizeReader {
    bool is_compiled;
    GRegex *number_first, *number_last, *open_prompt, *asking, *other_numbers, *asides;
    bool awaits_answer; /* the last line was a prompt, so a bare number answers it */
};

SizeReader *size_reader_new(void)
{
    return g_new0(SizeReader, 1);
}

/* Most lists state nothing, and so need not wait for this. */
static void compile(SizeReader *reader)
{
    reader->number_first = g_regex_new(NUMBER_FIRST, 0, 0, NULL);
    reader->number_last = g_regex_new(NUMBER_LAST, 0, 0, NULL);
    reader->open_prompt = g_regex_new(OPEN_PROMPT, 0, 0, NULL);
    reader->asking = g_regex_new(ASKING, 0, 0, NULL);
    reader->other_numbers = g_regex_new(OTHER_NUMBERS, 0, 0, NULL);
    reader->asides = g_regex_new(ASIDES, 0, 0, NULL);
    reader->is_compiled = true;
}

void size_reader_free(SizeReader *reader)
{
    if (reader->is_compiled) {
        g_regex_unref(reader->number_first);
        g_regex_unref(reader->number_last);
        g_regex_unref(reader->open_prompt);
        g_regex_unref(reader->asking);
        g_regex_unref(reader->other_numbers);
        g_regex_unref(reader->asides);
    }
    g_free(reader);
}

/* A quick test, since a trace may have millions of lines between its moves. */
static bool may_state_size(const char *line)
{
    enum { LONGEST_STATEMENT = 1000 };
    static const char *const signs[] = {
        "dis", "ring", "plate", "n=", "n =", "n:", "n is", "n\"", "＝",
        "n：", "盘",   "盤",    "碟", "层",  "層", "阶",   "階"};
    if (strlen(line) > LONGEST_STATEMENT)
        return false;

    g_autofree char *lower = g_ascii_strdown(line, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (strstr(lower, signs[i]) != NULL)
            return true;
    return false;
}

/* In digits, or as a word. */
static uint64_t value_of(const char *number)
{
    static const char *const words[] = {[2] = "two 二两兩", "three 三", "four 四",
                                        "five 五",          "six 六",   "seven 七",
                                        "eight 八",         "nine 九",  "ten 十"};
    for (uint64_t value = 2; value < G_N_ELEMENTS(words); value++)
        if (strstr(words[value], number) != NULL)
            return value;
    return g_ascii_strtoull(number, NULL, 10);
}

static void add_size(StatedSizes *stated, uint64_t size, bool follows_prompt)
{
    if (size <= HANOI_MAX_DISKS)
        stated->sizes |= disk_bit((int)size);
    else if (!follows_prompt)
        stated->is_too_large = true;

    if (follows_prompt)
        stated->follows_prompt = true;
}

static void add_matches(const GRegex *regex, const char *text, bool follows_prompt,
                        StatedSizes *stated)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, text, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *number = g_match_info_fetch(match, 1);
        add_size(stated, value_of(number), follows_prompt);
    }
}

void size_reader_feed(SizeReader *reader, const char *line, StatedSizes *stated)
{
    bool awaits_answer = reader->awaits_answer;
    reader->awaits_answer = false;
    if (!awaits_answer && !may_state_size(line))
        return;
    if (!reader->is_compiled)
        compile(reader);

    g_autofree char *plain = text_without_colour(line);
    g_autofree char *folded = text_fold(plain);

    guint64 answer = 0;
    bool is_bare_number = g_ascii_string_to_unsigned(folded, 10, 0, G_MAXUINT64, &answer, NULL);
    if (awaits_answer && is_bare_number) {
        add_size(stated, answer, true);
        return;
    }
    if (g_regex_match(reader->asides, folded, 0, NULL))
        return;

    g_autofree char *text =
        g_regex_replace_literal(reader->other_numbers, folded, -1, 0, "", 0, NULL);
    if (text == NULL)
        return;

    bool is_prompt = g_regex_match(reader->asking, text, 0, NULL);
    add_matches(reader->number_first, text, false, stated);
    add_matches(reader->number_last, text, is_prompt, stated);
    reader->awaits_answer = g_regex_match(reader->open_prompt, text, 0, NULL);
}
