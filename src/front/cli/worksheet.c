#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/text.h"
#include "files/path.h"
#include "front/cli/parts.h"
#include "front/cli/progress.h"
#include "front/paper/worksheet.h"

enum { MOST_DOCUMENTS = 2 };

/* One file, or stdout. */
typedef struct {
    Cli *cli;
    const char *path;
    SheetOutput printing;
} Document;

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

/* With a seed that anyone can guess, a student whose sheet says "Version 7" could print its key. */
static bool draws_seed(const Cli *cli, const SheetOptions *order)
{
    return order->versions > 1 && cli_value(cli, OPT_SEED) == NULL;
}

static bool read_seed(Cli *cli, const SheetFormat *format, SheetOptions *order)
{
    const uint64_t fifteen_digits = 1000000000000000; /* few enough to copy from paper */
    const char *typed = cli_value(cli, OPT_SEED);

    if (!draws_seed(cli, order)) {
        Count seed = 1;
        if (typed != NULL && (!count_parse(typed, &seed) || seed > UINT64_MAX))
            return REFUSE(cli, MSG_NOT_A_SEED, TYPED("typed", typed));
        order->seed = (uint64_t)seed;
        return true;
    }

    if (format->has_key && cli_value(cli, OPT_KEY) != NULL)
        return REFUSE(cli, MSG_KEY_NEEDS_SEED);
    if (getentropy(&order->seed, sizeof order->seed) != 0)
        return REFUSE(cli, MSG_NO_RANDOMNESS, error_cause(errno));
    order->seed %= fifteen_digits;
    return true;
}

static bool read_order(Cli *cli, const SheetFormat *format, SheetOptions *order)
{
    Count versions = 1;
    if (!cli_count(cli, OPT_VERSIONS, &versions))
        return false;
    if (versions > MAX_VERSIONS)
        return REFUSE(cli, MSG_TOO_MANY_VERSIONS, NUMBER("limit", MAX_VERSIONS));

    order->language = cli->pool->text_options.language;
    order->lesson = cli->lesson;
    order->run = cli->run;
    order->versions = (int)versions;
    order->keeps_ends = cli_value(cli, OPT_FROM) != NULL || cli_value(cli, OPT_TO) != NULL;
    order->keeps_names =
        order->keeps_ends || cli_value(cli, OPT_PEGS) != NULL || !has_usual_names(&cli->run.puzzle);
    return read_seed(cli, format, order);
}

static const char *save_figure(SheetOutput *printing, int version, int question, const GString *svg)
{
    const Document *document = printing->context;
    Cli *cli = document->cli;
    const char *suffix = pool_printf(cli->pool, "-v%d-q%d", version, question);
    const char *path = sibling_path(cli, document->path, suffix, ".svg");

    Output *output = part_open(cli, path, &svg_format);
    if (output == NULL)
        return NULL;
    sink_write(output->sink, svg->str, svg->len);
    return output_close(output, &cli->error) ? pool_keep(cli->pool, g_path_get_basename(path))
                                             : NULL;
}

/* week5-key.pdf, or just key.pdf. */
static bool is_key_name(const char *path)
{
    return g_regex_match_simple("(^|[-_ ./])key(\\.[^./]*)?$", path, G_REGEX_CASELESS | G_REGEX_RAW,
                                0);
}

static const char *key_path(const Cli *cli, const char *path)
{
    return is_key_name(path) ? path : sibling_path(cli, path, "-key", path_extension(path));
}

static bool open_document(Cli *cli, const SheetOptions *order, Document *document, const char *path,
                          bool is_key)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;

    if (draws_seed(cli, order)) {
        output->claim.kind = SEALED_RANDOM;
        if (output->claim.seal == NO_SEAL) /* then we cannot tell an earlier set from other work */
            output->claim.is_for_editing = true;
    }

    *document = (Document){.cli = cli};
    SheetOutput *printing = &document->printing;
    *printing = (SheetOutput){.sink = output->sink, .is_key = is_key, .error = &cli->error};
    printing->paper = cli_choice(cli, OPT_PAPER, 0) == 0 ? PAPER_A4 : PAPER_LETTER;
    printing->context = document;
    if (output_is_file(output)) {
        document->path = path;
        printing->save_figure = save_figure;
    }
    return true;
}

