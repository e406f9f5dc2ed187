/* Tidying a line for a report, and keeping the first few lines of a kind. */
#include "hanoi/movelist/quotes.h"

#include <string.h>

#include "base/text.h"

enum { QUOTE_WIDTH = 60 };

static const char ELLIPSIS[] = "...";

char *quote_line(const char *line, int width)
{
    g_autofree char *plain = text_without_colour(line);
    g_strdelimit(plain, "\t", ' ');
    g_strstrip(plain);

    g_autofree char *printable = text_make_printable(plain);
    return text_clip(printable, width, ELLIPSIS);
}

Quote *quotes_add(Quotes *quotes, const char *text, uint64_t line)
{
    quotes->count++;
    if (quotes->count > MOST_LINES_NOTED)
        return NULL;

    g_autofree char *start = g_strndup(text, QUOTE_SIZE - 1);
    g_autofree char *shown = quote_line(start, QUOTE_WIDTH);

    /* Accents take bytes but no width, so even a narrow text may not fit. */
    bool fits = strlen(shown) < QUOTE_SIZE;

    Quote *quote = &quotes->first[quotes->count - 1];
    quote->line = line;
    g_strlcpy(quote->text, fits ? shown : ELLIPSIS, QUOTE_SIZE);
    return quote;
}
