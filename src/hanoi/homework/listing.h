/* Finds the code in a report, among its prose and its pasted output. */
#ifndef HANOI_HOMEWORK_LISTING_H
#define HANOI_HOMEWORK_LISTING_H

#include <glib.h>

#include "hanoi/reader/reader.h"

/* In both texts every other line of the report is left empty, so lines keep their numbers. */
typedef struct {
    Dialect language;
    char *all;   /* every piece of code */
    char *whole; /* the longest piece that is a program by itself, if there are others; or NULL */
    int pieces;
    bool has_prose;        /* so this is not all of the text */
    bool had_curly_quotes; /* in its code, where they are now straight */
} Listing;

/* NULL if the text holds no program. A line or two that are quoted in passing are none. */
Listing *listing_find(const char *text);
void listing_free(Listing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listing, listing_free)

#endif
