/* `hanoi check`: marks move lists and programs, and reports a verdict on each. */
#include <sys/stat.h>
#include <unistd.h>

#include "files/decode.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/progress.h"
#include "front/cli/record.h"
#include "front/text/moves.h"
#include "front/text/verdicts.h"
#include "hanoi/homework/handin.h"
#include "lang/run/host.h"

enum { MAX_THREADS = 256 };

/* Its extension alone picks plain JSON, so it needs --format. */
static const Format gradescope_format = {.name = "gradescope", .extensions = {".json"}};

static const Format diff_format = {
    .name = "diff", .extensions = {".diff", ".patch"}, .is_for_editing = true};

static bool holds_a_report(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;

    g_autoptr(LineReader) reader = lines_open(file, NULL);
    g_autoptr(GPtrArray) sample = lines_sample(reader);
    bool is_report = verdicts_start_with(sample);
    fclose(file);
    return is_report;
}

static bool stat_output(const Cli *cli, struct stat *status)
{
    const char *path = cli_output_path(cli);
    if (path == NULL)
        return fstat(STDOUT_FILENO, status) == 0;
    return stat(path, status) == 0;
}

/* Whether this run's report goes to this file. If -o names a student's work by mistake, that stays
 * an input, and so is refused as the output. */
static bool is_own_output(void *context, const char *path, const struct stat *status)
{
    const Cli *cli = context;
    struct stat output;
    if (!stat_output(cli, &output))
        return false;
    if (!S_ISREG(output.st_mode) || !is_same_file(&output, status))
        return false;

    return status->st_size == 0 || holds_a_report(path);
}

static void add_inputs(Cli *cli, const DirEntry *entry)
{
    bool is_empty_operand = entry->was_named && entry->problem == NULL &&
                            entry->kind == FILE_FOLDER && entry->children->len == 0;
    if (entry->path != NULL && !is_empty_operand)
        strings_add(cli->inputs, pool_printf(cli->pool, "%s", entry->path));

    for (guint i = 0; i < entry_child_count(entry); i++)
        add_inputs(cli, entry->children->pdata[i]);
}

static bool find_work(Cli *cli, DirEntry *root)
{
    Finder finder = {.pool = cli->pool, .leaves_out = is_own_output, .context = cli};
    if (cli_has(cli, OPT_CODE))
        entry_add_named(root, cli_value(cli, OPT_CODE), &finder);
    for (guint i = 1; i < cli->arguments.words->len; i++)
        entry_add_named(root, cli->arguments.words->pdata[i], &finder);
    if (root->children->len == 0)
        return REFUSE(cli, MSG_CHECK_WHAT);

    /* Gradescope needs its results even for an empty submission. */
    add_inputs(cli, root);
    if (cli->inputs->len == 0 && cli->format != &gradescope_format)
        return REFUSE(cli, MSG_CHECK_NO_FILES);
    return true;
}

static bool read_requirement(Cli *cli, Requirement *requirement, Pattern *template)
{
    RunOptions given = cli_run_options(cli);
    given.value[RUN_INPUT] = NULL; /* it is for the programs that are marked, not for the puzzle */
    if (!requirement_init(requirement, &given, &cli->error))
        return false;

    requirement->encoding = cli_value(cli, OPT_ENCODING);
    if (!decode_check_name(requirement->encoding, &cli->error))
        return false;

    requirement->input = cli_value(cli, OPT_INPUT);
    requirement->keeps_mends_back = cli_has(cli, OPT_NO_FIX);

    const char *text = cli_value(cli, OPT_TEMPLATE);
    requirement->expectation.wording = text;
    requirement->expectation.template = NULL;
    if (text == NULL)
        return true;

    if (!template_check(text, &cli->error))
        return false;
    requirement->expectation.template = template;
    return pattern_parse(text, template, &cli->error);
}

/* NULL if programs are only to be read. */
static Host *host_for(const Cli *cli)
{
    if (cli_has(cli, OPT_NO_RUN))
        return NULL;
    return host_new((SandboxKind)cli_choice(cli, OPT_SANDBOX, SANDBOX_BUBBLEWRAP));
}

