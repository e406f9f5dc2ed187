/*
 * The code that a built-in solver or example shows: a file for each language in lessons/listings.
 *
 * The same step stands on another line in each language, so lines go by name. A comment at the end
 * of a line gives it one or more marks, and is not shown:
 *
 *     hanoi(n - 1, src, aux, dst)  # @park
 */
#ifndef LISTINGS_LISTING_H
#define LISTINGS_LISTING_H

#include <glib.h>

#include "lang/syntax/dialect.h"
#include "trace/frame.h"

typedef struct MarkedListing MarkedListing;

/* The name is a file's, without its extension. There must be such a file. */
MarkedListing *marked_listing_new(const char *name, Dialect language);
void marked_listing_free(MarkedListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MarkedListing, marked_listing_free)

/* Without the marks. */
const char *listing_text(const MarkedListing *listing);

/* The first call is made from no line of the listing. */
#define FROM_OUTSIDE ""

/* The number of the line that has this mark, which one must have; or 0 for FROM_OUTSIDE. */
int listing_line(const MarkedListing *listing, const char *mark);

/* The function that begins at this mark, with the names that the listing gives to it and to its
 * parameters. It belongs to the listing. */
const Function *listing_function(MarkedListing *listing, const char *mark);

#endif
