#include "front/cli/stream.h"

#include <fcntl.h>

#include "front/cli/progress.h"
#include "hanoi/explain/amounts.h"

typedef struct {
    double bytes, lines;
} Sample;

static bool take_sample(void *context, const char *bytes, size_t length)
{
    Sample *sample = context;
    sample->bytes += (double)length;
    for (size_t i = 0; i < length; i++)
        sample->lines += bytes[i] == '\n';
    return sample->bytes < (double)SINK_CAPACITY;
}

/* Writes the first few lines to nowhere, and takes them to be typical. */
static double estimate_bytes(const Cli *cli, Stream stream, TextOptions text_options)
{
    Sample sample = {0};
    g_autofree Sink *sink = sink_new(NULL);
    sink->watcher = take_sample;
    sink->context = &sample;
    stream.write(cli, stream.job, text_options, sink);
    sink_flush(sink);
    return (double)stream.lines * sample.bytes / MAX(sample.lines, 1);
}

static bool check_size(Cli *cli, Stream stream, double bytes, Destination destination)
{
    if (cli_value(cli, OPT_ALL) != NULL)
        return true;
    if (destination == TO_TERMINAL && stream.lines > MAX_TERMINAL_LINES)
        return REFUSE(cli, MSG_TOO_LONG_FOR_TERMINAL, COUNT("lines", stream.lines),
                      NUMBER("limit", MAX_TERMINAL_LINES), TEXT("options", stream.narrowers));
    if (destination == TO_FILE && bytes > (double)MAX_FILE_BYTES)
        return REFUSE(cli, MSG_TOO_LARGE_FOR_FILE, COUNT("lines", stream.lines),
                      TEXT("size", phrase_bytes(cli->pool, bytes)),
                      TEXT("limit", phrase_bytes(cli->pool, MAX_FILE_BYTES)),
                      TEXT("options", stream.narrowers));
    return true;
}

typedef struct {
    Progress progress;
    double written, total;
    double quiet_bytes;
} Meter;

static bool show_progress(void *context, const char *bytes, size_t length)
{
    (void)bytes;
    Meter *meter = context;
    meter->written += (double)length;
    if (meter->written > meter->quiet_bytes)
        progress_update(&meter->progress, meter->written, meter->total);
    return true;
}

/* With the usual 64 KiB, writer and reader spend their time waking each other. */
static void widen_pipe(const Output *output)
{
#ifdef F_SETPIPE_SZ
    if (output->destination == TO_PIPE)
        fcntl(fileno(output->sink->file), F_SETPIPE_SZ, 1 << 20);
#else
    (void)output;
#endif
}

bool stream_write(Cli *cli, Stream stream)
{
    /* A pager takes its time over little text, and our line would spoil its screen. */
    enum { MORE_THAN_A_PAGER_TAKES = 1 << 25 };
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    TextOptions text_options = cli_text_options(cli, output);
    Meter meter = {.progress = progress_start(cli->pool),
                   .quiet_bytes = output->destination == TO_PIPE ? MORE_THAN_A_PAGER_TAKES : 0};
    if (stream.lines > MAX_TERMINAL_LINES) {
        meter.total = estimate_bytes(cli, stream, text_options);
        if (!check_size(cli, stream, meter.total, output->destination))
            return false;
        widen_pipe(output);
        output->sink->watcher = output->destination != TO_TERMINAL ? show_progress : NULL;
        output->sink->context = &meter;
    }
    if (stream.lines == 0)
        cli_note(SAY(cli->pool, MSG_RANGE_EMPTY));
    stream.write(cli, stream.job, text_options, output->sink);
    bool is_written = output_close(output, &cli->error);
    progress_end(&meter.progress);
    return is_written;
}
