/* The whole product as a single HTML file that needs nothing else. */
#ifndef FRONT_WEB_PAGE_H
#define FRONT_WEB_PAGE_H

#include "base/sink.h"
#include "front/web/packing.h"

/* If it fails, it has written nothing. */
bool page_export(const PageOptions *page, Sink *sink, HanoiError *error);

#endif
