/* Fuzzes the placeholders, marks and conditions in a lesson's words, at any step of a run. */
#include "samples.h"

#include "course/placeholders/fill.h"
#include "course/placeholders/formula.h"

void fuzz(Input *input)
{
    const Sample *sample = input_sample(input);
    guint steps = (guint)range_whole(sample->trace).last_step + 1;
    g_autoptr(Cursor) cursor = cursor_new(sample->trace);
    cursor_seek(cursor, UNIT_STEPS, input_number(input, "step", steps));

    Subject other = {.pool = input->pool, .run = &sample->run, .cursor = cursor};
    Subject subject = other;
    subject.lesson = &other;
    subject.beside = &other;

    Value filled;
    if (fill_prose(&subject, input->text, &filled, &input->error))
        g_assert(g_utf8_validate(filled.text, -1, NULL));
    fill_figures(&subject, input->text, &filled, &input->error);
    g_free(text_outside_placeholders(input->text));

    bool holds = false;
    formula_test(&subject, input->text, &holds, &input->error);
}
