/*
 * Prints what hanoi records, in the form in which the helpers beside this file print what a listing
 * really does. Each line of input is a run, as options with tabs between them: disks=3, and so on.
 */
#include <stdio.h>
#include <string.h>

#include "hanoi/setup/program_cache.h"

enum { DEEPEST = 25 }; /* some samples never end */

static void print_arguments(const Frame *frame)
{
    for (int i = 0; i < frame->function->parameter_count; i++) {
        printf("|%s=", frame->function->parameters[i]);
        if (frame->arguments[i] != NULL) {
            printf("%s", frame->arguments[i]);
            continue;
        }

        const Roles *roles = frame_roles(frame);
        for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
            if (peg == roles->peg[HANOI_AUX] || (roles->spare >> peg & 1U) != 0)
                putchar('A' + peg);
    }
    putchar('\n');
}

static void print_call(const Node *node, int line, int depth)
{
    printf("call|%d|%s", line, node->frame->function->name);
    print_arguments(node->frame);
    if (depth == DEEPEST)
        return;

    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        if (event->kind == STEP_CALL) {
            print_call(event->callee, event->line, depth + 1);
        } else if (event->kind == STEP_MOVE) {
            Move move = event_move(event);
            printf("move|%d|%d|%c|%c\n", event->line, move.disk, 'A' + move.from, 'A' + move.to);
        } else if (event->kind == STEP_PRINT) {
            printf("print|%d|%s\n", event->line, event->text);
        } else {
            printf("rebind|%d", event->line);
            print_arguments(event->frame);
        }
    }

    if (!node->is_cut && !node->frame->function->is_task)
        printf("return|%d|%s\n", node->return_line, node->result != NULL ? node->result : "");
}

static bool print_run(const char *line)
{
    RunOptions options = {0};
    g_auto(GStrv) settings = g_strsplit_set(line, "=\t\n", -1);
    for (char **setting = settings; setting[1] != NULL; setting += 2)
        for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
            if (strcmp(setting[0], run_option_name(option)) == 0)
                options.value[option] = setting[1];

    ProgramCache *cache = program_cache_new();
    HanoiError error = {0};
    Run run;
    g_autoptr(Trace) trace = NULL;
    if (program_cache_fetch(cache, &options, NULL, &error) && run_resolve(&options, &run, &error))
        trace = run_record(&run, &error);

    if (trace != NULL)
        print_call(trace->root, trace->outside.events[0].line, 1);
    else
        fprintf(stderr, "%s\n", error.message);
    puts("--");
    program_cache_free(cache);
    return trace != NULL;
}

int main(void)
{
    char line[1000];
    while (fgets(line, sizeof line, stdin) != NULL)
        if (!print_run(line))
            return 1;
    return 0;
}
