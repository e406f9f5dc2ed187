/* `hanoi worksheet`: sheets of questions in several versions, and their key. */
#include <assert.h>
#include <unistd.h>

#include "files/path.h"
#include "front/cli/cli_output.h"
#include "front/cli/numbered_files.h"
#include "front/cli/option_values.h"
#include "front/cli/progress.h"
#include "front/cli/record.h"
#include "front/cli/sheet_figures.h"
#include "front/cli/worksheet_folder.h"
#include "front/cli/worksheet_options.h"
#include "front/paper/pandoc.h"
#include "front/paper/worksheet.h"

enum { MOST_DOCUMENTS = 2 }; /* the sheets and their key */

/* One file, or stdout. */
typedef struct {
    Cli *cli;
    const char *path; /* NULL unless it is a file, which can have others beside it */
    SheetOutput sheet_output;
} Document;

typedef struct {
    const SheetFormat *format;
    SheetOptions sheets;
    bool has_random_seed;
    bool has_grid_key;
    SheetFolder folder; /* its files are not among the documents, as each is open only briefly */
    Document documents[MOST_DOCUMENTS];
    int document_count;
} Job;

static const SheetFormat *sheet_format_of(const Format *format)
{
    if (format == &markdown_format)
        return &sheet_as_markdown;
    if (format == &word_format)
        return &sheet_as_word;
    if (format == &latex_format)
        return &sheet_as_latex;
    if (format == &pdf_format)
        return &sheet_as_pdf;
    if (format == &moodle_format)
        return &sheet_as_moodle;
    if (format == &qti_format)
        return &sheet_as_qti;
    return &sheet_as_json;
}

/* ---- Files ---- */

static const char *save_figure(SheetOutput *sheet_output, const char *suffix, const GString *bytes)
{
    const Document *document = sheet_output->context;
    return sheet_figure_save(document->cli, document->path, suffix, bytes);
}

/* week5-key.pdf, or just key.pdf. */
static bool is_key_name(const char *path)
{
    return g_regex_match_simple("(^|[-_ ./])key(\\.[^./]*)?$", path, G_REGEX_CASELESS | G_REGEX_RAW,
                                0);
}

static const char *key_path(TextPool *pool, const char *path)
{
    if (is_key_name(path))
        return path;
    return sibling_path(pool, path, "-key", path_extension(path));
}

static Paper read_paper(const Cli *cli)
{
    static const Paper choices[] = {PAPER_A4, PAPER_LETTER};
    return choices[cli_choice(cli, OPT_PAPER, 0)];
}

/* In the order of --key-style's choices. */
enum { KEY_GRID, KEY_FULL };

static bool wants_grid_key(const Cli *cli, const Job *job)
{
    int usual = job->sheets.versions > 1 ? KEY_GRID : KEY_FULL;
    return job->format->add_grid != NULL && cli_choice(cli, OPT_KEY_STYLE, usual) == KEY_GRID;
}

static void start_document(Cli *cli, const Job *job, Document *document, Output *output,
                           bool is_key)
{
    if (job->has_random_seed) {
        output->new_file.kind = CONTENT_RANDOM;

        /* Without a signature we cannot tell an earlier set from other work. */
        if (output->new_file.signature == NO_SIGNATURE)
            output->new_file.is_for_editing = true;
    }

    document->cli = cli;
    document->sheet_output = (SheetOutput){
        .sink = output->sink,
        .is_key = is_key,
        .paper = read_paper(cli),
        .is_for_terminal = output->destination == TO_TERMINAL,
        .error = &cli->error,
        .context = document,
    };
    if (output_is_file(output)) {
        document->path = output->path;
        document->sheet_output.save_figure = save_figure;
    }
}

static bool add_document(Cli *cli, Job *job, const char *path, bool is_key)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;

    assert(job->document_count < MOST_DOCUMENTS);
    start_document(cli, job, &job->documents[job->document_count], output, is_key);
    job->document_count++;
    return true;
}

