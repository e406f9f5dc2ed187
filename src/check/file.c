/* Tells a program from a list of moves, by what the file holds. */
#include "base/decode.h"
#include "base/error.h"
#include "check/report.h"

void add_unreadable_row(Voice *voice, const char *name, const char *why, GArray *rows)
{
    Row row = {.file = name,
               .kind = VERDICT_UNREADABLE,
               .message = voice_printf(voice, "%s", why),
               .details = "",
               .reading = "",
               .notes = ""};
    g_array_append_val(rows, row);
}

static void append_line(GString *text, const char *line)
{
    g_string_append(text, line);
    g_string_append_c(text, '\n');
}

static bool read_rest(LineReader *reader, GString *text, HanoiError *error)
{
    for (const char *line = NULL;
         text->len <= MAX_INPUT_BYTES && (line = lines_next(reader)) != NULL;)
        append_line(text, line);
    return lines_are_whole(reader, error) &&
           (text->len <= MAX_INPUT_BYTES ||
            FAIL(error, MSG_CODE_TOO_LARGE, NUMBER("limit", MAX_INPUT_BYTES >> 20)));
}

/* A file with other names for its pegs cannot be held to --from or --to. But if --to C is asked,
 * one that ends on the second of 1, 2 and 3 is worth a look. */
static void note_unmet_name(Voice *voice, const Requirement *requirement, RunOption option,
                            Row *row)
{
    const char *typed = requirement->options.value[option];
    bool is_start = option == RUN_FROM;
    if (typed == NULL || !(is_start ? row->assumes_from : row->assumes_to))
        return;
    row->reading = voice_then(voice, row->reading,
                              SAY(voice, MSG_READ_OPTION_UNMET,
                                  TEXT("option", run_option_name(option)), TYPED("typed", typed)));
    HanoiPeg asked = puzzle_find_peg(&requirement->run.puzzle, typed);
    HanoiPeg place = is_start ? row->from_place : row->to_place;
    if (asked != HANOI_NO_PEG && asked != place && row->kind <= VERDICT_SOLVED && row->moves > 1)
        row_flag(voice, row,
                 SAY(voice, is_start ? MSG_NOTE_OTHER_START_PLACE : MSG_NOTE_OTHER_GOAL_PLACE,
                     TEXT("peg", is_start ? row->from : row->to), TYPED("typed", typed)));
}

static void note_encoding(Voice *voice, const LineReader *reader, Row *row)
{
    const char *guess = lines_guessed_encoding(reader);
    if (guess == NULL || !lines_are_whole(reader, NULL))
        return;

    const char *note = decode_note(voice, row->file, guess);
    if (note != NULL)
        row->reading = voice_then(voice, row->reading, note);
}

void check_file(Voice *voice, Requirement *requirement, const char *name, FILE *file, GArray *rows)
{
    HanoiError error = {.language = voice->manner.language};
    g_autoptr(LineReader) reader = lines_open(file, requirement->encoding);
    g_autoptr(GPtrArray) sample = lines_sample(reader);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < sample->len; i++)
        append_line(text, sample->pdata[i]);
    guint first = rows->len;
    Dialect language = dialect_of(text->str);
    bool is_program = language != DIALECT_NONE;
    g_autoptr(MoveList) list =
        is_program ? NULL : list_read(sample, reader, requirement->expectation, &error);
    if (list != NULL) {
        check_list(voice, requirement, name, list, rows);
    } else if (is_program && read_rest(reader, text, &error)) {
        g_autoptr(Sources) sources = sources_new(language);
        g_autofree char *own_name = g_path_get_basename(name);
        sources_add(sources, own_name, name, text->str);
        check_program(voice, requirement, name, sources, rows);
    }
    if (rows->len == first || (list != NULL && !list_is_whole(list, &error))) {
        g_array_set_size(rows, first);
        add_unreadable_row(voice, name, error.message, rows);
    }

    for (guint i = first; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        note_unmet_name(voice, requirement, RUN_FROM, row);
        note_unmet_name(voice, requirement, RUN_TO, row);
        note_encoding(voice, reader, row);
    }
}
