#include "front/terminal/learn.h"

const char *offer_text(TextPool *pool, const GArray *offers, int index)
{
    const Offer *offer = &g_array_index(offers, Offer, index);
    const char *text = pool_printf(pool, "%2d  %s", index + 1, offer->title);
    if (offer->score.questions == 0)
        return text;
    return pool_printf(pool, "%s  (%d/%d)", text, offer->score.right, offer->score.questions);
}

Stepper *stepper_for(const Student *student)
{
    Stepper *stepper = stepper_new(student->lesson_cursor.trace, student->pool->text_options);
    stepper->check_command = student->lesson_cursor.run.program != NULL ? "hanoi check" : NULL;
    stepper_go_to(stepper, student->lesson_cursor.cursor->done[UNIT_STEPS]);
    return stepper;
}
