/* Writes the row for a test's result, and the sentences about how the program was run. */
#include "hanoi/check/running/test_report.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/check/running/printed.h"
#include "hanoi/check/wording.h"
#include "hanoi/movelist/quotes.h"

/* ---- Sentences ---- */

static const char *say_sizes(TextPool *pool, SizeSet sizes)
{
    g_autoptr(GPtrArray) numbers = sizes_in_digits(pool, sizes);
    return pool_list_strings(pool, numbers);
}

static const char *say_size(TextPool *pool, int disks)
{
    if (disks == 0)
        return "";
    return SAY(pool, MSG_PROGRAM_WITH, NUMBER("disks", disks));
}

/* As --input would give it. */
static const char *say_input(TextPool *pool, const char *input)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(input));
    g_autoptr(GString) shown = g_string_new(trimmed);
    g_string_replace(shown, "\n", "\\n", 0);
    return pool_keep(pool, text_make_printable(shown->str));
}

static const char *say_toolchains_message(TextPool *pool, const End *end)
{
    if (*end->message == '\0')
        return "";
    return SAY(pool, MSG_RAN_SAID, TEXT("said", end->message));
}

const char *say_how_run(TextPool *pool, const Test *test)
{
    const TestResult *result = &test->result;
    if (*result->toolchain == '\0')
        return "";

    Message how = MSG_RAN_AS_WRITTEN;
    if (test->too_large_size > 0)
        how = MSG_RAN_RESIZED;
    else if (result->was_given_size)
        how = MSG_RAN_WITH_SIZES;
    const char *text = SAY(pool, how, TEXT("toolchain", result->toolchain),
                           TEXT("sizes", say_sizes(pool, result->sizes_run)),
                           NUMBER("disks", test->too_large_size));

    const char *input = say_input(pool, result->input);
    bool is_only_the_size = strspn(input, "0123456789") == strlen(input);
    if (!is_only_the_size)
        join_sentence(pool, &text, SAY(pool, MSG_RAN_INPUT, TEXT("input", input)));
    return text;
}

const char *say_why_untested(TextPool *pool, const Test *test)
{
    const TestResult *result = &test->result;
    if (result->end.kind == ENDED_UNTESTED)
        return result->end.explanation;

    Message unfit = test->is_bare ? MSG_RAN_CALLER_UNFIT : MSG_RAN_INPUT_UNFIT;
    const char *text = SAY(pool, unfit, TEXT("input", say_input(pool, result->input)));
    join_sentence(pool, &text, say_toolchains_message(pool, &result->end));
    return text;
}

void row_blame_line(TextPool *pool, Row *row, const Sources *sources, guint file, int line)
{
    const SourceFile *source = sources_file(sources, file);
    g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
    if (line < 1 || line > (int)g_strv_length(lines))
        return;

    row->mistake_line = line;
    row->line = (uint64_t)line;

    Message look = sources->files->len > 1 ? MSG_RAN_LOOK_IN : MSG_PROGRAM_LOOK_AT;
    const char *heading = SAY(pool, look, TYPED("file", source->name));
    g_autofree char *code = quote_line(lines[line - 1], CODE_LINE_COLUMNS);
    const char *details = show_code_line(pool, heading, line, code);
    join_line(pool, &details, row->details);
    row->details = details;
}

/* ---- Rows ---- */

static Row row_of_program(const char *name, VerdictKind kind, int disks)
{
    Row row = row_new(name, kind);
    row.is_program = true;
    row.disks = disks;
    return row;
}

static Row row_of_bad_end(TextPool *pool, const char *name, const Sources *sources,
                          const TestResult *result)
{
    static const Message endings[] = {
        [ENDED_UNBUILT] = MSG_RAN_UNBUILT,         [ENDED_CRASHED] = MSG_RAN_CRASHED,
        [ENDED_TOO_DEEP] = MSG_RAN_TOO_DEEP,       [ENDED_OUT_OF_TIME] = MSG_RAN_OUT_OF_TIME,
        [ENDED_OUT_OF_ROOM] = MSG_RAN_OUT_OF_ROOM, [ENDED_OUT_OF_MEMORY] = MSG_RAN_OUT_OF_MEMORY};

    const End *end = &result->end;
    bool is_broken = end->kind == ENDED_UNBUILT || end->kind == ENDED_CRASHED;
    VerdictKind kind = is_broken ? VERDICT_BROKEN : VERDICT_ENDLESS;
    int disks = end->kind == ENDED_UNBUILT ? 0 : result->disks;
    Row row = row_of_program(name, kind, disks);

    row.message = say_size(pool, disks);
    join_sentence(pool, &row.message, SAY(pool, endings[end->kind]));
    if (end->line > 0) {
        Message place = sources->files->len > 1 ? MSG_RAN_AT_FILE : MSG_RAN_AT_LINE;
        const char *file = sources_file(sources, end->file)->name;
        join_sentence(pool, &row.message,
                      SAY(pool, place, NUMBER("line", end->line), TYPED("file", file)));
    }
    join_sentence(pool, &row.message, end->explanation);
    join_sentence(pool, &row.message, say_toolchains_message(pool, end));

    row_blame_line(pool, &row, sources, end->file, end->line);
    return row;
}

