/* The sentences that reports on lists and on programs share. */
#include "hanoi/check/check.h"

#include <string.h>

const char *with_line(TextPool *pool, const char *lines, const char *line)
{
    return pool_printf(pool, "%s%s%s", lines, *lines != '\0' && *line != '\0' ? "\n" : "", line);
}

const char *say_verdict(const Narrator *narrator, const Row *row, const Board *board, HanoiPeg goal)
{
    static const Message messages[VERDICT_COUNT] = {MSG_CHECK_OPTIMAL, MSG_CHECK_SOLVED,
                                                    MSG_CHECK_ILLEGAL, MSG_CHECK_WRONG_PEG,
                                                    MSG_CHECK_UNFINISHED};
    HanoiPeg tower = board_peg_of(board, tower_of(row->disks));
    const char *text = SAY(narrator->pool, messages[row->kind], NUMBER("disks", row->disks),
                           COUNT("moves", row->moves), COUNT("excess", row->excess),
                           COUNT("move", row->first_bad_move), COUNT("line", row->line),
                           TEXT("peg", phrase_peg(narrator, MAX(tower, 0))),
                           TEXT("goal", phrase_peg(narrator, goal)));
    if (row->first_wasted_move == 0)
        return text;
    return pool_then(narrator->pool, text,
                     SAY(narrator->pool, MSG_CHECK_WASTED, COUNT("move", row->first_wasted_move),
                         COUNT("line", row->line)));
}

const char *show_board(const Narrator *narrator, VerdictKind kind, const Board *board)
{
    const char *lines = SAY(narrator->pool, kind == VERDICT_ILLEGAL ? MSG_CHECK_BOARD_BEFORE
                                                                    : MSG_CHECK_BOARD_AT_END);
    for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++)
        lines =
            with_line(narrator->pool, lines,
                      SAY(narrator->pool, MSG_PILE, TEXT("name", phrase_peg_name(narrator, peg)),
                          TEXT("disks", phrase_pile(narrator, board->on[peg]))));
    return lines;
}

const char *say_assumed(TextPool *pool, const Row *row)
{
    const char *items[3];
    int count = 0;
    if (row->assumes_disks && !row->is_program) /* a program is tried at every size */
        items[count++] = pool_printf(pool, "--disks %d", row->disks);
    if (row->assumes_from)
        items[count++] = pool_printf(pool, "--from %s", row->from);
    if (row->assumes_to)
        items[count++] = pool_printf(pool, "--to %s", row->to);
    return count > 0 ? SAY(pool, MSG_READ_ASSUMED, TEXT("options", pool_list(pool, items, count)))
                     : "";
}
