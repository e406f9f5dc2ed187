/* `hanoi mark`: marks the files that `hanoi learn --hand-in` writes. */
#include "base/limits.h"
#include "base/text.h"
#include "course/progress/record_text.h"
#include "files/decode.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/record.h"
#include "front/text/grades.h"
#include "hanoi/homework/contents.h"
#include "hanoi/homework/find.h"

typedef struct {
    Cli *cli;
    Gradebook *book;
    GPtrArray *passed_over; /* the labels of files in folders that are no hand-ins */
    bool holds_programs;
} Pile;

static bool assign_lessons(Cli *cli, Gradebook *book)
{
    if (!cli_has(cli, OPT_LESSONS))
        return true;

    g_auto(GStrv) names = text_split_list(cli_value(cli, OPT_LESSONS));
    for (char **name = names; *name != NULL; name++) {
        Lesson *lesson = cli_read_lesson(cli, *name);
        if (lesson == NULL || !gradebook_assign(book, lesson, &cli->error))
            return false;
    }
    return true;
}

/* NULL on failure. The problem is left alone unless the bytes could be read. */
static StudentRecord *read_hand_in(const Cli *cli, const DirEntry *entry, RecordProblem *problem,
                                   HanoiError *error)
{
    g_autoptr(GBytes) bytes = entry_read(entry, error);
    if (bytes == NULL)
        return NULL;

    g_autofree char *text = NULL;
    size_t size = g_bytes_get_size(bytes);
    if (size <= MAX_INPUT_BYTES) {
        const char *encoding = NULL;
        g_autoptr(GString) raw = g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)size);
        text = decode_bytes(entry->label, raw, cli_value(cli, OPT_ENCODING), &encoding, error);

        /* A name that was decoded by a guess may be garbled. */
        bool is_ours = text != NULL && strstr(text, RECORD_FORMAT_KEY) != NULL;
        if (is_ours && !cli_has(cli, OPT_ENCODING) &&
            decode_note(cli->pool, entry->label, encoding) != NULL)
            cli_note(decode_note(cli->pool, entry->label, encoding));
    }
    return record_read(text != NULL ? text : "", problem, error);
}

static void mark_file(Pile *pile, const DirEntry *entry)
{
    Cli *cli = pile->cli;
    HanoiError error = {.language = cli->error.language};
    RecordProblem problem = RECORD_IS_DAMAGED;
    g_autoptr(StudentRecord) hand_in = read_hand_in(cli, entry, &problem, &error);
    if (hand_in == NULL && (entry->kind == FILE_SOURCE || entry->kind == FILE_NOTEBOOK))
        pile->holds_programs = true;

    if (hand_in == NULL && problem == RECORD_IS_FOREIGN && !entry->was_named) {
        strings_add(pile->passed_over, entry->label);
        return;
    }

    if (entry->path != NULL)
        strings_add(cli->inputs, pool_printf(cli->pool, "%s", entry->path));
    if (hand_in != NULL)
        gradebook_mark(pile->book, entry->label, hand_in);
    else
        gradebook_add_problem(pile->book, entry->label, error.message);
}

static void mark_entry(Pile *pile, DirEntry *entry, Allowance *allowance)
{
    if (entry->kind == FILE_ARCHIVE)
        entry_open_archive(entry, allowance, pile->cli->pool);

    if (entry->problem != NULL) {
        gradebook_add_problem(pile->book, entry->label, entry->problem);
    } else if (entry->children != NULL) {
        for (guint i = 0; i < entry->children->len; i++)
            mark_entry(pile, entry->children->pdata[i], allowance);
    } else if (entry->kind != FILE_PROJECT) {
        mark_file(pile, entry);
    }
}

static bool leaves_nothing_out(void *context, const char *path, const struct stat *status)
{
    (void)context;
    (void)path;
    (void)status;
    return false;
}

static void mark_operands(Cli *cli, Gradebook *book)
{
    g_autoptr(DirEntry) root = entry_new_root();
    g_autoptr(GPtrArray) passed_over = g_ptr_array_new();
    Finder finder = {.pool = cli->pool, .leaves_out = leaves_nothing_out};
    for (guint i = 1; i < cli->arguments.words->len; i++)
        entry_add_named(root, cli->arguments.words->pdata[i], &finder);

    Pile pile = {.cli = cli, .book = book, .passed_over = passed_over};
    Allowance allowance = {.most_mib = MAX_CLASS_MIB, .most_members = MAX_CLASS_MEMBERS};
    for (guint i = 0; i < entry_child_count(root); i++)
        mark_entry(&pile, root->children->pdata[i], &allowance);

    /* One of them may be all that a student handed in. */
    for (guint i = 0; i < passed_over->len; i++)
        cli_note(SAY(cli->pool, MSG_MARK_PASSED_OVER, TEXT("file", passed_over->pdata[i])));
    if (pile.holds_programs)
        cli_note(SAY(cli->pool, MSG_MARK_IS_NOT_FOR_PROGRAMS));
}

static bool run(Cli *cli)
{
    if (cli_operand(cli) == NULL)
        return REFUSE(cli, MSG_MARK_WHAT);

    RunOptions given;
    if (!cli_fetch_run_options(cli, &given))
        return false;

    g_autoptr(Gradebook) book = gradebook_new(cli->pool, &given);
    if (!assign_lessons(cli, book))
        return false;

    mark_operands(cli, book);
    if (book->grades->len == 0)
        return REFUSE(cli, MSG_MARK_NO_FILES);

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (cli->format != &json_format)
        output->new_file.is_for_editing = true; /* teachers add their own marks to a report */

    if (cli->format == &text_format)
        grades_write_text(cli->pool, book->grades, output->sink);
    else if (cli->format == &json_format)
        grades_write_json(book->grades, output->sink);
    else
        grades_write_csv(cli->pool, book->grades, output->sink);

    for (guint i = 0; i < book->grades->len; i++)
        if (!g_array_index(book->grades, Grade, i).is_marked)
            cli->status = EXIT_TROUBLE;
    return true;
}

const Command mark_command = {
    .name = "mark",
    .sought_as = "grade",
    .operands = "FILE...",
    .takes_many = true,
    .summary = MSG_MARK_SUMMARY,
    .examples = MSG_MARK_EXAMPLES,
    .options = WITH(OPT_LESSONS) | RUN_OPTIONS | PROBE_OPTIONS,
    .unlisted = TERMINAL_OPTIONS,
    .formats = {&text_format, &json_format, &csv_format},
    .run = run,
};
