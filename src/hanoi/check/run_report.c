#include "hanoi/check/run_report.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/check/printed.h"

static const char *say_sizes(TextPool *pool, uint64_t sizes)
{
    const char *items[HANOI_MAX_DISKS];
    int count = 0;
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++)
        if ((sizes >> (disks - 1) & 1) != 0)
            items[count++] = pool_printf(pool, "%d", disks);
    return pool_list(pool, items, count);
}

/* As --input would give it. */
static const char *say_input(TextPool *pool, const char *input)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(input));
    g_autoptr(GString) shown = g_string_new(trimmed);
    g_string_replace(shown, "\n", "\\n", 0);
    return pool_keep(pool, text_make_printable(shown->str));
}

const char *say_how_run(TextPool *pool, const Witness *witness)
{
    const Evidence *evidence = &witness->evidence;
    if (*evidence->toolchain == '\0' || evidence->end.kind == ENDED_UNBUILT)
        return "";

    Message how = evidence->was_given_size ? MSG_RAN_WITH_SIZES : MSG_RAN_AS_WRITTEN;
    if (witness->too_large_size > 0)
        how = MSG_RAN_RESIZED;
    const char *text = SAY(pool, how, TEXT("toolchain", evidence->toolchain),
                           TEXT("sizes", say_sizes(pool, evidence->sizes_run)),
                           NUMBER("disks", witness->too_large_size));

    const char *input = say_input(pool, evidence->input);
    if (input[strspn(input, "0123456789")] != '\0')
        text = pool_then(pool, text, SAY(pool, MSG_RAN_INPUT, TEXT("input", input)));
    return text;
}

const char *say_why_untested(TextPool *pool, const Witness *witness)
{
    const Evidence *evidence = &witness->evidence;
    if (evidence->end.kind == ENDED_UNTESTED)
        return evidence->end.plain;

    const char *why = SAY(pool, witness->is_bare ? MSG_RAN_CALLER_UNFIT : MSG_RAN_INPUT_UNFIT,
                          TEXT("input", say_input(pool, evidence->input)));
    if (*evidence->end.said == '\0')
        return why;
    return pool_then(pool, why, SAY(pool, MSG_RAN_SAID, TEXT("said", evidence->end.said)));
}

void row_blame_line(TextPool *pool, Row *row, const Sources *sources, guint file, int line)
{
    enum { WIDEST = 120 };
    const SourceFile *source = sources_file(sources, file);
    g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
    if (line < 1 || line > (int)g_strv_length(lines))
        return;
    row->mistake_line = line;
    row->line = (uint64_t)line;

    g_autofree char *printable =
        text_make_printable(g_strstrip(g_strdelimit(lines[line - 1], "\t", ' ')));
    g_autofree char *code = text_clip(printable, WIDEST, "...");
    const char *heading = SAY(pool, sources->files->len > 1 ? MSG_RAN_LOOK_IN : MSG_PROGRAM_LOOK_AT,
                              TYPED("file", source->name));
    row->details =
        with_line(pool, pool_printf(pool, "%s\n%4d | %s", heading, line, code), row->details);
}

static Row empty_row(const char *name, VerdictKind kind, const Evidence *evidence)
{
    return (Row){.file = name,
                 .kind = kind,
                 .is_program = true,
                 .disks = evidence->disks,
                 .message = "",
                 .details = "",
                 .reading = "",
                 .notes = ""};
}

static const char *say_size(TextPool *pool, const Evidence *evidence)
{
    return evidence->disks > 0 ? SAY(pool, MSG_PROGRAM_WITH, NUMBER("disks", evidence->disks)) : "";
}

static Row row_of_bad_end(TextPool *pool, const char *name, const Sources *sources,
                          const Evidence *evidence)
{
    static const Message endings[] = {
        [ENDED_UNBUILT] = MSG_RAN_UNBUILT,         [ENDED_CRASHED] = MSG_RAN_CRASHED,
        [ENDED_TOO_DEEP] = MSG_RAN_TOO_DEEP,       [ENDED_OUT_OF_TIME] = MSG_RAN_OUT_OF_TIME,
        [ENDED_OUT_OF_ROOM] = MSG_RAN_OUT_OF_ROOM, [ENDED_OUT_OF_MEMORY] = MSG_RAN_OUT_OF_MEMORY};
    const End *end = &evidence->end;
    bool is_broken = end->kind == ENDED_UNBUILT || end->kind == ENDED_CRASHED;
    Row row = empty_row(name, is_broken ? VERDICT_BROKEN : VERDICT_ENDLESS, evidence);
    if (end->kind == ENDED_UNBUILT)
        row.disks = 0;
    else
        row.message = say_size(pool, evidence);
    row.message = pool_then(pool, row.message, SAY(pool, endings[end->kind]));

    if (end->line > 0) {
        Message place = sources->files->len > 1 ? MSG_RAN_AT_FILE : MSG_RAN_AT_LINE;
        row.message = pool_then(pool, row.message,
                                SAY(pool, place, NUMBER("line", end->line),
                                    TYPED("file", sources_file(sources, end->file)->name)));
    }
    row.message = pool_then(pool, row.message, end->plain);
    if (*end->said != '\0')
        row.message =
            pool_then(pool, row.message, SAY(pool, MSG_RAN_SAID, TEXT("said", end->said)));

    row_blame_line(pool, &row, sources, end->file, end->line);
    return row;
}

