/* Asks for the arguments of the next call before it is shown, and keeps the score. */
#include "control/stepper/actions.h"
#include "messages/error.h"
#include "trace/position.h"

void do_predict(Stepper *stepper)
{
    const Trace *trace = stepper->narrator.trace;
    Count call = stepper->cursor->done[UNIT_CALLS] + 1;
    if (call > trace->root->total[UNIT_CALLS]) {
        refuse(stepper, MSG_PREDICT_NO_CALL);
        return;
    }

    Count before_call = position_step(trace, (Position){UNIT_CALLS, call}) - 1;
    if (before_call > stepper->cursor->done[UNIT_STEPS])
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_PREDICT_MOVED_ON));
    stepper_go_to(stepper, before_call);
    stepper->is_asking = true;
}

/* Only the first answer for a call counts. Returns what to say of the score. */
static const char *keep_score(Stepper *stepper, Mark mark)
{
    TextPool *pool = stepper->narrator.pool;
    const char *calls_so_far = pool_count(pool, stepper->cursor->done[UNIT_CALLS]);
    bool is_first_answer = g_hash_table_add(stepper->answered, g_strdup(calls_so_far));
    if (is_first_answer) {
        stepper->asked++;
        if (mark == MARK_RIGHT)
            stepper->right++;
    }

    return SAY(pool, is_first_answer ? MSG_SCORE : MSG_PREDICT_NOT_SCORED,
               NUMBER("right", stepper->right), NUMBER("asked", stepper->asked));
}

bool do_answer(Stepper *stepper, const char *argument, HanoiError *error)
{
    const Node *caller = cursor_level(stepper->cursor)->node;
    Marking marking =
        mark_prediction(&stepper->narrator, caller, stepper_hidden_call(stepper), argument);
    if (marking.mark == MARK_UNREAD)
        return FAIL(error, MSG_PREDICT_NOT_UNDERSTOOD, TYPED("typed", argument));

    stepper->reply.mark = marking.mark;
    stepper_notify(stepper, marking.feedback);
    stepper_notify(stepper, keep_score(stepper, marking.mark));
    stepper_go_to(stepper, stepper->cursor->done[UNIT_STEPS] + 1);
    return true;
}
