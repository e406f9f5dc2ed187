/* Option values, and then the stepper's commands. */
#include "harness.h"

#include "front/terminal/line_mode.h"

void fuzz(Input *input)
{
    Run run;
    g_autoptr(Trace) trace = run_resolve_any_size(&input->run, &run, &input->error)
                                 ? run_record(&run, &input->error)
                                 : NULL;
    if (trace == NULL)
        return;
    export_trace(input, trace);
    if (input->length % 23 == 0) /* it takes longer than all the rest */
        export_lesson(input, &run, trace, NULL);
    g_autoptr(Stepper) stepper = stepper_new(trace, input->pool->text_options);
    FILE *file = input_open(input);
    line_mode_run(stepper, (LineMode){.input = file,
                                      .sink = input->sink,
                                      .json = input->length % 3 == 0,
                                      .is_interactive = input->length % 5 == 0});
    fclose(file);
}
