/* Fuzzes the values of options, and then the stepper's commands. */
#include "exporters.h"

#include "front/terminal/stepper_lines.h"

/* One input in so many takes each of these ways. A lesson takes longer than all the rest. */
enum { FOR_JSON = 3, FOR_INTERACTIVE = 5, FOR_LESSON = 23 };

void fuzz(Input *input)
{
    Run run;
    g_autoptr(Trace) trace = input_record(input, &input->run, &run);
    if (trace == NULL)
        return;

    export_trace(input, trace);
    if (input_one_in(input, FOR_LESSON))
        export_lesson(input, &run, trace, NULL);

    g_autoptr(Stepper) stepper =
        stepper_new(trace, (StepperOptions){.text_options = input->pool->text_options});
    FILE *file = input_open(input);
    LineMode mode = {.input = file,
                     .sink = input->sink,
                     .json = input_one_in(input, FOR_JSON),
                     .is_interactive = input_one_in(input, FOR_INTERACTIVE)};
    stepper_run_in_lines(stepper, mode);
    fclose(file);
}
