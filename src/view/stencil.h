/*
 * Text with holes for move numbers. Nearly all the text of a run is a repeat of earlier text but
 * for those numbers, so we build it once and stamp it out.
 */
#ifndef VIEW_STENCIL_H
#define VIEW_STENCIL_H

#include <glib.h>

#include "base/sink.h"

/* In the text given to stencil_add_line, this stands for the number. No peg's name holds it. */
#define STENCIL_HOLE "\001"

typedef struct {
    GString *text;
    GArray *holes;
} Stencil;

/* A number kept as digits, since adding one to those is far cheaper than dividing by ten. */
typedef struct {
    char digits[HANOI_COUNT_TEXT_SIZE];
    size_t first; /* zeros stand before it */
} Odometer;

void odometer_set(Odometer *odometer, Count number);

Stencil *stencil_new(void);

/* Takes a void pointer, and NULL, so as to serve as a GDestroyNotify. */
void stencil_free(void *stencil);

/* Adds a line and its line break. Each line that has holes takes the next number. */
void stencil_add_line(Stencil *stencil, const char *line);
void stencil_append(Stencil *stencil, const Stencil *more);

size_t stencil_bytes(const Stencil *stencil);

/* The odometer holds the last number used, before and after. */
void stencil_stamp(const Stencil *stencil, Odometer *odometer, Sink *sink);

#endif
