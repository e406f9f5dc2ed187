/* How one list writes a move. */
#ifndef HANOI_MOVELIST_PATTERN_H
#define HANOI_MOVELIST_PATTERN_H

#include "hanoi/movelist/tokens.h"
#include "hanoi/puzzle/puzzle.h"
#include "messages/text_pool.h"

/* PART_NAME is the rest of a peg's name, or a column that tells us nothing. */
typedef enum { PART_FIXED, PART_ANY, PART_NAME, PART_FROM, PART_TO, PART_DISK, PART_STEP } PartKind;

typedef struct {
    PartKind kind;
    Token token; /* for any but a fixed part, only whether it is a number counts */
} Part;

typedef struct {
    Cutting cutting;
    Part parts[MAX_RECORD_TOKENS];
    int length;
    Token pegs[HANOI_MAX_PEGS];
    int peg_count;
} Pattern;

enum { NO_NUMBER = -1 };

/* What the lines between two moves say about the number of disks. */
typedef struct {
    DiskSet sizes; /* each size as the disk of that number */
    bool is_too_large;
    bool follows_prompt;
} StatedSizes;

/* A move as it was written. Its pegs count in the pattern's order. A list may have billions, so the
 * fields are small. */
typedef struct {
    uint64_t line;
    DiskSet stated_sizes; /* with the last two fields, the StatedSizes just before it */
    int16_t step;
    int16_t disk; /* this and step may be NO_NUMBER, */
    int8_t from;  /* and so may this, in a list that gives only the disk and where it goes */
    int8_t to;
    bool follows_gap : 1; /* a heading or a blank line came before it */
    bool states_too_large : 1;
    bool follows_prompt : 1;
    bool is_in_second_wording : 1;
    bool is_odd_change : 1; /* between two states, which no single move makes */
} Written;

static inline StatedSizes written_sizes(Written move)
{
    return (StatedSizes){move.stated_sizes, move.states_too_large, move.follows_prompt};
}

/* No disk is this large, and of a step we ask only whether the numbering starts again. */
static inline int16_t written_number(uint64_t number)
{
    return (int16_t)MIN(number, INT16_MAX);
}

/* Whether it is 2^n - 1, which even a wrong recursion prints. */
static inline bool is_usual_length(uint64_t moves)
{
    return (moves & (moves + 1)) == 0;
}

typedef enum {
    NOT_A_MOVE,
    IS_MOVE,
    HOLDS_MOVE,      /* with other words before or after it */
    HAS_UNKNOWN_PEG, /* written as a move, but not between the list's pegs */
    LOOKS_LIKE_MOVE,
} Match;

Match pattern_match(const Pattern *pattern, const Record *record, Written *move);

/* Whether it would be a move, whatever its pegs are called. */
bool pattern_fits_wording(const Pattern *pattern, const Record *record);

/* Where a kind of part is; -1 if there is none. */
int pattern_place(const Pattern *pattern, PartKind kind);

int pattern_peg(const Pattern *pattern, const Token *token);

/* How many different pegs it names. */
int record_count_pegs(const Pattern *pattern, const Record *record);
bool record_names_a_peg(const Pattern *pattern, const Record *record);

bool pattern_says_what_moves(const Pattern *pattern);

/* From a --template. It has no pegs yet. */
bool pattern_parse(const char *template, Pattern *pattern, HanoiError *error);

/* "Move disk {disk} from {from} to {to}". */
const char *pattern_text(TextPool *pool, const Pattern *pattern);

#endif
