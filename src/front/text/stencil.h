/*
 * Text with holes in it. Nearly all the text of a run is a repeat of earlier text but for its move
 * numbers and its margin, so we build it once and stamp it out.
 */
#ifndef FRONT_TEXT_STENCIL_H
#define FRONT_TEXT_STENCIL_H

#include "base/sink.h"

/* In the text given to stencil_add_line, this stands for the number. No peg's name holds it. */
#define STENCIL_NUMBER "\001"

/* A piece up to this long is copied as exactly this many bytes, so there must be as many to read
 * wherever a piece starts. */
enum { SHORT_PIECE = 64 };

typedef struct {
    GString *text;
    GArray *holes;
} Stencil;

/* A number kept as digits, since adding one to those is far cheaper than dividing by ten. */
typedef struct {
    char digits[HANOI_COUNT_TEXT_SIZE + SHORT_PIECE];
    size_t first; /* zeros stand before it */
} Odometer;

void odometer_set(Odometer *odometer, Count number);

Stencil *stencil_new(void);

/* Takes a void pointer, and NULL, so as to serve as a GDestroyNotify. */
void stencil_free(void *data);

/* Adds a hole for the margin, and then more margin that is always the same. */
void stencil_add_margin(Stencil *stencil, const char *more);

/* Adds a line and its line break. Each line that has numbers takes the next one. */
void stencil_add_line(Stencil *stencil, const char *line);

void stencil_append(Stencil *stencil, const Stencil *more);

/* The memory that it takes. */
size_t stencil_bytes(const Stencil *stencil);

/* The odometer holds the last number used, before and after. The margin may be NULL if the stencil
 * has no hole for it, and must otherwise have been made with room for a SHORT_PIECE. */
void stencil_stamp(const Stencil *stencil, Odometer *odometer, const GString *margin, Sink *sink);

#endif
