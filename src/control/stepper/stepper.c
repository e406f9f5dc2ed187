/* The few changes of state that all of the stepper's commands are made of. */
#include "control/stepper/stepper.h"

Stepper *stepper_new(const Trace *trace, StepperOptions options)
{
    Stepper *stepper = g_new(Stepper, 1);
    *stepper = (Stepper){
        .options = options,
        .narrator = {.pool = pool_new(options.text_options), .trace = trace},
        .cursor = cursor_new(trace),
        .breakpoints = g_array_new(FALSE, FALSE, sizeof(Breakpoint)),
        .answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .speed = USUAL_SPEED,
    };

    stepper_clear_reply(stepper);
    stepper_go_to(stepper, options.step);
    return stepper;
}

void stepper_free(Stepper *stepper)
{
    pool_free(stepper->narrator.pool);
    cursor_free(stepper->cursor);
    g_array_unref(stepper->breakpoints);
    g_hash_table_unref(stepper->answered);
    g_free(stepper->last_line);
    g_free(stepper);
}

void stepper_go_to(Stepper *stepper, Count step)
{
    Count last = stepper->narrator.trace->root->total[UNIT_STEPS];
    cursor_seek(stepper->cursor, UNIT_STEPS, MIN(step, last));
    stepper->selected = stepper->cursor->depth;

    /* Whoever steps past a question has seen its answer. */
    if (stepper->asked_about > 0 && step >= stepper->asked_about) {
        const char *before = pool_count(stepper->narrator.pool, stepper->asked_about - 1);
        g_hash_table_add(stepper->answered, g_strdup(before));
        stepper->asked_about = 0;
    }

    stepper_rest(stepper);
    stepper->reply.showing = SHOW_MOMENT;
}

/* Each speed is twice the last. The slowest leaves time to read the sentence. */
int stepper_milliseconds_a_step(const Stepper *stepper)
{
    enum { SLOWEST_STEP = 5120 };
    return SLOWEST_STEP >> (stepper->speed - SLOWEST);
}

void stepper_clear_reply(Stepper *stepper)
{
    pool_clear(stepper->narrator.pool);
    stepper->reply = (Reply){.notice = ""};
}

void stepper_notify(Stepper *stepper, const char *sentence)
{
    TextPool *pool = stepper->narrator.pool;
    sentence = pool_copy(pool, pool, sentence); /* it may be another pool's, and not last */
    stepper->reply.notice = pool_then(pool, stepper->reply.notice, sentence);
}

void stepper_rest(Stepper *stepper)
{
    stepper->is_playing = false;
    stepper->is_asking = false;
}

void stepper_close_report(Stepper *stepper)
{
    stepper->reply.showing = SHOW_NOTHING;
}

Step stepper_hidden_step(const Stepper *stepper)
{
    cursor_forward(stepper->cursor);
    Step step = cursor_step(stepper->cursor);
    cursor_back(stepper->cursor);
    return step;
}
