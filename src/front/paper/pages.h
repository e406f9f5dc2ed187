/* Upright pages, filled from the top with columns. Each page is a scene. */
#ifndef FRONT_PAPER_PAGES_H
#define FRONT_PAPER_PAGES_H

#include "front/paper/column.h"
#include "view/scene/page.h"

typedef struct {
    TextMeasure *measure;
    Size size;
    Rect body;         /* the part of each page that is within the margins */
    GPtrArray *scenes; /* there is always at least one */
    double y;          /* how far down the last is filled */
} Pages;

Pages *pages_new(TextMeasure *measure, Paper paper);
void pages_free(Pages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pages, pages_free)

/* Starts a new page if this one has less than that left, and says whether it did. */
bool pages_make_room(Pages *pages, double height);

/* Copies a column onto the pages. It is broken only if no page could hold it whole. */
void pages_add(Pages *pages, const Column *column);

/* Space that is not carried over to a new page. */
void pages_skip(Pages *pages, double height);

#endif
