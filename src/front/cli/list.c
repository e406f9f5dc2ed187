/* `hanoi list`: the built-in solvers, examples or lessons. */
#include "course/lessons/course.h"
#include "examples/example.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/text/print.h"

static void add_solvers(TextPool *pool, GPtrArray *cells)
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        strings_add(cells, (*solver)->name);
        strings_add(cells, SAY(pool, (*solver)->summary));
    }
}

static void add_examples(TextPool *pool, GPtrArray *cells)
{
    for (const Example *const *example = examples; *example != NULL; example++) {
        strings_add(cells, (*example)->usual_call);
        strings_add(cells, SAY(pool, (*example)->summary));
    }
}

static void add_lessons(TextPool *pool, GPtrArray *cells)
{
    g_auto(GStrv) names = course_names();
    for (char **name = names; *name != NULL; name++) {
        const char *title = NULL;
        const char *summary = NULL;
        course_describe(pool, *name, &title, &summary);

        strings_add(cells, pool_printf(pool, "%s", *name));
        strings_add(cells, summary);
    }
}

static bool run(Cli *cli)
{
    bool wants_lessons = g_strcmp0(cli_operand(cli), "lessons") == 0;
    bool wants_solvers = g_strcmp0(cli_operand(cli), "solvers") == 0;
    bool wants_examples = g_strcmp0(cli_operand(cli), "examples") == 0;
    if (!wants_lessons && !wants_solvers && !wants_examples)
        return REFUSE(cli, MSG_LIST_WHAT);

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    if (wants_lessons)
        add_lessons(cli->pool, cells);
    else if (wants_examples)
        add_examples(cli->pool, cells);
    else
        add_solvers(cli->pool, cells);
    print_table(cells, "ll", 0, output->sink);
    return true;
}

const Command list_command = {
    .name = "list",
    .operands = "solvers|examples|lessons",
    .summary = MSG_LIST_SUMMARY,
    .examples = MSG_LIST_EXAMPLES,
    .unlisted = TERMINAL_OPTIONS,
    .formats = {&text_format},
    .run = run,
};
