#include "hanoi/check/text_file.h"

#include "files/decode.h"
#include "hanoi/check/check.h"
#include "messages/error.h"

void add_unreadable_row(TextPool *pool, const char *name, const char *why, GArray *rows)
{
    Row row = {.file = name,
               .kind = VERDICT_UNREADABLE,
               .message = pool_printf(pool, "%s", why),
               .details = "",
               .reading = "",
               .notes = ""};
    g_array_append_val(rows, row);
}

/* A pipe cannot be read twice, so the bytes are copied as they pass. */
static ssize_t read_and_copy(void *cookie, char *block, size_t size)
{
    TextFile *file = cookie;
    size_t length = fread(block, 1, size, file->source);
    if (ferror(file->source))
        return -1;

    if (file->saved != NULL && file->saved->len + length > MAX_INPUT_BYTES)
        g_clear_pointer(&file->saved, g_byte_array_unref);
    if (file->saved != NULL)
        g_byte_array_append(file->saved, (const guint8 *)block, (guint)length);
    return (ssize_t)length;
}

TextFile *text_file_open(FILE *source, const char *encoding)
{
    TextFile *file = g_new(TextFile, 1);
    *file = (TextFile){.source = source, .saved = g_byte_array_new(), .encoding = encoding};
    file->copier = fopencookie(file, "r", (cookie_io_functions_t){.read = read_and_copy});
    file->reader = lines_open(file->copier, encoding);
    file->sample = lines_sample(file->reader);
    return file;
}

void text_file_close(TextFile *file)
{
    g_ptr_array_unref(file->sample);
    lines_close(file->reader);
    fclose(file->copier);
    g_clear_pointer(&file->saved, g_byte_array_unref);
    g_free(file);
}

static void append_line(GString *text, const char *line)
{
    g_string_append(text, line);
    g_string_append_c(text, '\n');
}

char *text_file_start(const TextFile *file)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < file->sample->len; i++)
        append_line(text, file->sample->pdata[i]);
    return g_string_free(text, FALSE);
}

char *text_file_read(TextFile *file, HanoiError *error)
{
    g_autofree char *start = text_file_start(file);
    g_autoptr(GString) text = g_string_new(start);
    const char *line = NULL;
    while (text->len <= MAX_INPUT_BYTES && (line = lines_next(file->reader)) != NULL)
        append_line(text, line);

    if (!lines_are_whole(file->reader, error))
        return NULL;
    if (text->len > MAX_INPUT_BYTES) {
        FAIL(error, MSG_CODE_TOO_LARGE, NUMBER("limit", MAX_INPUT_BYTES >> 20));
        return NULL;
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

void text_file_note_saved(const TextFile *file, SourceFile *source)
{
    if (file->saved == NULL)
        return;

    const char *encoding = file->encoding != NULL ? file->encoding : text_file_guess(file);
    source->saved = g_bytes_new(file->saved->data, file->saved->len);
    source->encoding = g_strdup(encoding != NULL ? encoding : "UTF-8");
}

const char *text_file_guess(const TextFile *file)
{
    return lines_are_whole(file->reader, NULL) ? lines_guessed_encoding(file->reader) : NULL;
}

/* A file with other names for its pegs cannot be held to --from or --to. But if --to C is asked,
 * one that ends on the second of 1, 2 and 3 is worth a look. */
static void note_unmet_name(TextPool *pool, const Requirement *requirement, RunOption option,
                            Row *row)
{
    const char *typed = requirement->options.value[option];
    bool is_start = option == RUN_FROM;
    if (typed == NULL || !(is_start ? row->assumes_from : row->assumes_to))
        return;
    row->reading = pool_then(pool, row->reading,
                             SAY(pool, MSG_READ_OPTION_UNMET,
                                 TEXT("option", run_option_name(option)), TYPED("typed", typed)));
    HanoiPeg asked = puzzle_find_peg(&requirement->run.puzzle, typed);
    HanoiPeg place = is_start ? row->from_place : row->to_place;
    if (asked != HANOI_NO_PEG && asked != place && verdict_passes(row->kind) && row->moves > 1)
        row_flag(pool, row,
                 SAY(pool, is_start ? MSG_NOTE_OTHER_START_PLACE : MSG_NOTE_OTHER_GOAL_PLACE,
                     TEXT("peg", is_start ? row->from : row->to), TYPED("typed", typed)));
}

void note_encoding(TextPool *pool, const char *guess, Row *row)
{
    const char *note = guess != NULL ? decode_note(pool, row->file, guess) : NULL;
    if (note != NULL)
        row->reading = pool_then(pool, row->reading, note);
}

void note_reading(TextPool *pool, const Requirement *requirement, const char *guess, GArray *rows,
                  guint first)
{
    for (guint i = first; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        note_unmet_name(pool, requirement, RUN_FROM, row);
        note_unmet_name(pool, requirement, RUN_TO, row);
        note_encoding(pool, guess, row);
    }
}
