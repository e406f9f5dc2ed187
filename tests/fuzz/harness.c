/* From libFuzzer's bytes to an Input. */
#include "harness.h"

#include <stdlib.h>
#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

const char *input_option(const Input *input, const char *name)
{
    return g_hash_table_lookup(input->options, name);
}

guint input_number(const Input *input, const char *name, guint limit)
{
    const char *value = input_option(input, name);
    if (value == NULL)
        return 0;
    return (guint)(strtoul(value, NULL, 10) % limit);
}

bool input_mend_bytes(Input *input)
{
    enum { FOR_RAW_BYTES = 13 };
    if (input_one_in(input, FOR_RAW_BYTES))
        return false;

    input->bytes = input->text;
    input->length = strlen(input->text);
    return true;
}

FILE *input_open(const Input *input)
{
    return fmemopen((void *)input->bytes, input->length, "rb");
}

Trace *input_record(Input *input, const RunOptions *options, Run *run)
{
    if (!run_resolve_any_size(options, run, &input->error))
        return NULL;
    return run_record(run, &input->error);
}

/* Takes a line of the form --name=value off the text. False if it does not start with one. */
static bool take_option(Input *input)
{
    const size_t dashes = strlen("--");
    const char *line = input->bytes;
    if (input->length <= dashes || memcmp(line, "--", dashes) != 0)
        return false;

    const char *end = memchr(line, '\n', input->length);
    if (end == NULL)
        return false;
    const char *equals = memchr(line, '=', (size_t)(end - line));
    if (equals == NULL)
        return false;

    const char *name = line + dashes;
    const char *value = equals + 1;
    g_hash_table_insert(input->options, g_strndup(name, (size_t)(equals - name)),
                        g_strndup(value, (size_t)(end - value)));

    input->bytes = end + 1;
    input->length -= (size_t)(input->bytes - line);
    return true;
}

static void read_options(Input *input)
{
    bool has_more = true;
    while (has_more)
        has_more = take_option(input);

    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (option != RUN_CODE)
            input->run.value[option] = input_option(input, run_option_name(option));
}

static TextOptions text_options_for(size_t size)
{
    enum { CHINESE_BIT = 1, ASCII_BIT = 2, COLOUR_BIT = 4 };
    return (TextOptions){.language = (size & CHINESE_BIT) != 0 ? HANOI_CHINESE : HANOI_ENGLISH,
                         .ascii = (size & ASCII_BIT) != 0,
                         .colour = (size & COLOUR_BIT) != 0};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Sink nowhere;
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);

    TextOptions text_options = text_options_for(size);
    g_autoptr(GHashTable) options = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(TextPool) pool = pool_new(text_options);
    Input input = {.bytes = (const char *)data,
                   .length = size,
                   .hash = (guint)crc32(0, data, (uInt)size),
                   .options = options,
                   .pool = pool,
                   .sink = &nowhere,
                   .error.language = text_options.language};

    if (getenv("FUZZ_DEEP") != NULL)
        input.hash = 0; /* which wins every draw */

    read_options(&input);
    if (input.length == 0)
        return 0;

    g_autofree char *text = g_utf8_make_valid(input.bytes, (gssize)input.length);
    input.text = text;
    fuzz(&input);
    sink_flush(&nowhere);
    return 0;
}