static const char *say_moves(TextPool *pool, const Evidence *evidence)
{
    const Row *list = &evidence->row;
    switch (evidence->sight) {
    case SAW_RIGHT_MOVES:
        return SAY(pool, list->kind == VERDICT_OPTIMAL ? MSG_RAN_OPTIMAL : MSG_RAN_SOLVED,
                   TEXT("sizes", say_sizes(pool, evidence->sizes_run)));
    case SAW_OTHER_SIZE:
        return SAY(pool, MSG_RAN_OTHER_SIZE, NUMBER("given", evidence->disks),
                   NUMBER("disks", list->disks));
    case SAW_FALSE_TOTAL:
        return SAY(pool, MSG_RAN_FALSE_TOTAL, NUMBER("disks", list->disks),
                   COUNT("moves", list->moves), TEXT("text", evidence->quote));
    default:
        break;
    }

    const char *text = pool_then(pool, say_size(pool, evidence), list->message);
    if (list->kind == VERDICT_ILLEGAL)
        text = pool_then(pool, text, SAY(pool, MSG_RAN_BAD_LINE, TEXT("text", evidence->quote)));
    return text;
}

static Row row_of_moves(TextPool *pool, const char *name, const Sources *sources,
                        const Evidence *evidence)
{
    Row row = evidence->row;
    row.file = name;
    row.is_program = true;
    row.assumes_disks = false;
    row.puzzle = NULL;
    row.first_line = row.line = 0; /* they are lines of its output */
    row.message = say_moves(pool, evidence);
    if (evidence->sight != SAW_WRONG_MOVES)
        row.notes = row.details = "";
    if (evidence->sight == SAW_OTHER_SIZE || evidence->sight == SAW_FALSE_TOTAL) {
        row.kind = VERDICT_WRONG_OUTPUT;
        row.disks = evidence->disks;
    }

    /* Where the recursion explains the moves, the line that prints them is not at fault. */
    bool is_about_print = evidence->sight == SAW_FALSE_TOTAL || row.mistake == MISTAKE_DISK_LABEL ||
                          (row.first_bad_move == 1 && row.mistake == NO_MISTAKE);
    for (guint i = 0; is_about_print && i < sources->files->len && row.mistake_line == 0; i++)
        row_blame_line(pool, &row, sources, i,
                       printed_by_line(sources_file(sources, i)->text, evidence->quote));
    return row;
}

Row row_of_run(TextPool *pool, const char *name, const Sources *sources, const Witness *witness)
{
    const Evidence *evidence = &witness->evidence;
    if (evidence->sight == SAW_BAD_END)
        return row_of_bad_end(pool, name, sources, evidence);
    if (evidence->row.moves > 0)
        return row_of_moves(pool, name, sources, evidence);

    Row row = empty_row(name, VERDICT_UNFINISHED, evidence);
    if (printed_piles(evidence->quote, evidence->disks) == PILES_DISORDERED)
        row.kind = VERDICT_ILLEGAL;
    Message what =
        evidence->sight == SAW_WRONG_PILES ? MSG_RAN_WRONG_PILES : MSG_RAN_NO_MOVE_AT_SIZE;
    row.message =
        pool_then(pool, say_size(pool, evidence), SAY(pool, what, TEXT("text", evidence->quote)));
    return row;
}

Row row_of_silence(TextPool *pool, const char *name, const Witness *witness, bool is_never_called)
{
    const Evidence *evidence = &witness->evidence;
    Row row = empty_row(name, VERDICT_NO_MOVES, evidence);
    if (is_never_called)
        row.message = SAY(pool, MSG_RAN_NEVER_CALLED);
    else
        row.message =
            SAY(pool, *evidence->quote == '\0' ? MSG_RAN_PRINTS_NOTHING : MSG_RAN_HIDES_MOVES,
                TEXT("text", evidence->quote));
    return row;
}
