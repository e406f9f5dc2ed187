/* What the words of a line say: which way a move goes, and which disk it carries. */
#include "hanoi/reader/machine/wording.h"

#include <string.h>

/* A stretch of a line. */
typedef struct {
    const char *start, *end;
} Words;

#define ANY_OF(...) ((const char *const[]){__VA_ARGS__, NULL})

/* SIZE_PLACEHOLDER, for use in a string. */
#define SIZE "\2"

enum { LOWER_CASE_BIT = 0x20 };

/* English words must start a word; signs and Chinese may stand anywhere. */
static bool has_word(Words words, const char *wanted)
{
    size_t length = strlen(wanted);
    for (const char *at = words.start; at + length <= words.end; at++) {
        bool may_match = (*at | LOWER_CASE_BIT) == (*wanted | LOWER_CASE_BIT);
        if (!may_match || g_ascii_strncasecmp(at, wanted, length) != 0)
            continue;
        if (at == words.start || !g_ascii_isalpha(*wanted) || !g_ascii_isalpha(at[-1]))
            return true;
    }
    return false;
}

static bool has_any(Words words, const char *const *wanted)
{
    for (; *wanted != NULL; wanted++)
        if (has_word(words, *wanted))
            return true;
    return false;
}

static bool ends_with_any(Words words, const char *const *wanted)
{
    while (words.end > words.start && strchr(" #:[(=.-'\"", words.end[-1]) != NULL)
        words.end--;

    for (; *wanted != NULL; wanted++) {
        size_t length = strlen(*wanted);
        bool fits = (size_t)(words.end - words.start) >= length;
        if (fits && g_ascii_strncasecmp(words.end - length, *wanted, length) == 0)
            return true;
    }
    return false;
}

/* The words between a mention and the one before it. */
static Words words_before(const OutputLine *line, int mention)
{
    Words words = {line->text, strchr(line->text, PEG_PLACEHOLDER)};
    for (int i = 0; i < mention; i++)
        words = (Words){words.end + 1, strchr(words.end + 1, PEG_PLACEHOLDER)};
    return words;
}

static Words whole_line(const OutputLine *line)
{
    return (Words){line->text, line->text + line->length};
}

/* ---- Which way it goes ---- */

static bool has_arrow(Words words)
{
    return has_any(words, ANY_OF("->", "=>", "→", "to ", "到"));
}

/* The last English word, if only spaces and signs follow it. Otherwise it is empty. */
static Words last_word(Words words)
{
    while (words.end > words.start && strchr(" :=", words.end[-1]) != NULL)
        words.end--;

    const char *start = words.end;
    while (start > words.start && g_ascii_isalpha(start[-1]))
        start--;
    return (Words){start, words.end};
}

/* As in "to" and "to peg". */
static bool ends_with_to(Words words)
{
    Words last = last_word(words);
    if (has_any(last, ANY_OF("peg", "rod", "pole", "tower")))
        last = last_word((Words){words.start, last.start});
    return last.end - last.start == strlen("to") && has_word(last, "to");
}

/* Whether they say, by an arrow or otherwise, that the peg after them is the target. */
static bool leads_on(Words words)
{
    return has_arrow(words) || ends_with_to(words) ||
           has_any(words, ANY_OF(">", "⇒", "➡", "onto", "target", "dest", "dst", "至", "向"));
}

static bool has_source_word(Words words)
{
    return has_any(words, ANY_OF("from", "source", "src", "从", "由", "来自"));
}

bool line_has_arrow(const OutputLine *line)
{
    return has_arrow(whole_line(line));
}

bool has_arrow_before(const OutputLine *line, int mention)
{
    return has_arrow(words_before(line, mention));
}

bool is_called_spare(const OutputLine *line, int mention)
{
    return has_any(words_before(line, mention), ANY_OF("via", "using", "through", "spare", "aux",
                                                       "helper", "借助", "经", "通过", "利用"));
}

bool gives_target_first(const OutputLine *line, int first, int second)
{
    Words between = words_before(line, second);
    if (has_any(between, ANY_OF("<-", "<=", "<<", "←", "⇐", "⬅")))
        return !has_word(between, ">");

    Words before = words_before(line, first);
    if (has_arrow(between) || has_source_word(before))
        return false;
    if (has_source_word(between))
        return true;

    /* As in "To C goes the top of A". */
    return ends_with_to(before) && !leads_on(between);
}

