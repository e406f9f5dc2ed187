/* Buffered output that costs a memcpy a write, and remembers its first failure. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include <glib.h>
#include <string.h>

#include "base/count.h"

enum { SINK_CAPACITY = 1 << 16 };

/* Sees each block as it leaves the sink. Returning false stops the output. */
typedef bool SinkWatcher(void *context, const char *bytes, size_t length);

typedef struct {
    FILE *file; /* NULL if only the watcher wants the bytes */
    SinkWatcher *watcher;
    void *context;
    int failure; /* an errno value. Once it is set, writes are dropped and long loops should end */
    size_t used;
    char buffer[SINK_CAPACITY];
} Sink;

/* The caller g_frees the sink, after sink_flush. */
Sink *sink_new(FILE *file);

/* The same, for one that appends to text. */
Sink *sink_new_gathering(GString *text);

/* False if this or any earlier write failed. */
bool sink_flush(Sink *sink);

void sink_write_past_buffer(Sink *sink, const char *bytes, size_t length);

static inline void sink_write(Sink *sink, const char *bytes, size_t length)
{
    if (length > SINK_CAPACITY - sink->used) {
        sink_write_past_buffer(sink, bytes, length);
        return;
    }
    memcpy(sink->buffer + sink->used, bytes, length);
    sink->used += length;
}

static inline void sink_text(Sink *sink, const char *text)
{
    sink_write(sink, text, strlen(text));
}

void sink_line(Sink *sink, const char *text);
void sink_count(Sink *sink, Count count);

#endif
