/* `hanoi worksheet`: sheets of questions in several versions, and their key. */
#include <assert.h>
#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "files/path.h"
#include "front/cli/cli_output.h"
#include "front/cli/numbered_files.h"
#include "front/cli/option_values.h"
#include "front/cli/progress.h"
#include "front/cli/record.h"
#include "front/cli/sheet_figures.h"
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
    bool has_random_seed;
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
    return &sheet_as_json;
}

/* ---- Options ---- */

static bool read_kinds(Cli *cli, GPtrArray *kinds)
{
    g_auto(GStrv) names = text_split_list(cli_value(cli, OPT_QUESTIONS));
    for (char **name = names; *name != NULL; name++) {
        const QuestionKind *kind = question_kind_find(*name, &cli->error);
        if (kind == NULL)
            return false;
        if (kind->is_authored)
            return REFUSE(cli, MSG_OPEN_NEEDS_LESSON, TEXT("kind", kind->name));

        g_ptr_array_add(kinds, (void *)kind);
    }
    return true;
}

static bool has_usual_names(const Puzzle *puzzle)
{
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        if (puzzle->names[peg][0] != 'A' + peg || puzzle->names[peg][1] != '\0')
            return false;
    return true;
}

static bool read_seed(Cli *cli, uint64_t *seed)
{
    const char *typed = cli_value(cli, OPT_SEED);
    if (typed == NULL) {
        *seed = 1;
        return true;
    }

    Count number = 0;
    bool is_number = count_parse(typed, &number);
    if (!is_number || number > UINT64_MAX)
        return REFUSE(cli, MSG_NOT_A_SEED, TYPED("typed", typed));

    *seed = (uint64_t)number;
    return true;
}

static bool draw_random_seed(Cli *cli, const SheetFormat *format, uint64_t *seed)
{
    const uint64_t fifteen_digits = 1000000000000000; /* few enough to copy from paper */
    if (format->has_key && cli_has(cli, OPT_KEY))
        return REFUSE(cli, MSG_KEY_NEEDS_SEED);
    if (getentropy(seed, sizeof *seed) != 0)
        return REFUSE(cli, MSG_NO_RANDOMNESS, error_cause(errno));

    *seed %= fifteen_digits;
    return true;
}

/* kinds is an empty array, for sheets to point to if --questions is given. */
static bool read_options(Cli *cli, Job *job, SheetOptions *sheets, GPtrArray *kinds)
{
    if (cli_has(cli, OPT_QUESTIONS)) {
        if (!read_kinds(cli, kinds))
            return false;
        sheets->kinds = kinds;
    }

    Count versions = 1;
    if (!cli_count(cli, OPT_VERSIONS, &versions))
        return false;
    if (versions > MAX_VERSIONS)
        return REFUSE(cli, MSG_TOO_MANY_VERSIONS, NUMBER("limit", MAX_VERSIONS));

    sheets->language = cli->pool->text_options.language;
    sheets->lesson = cli->lesson;
    sheets->run = cli->run;
    sheets->versions = (int)versions;
    sheets->keeps_ends = cli_has(cli, OPT_FROM) || cli_has(cli, OPT_TO);
    sheets->keeps_names =
        sheets->keeps_ends || cli_has(cli, OPT_PEGS) || !has_usual_names(&cli->run.puzzle);

    /* With a seed that anyone can guess, a student who holds "Version 7" could print its key. */
    job->has_random_seed = versions > 1 && !cli_has(cli, OPT_SEED);
    if (job->has_random_seed)
        return draw_random_seed(cli, job->format, &sheets->seed);
    return read_seed(cli, &sheets->seed);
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

static bool add_document(Cli *cli, Job *job, const char *path, bool is_key)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;

    if (job->has_random_seed) {
        output->new_file.kind = CONTENT_RANDOM;

        /* Without a signature we cannot tell an earlier set from other work. */
        if (output->new_file.signature == NO_SIGNATURE)
            output->new_file.is_for_editing = true;
    }

    assert(job->document_count < MOST_DOCUMENTS);
    Document *document = &job->documents[job->document_count];
    job->document_count++;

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
        document->path = path;
        document->sheet_output.save_figure = save_figure;
    }
    return true;
}

static bool open_documents(Cli *cli, Job *job)
{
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
    if (job->document_count == MOST_DOCUMENTS)
        cli_note(SAY(cli->pool, MSG_NOTE_KEY_WRITTEN, TYPED("sheets", first),
                     TYPED("key", job->documents[1].path)));
    else if (first != NULL && strcmp(first, cli_output_path(cli)) != 0)
        cli_note(SAY(cli->pool, MSG_NOTE_KEY_ALONE_WRITTEN, TYPED("key", first)));
}

/* ---- Writing ---- */

static bool add_versions(Job *job, const SheetPlan *plan, int versions, Progress *progress)
{
    const Document *first = &job->documents[0];
    bool shares_terminal = first->path == NULL && isatty(STDOUT_FILENO);

    for (int version = 1; version <= versions; version++) {
        if (first->sheet_output.sink->failure != 0)
            break; /* outputs_commit will report it */

        g_autoptr(Sheet) sheet = plan_sheet(plan, version);
        for (int i = 0; i < job->document_count; i++)
            if (!job->format->add(&job->documents[i].sheet_output, sheet))
                return false;

        if (!shares_terminal)
            progress_update(progress, version, versions);
    }
    return true;
}

static bool write_documents(Cli *cli, Job *job, const SheetPlan *plan, int versions)
{
    Progress progress = progress_start(cli->pool);
    if (job->format->begin != NULL)
        for (int i = 0; i < job->document_count; i++)
            job->format->begin(&job->documents[i].sheet_output);

    bool are_added = add_versions(job, plan, versions, &progress);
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

    Job job = {.format = sheet_format_of(cli->format)};
    SheetOptions sheets = {0};
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    if (!read_options(cli, &job, &sheets, kinds))
        return false;

    g_autoptr(SheetPlan) plan = plan_new(&sheets, &cli->error);
    if (plan == NULL)
        return false;

    if (!open_documents(cli, &job))
        return false;
    if (!write_documents(cli, &job, plan, sheets.versions))
        return false;
    if (!outputs_commit(&cli->error))
        return false;

    int left_out = plan_texts_left_out(plan);
    if (left_out > 0)
        cli_note(SAY(cli->pool, MSG_NOTE_TEXTS_LEFT_OUT, NUMBER("count", left_out)));
    remove_stale_figures(cli, &job);
    note_key(cli, &job);

    if (job.has_random_seed) {
        const char *seed = pool_count(cli->pool, sheets.seed);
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
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_VERSIONS) | WITH(OPT_SEED) |
               WITH(OPT_QUESTIONS) | WITH(OPT_PAPER) | WITH(OPT_KEY) | WITH(OPT_OUTSIDE_FILES),
    .formats = {&markdown_format, &pdf_format, &word_format, &latex_format, &moodle_format,
                &json_format},
    .run = run,
};
