/* Fuzzes the values of options, and the commands of the stepper and the game. */
#include "exporters.h"
#include "samples.h"

#include <getopt.h>

#include "control/stepper/commands.h"
#include "front/cli/arguments.h"
#include "front/terminal/game_lines.h"
#include "front/terminal/stepper_lines.h"
#include "front/text/moves.h"

/* One input in so many takes each of these ways. A lesson takes longer than all the rest. */
enum { FOR_JSON = 3, FOR_INTERACTIVE = 5, FOR_OWN_RUN = 503, FOR_LESSON = 101 };

enum { MOST_COMMANDS = 3 };

static void read_as_command_line(const Input *input)
{
    g_autofree char *line = g_strconcat("hanoi ", input->text, NULL);
    g_auto(GStrv) words = g_strsplit_set(line, " \n", -1);

    /* This makes getopt forget its place in the last command line. */
    optind = 0;
    (void)getopt(1, words, "-");

    Arguments arguments = arguments_parse((int)g_strv_length(words), words);
    g_ptr_array_unref(arguments.words);
}

static void obey_on_sample(Input *input)
{
    const Trace *trace = input_sample(input)->trace;
    g_autoptr(Stepper) stepper =
        stepper_new(trace, (StepperOptions){.text_options = input->pool->text_options});
    g_autoptr(Game) game = NULL;
    if (input_option(input, "game") != NULL && trace_has_pegs(trace))
        game = game_new(trace, input->error.language);

    FILE *file = input_open(input);
    LineMode mode = {.input = file, .sink = input->sink};
    for (int i = 0; i < MOST_COMMANDS; i++) {
        g_autofree char *line = line_mode_read(mode);
        if (line == NULL)
            break;

        if (game != NULL)
            game_obey(game, line);
        else
            stepper_obey(stepper, line);
    }
    fclose(file);
}

static void show_own_run(Input *input, const Run *run)
{
    g_autoptr(Trace) trace = run_record(run, &input->error);
    if (trace == NULL)
        return;

    export_trace(input, trace);
    if (input_one_in(input, FOR_LESSON))
        export_lesson(input, run, trace, NULL);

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

static void read_places(Input *input)
{
    const Trace *trace = input_sample(input)->trace;
    Range range;
    const char *typed_range = input_option(input, "range");
    if (typed_range != NULL)
        range_parse(trace, typed_range, &range, &input->error);

    Count call = 0;
    const char *root = input_option(input, "root");
    if (root != NULL)
        call_parse(trace, root, &call, &input->error);

    const char *template = input_option(input, "template");
    if (template != NULL)
        template_check(template, &input->error);
}

void fuzz(Input *input)
{
    read_as_command_line(input);
    read_places(input);
    obey_on_sample(input);

    Run run;
    if (run_resolve_any_size(&input->run, &run, &input->error) && input_one_in(input, FOR_OWN_RUN))
        show_own_run(input, &run);
}
