/* The memory of one trace, freed all at once. Private to trace/. */
#ifndef TRACE_STORAGE_H
#define TRACE_STORAGE_H

#include <glib.h>

#include "trace/frame.h"

typedef struct TraceStorage Storage;

Storage *storage_new(void);
void storage_free(Storage *storage);

/* Takes over a block from g_malloc, and returns it. */
void *storage_adopt(Storage *storage, void *block);

/* The one stored frame that equals this one. It owns copies of its function and strings. */
const Frame *storage_frame(Storage *storage, const Frame *frame);

int storage_frame_count(const Storage *storage);

#endif
