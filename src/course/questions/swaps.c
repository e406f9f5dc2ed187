/* Makes the swap of the call that a line asks about. */
#include "course/questions/swaps.h"

bool question_has_swaps(const Question *question)
{
    return question->kind == &child_roles_kind && trace_has_pegs(question->narrator.trace);
}

Swap question_swap(const Question *question, int index, bool is_filled)
{
    const Line *line = question_line(question, index);
    bool is_blank = !is_filled && !line->is_given;
    Swap swap = swap_of_call(&question->narrator, line->owner, line->call, is_blank);
    if (line->call->line > 0)
        swap.lower.caption =
            SAY(question->narrator.pool, MSG_SWAP_AT_LINE, NUMBER("line", line->call->line));
    return swap;
}
