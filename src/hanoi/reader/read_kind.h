/* What a value that a program reads is for, going by its variable and its prompt. */
#ifndef HANOI_READER_READ_KIND_H
#define HANOI_READER_READ_KIND_H

#include <stdbool.h>

typedef enum {
    READS_SIZE,
    READS_FROM,
    READS_TO,
    READS_SPARE,
    READS_PEG,   /* whose role nothing tells */
    READS_AGAIN, /* whether to go on */
    READS_OTHER, /* a menu's choice, a number of test cases, a name */
} ReadKind;

typedef struct {
    const char *variable, *prompt; /* either may be NULL */
    bool is_number;
    bool shares_line; /* with the value before */
    bool has_size;    /* an earlier value was the number of disks */
} ReadClues;

ReadKind guess_read_kind(ReadClues clues);

/* Whether a regular expression matches the text, in either case. The text may be NULL. */
bool text_mentions(const char *text, const char *pattern);

#endif
