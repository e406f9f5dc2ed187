#include "check/report.h"

#include <string.h>

#include "base/text.h"
#include "explain/explain.h"

typedef struct {
    Narrator narrator;
    const Judgement *judgement;
} Teller;

static const char *with_line(Voice *voice, const char *lines, const char *line)
{
    return voice_printf(voice, "%s%s%s", lines, *lines != '\0' ? "\n" : "", line);
}

static Written written_move(const Judgement *judgement, uint64_t number)
{
    return list_move(judgement->attempt.list, judgement->attempt.first + number - 1);
}

static const char *say_verdict(const Teller *teller, const Row *row)
{
    static const Message messages[] = {MSG_CHECK_OPTIMAL, MSG_CHECK_SOLVED, MSG_CHECK_ILLEGAL,
                                       MSG_CHECK_WRONG_PEG, MSG_CHECK_UNFINISHED};
    const Narrator *narrator = &teller->narrator;
    const Judgement *judgement = teller->judgement;
    const Replay *replay = &judgement->replay;
    HanoiPeg tower = board_peg_of(&replay->board, tower_of(row->disks));
    const char *text = SAY(narrator->voice, messages[row->kind], NUMBER("disks", row->disks),
                           COUNT("moves", row->moves), COUNT("excess", row->excess),
                           COUNT("move", row->first_bad_move), COUNT("line", row->line),
                           TEXT("peg", phrase_peg(narrator, MAX(tower, 0))),
                           TEXT("goal", phrase_peg(narrator, judgement->attempt.run.to)));
    if (row->first_wasted_move != 0)
        return voice_then(narrator->voice, text,
                          SAY(narrator->voice, MSG_CHECK_WASTED,
                              COUNT("move", row->first_wasted_move), COUNT("line", row->line)));
    if (row->kind != VERDICT_ILLEGAL)
        return text;
    return voice_then(narrator->voice, text,
                      explain_illegal_move(narrator, replay->fault, &replay->board, replay->move,
                                           written_move(judgement, row->first_bad_move).disk));
}

static const char *say_mistake(Voice *voice, const char *name)
{
    static const struct {
        const char *name;
        Message message;
    } mistakes[] = {
        {"first-call-roles", MSG_MISTAKE_FIRST_CALL},
        {"second-call-roles", MSG_MISTAKE_SECOND_CALL},
        {"both-calls-roles", MSG_MISTAKE_BOTH_CALLS},
        {"move-roles", MSG_MISTAKE_MOVE_ROLES},
        {"move-order", MSG_MISTAKE_MOVE_ORDER},
        {"missing-call", MSG_MISTAKE_MISSING_CALL},
        {"missing-move", MSG_MISTAKE_MISSING_MOVE},
        {"base-case-no-move", MSG_MISTAKE_SILENT_BASE},
        {"disk-label", MSG_MISTAKE_DISK_LABEL},
    };
    for (size_t i = 0; name != NULL && i < G_N_ELEMENTS(mistakes); i++)
        if (strcmp(mistakes[i].name, name) == 0)
            return SAY(voice, mistakes[i].message);
    return "";
}

static const char *as_written(Voice *voice, const Shape *shape, char action)
{
    const HanoiRole *roles = shape->calls[action == '2'];
    if (action == 'm')
        return voice_printf(voice, "move_disk(n, %s, %s)", role_keyword(shape->move[0]),
                            role_keyword(shape->move[1]));
    return voice_printf(voice, "hanoi(n - 1, %s, %s, %s)", role_keyword(roles[0]),
                        role_keyword(roles[1]), role_keyword(roles[2]));
}

/* The body as it was evidently written, beside what each of its three parts has to achieve. */
static const char *show_calls(Voice *voice, const Shape *shape)
{
    enum { CODE_COLUMNS = 30 };
    static const Message needs[] = {MSG_NEEDS_PARK, MSG_NEEDS_MOVE, MSG_NEEDS_REJOIN};
    const char *lines = SAY(voice, MSG_CHECK_AS_WRITTEN);
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++) {
        char action = (strlen(shape->order) == G_N_ELEMENTS(needs) ? shape->order : "1m2")[i];
        GString *line = g_string_new("  ");
        text_append_padded(line,
                           strchr(shape->order, action) ? as_written(voice, shape, action)
                                                        : SAY(voice, MSG_CHECK_MISSING),
                           CODE_COLUMNS);
        g_string_append(line, SAY(voice, needs[i]));
        lines = with_line(voice, lines, voice_keep(voice, g_string_free(line, FALSE)));
    }
    return lines;
}

static const char *show_details(const Teller *teller, const Row *row)
{
    const Narrator *narrator = &teller->narrator;
    const Shape *mistake = &teller->judgement->mistake;
    if (row->kind != VERDICT_ILLEGAL && row->kind != VERDICT_UNFINISHED && mistake->order == NULL)
        return "";
    const char *lines = SAY(narrator->voice, row->kind == VERDICT_ILLEGAL ? MSG_CHECK_BOARD_BEFORE
                                                                          : MSG_CHECK_BOARD_AT_END);
    for (HanoiPeg peg = 0; peg < narrator->trace->puzzle.pegs; peg++)
        lines = with_line(
            narrator->voice, lines,
            SAY(narrator->voice, MSG_PILE, TEXT("name", phrase_peg_name(narrator, peg)),
                TEXT("disks", phrase_pile(narrator, teller->judgement->replay.board.on[peg]))));
    bool shows_calls = mistake->name != NULL && mistake->order != NULL && !mistake->base_is_silent;
    return shows_calls ? with_line(narrator->voice, lines, show_calls(narrator->voice, mistake))
                       : lines;
}

