/* Lines of someone's text, kept short and safe to print, for a report to point at. */
#ifndef HANOI_MOVELIST_QUOTES_H
#define HANOI_MOVELIST_QUOTES_H

#include <stdint.h>

enum { MOST_LINES_NOTED = 8, QUOTE_SIZE = 256 };

typedef struct {
    uint64_t line;
    uint64_t number; /* for a line that states one */
    char text[QUOTE_SIZE];
} Quote;

/* Some lines of a kind: how many, and the first few. */
typedef struct {
    uint64_t count;
    Quote first[MOST_LINES_NOTED];
} Quotes;

/* The line as a report shows it: trimmed, printable, without colour, and at most width cells wide.
 * The caller g_frees it. */
char *quote_line(const char *line, int width);

/* Counts a line. Returns its quote, or NULL if enough have been kept already. */
Quote *quotes_add(Quotes *quotes, const char *text, uint64_t line);

#endif
