/* The slow paths of a sink: emptying its buffer, and writes that do not fit in it. */
#include "base/sink.h"

#include <errno.h>

Sink *sink_new(FILE *file)
{
    Sink *sink = g_new0(Sink, 1);
    sink->file = file;
    return sink;
}

static bool append_to_text(void *text, const char *bytes, size_t length)
{
    g_string_append_len(text, bytes, (gssize)length);
    return true;
}

Sink *sink_new_gathering(GString *text)
{
    Sink *sink = sink_new(NULL);
    sink->watcher = append_to_text;
    sink->context = text;
    return sink;
}

/* Returns 0, or an errno value. */
static int write_to_file(FILE *file, const char *bytes, size_t length)
{
    errno = 0;
    size_t written = fwrite(bytes, 1, length, file);
    if (written == length && fflush(file) == 0)
        return 0;
    return errno != 0 ? errno : EIO;
}

static void deliver(Sink *sink, const char *bytes, size_t length)
{
    if (sink->failure != 0 || length == 0)
        return;

    if (sink->file != NULL)
        sink->failure = write_to_file(sink->file, bytes, length);
    if (sink->failure != 0 || sink->watcher == NULL)
        return;

    bool wants_more = sink->watcher(sink->context, bytes, length);
    if (!wants_more)
        sink->failure = ECANCELED;
}

bool sink_flush(Sink *sink)
{
    deliver(sink, sink->buffer, sink->used);
    sink->used = 0;
    return sink->failure == 0;
}

void sink_write_past_buffer(Sink *sink, const char *bytes, size_t length)
{
    sink_flush(sink);
    if (length > SINK_CAPACITY / 2) {
        deliver(sink, bytes, length); /* large enough not to be worth copying */
        return;
    }

    memcpy(sink->buffer, bytes, length);
    sink->used = length;
}

void sink_line(Sink *sink, const char *text)
{
    sink_text(sink, text);
    sink_text(sink, "\n");
}

void sink_count(Sink *sink, Count count)
{
    char digits[HANOI_COUNT_TEXT_SIZE];
    size_t length = count_format(count, digits);
    sink_write(sink, digits, length);
}
