#include "front/cli/tree.h"

#include <unistd.h>

#include "front/graphs/tree_graph.h"

bool tree_order_read(Cli *cli, TreeOrder *order)
{
    TreeOptions *tree = &order->options;
    *tree = (TreeOptions){
        .text_options = cli->pool->text_options,
        .depth = FOLD_TO_FIT,
        .paper = (Paper)cli_choice(cli, OPT_FIT, PAPER_SLIDE),
        .merge = cli_value(cli, OPT_MERGE) != NULL,
        .numbering = (Numbering)(NUMBER_CALLS + cli_choice(cli, OPT_NUMBER, -1)),
        .marks_state = cli_value(cli, OPT_AT) != NULL || cli_value(cli, OPT_RANGE) != NULL,
    };
    if (!cli_record(cli) || !cli_not_both(cli, OPT_MERGE, OPT_NUMBER) ||
        !cli_depth(cli, &tree->depth) || !cli_root(cli, &tree->root) ||
        !cli_blank_from(cli, &tree->blank_from) || !cli_moments(cli, &order->moments))
        return false;
    tree->step = order->moments.last_step; /* the longest number that the legend must hold */
    return true;
}

const TreeOptions *tree_order_at(const Cli *cli, TreeOrder *order, Count number)
{
    order->options.step = position_step(cli->trace, (Position){order->moments.unit, number});
    return &order->options;
}

void tree_note_omissions(const Cli *cli, const TreeOrder *order, const Tree *tree, Message room)
{
    if (tree->hidden_calls > 0)
        cli_note(SAY(cli->pool, MSG_NOTE_ELIDED, NUMBER("calls", tree->hidden_calls)));
    else if (tree->is_folded && order->options.depth == FOLD_TO_FIT)
        cli_note(
            SAY(cli->pool, MSG_NOTE_FOLDED, NUMBER("depth", tree->rows), PHRASE("paper", room)));
}

typedef struct {
    TreeOrder order;
    Figure *figure;
    Press *press;
} Drawing;

static bool draw(Cli *cli, void *job, Count number, Sink *sink)
{
    Drawing *drawing = job;
    const TreeOptions *tree = tree_order_at(cli, &drawing->order, number);
    if (tree->marks_state)
        figure_mark_step(drawing->figure, tree->step);
    return tree_graph_print(drawing->press, drawing->figure, cli_graph_format(cli), sink,
                            &cli->error);
}

static void finish(void *job)
{
    press_finish(((Drawing *)job)->press);
}

static bool run(Cli *cli)
{
    static const Message papers[] = {[PAPER_SLIDE] = MSG_PAPER_SLIDE,
                                     [PAPER_A4] = MSG_PAPER_A4,
                                     [PAPER_LETTER] = MSG_PAPER_LETTER};
    Drawing drawing = {0};
    TreeOrder *order = &drawing.order;
    if (!tree_order_read(cli, order))
        return false;
    Series series = {order->moments.first, order->moments.last, draw, finish, &drawing};
    if (!series_check(cli, &series))
        return false;
    g_autoptr(Press) press = press_new();
    g_autoptr(Figure) figure = figure_new(cli->trace, &order->options, &cli->error);
    drawing.press = press;
    drawing.figure = figure;
    if (figure == NULL || !series_write(cli, &series))
        return false;
    tree_note_omissions(cli, order, figure->tree, papers[order->options.paper]);
    if (cli->format == &dot_format && cli_output_path(cli) == NULL && isatty(STDOUT_FILENO))
        cli_note(SAY(cli->pool, MSG_NOTE_DOT));
    series_note_files(cli, &series);
    return true;
}

extern const Format mermaid_format;

const Command tree_command = {
    .name = "tree",
    .operands = "N",
    .summary = MSG_TREE_SUMMARY,
    .examples = MSG_TREE_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_AT) | WITH(OPT_RANGE) | WITH(OPT_DEPTH) | WITH(OPT_FIT) |
               WITH(OPT_ROOT) | WITH(OPT_MERGE) | WITH(OPT_NUMBER) | WITH(OPT_BLANK) |
               WITH(OPT_BLANK_FROM) | WITH(OPT_OUTSIDE_FILES),
    .formats = {&dot_format, &svg_format, &png_format, &pdf_format, &mermaid_format},
    .run = run,
};
