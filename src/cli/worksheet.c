#include <unistd.h>

#include "base/path.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "export/worksheet.h"

enum { MOST_DOCUMENTS = 2 };

/* One file, or stdout. */
typedef struct {
    Cli *cli;
    const char *path;
    Printing printing;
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

static bool read_order(Cli *cli, SheetOrder *order)
{
    Count versions = 1;
    Count seed = 1;
    const char *typed_seed = cli_value(cli, OPT_SEED);
    if (!cli_count(cli, OPT_VERSIONS, &versions))
        return false;
    if (versions > MAX_VERSIONS)
        return REFUSE(cli, MSG_TOO_MANY_VERSIONS, NUMBER("limit", MAX_VERSIONS));
    if (typed_seed != NULL && (!count_parse(typed_seed, &seed) || seed > UINT64_MAX))
        return REFUSE(cli, MSG_NOT_A_SEED, TYPED("typed", typed_seed));
    order->language = cli->voice->manner.language;
    order->lesson = cli->lesson;
    order->run = cli->run;
    order->versions = (int)versions;
    order->seed = (uint64_t)seed;
    order->keeps_ends = cli_value(cli, OPT_FROM) != NULL || cli_value(cli, OPT_TO) != NULL;
    order->keeps_names =
        order->keeps_ends || cli_value(cli, OPT_PEGS) != NULL || !has_usual_names(&cli->run.puzzle);
    return true;
}

/* week5.pdf with "-key" and ".pdf" is week5-key.pdf. */
static const char *sibling(const Cli *cli, const char *path, const char *suffix,
                           const char *extension)
{
    return voice_printf(cli->voice, "%.*s%s%s", (int)(path_extension(path) - path), path, suffix,
                        extension);
}

static const char *save_figure(Printing *printing, int version, int question, const GString *svg)
{
    const Document *document = printing->context;
    Cli *cli = document->cli;
    const char *path = sibling(cli, document->path,
                               voice_printf(cli->voice, "-v%d-q%d", version, question), ".svg");
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return NULL;
    sink_write(output->sink, svg->str, svg->len);
    return output_close(output, &cli->error) ? voice_keep(cli->voice, g_path_get_basename(path))
                                             : NULL;
}

static bool open_document(Cli *cli, Document *document, const char *path, bool is_key)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;
    *document = (Document){cli,
                           output->temporary != NULL ? path : NULL,
                           {.sink = output->sink,
                            .is_key = is_key,
                            .paper = cli_choice(cli, OPT_PAPER, 0) == 0 ? PAPER_A4 : PAPER_LETTER,
                            .error = &cli->error,
                            .context = document}};
    document->printing.save_figure = document->path != NULL ? save_figure : NULL;
    return true;
}

/* Returns how many; 0 on failure. Only a real file can have its key beside it. */
static int open_documents(Cli *cli, const SheetFormat *format, Document documents[MOST_DOCUMENTS])
{
    bool is_key = cli_value(cli, OPT_KEY) != NULL;
    if (!open_document(cli, &documents[0], cli_output_path(cli), is_key))
        return 0;
    const char *path = documents[0].path;
    if (!format->has_key || is_key || path == NULL)
        return 1;
    return open_document(cli, &documents[1], sibling(cli, path, "-key", path_extension(path)), true)
               ? 2
               : 0;
}

static bool print_all(Cli *cli, const SheetPlan *plan, int versions, const SheetFormat *format,
                      Document *documents, int count)
{
    Progress progress = progress_start(cli->voice);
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

static bool run(Cli *cli)
{
    const SheetFormat *format = sheet_format_of(cli->format);
    g_autoptr(GPtrArray) kinds = cli_value(cli, OPT_QUESTIONS) != NULL ? g_ptr_array_new() : NULL;
    SheetOrder order = {.kinds = kinds};
    if (!cli_record(cli) || (kinds != NULL && !read_kinds(cli, kinds)) || !read_order(cli, &order))
        return false;
    g_autoptr(SheetPlan) plan = plan_new(&order, &cli->error);
    Document documents[MOST_DOCUMENTS];
    int count = plan != NULL ? open_documents(cli, format, documents) : 0;
    if (count == 0 || !print_all(cli, plan, order.versions, format, documents, count) ||
        !outputs_commit(&cli->error))
        return false;
    if (plan_texts_left_out(plan) > 0)
        cli_note(
            SAY(cli->voice, MSG_NOTE_TEXTS_LEFT_OUT, NUMBER("count", plan_texts_left_out(plan))));
    if (count == MOST_DOCUMENTS)
        cli_note(SAY(cli->voice, MSG_NOTE_KEY_WRITTEN, TYPED("sheets", documents[0].path),
                     TYPED("key", documents[1].path)));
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
