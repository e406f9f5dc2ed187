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
    if (has_any(between, ANY_OF("<-", "←")))
        return !has_word(between, ">");

    const char *const *source = ANY_OF("from", "从", "source", "src");
    return has_any(between, source) && !has_arrow(between) &&
           !has_any(words_before(line, first), source);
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

    bool is_count =
        g_ascii_strncasecmp(after, "dis", strlen("dis")) == 0 || g_str_has_prefix(after, "个");
    if (is_count || is_ordinal || ends_with_any(before, ANY_OF("step", "level", "depth")))
        return NO;
    return MAYBE;
}

static int disk_numbered(int64_t number)
{
    if (number == 0)
        return DISK_ZERO;
    return (int)CLAMP(number, -INT16_MAX, INT16_MAX);
}

int disk_named(const OutputLine *line, int64_t size)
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

static bool has_letters(Words words)
{
    for (const char *at = words.start; at < words.end; at++)
        if (is_letter(*at))
            return true;
    return false;
}

Wording wording_of(const OutputLine *line, int second_mention)
{
    enum { HASH_FACTOR = 31 };
    Wording wording = {0};
    for (const char *at = line->text; *at != '\0'; at++)
        if (is_letter(*at))
            wording.hash = wording.hash * HASH_FACTOR + (unsigned char)(*at | LOWER_CASE_BIT);

    Words between = words_before(line, second_mention);
    wording.lacks_direction = has_letters(between) && !has_arrow(between) &&
                              !has_any(between, ANY_OF("onto", "from", "至"));

    Words all = whole_line(line);
    const char *const *plurals =
        ANY_OF(SIZE " disks", SIZE " discs", SIZE "个盘", SIZE " 个盘", "n=" SIZE);
    wording.tells_of_tower = has_any(all, plurals) && !has_any(all, ANY_OF("第" SIZE, "第 " SIZE));
    return wording;
}