/* Returns how many; 0 on failure. Only a real file can have its key beside it. */
static int open_documents(Cli *cli, const SheetOptions *order, const SheetFormat *format,
                          Document documents[MOST_DOCUMENTS])
{
    const char *path = cli_output_path(cli);
    bool wants_key_alone = cli_value(cli, OPT_KEY) != NULL;
    if (!format->has_key || path == NULL || !output_would_be_file(path))
        return open_document(cli, order, &documents[0], path, wants_key_alone) ? 1 : 0;

    if (wants_key_alone)
        return open_document(cli, order, &documents[0], key_path(cli, path), true) ? 1 : 0;
    if (is_key_name(path)) {
        REFUSE(cli, MSG_SHEET_UNDER_KEY_NAME, TYPED("path", path));
        return 0;
    }

    bool are_open = open_document(cli, order, &documents[0], path, false) &&
                    open_document(cli, order, &documents[1], key_path(cli, path), true);
    return are_open ? MOST_DOCUMENTS : 0;
}

static bool print_all(Cli *cli, const SheetPlan *plan, int versions, const SheetFormat *format,
                      Document *documents, int count)
{
    Progress progress = progress_start(cli->pool);
    bool is_well = true;
    for (int i = 0; format->begin != NULL && i < count; i++)
        format->begin(&documents[i].printing);
    for (int version = 1; is_well && version <= versions && documents->printing.sink->failure == 0;
         version++) {
        g_autoptr(Sheet) sheet = plan_sheet(plan, version);
        for (int i = 0; is_well && i < count; i++)
            is_well = format->add(&documents[i].printing, sheet);
        if (documents->path != NULL || !isatty(STDOUT_FILENO))
            progress_update(&progress, version, versions);
    }
    for (int i = 0; format->end != NULL && i < count; i++)
        format->end(&documents[i].printing);
    progress_end(&progress);
    return is_well;
}

static const SheetFormat *sheet_format_of(const Format *format)
{
    if (format == &markdown_format)
        return &sheet_as_markdown;
    if (format == &pdf_format)
        return &sheet_as_pdf;
    return format == &moodle_format ? &sheet_as_moodle : &sheet_as_json;
}

static void tell_of_files(const Cli *cli, const Document *documents, int count)
{
    for (int i = 0; i < count; i++)
        if (cli->format == &markdown_format && documents[i].path != NULL)
            parts_clear_stale(cli, documents[i].path, "-v[0-9]+-q[0-9]+", ".svg");

    const char *first = documents[0].path;
    if (count == MOST_DOCUMENTS)
        cli_note(SAY(cli->pool, MSG_NOTE_KEY_WRITTEN, TYPED("sheets", first),
                     TYPED("key", documents[1].path)));
    else if (first != NULL && strcmp(first, cli_output_path(cli)) != 0)
        cli_note(SAY(cli->pool, MSG_NOTE_KEY_ALONE_WRITTEN, TYPED("key", first)));
}

static bool run(Cli *cli)
{
    const SheetFormat *format = sheet_format_of(cli->format);
    g_autoptr(GPtrArray) kinds = cli_value(cli, OPT_QUESTIONS) != NULL ? g_ptr_array_new() : NULL;
    SheetOptions order = {.kinds = kinds};
    if (!cli_record(cli) || (kinds != NULL && !read_kinds(cli, kinds)) ||
        !read_order(cli, format, &order))
        return false;

    g_autoptr(SheetPlan) plan = plan_new(&order, &cli->error);
    Document documents[MOST_DOCUMENTS];
    int count = plan != NULL ? open_documents(cli, &order, format, documents) : 0;
    if (count == 0 || !print_all(cli, plan, order.versions, format, documents, count) ||
        !outputs_commit(&cli->error))
        return false;

    if (plan_texts_left_out(plan) > 0)
        cli_note(
            SAY(cli->pool, MSG_NOTE_TEXTS_LEFT_OUT, NUMBER("count", plan_texts_left_out(plan))));
    tell_of_files(cli, documents, count);
    if (draws_seed(cli, &order))
        cli_note(SAY(cli->pool, MSG_NOTE_SEED_DRAWN,
                     TEXT("seed", pool_printf(cli->pool, "%" PRIu64, order.seed))));
    return true;
}

const Command worksheet_command = {
    .name = "worksheet",
    .operands = "[LESSON]",
    .needs_no_size = true,
    .uses_lesson_text = true,
    .summary = MSG_WORKSHEET_SUMMARY,
    .examples = MSG_WORKSHEET_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_VERSIONS) | WITH(OPT_SEED) | WITH(OPT_QUESTIONS) |
               WITH(OPT_PAPER) | WITH(OPT_KEY) | WITH(OPT_OUTSIDE_FILES),
    .formats = {&markdown_format, &pdf_format, &moodle_format, &json_format},
    .run = run,
};
