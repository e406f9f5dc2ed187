/* Tells a program from a list of moves, and checks it as `hanoi check --no-run` would. */
#include "hanoi/check/pasted.h"

#include "hanoi/check/check.h"
#include "hanoi/check/list/attempt.h"
#include "hanoi/check/list/split.h"
#include "hanoi/check/text_file.h"
#include "hanoi/movelist/prose.h"
#include "hanoi/movelist/read.h"

static const char NAME[] = "-";

const Row *pasted_check_row(const PastedCheck *check)
{
    const Row *rows = &g_array_index(check->rows, Row, 0);
    for (guint i = 0; i < check->rows->len; i++)
        if (!verdict_passes(rows[i].kind))
            return &rows[i];
    return rows;
}

/* Whether what stops the reading is the program's fault, and not just beyond us. */
static bool has_slip(const char *text)
{
    ReaderError error = {0};
    if (program_has_slip(text, &error))
        return true;

    g_autoptr(Program) program = program_read(text, NULL, &error);
    return program == NULL && error.is_a_mistake;
}

/* A traceback or a compiler's error quotes lines of code, and so may look like a program. */
static bool is_error_report(const TextFile *file, const char *text)
{
    if (find_crash(file->sample).line == 0)
        return false;

    g_autoptr(Program) program = program_read(text, NULL, NULL);
    return program == NULL;
}

static void check_as_program(TextPool *pool, Requirement *requirement, const char *text,
                             Dialect language, PastedCheck *check)
{
    g_autoptr(Sources) sources = sources_new(language);
    sources_add(sources, NAME, NAME, text);

    check->is_program = true;
    check->reading = judge_by_reading(pool, requirement, NAME, sources);
    Row row = row_of_reading(pool, requirement, sources, &check->reading);
    g_array_append_val(check->rows, row);
    check->has_slip = row.kind == VERDICT_UNREADABLE && has_slip(text);
}

static void keep_failed_moves(const Requirement *requirement, MoveList *list, PastedCheck *check)
{
    const Row *row = pasted_check_row(check);
    if (!verdict_fails(row->kind) || row->kind == VERDICT_WRONG_OUTPUT)
        return;

    /* There is one row for each attempt. */
    g_autoptr(GArray) parts = split_into_attempts(requirement, list);
    MoveRange part = g_array_index(parts, MoveRange, row - &g_array_index(check->rows, Row, 0));
    Attempt attempt = attempt_new(requirement, list, part.first, part.count);
    check->run = attempt.run;
    attempt_legal_moves(&attempt, check->moves);
}

static void check_as_list(TextPool *pool, const Requirement *requirement, const TextFile *file,
                          PastedCheck *check)
{
    HanoiError error = {.language = pool->text_options.language};
    check->crash = find_crash(file->sample);

    g_autoptr(MoveList) list =
        list_read(file->sample, file->reader, requirement->expectation, &error);
    if (list == NULL) {
        add_unreadable_row(pool, NAME, error.message, check->rows);
    } else if (list_is_prose(list, file->sample)) {
        add_unreadable_row(pool, NAME, SAY(pool, MSG_SKIPPED_PROSE), check->rows);
    } else {
        check_list(pool, requirement, NAME, list, check->rows);
        keep_failed_moves(requirement, list, check);
    }
}

PastedCheck *check_pasted(TextPool *pool, Requirement *requirement, const char *text)
{
    PastedCheck *check = g_new0(PastedCheck, 1);
    check->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    check->moves = g_array_new(FALSE, FALSE, sizeof(Move));

    g_autofree char *whole = g_strconcat(text, g_str_has_suffix(text, "\n") ? "" : "\n", NULL);
    FILE *stream = fmemopen(whole, strlen(whole), "r");
    TextFile *file = text_file_open(stream, NULL);
    g_autofree char *start = text_file_start(file);

    Dialect language = dialect_of(start);
    if (language != DIALECT_NONE && !is_error_report(file, whole))
        check_as_program(pool, requirement, whole, language, check);
    else
        check_as_list(pool, requirement, file, check);

    text_file_close(file);
    fclose(stream);
    return check;
}

void pasted_check_free(PastedCheck *check)
{
    reading_clear(&check->reading);
    g_array_unref(check->rows);
    g_array_unref(check->moves);
    g_free(check);
}