bool tells_of_a_call(const OutputLine *line)
{
    return has_any(whole_line(line),
                   ANY_OF("call", "enter", "leav", "exit", "return", "调用", "进入", "返回"));
}

/* ---- Which disk it carries ---- */

/* "disk 3" and "3 号盘" name a disk. "3 disks" and "step 3" do not, and a bare 3 may. */
static Truth names_a_disk(const OutputLine *line, Words number)
{
    Words before = {line->text, number.start};
    const char *after = number.end + strspn(number.end, " ");

    bool is_ordinal = ends_with_any(before, ANY_OF("第"));
    if (g_str_has_prefix(after, "号") || (is_ordinal && g_str_has_prefix(after, "个"))) {
        bool names_a_peg = g_str_has_prefix(after, "号柱") || g_str_has_prefix(after, "个柱");
        return truth_from(!names_a_peg);
    }
    if (ends_with_any(before, ANY_OF("disk", "disc", "plate", "ring", "盘", "盘子")))
        return YES;

    Words next = {after, after + strnlen(after, strlen("ring"))};
    bool is_count = has_any(next, ANY_OF("dis", "ring", "plat", "个", "片"));
    if (is_count || is_ordinal ||
        ends_with_any(before, ANY_OF("step", "level", "depth", "size", "width", "度")))
        return NO;
    return MAYBE;
}

static int disk_numbered(int64_t number)
{
    if (number == 0)
        return DISK_ZERO;
    return (int)CLAMP(number, -INT16_MAX, INT16_MAX);
}

int disk_named(const OutputLine *line, int64_t size, bool *has_odd_number)
{
    int bare_disk = HANOI_TOP_DISK;
    int sizes_seen = 0;
    const char *at = line->text;
    while (*at != '\0') {
        bool is_size = *at == SIZE_PLACEHOLDER;
        if (!is_size && !g_ascii_isdigit(*at)) {
            at++;
            continue;
        }

        char *end = (char *)at + 1;
        int64_t number = 0;
        if (is_size) {
            number = line->sizes[sizes_seen];
            sizes_seen++;
        } else {
            number = g_ascii_strtoll(at, &end, 10);
        }

        Truth is_disk = names_a_disk(line, (Words){at, end});
        if (is_disk == YES)
            return disk_numbered(number);
        if (is_disk == MAYBE && is_size && number == size)
            bare_disk = disk_numbered(number);
        if (is_disk == MAYBE && (is_size || number == 1) && number != size)
            *has_odd_number = true;
        at = end;
    }
    return bare_disk;
}

bool tells_only_the_target(const OutputLine *line)
{
    Words before = words_before(line, 0);
    const char *number = NULL;
    for (const char *at = before.start; at < before.end; at++)
        if (g_ascii_isdigit(*at) || *at == SIZE_PLACEHOLDER || *at == OTHER_PLACEHOLDER)
            number = at;
    if (number == NULL || names_a_disk(line, (Words){number, number + 1}) != YES)
        return false;

    return has_arrow((Words){number, before.end}) &&
           !has_any(whole_line(line), ANY_OF("from", "从", "由"));
}

/* ---- Telling one kind of line from another ---- */

/* Any byte that is not ASCII is taken for part of a letter. */
static bool is_letter(char byte)
{
    return g_ascii_isalpha(byte) || (unsigned char)byte > INT8_MAX;
}

Wording wording_of(const OutputLine *line, int first, int second)
{
    enum { HASH_FACTOR = 31 };
    Wording wording = {0};
    for (const char *at = line->text; *at != '\0'; at++)
        if (is_letter(*at))
            wording.hash = wording.hash * HASH_FACTOR + (unsigned char)(*at | LOWER_CASE_BIT);

    bool gives_source_first =
        has_source_word(words_before(line, first)) || leads_on(words_before(line, second));
    wording.lacks_direction = !gives_source_first && !gives_target_first(line, first, second);

    Words all = whole_line(line);
    const char *const *plurals =
        ANY_OF(SIZE " disks", SIZE " discs", SIZE "个盘", SIZE " 个盘", "n=" SIZE);
    wording.tells_of_tower = has_any(all, plurals) && !has_any(all, ANY_OF("第" SIZE, "第 " SIZE));
    return wording;
}
