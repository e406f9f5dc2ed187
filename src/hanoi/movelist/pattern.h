/* How one list writes a move: a part for each token, and the names of the pegs. */
#ifndef HANOI_MOVELIST_PATTERN_H
#define HANOI_MOVELIST_PATTERN_H

#include "hanoi/movelist/record.h"
#include "hanoi/movelist/written.h"
#include "messages/text_pool.h"

typedef enum {
    PART_FIXED,   /* the same word in every move */
    PART_ANY,     /* any word, or any number */
    PART_IGNORED, /* the rest of a peg's name, or a column that tells us nothing */
    PART_FROM,
    PART_TO,
    PART_DISK,
    PART_STEP,
} PartKind;

typedef struct {
    PartKind kind;
    Token token; /* for any but a fixed part, only whether it is a number counts */
} Part;

typedef struct {
    Syntax syntax;
    Part parts[MAX_RECORD_TOKENS];
    int length;
    Token pegs[HANOI_MAX_PEGS];
    int peg_count;
} Pattern;

static inline bool part_is_peg(const Part *part)
{
    return part->kind == PART_FROM || part->kind == PART_TO;
}

/* The peg that a token names, or HANOI_NO_PEG. */
static inline HanoiPeg pattern_peg(const Pattern *pattern, const Token *token)
{
    for (HanoiPeg peg = 0; peg < pattern->peg_count; peg++)
        if (token_equal(&pattern->pegs[peg], token))
            return peg;
    return HANOI_NO_PEG;
}

static inline bool pattern_has_peg(const Pattern *pattern, const Token *token)
{
    return pattern_peg(pattern, token) != HANOI_NO_PEG;
}

static inline bool pattern_has_numbered_pegs(const Pattern *pattern)
{
    return pattern->peg_count > 0 && pattern->pegs[0].is_number;
}

/* A field is a part that is not fixed. A full pattern stays as it is. */
void pattern_add_part(Pattern *pattern, Part part);
void pattern_add_field(Pattern *pattern, PartKind kind);

/* Where a kind of part is; -1 if there is none. */
int pattern_place(const Pattern *pattern, PartKind kind);
bool pattern_has_part(const Pattern *pattern, PartKind kind);

/* Whether the part just before this place is one of these words, which end with NULL. */
bool pattern_follows_word(const Pattern *pattern, int place, const char *const *words);

/* Whether it has a target, and a source or a disk. */
bool pattern_says_what_moves(const Pattern *pattern);

/* From a --template. It has no pegs yet. */
bool pattern_parse(const char *template, Pattern *pattern, HanoiError *error);

/* "Move disk {disk} from {from} to {to}". */
const char *pattern_text(TextPool *pool, const Pattern *pattern);

#endif