static bool open_folder(Cli *cli, Job *job)
{
    if (!job->format->has_key)
        return REFUSE(cli, MSG_FOLDER_WOULD_HOLD_ANSWERS, TEXT("format", cli->format->name));
    if (!add_document(cli, job, sheet_folder_key(cli, &job->folder), true))
        return false;

    if (cli_has(cli, OPT_KEY)) {
        job->folder.path = NULL;
        return true;
    }
    return sheet_folder_make(cli, &job->folder);
}

static bool open_documents(Cli *cli, Job *job)
{
    if (job->folder.path != NULL)
        return open_folder(cli, job);

    const char *path = cli_output_path(cli);
    bool wants_key_alone = cli_has(cli, OPT_KEY);

    /* Only a real file can have its key beside it. */
    bool is_file = path != NULL && output_would_be_file(path);
    if (!job->format->has_key || !is_file)
        return add_document(cli, job, path, wants_key_alone);

    if (!wants_key_alone) {
        if (is_key_name(path))
            return REFUSE(cli, MSG_SHEET_UNDER_KEY_NAME, TYPED("path", path));
        if (!add_document(cli, job, path, false))
            return false;
    }
    return add_document(cli, job, key_path(cli->pool, path), true);
}

static void remove_stale_figures(const Cli *cli, const Job *job)
{
    for (int i = 0; i < job->document_count; i++) {
        const char *path = job->documents[i].path;
        if (path != NULL)
            sheet_figures_remove_stale(cli, path);
    }
}

/* Tells of a key whose name the user did not give. */
static void note_key(const Cli *cli, const Job *job)
{
    const char *first = job->documents[0].path;
    if (job->folder.path != NULL)
        cli_note(SAY(cli->pool, MSG_NOTE_FOLDER_WRITTEN, NUMBER("count", job->sheets.versions),
                     TYPED("folder", job->folder.path), TYPED("key", first)));
    else if (job->document_count == MOST_DOCUMENTS)
        cli_note(SAY(cli->pool, MSG_NOTE_KEY_WRITTEN, TYPED("sheets", first),
                     TYPED("key", job->documents[1].path)));
    else if (first != NULL && strcmp(first, cli_output_path(cli)) != 0)
        cli_note(SAY(cli->pool, MSG_NOTE_KEY_ALONE_WRITTEN, TYPED("key", first)));
}

/* ---- Writing ---- */

static bool write_student_file(Cli *cli, const Job *job, const Sheet *sheet)
{
    const char *path = sheet_folder_file(cli, &job->folder, &job->sheets, sheet->version);
    Output *output = numbered_file_open(cli, path, cli->format);
    if (output == NULL)
        return false;

    Document document = {0};
    start_document(cli, job, &document, output, false);

    if (job->format->begin != NULL)
        job->format->begin(&document.sheet_output);
    bool is_added = job->format->add(&document.sheet_output, sheet);
    if (is_added && job->format->finish != NULL)
        is_added = job->format->finish(&document.sheet_output);
    if (job->format->end != NULL)
        job->format->end(&document.sheet_output);
    return is_added && output_close(output, &cli->error);
}

static bool is_grid(const Job *job, const SheetOutput *output)
{
    return job->has_grid_key && output->is_key;
}

static bool add_version(Cli *cli, Job *job, const Sheet *sheet)
{
    for (int i = 0; i < job->document_count; i++) {
        SheetOutput *output = &job->documents[i].sheet_output;
        if (!is_grid(job, output) && !job->format->add(output, sheet))
            return false;
    }
    return job->folder.path == NULL || write_student_file(cli, job, sheet);
}

