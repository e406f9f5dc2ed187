/* Stand-ins of one character for long peg names. A picture that uses them explains them. */
#ifndef VIEW_SHORT_NAMES_H
#define VIEW_SHORT_NAMES_H

#include "hanoi/puzzle/puzzle.h"
#include "messages/text_pool.h"

enum { ALIAS_SIZE = 8 };

typedef struct {
    const char *of[HANOI_MAX_PEGS];
    char letters[HANOI_MAX_PEGS][ALIAS_SIZE];
} ShortNames;

/* Shortens by what tells the names apart, and never to what reads as another peg. A name of one
 * character stays, as the puzzle's own pointer.
 * Where room is very short, even a Chinese character or a W is too broad. */
void short_names_choose(const Puzzle *puzzle, bool wants_narrow, ShortNames *names);

/* What the stand-ins mean, on one line. Empty if there are none. */
const char *short_names_key(TextPool *pool, const Puzzle *puzzle, const ShortNames *names);

/* A peg's name in at most width cells, cut in the middle. Where the cut would leave two pegs
 * alike, it is the stand-in. The caller g_frees it. */
char *short_name_within(const Puzzle *puzzle, HanoiPeg peg, int width, const char *ellipsis);

#endif
