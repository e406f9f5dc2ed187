/* Names the encoding of a file's bytes. uchardet does that, except where it has too little to go
 * on: it calls "第一课" in GBK Arabic, and "Hanoï" in Windows-1252 Baltic. */
#include <string.h>
#include <uchardet.h>

#include "files/decode.h"

enum {
    FIRST_HIGH_BYTE = 0x80,
    FIRST_SMALL_ACCENTED = 0xDF, /* in Windows-1252, ß, which à to ÿ follow */
    ENOUGH_ACCENTS = 7,          /* different ones; with fewer, French may pass for Czech */
    REREADINGS = 8,
    LONGEST_CHARACTER = 4, /* in bytes of UTF-8 */
};

/* NULL if the bytes are not Unicode. uchardet knows UTF-16 only by its BOM, and not which end comes
 * first. Without a BOM, the first character is ASCII, and so has a zero byte. */
static const char *name_unicode(const GString *bytes)
{
    const char *start = bytes->str;
    bool zero_is_first = bytes->len > 1 && start[0] == '\0' && start[1] != '\0';
    bool zero_is_second = bytes->len > 1 && start[0] != '\0' && start[1] == '\0';
    if (g_str_has_prefix(start, "\xFF\xFE") || zero_is_second)
        return "UTF-16LE";
    if (g_str_has_prefix(start, "\xFE\xFF") || zero_is_first)
        return "UTF-16BE";

    const char *end = NULL;
    if (g_str_has_prefix(start, "\uFEFF") || g_utf8_validate(start, -1, &end))
        return "UTF-8";

    /* A block from the start of a long file may end within a character. */
    if (bytes->len > BUFSIZ && strlen(end) < LONGEST_CHARACTER)
        return "UTF-8";
    return NULL;
}

/* Empty if uchardet has no idea. */
static const char *ask_uchardet(const GString *bytes, int readings)
{
    uchardet_t detector = uchardet_new();
    for (int i = 0; i < readings; i++)
        uchardet_handle_data(detector, bytes->str, bytes->len);
    uchardet_data_end(detector);
    const char *name = g_intern_string(uchardet_get_charset(detector));
    uchardet_delete(detector);

    /* Windows' form of it. In the strict one, a program's backslashes would become yen signs. */
    if (strcmp(name, "SHIFT_JIS") == 0)
        return "CP932";
    return name;
}

static bool is_east_asian(const char *name)
{
    static const char *const names[] = {"GB18030", "BIG5", "CP932", "EUC-JP", "UHC", NULL};
    return g_strv_contains(names, name);
}

/* A Chinese character is two high bytes, while an accent or a curly quote is mostly one among
 * ASCII. The exception is two small letters within a word, as in "Größe" and "ação". */
static bool has_mostly_accents(const GString *bytes)
{
    const unsigned char *at = (const unsigned char *)bytes->str;
    size_t accents = 0;
    size_t others = 0;
    for (size_t i = 0; i < bytes->len; i++) {
        size_t start = i;
        while (at[i] >= FIRST_HIGH_BYTE)
            i++;

        size_t run = i - start;
        bool is_in_word = g_ascii_isalpha(at[i]) || (start > 0 && g_ascii_isalpha(at[start - 1]));
        bool is_small_pair =
            run == 2 && at[start] >= FIRST_SMALL_ACCENTED && at[start + 1] >= FIRST_SMALL_ACCENTED;
        if (run == 1 || (is_small_pair && is_in_word))
            accents += run;
        else
            others += run;
    }
    return accents >= others;
}

static int count_different_high_bytes(const GString *bytes)
{
    int count = 0;
    for (int byte = FIRST_HIGH_BYTE; byte <= UCHAR_MAX; byte++)
        if (memchr(bytes->str, byte, bytes->len) != NULL)
            count++;
    return count;
}

static bool can_be(const GString *bytes, const char *name)
{
    if (*name == '\0')
        return false;

    gsize used = 0; /* asking for this lets the bytes end within a character */
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", name, &used, NULL, NULL);
    return text != NULL;
}

const char *decode_guess(const GString *bytes)
{
    const char *name = name_unicode(bytes);
    if (name != NULL)
        return name;

    name = ask_uchardet(bytes, 1);
    if (is_east_asian(name))
        return name;

    /* Windows-1252 has all of ISO-8859-1, and curly quotes too. */
    bool is_western = strcmp(name, "ISO-8859-1") == 0;
    if (has_mostly_accents(bytes)) {
        bool is_sure = count_different_high_bytes(bytes) >= ENOUGH_ACCENTS && can_be(bytes, name);
        if (is_sure && !is_western)
            return name;
        return "WINDOWS-1252";
    }

    /* A few everyday Chinese characters, or else French with spaces inside its quotes. */
    if (can_be(bytes, "GB2312"))
        return "GB18030";
    if (is_western)
        return "WINDOWS-1252";

    /* uchardet wants five common characters to name Big5 or Shift-JIS, but counts repeats. */
    const char *second = ask_uchardet(bytes, REREADINGS);
    bool is_big5_or_jis = strcmp(second, "BIG5") == 0 || strcmp(second, "CP932") == 0;
    if (is_big5_or_jis && can_be(bytes, second))
        return second;

    if (can_be(bytes, "GB18030"))
        return "GB18030";
    if (can_be(bytes, name))
        return name;
    return "WINDOWS-1252";
}
