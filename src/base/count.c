/* Arithmetic on counts, and writing and reading them. */
#include "base/count.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"

enum { COUNT_BITS = 128, HALF_BITS = 64 };

Count count_multiply(Count a, Count b)
{
    if (b != 0 && a > COUNT_MAX / b)
        return COUNT_MAX;
    return a * b;
}

/* ---- Writing ---- */

size_t count_format(Count count, char text[HANOI_COUNT_TEXT_SIZE])
{
    /* The digits come out last first, so they fill the array from its end. */
    char digits[HANOI_COUNT_TEXT_SIZE];
    size_t first = sizeof digits;
    while (count > UINT64_MAX) {
        first--;
        digits[first] = (char)('0' + count % 10);
        count /= 10;
    }

    uint64_t rest = (uint64_t)count; /* dividing 64 bits is several times as fast */
    do {
        first--;
        digits[first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);

    size_t length = sizeof digits - first;
    memcpy(text, digits + first, length);
    text[length] = '\0';
    return length;
}

void count_format_brief(Count count, char text[HANOI_COUNT_TEXT_SIZE])
{
    enum { LARGEST_READABLE = 9999999, OFFSET_BITS = 10, LARGEST_FACTOR = 99 };
    count_format(count, text);
    if (count <= LARGEST_READABLE)
        return;

    /* count = factor × 2^exponent + offset. Rounding to the nearest keeps the offset small. */
    Count factor = count_add(count, 1 << (OFFSET_BITS - 1)) >> OFFSET_BITS;
    int offset = (int)(count - (factor << OFFSET_BITS));
    int exponent = OFFSET_BITS;
    while (factor % 2 == 0) {
        factor /= 2;
        exponent++;
    }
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

/* ---- Reading, by recursive descent. Each function moves *at past what it has read. ---- */

static void skip_spaces(const char **at)
{
    *at += strspn(*at, " ");
}

static bool skip_symbol(const char **at, const char *symbol)
{
    skip_spaces(at);
    if (!g_str_has_prefix(*at, symbol))
        return false;

    *at += strlen(symbol);
    return true;
}

static bool is_thousands_comma(const char *at)
{
    return at[0] == ',' && strspn(at + 1, "0123456789") == 3;
}

/* number = digit { digit | "," digit digit digit } */
static bool parse_number(const char **at, Count *number)
{
    skip_spaces(at);
    if (!g_ascii_isdigit(**at))
        return false;

    *number = 0;
    while (g_ascii_isdigit(**at)) {
        Count digit = (Count)(**at - '0');
        *number = count_add(count_multiply(*number, 10), digit);

        *at += 1;
        if (is_thousands_comma(*at))
            *at += 1;
    }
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

    /* By then any base that grows at all has reached COUNT_MAX. */
    int times = (int)MIN(exponent, COUNT_BITS);
    *power = 1;
    for (int i = 0; i < times; i++)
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
    /* A count has no sign, so the two kinds of term are totalled apart. */
    Count added = 0;
    Count subtracted = 0;
    Count *total = &added;
    for (;;) {
        Count term = 0;
        if (!parse_product(at, &term))
            return false;
        *total = count_add(*total, term);

        if (skip_symbol(at, "+"))
            total = &added;
        else if (skip_symbol(at, "-") || skip_symbol(at, "−"))
            total = &subtracted;
        else
            break;
    }

    *sum = added == COUNT_MAX ? COUNT_MAX : added - subtracted;
    return added >= subtracted;
}

bool count_parse(const char *text, Count *count)
{
    g_autofree char *plain = text_fold(text);
    const char *at = plain;
    if (!parse_sum(&at, count))
        return false;
    return *at == '\0';
}

/* ---- The two halves that hanoi.h offers, since standard C has no 128 bits ---- */

HanoiCount count_to_public(Count count)
{
    return (HanoiCount){.high = (uint64_t)(count >> HALF_BITS), .low = (uint64_t)count};
}

Count count_from_public(HanoiCount count)
{
    return ((Count)count.high << HALF_BITS) | count.low;
}

char *hanoi_count_text(HanoiCount count, char text[HANOI_COUNT_TEXT_SIZE])
{
    count_format(count_from_public(count), text);
    return text;
}
