#include "base/count.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"

Count count_multiply(Count a, Count b)
{
    return b != 0 && a > COUNT_MAX / b ? COUNT_MAX : a * b;
}

size_t count_format(Count count, char text[HANOI_COUNT_TEXT_SIZE])
{
    char digits[HANOI_COUNT_TEXT_SIZE];
    char *first = digits + sizeof digits;
    for (; count > UINT64_MAX; count /= 10)
        *--first = (char)('0' + count % 10);
    uint64_t rest = (uint64_t)count; /* dividing 64 bits is several times as fast */
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);

    size_t length = (size_t)(digits + sizeof digits - first);
    memcpy(text, first, length);
    text[length] = '\0';
    return length;
}

void count_format_brief(Count count, char text[HANOI_COUNT_TEXT_SIZE])
{
    enum { READABLE = 9999999, SMALL_BITS = 10, LARGEST_FACTOR = 99 };
    count_format(count, text);
    if (count <= READABLE)
        return;

    Count factor = count_add(count, 1 << (SMALL_BITS - 1)) >> SMALL_BITS;
    int offset = (int)(count - (factor << SMALL_BITS));
    int exponent = SMALL_BITS;
    for (; factor % 2 == 0; factor /= 2)
        exponent++;
    if (factor > LARGEST_FACTOR)
        return;

    g_autoptr(GString) brief = g_string_new(NULL);
    if (factor > 1)
        g_string_append_printf(brief, "%d×", (int)factor);
    g_string_append_printf(brief, "2^%d", exponent);
    if (offset != 0)
        g_string_append_printf(brief, "%+d", offset);
    g_strlcpy(text, brief->str, HANOI_COUNT_TEXT_SIZE);
}

static bool starts_thousands(const char *at)
{
    return at[0] == ',' && strspn(at + 1, "0123456789") == 3;
}

static bool skip_symbol(const char **at, const char *symbol)
{
    *at += strspn(*at, " ");
    if (!g_str_has_prefix(*at, symbol))
        return false;
    *at += strlen(symbol);
    return true;
}

/* number = digit { digit | "," digit digit digit } */
static bool parse_number(const char **at, Count *number)
{
    *at += strspn(*at, " ");
    if (!g_ascii_isdigit(**at))
        return false;
    for (*number = 0; g_ascii_isdigit(**at) || starts_thousands(*at); ++*at)
        if (**at != ',')
            *number = count_add(count_multiply(*number, 10), (Count)(**at - '0'));
    return true;
}

/* power = number [ "^" number ] */
static bool parse_power(const char **at, Count *power)
{
    if (!parse_number(at, power))
        return false;
    if (!skip_symbol(at, "^"))
        return true;
    Count base = *power;
    Count exponent = 0;
    if (!parse_number(at, &exponent))
        return false;
    /* After 128 doublings every base has saturated. */
    for (*power = 1, exponent = MIN(exponent, 128); exponent > 0; exponent--)
        *power = count_multiply(*power, base);
    return true;
}

/* product = power { ("*" | "×") power } */
static bool parse_product(const char **at, Count *product)
{
    if (!parse_power(at, product))
        return false;
    while (skip_symbol(at, "*") || skip_symbol(at, "×")) {
        Count factor = 0;
        if (!parse_power(at, &factor))
            return false;
        *product = count_multiply(*product, factor);
    }
    return true;
}

/* sum = product { ("+" | "-") product } */
static bool parse_sum(const char **at, Count *sum)
{
    Count added = 0;
    Count taken = 0;
    for (Count *side = &added; side != NULL;) {
        Count term = 0;
        if (!parse_product(at, &term))
            return false;
        *side = count_add(*side, term);
        if (skip_symbol(at, "+"))
            side = &added;
        else
            side = skip_symbol(at, "-") || skip_symbol(at, "−") ? &taken : NULL;
    }
    *sum = added == COUNT_MAX ? COUNT_MAX : added - taken;
    return added >= taken;
}

bool count_parse(const char *text, Count *count)
{
    g_autofree char *plain = text_fold(text);
    const char *at = plain;
    return parse_sum(&at, count) && *at == '\0';
}

HanoiCount count_to_public(Count count)
{
    return (HanoiCount){.high = (uint64_t)(count >> 64), .low = (uint64_t)count};
}

Count count_from_public(HanoiCount count)
{
    return (Count)count.high << 64 | count.low;
}

char *hanoi_count_text(HanoiCount count, char text[HANOI_COUNT_TEXT_SIZE])
{
    count_format(count_from_public(count), text);
    return text;
}
