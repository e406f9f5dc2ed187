#include "cli/cli.h"
#include "export/table.h"

static bool run(Cli *cli)
{
    if (g_strcmp0(cli_operand(cli), "solvers") != 0)
        return REFUSE(cli, MSG_LIST_WHAT);
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        lines_add(cells, (*solver)->name);
        lines_add(cells, SAY(cli->voice, (*solver)->summary));
    }
    table_write(cells, "ll", 0, output->sink);
    return true;
}

const Command list_command = {
    .name = "list",
    .operands = "solvers",
    .summary = MSG_LIST_SUMMARY,
    .examples = MSG_LIST_EXAMPLES,
    .formats = {FORMAT_TEXT},
    .run = run,
};
