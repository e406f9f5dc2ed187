/* Asks for the next call, or the next result, before it is shown, and keeps the score. */
#include "course/questions/predict.h"
#include "control/stepper/actions.h"
#include "messages/error.h"
#include "trace/position.h"

enum { NO_STEP = 0 };

static Count next_call(const Cursor *cursor)
{
    Count call = cursor->done[UNIT_CALLS] + 1;
    if (call > cursor->trace->root->total[UNIT_CALLS])
        return NO_STEP;
    return position_step(cursor->trace, (Position){UNIT_CALLS, call});
}

static Count next_call_or_result(const Cursor *cursor)
{
    /* A shared run may have 10^19 steps and nothing to ask, so the search has to end somewhere. */
    enum { MOST_STEPS = 1000000 };
    g_autoptr(Cursor) ahead = cursor_new(cursor->trace);
    cursor_seek(ahead, UNIT_STEPS, cursor->done[UNIT_STEPS]);

    for (int i = 0; i < MOST_STEPS && cursor_forward(ahead); i++)
        if (step_can_be_predicted(cursor_step(ahead)))
            return ahead->done[UNIT_STEPS];
    return NO_STEP;
}

void do_predict(Stepper *stepper)
{
    bool has_pegs = trace_has_pegs(stepper->narrator.trace);
    Count step = has_pegs ? next_call(stepper->cursor) : next_call_or_result(stepper->cursor);
    if (step == NO_STEP) {
        refuse(stepper, has_pegs ? MSG_PREDICT_NO_CALL : MSG_PREDICT_NOTHING_LEFT);
        return;
    }

    if (step - 1 > stepper->cursor->done[UNIT_STEPS]) {
        Message moved_on = has_pegs ? MSG_PREDICT_MOVED_ON : MSG_PREDICT_MOVED_ON_ANY;
        stepper_notify(stepper, SAY(stepper->narrator.pool, moved_on));
    }
    stepper_go_to(stepper, step - 1);
    stepper->is_asking = true;
    stepper->asked_about = step;
}

/* Only the first answer for a step counts. Returns what to say of the score. */
static const char *keep_score(Stepper *stepper, Mark mark)
{
    TextPool *pool = stepper->narrator.pool;
    const char *step = pool_count(pool, stepper->cursor->done[UNIT_STEPS]);
    bool is_first_answer = g_hash_table_add(stepper->answered, g_strdup(step));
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
    const Narrator *narrator = &stepper->narrator;
    Step step = stepper_hidden_step(stepper);
    bool has_pegs = trace_has_pegs(narrator->trace);
    Marking marking = has_pegs ? mark_prediction(narrator, step.owner, step.event, argument)
                               : mark_predicted_step(narrator->pool, step, argument);
    if (marking.mark == MARK_UNREAD) {
        Message why = has_pegs ? MSG_PREDICT_NOT_UNDERSTOOD : MSG_PREDICT_NOT_VALUES;
        return FAIL(error, why, TYPED("typed", argument));
    }

    stepper->reply.mark = marking.mark;
    stepper_notify(stepper, marking.feedback);
    stepper_notify(stepper, keep_score(stepper, marking.mark));
    stepper_go_to(stepper, stepper->cursor->done[UNIT_STEPS] + 1);
    return true;
}