static const char *line_numbers(Voice *voice, const Quotes *quotes)
{
    const char *list = "";
    for (uint64_t i = 0; i < MIN(quotes->count, MOST_LINES_NOTED); i++)
        list = voice_printf(voice, "%s%s%s", list, i > 0 ? ", " : "",
                            voice_count(voice, quotes->first[i].line));
    return voice_printf(voice, "%s%s", list, quotes->count > MOST_LINES_NOTED ? ", ..." : "");
}

static const char *say_reading(const Teller *teller, const Row *row)
{
    Voice *voice = teller->narrator.voice;
    const MoveList *list = teller->judgement->attempt.list;
    const char *items[HANOI_MAX_PEGS];
    for (int peg = 0; peg < list->pattern.peg_count; peg++)
        items[peg] = list->pattern.pegs[peg].text;
    const char *text = SAY(voice, MSG_READ_AS, TEXT("pattern", pattern_text(voice, &list->pattern)),
                           TEXT("pegs", voice_list(voice, items, list->pattern.peg_count)));
    if (list->skipped.count > 0)
        text = voice_then(voice, text,
                          SAY(voice, MSG_READ_SKIPPED, COUNT("count", list->skipped.count),
                              TEXT("lines", line_numbers(voice, &list->skipped))));
    if (list->padded.count > 0)
        text = voice_then(voice, text,
                          SAY(voice, MSG_READ_PADDED, COUNT("count", list->padded.count),
                              TEXT("lines", line_numbers(voice, &list->padded))));
    int count = 0;
    if (row->assumes_disks)
        items[count++] = voice_printf(voice, "--disks %d", row->disks);
    if (row->assumes_from)
        items[count++] = voice_printf(voice, "--from %s", row->from);
    if (row->assumes_to)
        items[count++] = voice_printf(voice, "--to %s", row->to);
    return voice_then(
        voice, text,
        count > 0 ? SAY(voice, MSG_READ_ASSUMED, TEXT("options", voice_list(voice, items, count)))
                  : "");
}

static const char *say_doubts(const Teller *teller, const Row *row)
{
    Voice *voice = teller->narrator.voice;
    const MoveList *list = teller->judgement->attempt.list;
    const char *notes =
        teller->judgement->has_wrong_labels ? SAY(voice, MSG_NOTE_OTHER_READING) : "";
    if (list->doubtful.count > 0)
        notes = voice_then(voice, notes,
                           SAY(voice, MSG_NOTE_DOUBTFUL, COUNT("count", list->doubtful.count),
                               TEXT("lines", line_numbers(voice, &list->doubtful)),
                               TEXT("text", list->doubtful.first[0].text)));
    bool has_few_figures =
        row->moves == list->count && list->figures.count <= 3; /* more are a trace */
    for (const Quote *quote = list->figures.first;
         has_few_figures && quote < list->figures.first + list->figures.count; quote++)
        if (quote->number != (uint64_t)row->disks && quote->number != row->moves)
            notes = voice_then(voice, notes,
                               SAY(voice, MSG_NOTE_FIGURE, COUNT("line", quote->line),
                                   TEXT("text", quote->text), NUMBER("disks", row->disks),
                                   COUNT("moves", row->moves)));
    return notes;
}

static Row row_of(Voice *voice, const char *name, const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    const Puzzle *puzzle = &attempt->run.puzzle;
    g_autoptr(HanoiTrace) trace = run_record(&attempt->run, NULL); /* which names the pegs */
    Teller teller = {{.voice = voice, .trace = trace}, judgement};
    Row row = {
        .file = name,
        .kind = judgement->kind,
        .disks = puzzle->disks,
        .moves = attempt->count,
        .first_bad_move = judgement->kind == VERDICT_ILLEGAL ? judgement->replay.moves + 1 : 0,
        .first_wasted_move = judgement->first_wasted,
        .first_line = written_move(judgement, 1).line,
        .excess = judgement->kind == VERDICT_SOLVED ? attempt->count - judgement->best : 0,
        .from = voice_printf(voice, "%s", puzzle->names[attempt->run.from]),
        .to = voice_printf(voice, "%s", puzzle->names[attempt->run.to]),
        .mistake = judgement->mistake.name,
        .assumes_disks = attempt->assumes_disks,
        .assumes_from = attempt->assumes_from,
        .assumes_to = attempt->assumes_to,
    };
    uint64_t blamed = MAX(row.first_bad_move, row.first_wasted_move);
    row.line = blamed != 0 ? written_move(judgement, blamed).line : 0;
    row.message = voice_then(voice, say_verdict(&teller, &row), say_mistake(voice, row.mistake));
    row.details = show_details(&teller, &row);
    row.reading = say_reading(&teller, &row);
    row.notes = say_doubts(&teller, &row);
    return row;
}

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

void check_file(Voice *voice, const Requirement *requirement, const char *name, FILE *file,
                GArray *rows)
{
    HanoiError error = {.language = voice->manner.language};
    g_autoptr(MoveList) list = list_read(file, requirement->expectation, &error);
    if (list == NULL) {
        add_unreadable_row(voice, name, error.message, rows);
        return;
    }
    g_autoptr(GArray) starts = find_runs(requirement, list);
    for (guint i = 1; i < starts->len; i++) {
        uint64_t first = g_array_index(starts, uint64_t, i - 1);
        Judgement judgement = judge(
            attempt_new(requirement, list, first, g_array_index(starts, uint64_t, i) - first));
        Row row = row_of(voice, name, &judgement);
        if (row.kind == VERDICT_ILLEGAL && solves_reversed(requirement, &judgement.attempt))
            row.notes = voice_then(voice, row.notes, SAY(voice, MSG_NOTE_REVERSED));
        g_array_append_val(rows, row);
    }
}
