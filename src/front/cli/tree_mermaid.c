/* hanoi tree --format mermaid. */
#include "front/cli/tree.h"
#include "front/graphs/mermaid.h"

typedef struct {
    TreeOrder order;
    const Tree *tree;
} Chart;

static bool draw(Cli *cli, void *job, Count number, Sink *sink)
{
    Chart *chart = job;
    return mermaid_export(cli->trace, chart->tree, tree_order_at(cli, &chart->order, number), sink,
                          &cli->error);
}

static bool run(Cli *cli)
{
    Chart chart = {0};
    if (!tree_order_read(cli, &chart.order))
        return false;
    Series series = {chart.order.moments.first, chart.order.moments.last, draw, NULL, &chart};
    if (!series_check(cli, &series))
        return false;
    g_autoptr(Tree) tree = mermaid_tree(cli->trace, &chart.order.options, &cli->error);
    chart.tree = tree;
    if (tree == NULL || !series_write(cli, &series))
        return false;
    tree_note_omissions(cli, &chart.order, tree, MSG_PAPER_SCREEN);
    series_note_files(cli, &series);
    return true;
}

const Format mermaid_format = {
    .name = "mermaid", .extensions = {".mmd", ".mermaid"}, .seal = SEAL_IN_MERMAID, .run = run};
