/* Adds to a file's rows which of the marker's options did not apply, and how it was decoded. */
#include "files/decode.h"
#include "hanoi/check/check.h"
#include "hanoi/check/wording.h"

/* A file with other names for its pegs cannot be held to --from or --to. But if --to C is asked,
 * one that ends on the second of 1, 2 and 3 is worth a look. */
static void note_unmet_option(TextPool *pool, const Requirement *requirement, RunOption option,
                              Row *row)
{
    bool is_start = option == RUN_FROM;
    bool is_assumed = is_start ? row->assumes_from : row->assumes_to;
    const char *typed = requirement->options.value[option];
    if (typed == NULL || !is_assumed)
        return;

    join_sentence(pool, &row->reading,
                  SAY(pool, MSG_READ_OPTION_UNMET, TEXT("option", run_option_name(option)),
                      TYPED("typed", typed)));

    HanoiPeg asked_place = puzzle_find_peg(&requirement->run.puzzle, typed);
    HanoiPeg place = is_start ? row->from_place : row->to_place;
    bool is_elsewhere = asked_place != HANOI_NO_PEG && asked_place != place;
    if (!is_elsewhere || !verdict_passes(row->kind) || row->moves <= 1)
        return;

    Message note = is_start ? MSG_NOTE_OTHER_START_PLACE : MSG_NOTE_OTHER_GOAL_PLACE;
    const char *peg = is_start ? row->from : row->to;
    row_flag(pool, row, SAY(pool, note, TEXT("peg", peg), TYPED("typed", typed)));
}

void note_encoding(TextPool *pool, const char *guess, Row *row)
{
    if (guess == NULL)
        return;

    const char *note = decode_note(pool, row->file, guess);
    if (note != NULL)
        join_sentence(pool, &row->reading, note);
}

void note_reading(TextPool *pool, const Requirement *requirement, const char *guess, GArray *rows)
{
    for (guint i = 0; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        note_unmet_option(pool, requirement, RUN_FROM, row);
        note_unmet_option(pool, requirement, RUN_TO, row);
        note_encoding(pool, guess, row);
    }
}