static bool add_versions(Cli *cli, Job *job, const SheetPlan *plan, Progress *progress)
{
    const Document *first = &job->documents[0];
    bool shares_terminal = first->path == NULL && isatty(STDOUT_FILENO);

    for (int version = 1; version <= job->sheets.versions; version++) {
        if (first->sheet_output.sink->failure != 0)
            break; /* outputs_commit will report it */

        g_autoptr(Sheet) sheet = plan_sheet(plan, version);
        if (!add_version(cli, job, sheet))
            return false;

        if (!shares_terminal)
            progress_update(progress, version, job->sheets.versions);
    }
    return true;
}

static bool add_grid_key(Job *job, const SheetPlan *plan)
{
    SheetOutput *last = &job->documents[job->document_count - 1].sheet_output;
    if (!is_grid(job, last))
        return true;

    g_autoptr(KeyGrid) grid = key_grid_new(plan);
    return job->format->add_grid(last, grid);
}

static bool write_documents(Cli *cli, Job *job, const SheetPlan *plan)
{
    Progress progress = progress_start(cli->pool);
    if (job->format->begin != NULL)
        for (int i = 0; i < job->document_count; i++)
            job->format->begin(&job->documents[i].sheet_output);

    bool are_added = add_versions(cli, job, plan, &progress) && add_grid_key(job, plan);
    if (job->format->finish != NULL)
        for (int i = 0; i < job->document_count && are_added; i++)
            are_added = job->format->finish(&job->documents[i].sheet_output);

    if (job->format->end != NULL)
        for (int i = 0; i < job->document_count; i++)
            job->format->end(&job->documents[i].sheet_output);
    progress_end(&progress);
    return are_added;
}

static bool run(Cli *cli)
{
    bool needs_pandoc = cli->format == &word_format || cli->format == &latex_format;
    if (needs_pandoc && !pandoc_is_installed(&cli->error))
        return false;
    if (!cli_record(cli))
        return false;

    Job job = {.format = sheet_format_of(cli->format), .folder = sheet_folder_of(cli)};
    if (!worksheet_read_options(cli, &job.sheets))
        return false;
    if (!worksheet_read_seed(cli, job.format->has_key, &job.sheets))
        return false;
    job.has_random_seed = worksheet_needs_secret_seed(cli, &job.sheets);
    job.has_grid_key = wants_grid_key(cli, &job);

    g_autoptr(SheetPlan) plan = plan_new(&job.sheets, &cli->error);
    if (plan == NULL)
        return false;

    if (!open_documents(cli, &job))
        return false;
    if (!write_documents(cli, &job, plan) || !outputs_commit(&cli->error)) {
        sheet_folder_abandon(&job.folder);
        return false;
    }

    g_autoptr(GPtrArray) notes = plan_notes(plan, cli->pool);
    for (guint i = 0; i < notes->len; i++)
        cli_note(notes->pdata[i]);
    remove_stale_figures(cli, &job);
    if (job.folder.path != NULL)
        sheet_folder_remove_stale(cli, &job.folder);
    note_key(cli, &job);

    if (job.has_random_seed) {
        const char *seed = pool_count(cli->pool, job.sheets.seed);
        cli_note(SAY(cli->pool, MSG_NOTE_SEED_DRAWN, TEXT("seed", seed)));
    }
    return true;
}

const Command worksheet_command = {
    .name = "worksheet",
    .operands = "[LESSON]",
    .needs_no_size = true,
    .uses_lesson_text = true,
    .summary = MSG_WORKSHEET_SUMMARY,
    .examples = MSG_WORKSHEET_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_EXAM) | WITH(OPT_POINTS) | WITH(OPT_TITLE) |
               WITH(OPT_ROSTER) | WITH(OPT_KEY_STYLE) | WITH(OPT_VERSIONS) | WITH(OPT_SEED) |
               WITH(OPT_QUESTIONS) | WITH(OPT_PAPER) | WITH(OPT_KEY) | WITH(OPT_OUTSIDE_FILES),
    .unlisted = TERMINAL_OPTIONS,
    .formats = {&markdown_format, &pdf_format, &word_format, &latex_format, &moodle_format,
                &qti_format, &json_format},
    .run = run,
};
