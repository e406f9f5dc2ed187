/* From libFuzzer's bytes to an Input. */
#include "harness.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "files/decode.h"
#include "files/embedded.h"
#include "messages/error.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The linker's --wrap puts the first of these in front of the second. */
char *decode_own_file(const char *path, const char *encoding, const char **taken,
                      HanoiError *error) __asm__("__wrap_decode_file");
char *decode_any_file(const char *path, const char *encoding, const char **taken,
                      HanoiError *error) __asm__("__real_decode_file");

/* A mutated lesson may name any path for its program, so we read only within our folder. */
char *decode_own_file(const char *path, const char *encoding, const char **taken, HanoiError *error)
{
    if (!g_path_is_absolute(path) && strstr(path, "..") == NULL)
        return decode_any_file(path, encoding, taken, error);
    return decode_any_file("missing", encoding, taken, error);
}

/* Makes the scratch folder the working one, and puts the course's programs in it. */
static void enter_folder(void)
{
    const char *folder = getenv("HANOI_FUZZ_FOLDER");
    g_assert(folder != NULL && g_path_is_absolute(folder));

    g_autofree char *programs = g_build_filename(folder, "programs", NULL);
    g_mkdir_with_parents(programs, 0777);
    int result = g_chdir(folder);
    g_assert(result == 0);

    for (const Embedded *file = embedded_files; file->path != NULL; file++)
        if (g_str_has_prefix(file->path, "lessons/programs/"))
            g_file_set_contents(file->path + strlen("lessons/"), file->text, -1, NULL);
}

const char *input_option(const Input *input, const char *name)
{
    return g_hash_table_lookup(input->options, name);
}

FILE *input_open(const Input *input)
{
    return fmemopen((void *)input->text, input->length, "rb");
}

const char *input_save(const Input *input)
{
    static bool has_entered;
    if (!has_entered)
        enter_folder();
    has_entered = true;

    FILE *file = fopen("input", "wb");
    g_assert(file != NULL);
    fwrite(input->text, 1, input->length, file);
    fclose(file);
    return "input";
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
    const char *line = input->text;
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

    input->text = end + 1;
    input->length -= (size_t)(input->text - line);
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
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);

    TextOptions text_options = text_options_for(size);
    g_autoptr(GHashTable) options = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(TextPool) pool = pool_new(text_options);
    g_autofree Sink *sink = sink_new(NULL);
    Input input = {.text = (const char *)data,
                   .length = size,
                   .options = options,
                   .pool = pool,
                   .sink = sink,
                   .error.language = text_options.language};

    read_options(&input);
    if (input.length > 0)
        fuzz(&input);
    return 0;
}