static const char *say_moves(TextPool *pool, const TestResult *result)
{
    const Row *list = &result->row;
    if (result->outcome == TEST_RIGHT_MOVES) {
        Message success = list->kind == VERDICT_OPTIMAL ? MSG_RAN_OPTIMAL : MSG_RAN_SOLVED;
        return SAY(pool, success, TEXT("sizes", say_sizes(pool, result->sizes_run)));
    }
    if (result->outcome == TEST_OTHER_SIZE)
        return SAY(pool, MSG_RAN_OTHER_SIZE, NUMBER("given", result->disks),
                   NUMBER("disks", list->disks));
    if (result->outcome == TEST_FALSE_TOTAL)
        return SAY(pool, MSG_RAN_FALSE_TOTAL, NUMBER("disks", list->disks),
                   COUNT("moves", list->moves), TEXT("text", result->quote));

    const char *text = say_size(pool, result->disks);
    join_sentence(pool, &text, list->message);
    if (list->kind == VERDICT_ILLEGAL)
        join_sentence(pool, &text, SAY(pool, MSG_RAN_BAD_LINE, TEXT("text", result->quote)));
    return text;
}

/* Where a wrong recursion explains the moves, the line that prints them is not at fault. */
static bool is_fault_of_printing(const TestResult *result)
{
    const Row *list = &result->row;
    if (result->outcome == TEST_FALSE_TOTAL || list->mistake == MISTAKE_DISK_LABEL)
        return true;
    return list->first_bad_move == 1 && list->mistake == NO_MISTAKE;
}

/* The row of its list, made into one about the program. */
static Row row_of_moves(TextPool *pool, const char *name, const Sources *sources,
                        const TestResult *result)
{
    Row row = result->row;
    row.file = name;
    row.is_program = true;
    row.assumes_disks = false;
    row.puzzle = NULL;
    row.message = say_moves(pool, result);

    /* These were lines of its output. */
    row.first_line = 0;
    row.line = 0;

    if (result->outcome != TEST_WRONG_MOVES) {
        row.notes = "";
        row.details = "";
    }
    if (result->outcome == TEST_OTHER_SIZE || result->outcome == TEST_FALSE_TOTAL) {
        row.kind = VERDICT_WRONG_OUTPUT;
        row.disks = result->disks;
    }

    if (is_fault_of_printing(result)) {
        for (guint i = 0; i < sources->files->len && row.mistake_line == 0; i++) {
            int line = printed_by_line(sources_file(sources, i)->text, result->quote);
            row_blame_line(pool, &row, sources, i, line);
        }
    }
    return row;
}

Row row_of_test(TextPool *pool, const char *name, const Sources *sources, const TestResult *result)
{
    if (result->outcome == TEST_BAD_END)
        return row_of_bad_end(pool, name, sources, result);
    if (result->row.moves > 0)
        return row_of_moves(pool, name, sources, result);

    /* It shows wrong piles, or makes no move at this size. */
    bool is_disordered = printed_piles(result->quote, result->disks) == PILES_DISORDERED;
    VerdictKind kind = is_disordered ? VERDICT_ILLEGAL : VERDICT_UNFINISHED;
    Row row = row_of_program(name, kind, result->disks);

    bool shows_piles = result->outcome == TEST_WRONG_PILES;
    Message fault = shows_piles ? MSG_RAN_WRONG_PILES : MSG_RAN_NO_MOVE_AT_SIZE;
    row.message = say_size(pool, result->disks);
    join_sentence(pool, &row.message, SAY(pool, fault, TEXT("text", result->quote)));
    return row;
}

Row row_of_silence(TextPool *pool, const char *name, const TestResult *result, bool is_never_called)
{
    Row row = row_of_program(name, VERDICT_NO_MOVES, result->disks);
    if (is_never_called)
        row.message = SAY(pool, MSG_RAN_NEVER_CALLED);
    else if (*result->quote == '\0')
        row.message = SAY(pool, MSG_RAN_PRINTS_NOTHING);
    else
        row.message = SAY(pool, MSG_RAN_HIDES_MOVES, TEXT("text", result->quote));
    return row;
}
