/* The return-value question: what one call returns. */
#include "course/questions/compose_values.h"

static bool pose_return_value(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Node *node = cursor_level(cursor)->node;
    if (node->throws || !value_can_be_asked(node->result))
        return false;

    const char *call = call_text(pool, node->frame);
    add_result_line(question, CONCAT(pool, call, " "), node);
    question->prompt = SAY(pool, MSG_ASK_RETURN_VALUE, TEXT("call", call));
    question->reason = reason_for_result(question, node);
    question->difficulty = node->depth;
    return true;
}

const QuestionKind return_value_kind = {
    .name = "return-value", .unit = UNIT_CALLS, .pose_without_pegs = pose_return_value};
