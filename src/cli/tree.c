#include <unistd.h>

#include "cli/cli.h"
#include "cli/progress.h"
#include "export/mermaid.h"
#include "export/tree_graph.h"

/* One tree, drawn once for each moment of a range. */
typedef struct {
    TreeOptions options;
    Range moments;
    Tree *chart;    /* for Mermaid */
    Figure *figure; /* for all else */
    Press *press;
} Series;

static bool read_options(Cli *cli, Series *series)
{
    TreeOptions *tree = &series->options;
    *tree = (TreeOptions){
        .manner = cli->voice->manner,
        .depth = FOLD_TO_FIT,
        .paper = (Paper)cli_choice(cli, OPT_FIT, PAPER_SLIDE),
        .merge = cli_value(cli, OPT_MERGE) != NULL,
        .numbering = (Numbering)(NUMBER_CALLS + cli_choice(cli, OPT_NUMBER, -1)),
        .marks_state = cli_value(cli, OPT_AT) != NULL || cli_value(cli, OPT_RANGE) != NULL,
    };
    if (!cli_not_both(cli, OPT_MERGE, OPT_NUMBER) || !cli_depth(cli, &tree->depth) ||
        !cli_root(cli, &tree->root) || !cli_blank_from(cli, &tree->blank_from) ||
        !cli_moments(cli, &series->moments))
        return false;
    tree->step = series->moments.last_step; /* the longest number that the legend must hold */
    return true;
}

/* PDF has pages, and DOT takes graph after graph. The rest hold one picture a file. */
static bool needs_a_file_each(const Cli *cli, const Series *series)
{
    bool holds_many =
        cli->format == FORMAT_PDF || (cli->format == FORMAT_DOT && !cli_output_path(cli));
    return range_length(series->moments) > 1 && !holds_many;
}

static bool check_series(Cli *cli, const Series *series)
{
    Count pictures = range_length(series->moments);
    if (pictures > MAX_PICTURES)
        return REFUSE(cli, MSG_TOO_MANY_PICTURES, COUNT("count", pictures),
                      NUMBER("limit", MAX_PICTURES));
    if (needs_a_file_each(cli, series) && cli_output_path(cli) == NULL)
        return REFUSE(cli, MSG_PICTURES_NEED_FILES, COUNT("count", pictures));
    return true;
}

/* tree.svg becomes tree-07.svg, with zeros enough for the names to sort. */
static const char *numbered_path(const Cli *cli, Count number, Count last)
{
    const char *path = cli_output_path(cli);
    const char *extension = path_extension(path);
    const char *digits = voice_count(cli->voice, number);
    g_autofree char *zeros =
        g_strnfill(strlen(voice_count(cli->voice, last)) - strlen(digits), '0');
    return voice_printf(cli->voice, "%.*s-%s%s%s", (int)(extension - path), path, zeros, digits,
                        extension);
}

static bool draw(Cli *cli, Series *series, Count number, Sink *sink)
{
    series->options.step = position_step(cli->trace, (Position){series->moments.unit, number});
    if (series->chart != NULL)
        return mermaid_export(cli->trace, series->chart, &series->options, sink, &cli->error);
    if (series->options.marks_state)
        figure_mark_step(series->figure, series->options.step);
    return tree_graph_print(series->press, series->figure, cli_graph_format(cli), sink,
                            &cli->error);
}

static bool draw_to_own_file(Cli *cli, Series *series, Count number)
{
    Output *output = cli_open(cli, numbered_path(cli, number, series->moments.last));
    return output != NULL && draw(cli, series, number, output->sink) &&
           output_close(output, &cli->error);
}

static bool draw_all(Cli *cli, Series *series)
{
    Range moments = series->moments;
    Output *shared = NULL;
    if (!needs_a_file_each(cli, series) && (shared = cli_open(cli, cli_output_path(cli))) == NULL)
        return false;

    Progress progress = progress_start(cli->voice);
    bool is_well = true;
    for (Count number = moments.first; is_well && number <= moments.last; number++) {
        if (shared != NULL && shared->sink->failure != 0)
            break;
        is_well = shared != NULL ? draw(cli, series, number, shared->sink)
                                 : draw_to_own_file(cli, series, number);
        if (shared == NULL || shared->destination != TO_TERMINAL)
            progress_update(&progress, (double)(number - moments.first),
                            (double)range_length(moments));
    }
    press_finish(series->press);
    progress_end(&progress);
    return is_well;
}

static void note_what_was_done(const Cli *cli, const Series *series, const Tree *tree)
{
    static const Message papers[] = {MSG_PAPER_SLIDE, MSG_PAPER_A4, MSG_PAPER_LETTER};
    Range moments = series->moments;
    if (tree->hidden_calls > 0)
        cli_note(SAY(cli->voice, MSG_NOTE_ELIDED, NUMBER("calls", tree->hidden_calls)));
    else if (tree->is_folded && series->options.depth == FOLD_TO_FIT)
        cli_note(SAY(cli->voice, MSG_NOTE_FOLDED, NUMBER("depth", tree->rows),
                     PHRASE("paper", papers[series->options.paper])));
    if (cli->format == FORMAT_DOT && cli_output_path(cli) == NULL && isatty(STDOUT_FILENO))
        cli_note(SAY(cli->voice, MSG_NOTE_DOT));
    if (needs_a_file_each(cli, series))
        cli_note(SAY(cli->voice, MSG_NOTE_FILES,
                     TYPED("first", numbered_path(cli, moments.first, moments.last)),
                     TYPED("last", numbered_path(cli, moments.last, moments.last))));
}

static bool run(Cli *cli)
{
    Series series = {0};
    if (!cli_record(cli) || !read_options(cli, &series) || !check_series(cli, &series))
        return false;
    bool is_chart = cli->format == FORMAT_MERMAID;
    g_autoptr(Press) press = series.press = press_new();
    g_autoptr(Tree) chart = series.chart =
        is_chart ? mermaid_tree(cli->trace, &series.options, &cli->error) : NULL;
    g_autoptr(Figure) figure = series.figure =
        is_chart ? NULL : figure_new(cli->trace, &series.options, &cli->error);
    const Tree *tree = figure != NULL ? figure->tree : chart;
    if (tree == NULL || !draw_all(cli, &series) || !outputs_commit(&cli->error))
        return false;
    note_what_was_done(cli, &series, tree);
    return true;
}

const Command tree_command = {
    .name = "tree",
    .operands = "N",
    .summary = MSG_TREE_SUMMARY,
    .examples = MSG_TREE_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_AT) | WITH(OPT_RANGE) | WITH(OPT_DEPTH) | WITH(OPT_FIT) |
               WITH(OPT_ROOT) | WITH(OPT_MERGE) | WITH(OPT_NUMBER) | WITH(OPT_BLANK) |
               WITH(OPT_BLANK_FROM),
    .formats = {FORMAT_DOT, FORMAT_SVG, FORMAT_PNG, FORMAT_PDF, FORMAT_MERMAID},
    .run = run,
};
