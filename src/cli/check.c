#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/decode.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "export/moves.h"
#include "export/verdicts.h"

typedef struct {
    Cli *cli;
    GPtrArray *paths;
    GHashTable *folders; /* those entered, so that a link to one leads nowhere new */
} Finder;

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool holds_a_report(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;

    g_autoptr(LineReader) reader = lines_open(file, NULL);
    const char *first = lines_next(reader);
    bool is_report = first != NULL && verdicts_start_with(first);
    fclose(file);
    return is_report;
}

/* Whether this run's report goes to this file. If -o names a student's work by mistake, that stays
 * an input, and so is refused as the output. */
static bool is_own_output(const Cli *cli, const char *path, const struct stat *status)
{
    struct stat output;
    const char *output_path = cli_output_path(cli);
    int failure = output_path != NULL ? stat(output_path, &output) : fstat(STDOUT_FILENO, &output);
    if (failure != 0 || !S_ISREG(output.st_mode))
        return false;
    if (output.st_dev != status->st_dev || output.st_ino != status->st_ino)
        return false;
    return status->st_size == 0 || holds_a_report(path);
}

static void find_files(Finder *finder, const char *path, bool was_named)
{
    struct stat status;
    struct dirent **entries = NULL;
    bool is_known = strcmp(path, "-") != 0 && stat(path, &status) == 0;
    if (is_known && !was_named && is_own_output(finder->cli, path, &status))
        return;
    if (is_known && S_ISDIR(status.st_mode) &&
        !g_hash_table_add(finder->folders, g_strdup_printf("%ju %ju", (uintmax_t)status.st_dev,
                                                           (uintmax_t)status.st_ino)))
        return;
    int count =
        is_known && S_ISDIR(status.st_mode) ? scandir(path, &entries, is_visible, alphasort) : -1;
    /* A FIFO found in a folder might never end, so we read one only if it was named. */
    bool is_file =
        count < 0 && (was_named || !is_known || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
    if (is_file || (count == 0 && !was_named)) /* a student who handed in nothing needs a row too */
        strings_add(finder->paths, path);
    for (int i = 0; i < count; i++) {
        find_files(finder,
                   voice_keep(finder->cli->voice, g_build_filename(path, entries[i]->d_name, NULL)),
                   false);
        free(entries[i]);
    }
    free(entries);
}

/* A name that came out of an archive may be in its maker's encoding. */
static const char *shown_name(Voice *voice, const char *path)
{
    g_autoptr(GString) bytes = g_string_new(path);
    g_autofree char *converted =
        g_convert(path, -1, "UTF-8", decode_guess(bytes), NULL, NULL, NULL);
    return voice_keep(voice, text_make_printable(converted != NULL ? converted : path));
}

static void check_path(Cli *cli, Requirement *requirement, const char *path, GArray *rows)
{
    const char *name = shown_name(cli->voice, path);
    if (strcmp(path, "-") != 0 && g_file_test(path, G_FILE_TEST_IS_DIR) &&
        access(path, R_OK) == 0) {
        add_unreadable_row(cli->voice, name, SAY(cli->voice, MSG_CHECK_EMPTY_FOLDER), rows);
        return;
    }
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL) {
        add_unreadable_row(cli->voice, name,
                           SAY(cli->voice, MSG_LIST_CANNOT_BE_READ, error_cause(errno)), rows);
        return;
    }
    check_file(cli->voice, requirement, name, file, rows);
    if (file != stdin)
        fclose(file);
}

static bool read_requirement(Cli *cli, Requirement *requirement, Pattern *template)
{
    RunOptions given = cli_run_options(cli);
    const char *text = cli_value(cli, OPT_TEMPLATE);
    if (!requirement_init(requirement, &given, &cli->error))
        return false;

    requirement->encoding = cli_value(cli, OPT_ENCODING);
    if (!decode_check_name(requirement->encoding, &cli->error))
        return false;

    requirement->input = cli_value(cli, OPT_INPUT);
    requirement->keeps_mends_back = cli_value(cli, OPT_NO_FIX) != NULL;
    requirement->expectation.template = text != NULL ? template : NULL;
    requirement->expectation.wording = text;
    return text == NULL ||
           (template_check(text, &cli->error) && pattern_parse(text, template, &cli->error));
}

/* NULL if programs are only to be read. */
static Machinery *machinery_for(const Cli *cli)
{
    if (cli_value(cli, OPT_NO_RUN) != NULL)
        return NULL;
    return machinery_new((SandboxKind)cli_choice(cli, OPT_SANDBOX, SANDBOX_BUBBLEWRAP));
}

static ExitStatus status_of(VerdictKind kind)
{
    if (verdict_passes(kind) || kind == VERDICT_SKIPPED)
        return EXIT_DONE;
    return verdict_fails(kind) ? EXIT_WRONG_SOLUTION : EXIT_TROUBLE;
}

static void write_report(Cli *cli, const GArray *rows, Sink *sink)
{
    if (cli->format == &text_format)
        verdicts_write_text(cli->voice, rows, sink);
    else
        (cli->format == &json_format ? verdicts_write_json : verdicts_write_csv)(cli->voice, rows,
                                                                                 sink);
    for (guint i = 0; i < rows->len; i++) {
        ExitStatus status = status_of(g_array_index(rows, Row, i).kind);
        cli->status = MAX(cli->status, status);
    }
}

static bool run(Cli *cli)
{
    Requirement requirement;
    Pattern template;
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Finder finder = {cli, cli->inputs, folders};
    if (!read_requirement(cli, &requirement, &template) ||
        !cli_not_both(cli, OPT_NO_RUN, OPT_SANDBOX))
        return false;
    if (cli_value(cli, OPT_CODE) != NULL)
        find_files(&finder, cli_value(cli, OPT_CODE), true);
    for (guint i = 1; i < cli->arguments.words->len; i++)
        find_files(&finder, cli->arguments.words->pdata[i], true);
    if (cli->inputs->len == 0)
        return REFUSE(cli, cli_operand(cli) == NULL ? MSG_CHECK_WHAT : MSG_CHECK_NO_FILES);
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (cli->format != &json_format) /* markers write their marks into a report */
        output->claim.is_for_editing = true;

    g_autoptr(Machinery) machinery = machinery_for(cli);
    requirement.machinery = machinery;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    Progress progress = progress_start(cli->voice);
    for (guint i = 0; i < cli->inputs->len; i++) {
        check_path(cli, &requirement, cli->inputs->pdata[i], rows);
        progress_update(&progress, i + 1, cli->inputs->len);
    }
    progress_end(&progress);
    flag_odd_rows(cli->voice, rows);
    write_report(cli, rows, output->sink);
    return true;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .takes_many = true,
    .summary = MSG_CHECK_SUMMARY,
    .examples = MSG_CHECK_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_TEMPLATE) | WITH(OPT_NO_FIX) | WITH(OPT_NO_RUN) |
               WITH(OPT_SANDBOX) | WITH(OPT_INPUT) | WITH(OPT_JOBS) | WITH(OPT_BY_STUDENT),
    .formats = {&text_format, &json_format, &csv_format},
    .run = run,
};
