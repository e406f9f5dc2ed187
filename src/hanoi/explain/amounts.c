/* Rounds an amount to three digits, in the largest unit that fits it. */
#include "hanoi/explain/amounts.h"

#include <math.h>

typedef struct {
    double size;
    Message message;
} Scale;

/* The largest scale that is no more than amount. Scales go up, and end with a size of 0. */
static const Scale *scale_for(const Scale *scales, double amount)
{
    while (scales[1].size != 0 && scales[1].size <= amount)
        scales++;
    return scales;
}

static const char *three_digits(TextPool *pool, double amount)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    bool is_whole = amount >= 100 && amount < 1e7;
    g_ascii_formatd(text, sizeof text, is_whole ? "%.0f" : "%.3g", amount);
    return pool_printf(pool, "%s", text);
}

/* English names powers of a thousand, Chinese powers of ten thousand. */
const char *phrase_amount(TextPool *pool, double amount)
{
    static const Scale english[] = {
        {1, MSG_NONE},           {1e6, MSG_LARGE_FIRST}, {1e9, MSG_LARGE_SECOND},
        {1e12, MSG_LARGE_THIRD}, {0, MSG_NONE},
    };
    static const Scale chinese[] = {
        {1, MSG_NONE},           {1e4, MSG_LARGE_FIRST}, {1e8, MSG_LARGE_SECOND},
        {1e12, MSG_LARGE_THIRD}, {0, MSG_NONE},
    };
    const double too_large_for_a_word = 1e15;

    const Scale *scales = pool->text_options.language == HANOI_CHINESE ? chinese : english;
    const Scale *scale = scale_for(scales, amount);
    if (scale->message == MSG_NONE || amount >= too_large_for_a_word)
        return three_digits(pool, amount);
    return SAY(pool, scale->message, TEXT("number", three_digits(pool, amount / scale->size)));
}

const char *phrase_duration(TextPool *pool, double seconds)
{
    static const Scale scales[] = {
        {1e-9, MSG_NANOSECONDS}, {1e-6, MSG_MICROSECONDS},    {1e-3, MSG_MILLISECONDS},
        {1, MSG_SECONDS},        {60, MSG_MINUTES},           {3600, MSG_HOURS},
        {86400, MSG_DAYS},       {365.25 * 86400, MSG_YEARS}, {0, MSG_NONE},
    };

    const Scale *scale = scale_for(scales, seconds);
    return SAY(pool, scale->message, TEXT("number", phrase_amount(pool, seconds / scale->size)));
}

const char *phrase_bytes(TextPool *pool, double bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    enum { BITS_PER_UNIT = 10 }; /* each unit is 1024 of the one before */

    int unit = (int)CLAMP(log2(bytes + 1) / BITS_PER_UNIT, 0, G_N_ELEMENTS(units) - 1);
    double amount = ldexp(bytes, -BITS_PER_UNIT * unit);
    return pool_printf(pool, "%s %s", three_digits(pool, amount), units[unit]);
}