static ExitStatus status_of(VerdictKind kind)
{
    if (verdict_passes(kind) || kind == VERDICT_SKIPPED)
        return EXIT_DONE;
    return verdict_fails(kind) ? EXIT_WRONG_SOLUTION : EXIT_TROUBLE;
}

static ExitStatus worst_status(const GArray *rows)
{
    ExitStatus worst = EXIT_DONE;
    for (guint i = 0; i < rows->len; i++) {
        ExitStatus status = status_of(g_array_index(rows, Row, i).kind);
        worst = MAX(worst, status);
    }
    return worst;
}

static bool read_marking(Cli *cli, Marking *marking)
{
    Count threads = g_get_num_processors();
    if (!cli_count(cli, OPT_JOBS, &threads))
        return false;
    if (!cli_not_both(cli, OPT_NO_RUN, OPT_SANDBOX))
        return false;
    marking->threads = (guint)MIN(threads, MAX_THREADS);

    bool is_by_student = cli_has(cli, OPT_BY_STUDENT);
    if (is_by_student && cli->format == &gradescope_format)
        return REFUSE(cli, MSG_GRADESCOPE_IS_FOR_ONE);
    if (is_by_student)
        marking->grouping = ROW_FOR_EACH_STUDENT;
    else if (cli->format == &gradescope_format)
        marking->grouping = ONE_ROW;
    return true;
}

static void show_progress(void *progress, guint done, guint total)
{
    progress_update(progress, done, total);
}

static void write_report(const Cli *cli, const GArray *rows, Sink *sink)
{
    if (cli->format == &text_format)
        verdicts_write_text(cli->pool, rows, sink);
    else if (cli->format == &json_format)
        verdicts_write_json(cli->pool, rows, sink);
    else if (cli->format == &csv_format)
        verdicts_write_csv(cli->pool, rows, sink);
    else if (cli->format == &diff_format)
        verdicts_write_diff(rows, sink);
    else
        verdicts_write_gradescope(cli->pool, rows, sink);
}

static bool run(Cli *cli)
{
    Requirement requirement;
    Pattern template;
    if (!read_requirement(cli, &requirement, &template))
        return false;

    Progress progress = progress_start(cli->pool);
    Marking marking = {.requirement = &requirement,
                       .grouping = ROW_FOR_EACH_FILE,
                       .is_our_report = verdicts_start_with,
                       .show_progress = show_progress,
                       .context = &progress};
    if (!read_marking(cli, &marking))
        return false;

    g_autoptr(DirEntry) root = entry_new_root();
    if (!find_work(cli, root))
        return false;

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (cli->format == &text_format || cli->format == &csv_format)
        output->new_file.is_for_editing = true; /* markers write their marks into a report */

    g_autoptr(Host) host = host_for(cli);
    requirement.host = host;
    g_autoptr(GArray) rows = handin_mark(cli->pool, root, &marking);
    progress_end(&progress);

    write_report(cli, rows, output->sink);
    cli->status = worst_status(rows);

    /* A class's report shows no more than a verdict for each program that passes. */
    if (host == NULL && cli->format == &text_format && rows_are_a_class(rows))
        sink_line(output->sink, pool_printf(cli->pool, "\n%s", SAY(cli->pool, MSG_RAN_NONE)));

    /* With the report in a file, nothing else would explain the exit code. */
    if (output_is_file(output) && rows_are_a_class(rows))
        cli_note(verdicts_summary(cli->pool, rows));
    return true;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .takes_many = true,
    .summary = MSG_CHECK_SUMMARY,
    .examples = MSG_CHECK_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_TEMPLATE) | WITH(OPT_NO_FIX) | PROBE_OPTIONS |
               WITH(OPT_JOBS) | WITH(OPT_BY_STUDENT),
    .unlisted = TERMINAL_OPTIONS | WITH(OPT_CODE_LANG) | WITH(OPT_CODE),
    .formats = {&text_format, &json_format, &csv_format, &gradescope_format, &diff_format},
    .run = run,
};
