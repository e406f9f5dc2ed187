/* What a program reads when it runs, going by its text. It need not be one that we can follow. */
#ifndef HANOI_READER_READS_H
#define HANOI_READER_READS_H

#include <glib.h>
#include <stdbool.h>

#include "hanoi/reader/read_kind.h"
#include "lang/syntax/dialect.h"

typedef struct {
    ReadKind kind;
    bool is_number;
    bool shares_line; /* with the value before */
    char lead[16];    /* what has to be typed before it, such as a comma or "n="; or empty */
} Read;

typedef struct {
    GArray *values;       /* of Read, in the order in which they seem to be read */
    bool has_pause;       /* it waits for Enter, and drops what was typed */
    bool is_in_loop;      /* some value is read again and again */
    bool takes_argument;  /* it looks at its command line */
    char size_option[40]; /* such as "--disks=", if the size is no plain argument there */
} Reads;

Reads reads_none(void);

/* Adds those of one file. */
void reads_add(Reads *reads, const char *text, Dialect language);
void reads_clear(Reads *reads);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reads, reads_clear)

#endif
