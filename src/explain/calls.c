/* Calls and results as text. */
#include "explain/calls.h"

const char *argument_text(const TextPool *pool, const Frame *frame, int index)
{
    if (frame->arguments[index] == NULL)
        return pool_sign(pool, SIGN_ELLIPSIS);
    return frame->arguments[index];
}

const char *arguments_text(TextPool *pool, const Frame *frame, CallSpelling spelling)
{
    const Function *function = frame->function;
    bool wants_names = spelling == CALL_NAMED || spelling == CALL_BLANK;

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (int i = 0; i < function->parameter_count; i++) {
        const char *value = spelling == CALL_BLANK ? BLANK : argument_text(pool, frame, i);
        if (wants_names && function->parameter_count > 1)
            value = CONCAT(pool, function->parameters[i], "=", value);
        strings_add(arguments, value);
    }
    return pool_join(pool, spelling == CALL_TIGHT ? "," : ", ", arguments);
}

const char *call_text(TextPool *pool, const Frame *frame)
{
    return CONCAT(pool, frame->function->name, "(", arguments_text(pool, frame, CALL_PLAIN), ")");
}

const char *ending_text(TextPool *pool, const Node *node)
{
    if (node->is_cut)
        return SAY(pool, MSG_ENDING_NEVER);
    if (node->throws)
        return SAY(pool, MSG_ENDING_THROWS, TEXT("exception", node->result));
    if (node->result == NULL)
        return SAY(pool, MSG_ENDING_RETURNS);

    const char *value = pool_in_style(pool, node->result, (Style){.meaning = MEANS_RESULT});
    return SAY(pool, MSG_ENDING_RETURNS_VALUE, TEXT("value", value));
}
