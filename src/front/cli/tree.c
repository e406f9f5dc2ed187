/* hanoi tree: the call tree as DOT, as a picture, or as a Mermaid chart. */
#include <unistd.h>

#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"
#include "front/cli/series.h"
#include "front/graphs/graph_writer.h"
#include "front/graphs/mermaid.h"

/* One tree, drawn once for each moment of a range. */
typedef struct {
    TreeOptions options;
    Range moments;
    TreeWriter *writer; /* for DOT and pictures */
    const Tree *tree;   /* for Mermaid */
} TreeJob;

static const Format mermaid_format = {
    .name = "mermaid", .extensions = {".mmd", ".mermaid"}, .signature = SIGNATURE_IN_MERMAID};

static Numbering read_numbering(const Cli *cli)
{
    if (cli_value(cli, OPT_NUMBER) == NULL)
        return NUMBER_NOTHING;
    return (Numbering)(NUMBER_CALLS + cli_choice(cli, OPT_NUMBER, 0));
}

static bool read_options(Cli *cli, TreeJob *job)
{
    job->options = (TreeOptions){
        .text_options = cli->pool->text_options,
        .depth = FOLD_TO_FIT,
        .paper = (Paper)cli_choice(cli, OPT_FIT, PAPER_SLIDE),
        .merge = cli_value(cli, OPT_MERGE) != NULL,
        .numbering = read_numbering(cli),
        .marks_state = cli_value(cli, OPT_AT) != NULL || cli_value(cli, OPT_RANGE) != NULL,
        .title = cli_value(cli, OPT_TITLE),
    };

    bool is_chart = cli->format == &mermaid_format;
    if (cli_has(cli, OPT_CROP) && (is_chart || cli->format == &dot_format))
        return REFUSE(cli, MSG_OPTION_NEEDS_A_PICTURE, TEXT("option", "crop"));
    if (cli_has(cli, OPT_TITLE) && is_chart)
        return REFUSE(cli, MSG_OPTION_NEEDS_A_PICTURE, TEXT("option", "title"));
    if (!cli_not_both(cli, OPT_CROP, OPT_TITLE))
        return false;

    if (job->options.numbering == NUMBER_MOVES && !trace_has_pegs(cli->trace))
        return REFUSE(cli, MSG_OPTION_NEEDS_PEGS, TEXT("option", "number moves"));
    if (!cli_not_both(cli, OPT_MERGE, OPT_NUMBER))
        return false;
    if (!cli_depth(cli, &job->options.depth))
        return false;
    if (!cli_root(cli, &job->options.root))
        return false;
    if (!cli_blank_from(cli, &job->options.blank_from))
        return false;
    if (!cli_moments(cli, &job->moments))
        return false;

    job->options.step = job->moments.last_step; /* the longest number that the legend must hold */
    return true;
}

static Count step_of_moment(const Cli *cli, const TreeJob *job, Count number)
{
    return position_step(cli->trace, (Position){job->moments.unit, number});
}

/* Says what was left out of the tree, if anything, so that it would fit the room. */
static void note_omissions(const Cli *cli, const TreeJob *job, const Tree *tree, Message room)
{
    Message elided = tree_is_merged(tree) ? MSG_NOTE_ELIDED : MSG_NOTE_CHAIN_ELIDED;
    if (tree->hidden_calls > 0)
        cli_note(SAY(cli->pool, elided, NUMBER("calls", tree->hidden_calls)));
    else if (tree->is_folded && job->options.depth == FOLD_TO_FIT)
        cli_note(
            SAY(cli->pool, MSG_NOTE_FOLDED, NUMBER("depth", tree->rows), PHRASE("paper", room)));
}

/* ---- DOT and pictures ---- */

static bool draw_graph(Cli *cli, void *context, Count number, Sink *sink)
{
    TreeJob *job = context;
    if (job->options.marks_state)
        figure_mark_step(job->writer->figure, step_of_moment(cli, job, number));
    return tree_writer_add(job->writer, sink, &cli->error);
}

static void finish_graphs(void *context)
{
    TreeJob *job = context;
    tree_writer_finish(job->writer);
}

static bool write_graphs(Cli *cli, TreeJob *job)
{
    static const Message papers[] = {[PAPER_SLIDE] = MSG_PAPER_SLIDE,
                                     [PAPER_A4] = MSG_PAPER_A4,
                                     [PAPER_LETTER] = MSG_PAPER_LETTER};
    Series series = {job->moments.first, job->moments.last, draw_graph, finish_graphs, job};
    if (!series_check(cli, &series))
        return false;

    g_autoptr(TreeWriter) writer =
        tree_writer_new(cli->trace, &job->options, cli_picture_format(cli), &cli->error);
    if (writer == NULL)
        return false;

    writer->is_cropped = cli_has(cli, OPT_CROP);
    job->writer = writer;
    if (!series_write(cli, &series))
        return false;

    note_omissions(cli, job, writer->figure->tree, papers[job->options.paper]);
    bool is_on_screen = cli_output_path(cli) == NULL && isatty(STDOUT_FILENO);
    if (cli->format == &dot_format && is_on_screen)
        cli_note(SAY(cli->pool, MSG_NOTE_DOT));
    series_note_files(cli, &series);
    return true;
}

/* ---- Mermaid ---- */

static bool draw_chart(Cli *cli, void *context, Count number, Sink *sink)
{
    TreeJob *job = context;
    job->options.step = step_of_moment(cli, job, number);
    return mermaid_export(cli->trace, job->tree, &job->options, sink, &cli->error);
}

static bool write_charts(Cli *cli, TreeJob *job)
{
    Series series = {job->moments.first, job->moments.last, draw_chart, NULL, job};
    if (!series_check(cli, &series))
        return false;

    g_autoptr(Tree) tree = mermaid_tree(cli->trace, &job->options, &cli->error);
    if (tree == NULL)
        return false;

    job->tree = tree;
    if (!series_write(cli, &series))
        return false;

    note_omissions(cli, job, tree, MSG_PAPER_SCREEN);
    series_note_files(cli, &series);
    return true;
}

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;

    TreeJob job = {0};
    if (!read_options(cli, &job))
        return false;

    if (cli->format == &mermaid_format)
        return write_charts(cli, &job);
    return write_graphs(cli, &job);
}

const Command tree_command = {
    .name = "tree",
    .operands = "N|CALL",
    .summary = MSG_TREE_SUMMARY,
    .examples = MSG_TREE_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_AT) | WITH(OPT_RANGE) | WITH(OPT_DEPTH) |
               WITH(OPT_FIT) | WITH(OPT_ROOT) | WITH(OPT_MERGE) | WITH(OPT_NUMBER) |
               WITH(OPT_BLANK) | WITH(OPT_BLANK_FROM) | WITH(OPT_OUTSIDE_FILES) | WITH(OPT_TITLE) |
               WITH(OPT_CROP),
    .unlisted = TERMINAL_OPTIONS,
    .formats = {&dot_format, &svg_format, &png_format, &pdf_format, &mermaid_format},
    .run = run,
};
