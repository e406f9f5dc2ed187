/* Estimates the size of a long text before writing it, and shows how far it has come. */
#include "front/cli/long_text.h"

#include <fcntl.h>

#include "base/limits.h"
#include "front/cli/cli_output.h"
#include "front/cli/progress.h"
#include "hanoi/explain/amounts.h"

/* ---- Its size ---- */

typedef struct {
    double bytes;
    double lines;
} Sample;

static bool add_to_sample(void *context, const char *bytes, size_t length)
{
    Sample *sample = context;
    sample->bytes += (double)length;
    for (size_t i = 0; i < length; i++)
        if (bytes[i] == '\n')
            sample->lines++;

    return sample->bytes < (double)SINK_CAPACITY;
}

/* Writes the first few lines to nowhere, and takes them to be typical. */
static double estimate_bytes(const Cli *cli, const LongText *text, TextOptions text_options)
{
    Sample sample = {0};
    g_autofree Sink *sink = sink_new(NULL);
    sink->watcher = add_to_sample;
    sink->context = &sample;

    text->write(cli, text->context, text_options, sink);
    sink_flush(sink);
    return (double)text->lines * sample.bytes / MAX(sample.lines, 1);
}

static bool check_size(Cli *cli, const LongText *text, double bytes, Destination destination)
{
    if (cli_has(cli, OPT_ALL))
        return true;

    if (destination == TO_TERMINAL && text->lines > MAX_TERMINAL_LINES)
        return REFUSE(cli, MSG_TOO_LONG_FOR_TERMINAL, COUNT("lines", text->lines),
                      NUMBER("limit", MAX_TERMINAL_LINES), TEXT("options", text->options_for_less));
    if (destination == TO_FILE && bytes > (double)MAX_FILE_BYTES)
        return REFUSE(cli, MSG_TOO_LARGE_FOR_FILE, COUNT("lines", text->lines),
                      TEXT("size", phrase_bytes(cli->pool, bytes)),
                      TEXT("limit", phrase_bytes(cli->pool, MAX_FILE_BYTES)),
                      TEXT("options", text->options_for_less));
    return true;
}

/* ---- Writing it ---- */

typedef struct {
    Progress progress;
    double written;
    double total;
    double shown_after; /* no progress is shown until this many bytes are written */
} ByteCounter;

static bool count_bytes(void *context, const char *bytes, size_t length)
{
    (void)bytes;
    ByteCounter *counter = context;
    counter->written += (double)length;
    if (counter->written > counter->shown_after)
        progress_update(&counter->progress, counter->written, counter->total);
    return true;
}

/* With the usual 64 KiB, writer and reader spend their time waking each other. */
static void widen_pipe(FILE *pipe)
{
#ifdef F_SETPIPE_SZ
    enum { PIPE_BYTES = 1 << 20 };
    fcntl(fileno(pipe), F_SETPIPE_SZ, PIPE_BYTES);
#else
    (void)pipe;
#endif
}

static void prepare_for_much(Output *output, ByteCounter *counter)
{
    enum { MORE_THAN_A_PAGER_TAKES = 32 << 20 };
    if (output->destination == TO_TERMINAL)
        return;

    output->sink->watcher = count_bytes;
    output->sink->context = counter;

    if (output->destination == TO_PIPE) {
        widen_pipe(output->sink->file);

        /* A pager takes its time over little text, and our line would spoil its screen. */
        counter->shown_after = MORE_THAN_A_PAGER_TAKES;
    }
}

bool long_text_write(Cli *cli, const LongText *text)
{
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    TextOptions text_options = cli_text_options(cli, output);

    ByteCounter counter = {.progress = progress_start(cli->pool)};
    if (text->lines > MAX_TERMINAL_LINES) {
        counter.total = estimate_bytes(cli, text, text_options);
        if (!check_size(cli, text, counter.total, output->destination))
            return false;
        prepare_for_much(output, &counter);
    }
    if (text->lines == 0)
        cli_note(SAY(cli->pool, MSG_RANGE_EMPTY));

    text->write(cli, text->context, text_options, output->sink);
    bool is_written = output_close(output, &cli->error);
    progress_end(&counter.progress);
    return is_written;
}
