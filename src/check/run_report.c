#include "check/run_report.h"

#include <string.h>

#include "base/text.h"
#include "check/printed.h"

static const char *say_sizes(Voice *voice, uint64_t sizes)
{
    const char *items[HANOI_MAX_DISKS];
    int count = 0;
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++)
        if ((sizes >> (disks - 1) & 1) != 0)
            items[count++] = voice_printf(voice, "%d", disks);
    return voice_list(voice, items, count);
}

/* As --input would give it. */
static const char *say_input(Voice *voice, const char *input)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(input));
    g_autoptr(GString) shown = g_string_new(trimmed);
    g_string_replace(shown, "\n", "\\n", 0);
    return voice_keep(voice, text_make_printable(shown->str));
}

const char *say_how_run(Voice *voice, const Witness *witness)
{
    const Evidence *evidence = &witness->evidence;
    if (*evidence->toolchain == '\0' || evidence->end.kind == ENDED_UNBUILT)
        return "";

    Message how = evidence->was_given_size ? MSG_RAN_WITH_SIZES : MSG_RAN_AS_WRITTEN;
    if (witness->too_large_size > 0)
        how = MSG_RAN_RESIZED;
    const char *text = SAY(voice, how, TEXT("toolchain", evidence->toolchain),
                           TEXT("sizes", say_sizes(voice, evidence->sizes_run)),
                           NUMBER("disks", witness->too_large_size));

    const char *input = say_input(voice, evidence->input);
    if (input[strspn(input, "0123456789")] != '\0')
        text = voice_then(voice, text, SAY(voice, MSG_RAN_INPUT, TEXT("input", input)));
    return text;
}

const char *say_why_untested(Voice *voice, const Witness *witness)
{
    const Evidence *evidence = &witness->evidence;
    if (evidence->end.kind == ENDED_UNTESTED)
        return evidence->end.plain;

    const char *why = SAY(voice, witness->is_bare ? MSG_RAN_CALLER_UNFIT : MSG_RAN_INPUT_UNFIT,
                          TEXT("input", say_input(voice, evidence->input)));
    if (*evidence->end.said == '\0')
        return why;
    return voice_then(voice, why, SAY(voice, MSG_RAN_SAID, TEXT("said", evidence->end.said)));
}

void row_blame_line(Voice *voice, Row *row, const Sources *sources, guint file, int line)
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
    const char *heading =
        SAY(voice, sources->files->len > 1 ? MSG_RAN_LOOK_IN : MSG_PROGRAM_LOOK_AT,
            TYPED("file", source->name));
    row->details =
        with_line(voice, voice_printf(voice, "%s\n%4d | %s", heading, line, code), row->details);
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

static const char *say_size(Voice *voice, const Evidence *evidence)
{
    return evidence->disks > 0 ? SAY(voice, MSG_PROGRAM_WITH, NUMBER("disks", evidence->disks))
                               : "";
}

static Row row_of_bad_end(Voice *voice, const char *name, const Sources *sources,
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
        row.message = say_size(voice, evidence);
    row.message = voice_then(voice, row.message, SAY(voice, endings[end->kind]));

    if (end->line > 0) {
        Message place = sources->files->len > 1 ? MSG_RAN_AT_FILE : MSG_RAN_AT_LINE;
        row.message = voice_then(voice, row.message,
                                 SAY(voice, place, NUMBER("line", end->line),
                                     TYPED("file", sources_file(sources, end->file)->name)));
    }
    row.message = voice_then(voice, row.message, end->plain);
    if (*end->said != '\0')
        row.message =
            voice_then(voice, row.message, SAY(voice, MSG_RAN_SAID, TEXT("said", end->said)));

    row_blame_line(voice, &row, sources, end->file, end->line);
    return row;
}

static const char *say_moves(Voice *voice, const Evidence *evidence)
{
    const Row *list = &evidence->row;
    switch (evidence->sight) {
    case SAW_RIGHT_MOVES:
        return SAY(voice, list->kind == VERDICT_OPTIMAL ? MSG_RAN_OPTIMAL : MSG_RAN_SOLVED,
                   TEXT("sizes", say_sizes(voice, evidence->sizes_run)));
    case SAW_OTHER_SIZE:
        return SAY(voice, MSG_RAN_OTHER_SIZE, NUMBER("given", evidence->disks),
                   NUMBER("disks", list->disks));
    case SAW_FALSE_TOTAL:
        return SAY(voice, MSG_RAN_FALSE_TOTAL, NUMBER("disks", list->disks),
                   COUNT("moves", list->moves), TEXT("text", evidence->quote));
    default:
        break;
    }

    const char *text = voice_then(voice, say_size(voice, evidence), list->message);
    if (list->kind == VERDICT_ILLEGAL)
        text = voice_then(voice, text, SAY(voice, MSG_RAN_BAD_LINE, TEXT("text", evidence->quote)));
    return text;
}

static Row row_of_moves(Voice *voice, const char *name, const Sources *sources,
                        const Evidence *evidence)
{
    Row row = evidence->row;
    row.file = name;
    row.is_program = true;
    row.assumes_disks = false;
    row.puzzle = NULL;
    row.first_line = row.line = 0; /* they are lines of its output */
    row.message = say_moves(voice, evidence);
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
        row_blame_line(voice, &row, sources, i,
                       printed_by_line(sources_file(sources, i)->text, evidence->quote));
    return row;
}

Row row_of_run(Voice *voice, const char *name, const Sources *sources, const Witness *witness)
{
    const Evidence *evidence = &witness->evidence;
    if (evidence->sight == SAW_BAD_END)
        return row_of_bad_end(voice, name, sources, evidence);
    if (evidence->row.moves > 0)
        return row_of_moves(voice, name, sources, evidence);

    Row row = empty_row(name, VERDICT_UNFINISHED, evidence);
    if (printed_piles(evidence->quote, evidence->disks) == PILES_DISORDERED)
        row.kind = VERDICT_ILLEGAL;
    Message what =
        evidence->sight == SAW_WRONG_PILES ? MSG_RAN_WRONG_PILES : MSG_RAN_NO_MOVE_AT_SIZE;
    row.message = voice_then(voice, say_size(voice, evidence),
                             SAY(voice, what, TEXT("text", evidence->quote)));
    return row;
}

Row row_of_silence(Voice *voice, const char *name, const Witness *witness, bool is_never_called)
{
    const Evidence *evidence = &witness->evidence;
    Row row = empty_row(name, VERDICT_NO_MOVES, evidence);
    if (is_never_called)
        row.message = SAY(voice, MSG_RAN_NEVER_CALLED);
    else
        row.message =
            SAY(voice, *evidence->quote == '\0' ? MSG_RAN_PRINTS_NOTHING : MSG_RAN_HIDES_MOVES,
                TEXT("text", evidence->quote));
    return row;
}
