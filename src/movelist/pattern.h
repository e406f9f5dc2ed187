/* How one list writes a move. */
#ifndef MOVELIST_PATTERN_H
#define MOVELIST_PATTERN_H

#include "base/voice.h"
#include "movelist/tokens.h"
#include "trace/puzzle.h"

/* PART_NAME is the rest of a peg's name. */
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

/* A move as it was written. Its pegs count in the pattern's order. */
typedef struct {
    uint64_t line;
    int64_t step;
    int16_t disk; /* this and step may be NO_NUMBER, */
    int8_t from;  /* and so may this, in a list that gives only the disk and where it goes */
    int8_t to;
    bool follows_gap; /* a heading or a blank line came before it */
} Written;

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
bool record_names_a_peg(const Pattern *pattern, const Record *record);

/* From a --template. It has no pegs yet. */
bool pattern_parse(const char *template, Pattern *pattern, HanoiError *error);

/* "Move disk {disk} from {from} to {to}". */
const char *pattern_text(Voice *voice, const Pattern *pattern);

#endif
