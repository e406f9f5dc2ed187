/* Asks for the arguments of the next call before it is shown. */
#include "control/stepper/actions.h"
#include "hanoi/explain/correction.h"
#include "hanoi/puzzle/typed.h"
#include "messages/error.h"
#include "trace/position.h"

/* While a question is open, the cursor stands just before the call. */
static const Level *caller_of(const Stepper *stepper)
{
    return cursor_level(stepper->cursor);
}

const Event *hidden_call(const Stepper *stepper)
{
    return &caller_of(stepper)->node->events[caller_of(stepper)->begun];
}

bool do_predict(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    const Trace *trace = stepper->narrator.trace;
    Count call = stepper->cursor->done[UNIT_CALLS] + 1;
    if (call > trace->root->total[UNIT_CALLS])
        return FAIL(error, MSG_PREDICT_NO_CALL);
    Count before_call = position_step(trace, (Position){UNIT_CALLS, call}) - 1;
    if (before_call > stepper->cursor->done[UNIT_STEPS])
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_PREDICT_MOVED_ON));
    stepper_go_to(stepper, before_call);
    stepper->is_asking = true;
    return true;
}

bool answer_question(Stepper *stepper, const char *argument, HanoiError *error)
{
    const Narrator *narrator = &stepper->narrator;
    const Event *call = hidden_call(stepper);
    const Frame *frame = call->callee->frame;
    Roles answer;
    if (!typed_call(argument, trace_puzzle(narrator->trace), frame, &answer))
        return FAIL(error, MSG_PREDICT_NOT_UNDERSTOOD, TYPED("typed", argument));

    const char *correction = explain_wrong_call(narrator, caller_of(stepper)->node, call, answer);
    bool is_right = *correction == '\0';
    bool is_new = g_hash_table_add(
        stepper->answered, g_strdup(pool_count(narrator->pool, stepper->cursor->done[UNIT_CALLS])));
    stepper->asked += is_new;
    stepper->right += is_new && is_right;
    stepper->reply.verdict = is_right ? ANSWER_RIGHT : ANSWER_WRONG;
    const char *verdict = SAY(narrator->pool, is_right ? MSG_PREDICT_RIGHT : MSG_PREDICT_WRONG,
                              TEXT("call", phrase_call(narrator, frame, CALL_PLAIN)));
    const char *mend = explain_mended_call(narrator, caller_of(stepper)->node, call, answer);
    stepper_notify(stepper, *mend != '\0' ? mend : pool_then(narrator->pool, verdict, correction));
    stepper_notify(stepper, SAY(narrator->pool, is_new ? MSG_SCORE : MSG_PREDICT_NOT_SCORED,
                                NUMBER("right", stepper->right), NUMBER("asked", stepper->asked)));
    stepper_go_to(stepper, stepper->cursor->done[UNIT_STEPS] + 1);
    return true;
}
