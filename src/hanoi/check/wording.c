/* The sentences and details that reports on lists and on programs share. */
#include "hanoi/check/wording.h"

#include <assert.h>

#include "base/text.h"

void join_sentence(TextPool *pool, const char **text, const char *sentence)
{
    *text = pool_then(pool, *text, sentence);
}

void join_line(TextPool *pool, const char **text, const char *line)
{
    bool has_both = **text != '\0' && *line != '\0';
    *text = pool_printf(pool, "%s%s%s", *text, has_both ? "\n" : "", line);
}

const char *say_verdict(const Narrator *narrator, const Row *row, const Board *board, HanoiPeg goal)
{
    static const Message messages[] = {
        [VERDICT_OPTIMAL] = MSG_CHECK_OPTIMAL,       [VERDICT_SOLVED] = MSG_CHECK_SOLVED,
        [VERDICT_ILLEGAL] = MSG_CHECK_ILLEGAL,       [VERDICT_WRONG_PEG] = MSG_CHECK_WRONG_PEG,
        [VERDICT_UNFINISHED] = MSG_CHECK_UNFINISHED,
    };
    assert(row->kind < G_N_ELEMENTS(messages));

    /* Each message takes the few of these that it needs. */
    TextPool *pool = narrator->pool;
    HanoiPeg tower = board_peg_of(board, tower_of(row->disks));
    const char *tower_peg = tower != HANOI_NO_PEG ? phrase_peg(narrator, tower) : "";
    const char *text = SAY(pool, messages[row->kind], NUMBER("disks", row->disks),
                           COUNT("moves", row->moves), COUNT("excess", row->excess),
                           COUNT("move", row->first_bad_move), COUNT("line", row->line),
                           TEXT("peg", tower_peg), TEXT("goal", phrase_peg(narrator, goal)));

    if (row->first_wasted_move != 0)
        join_sentence(pool, &text,
                      SAY(pool, MSG_CHECK_WASTED, COUNT("move", row->first_wasted_move),
                          COUNT("line", row->line)));
    return text;
}

const char *say_assumed(TextPool *pool, const Row *row)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    if (row->assumes_disks && !row->is_program) /* a program is tried at every size */
        strings_add(options, pool_printf(pool, "--disks %d", row->disks));
    if (row->assumes_from)
        strings_add(options, pool_printf(pool, "--from %s", row->from));
    if (row->assumes_to)
        strings_add(options, pool_printf(pool, "--to %s", row->to));
    if (options->len == 0)
        return "";

    const char *list = pool_list_strings(pool, options);
    return SAY(pool, MSG_READ_ASSUMED, TEXT("options", list));
}

const char *show_board(const Narrator *narrator, VerdictKind kind, const Board *board)
{
    TextPool *pool = narrator->pool;
    Message heading = kind == VERDICT_ILLEGAL ? MSG_CHECK_BOARD_BEFORE : MSG_CHECK_BOARD_AT_END;
    const char *lines = SAY(pool, heading);

    for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++) {
        const char *name = phrase_peg_name(narrator, peg);
        const char *disks = phrase_pile(narrator, board->on[peg]);
        join_line(pool, &lines, SAY(pool, MSG_PILE, TEXT("name", name), TEXT("disks", disks)));
    }
    return lines;
}

const char *show_code_line(TextPool *pool, const char *heading, int line, const char *code)
{
    g_autofree char *clipped = text_clip(code, CODE_LINE_COLUMNS, "...");
    return pool_printf(pool, "%s\n%4d | %s", heading, line, g_strchug(clipped));
}
