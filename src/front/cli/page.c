/* `hanoi page`: the whole product as one file, which opens at the course, a lesson or a run. */
#include "front/web/page.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"

/* A run is for the stepper alone. Of its options, the course takes only the language. */
static bool take_run_or_lesson(Cli *cli, PageOptions *page)
{
    Range moment;
    if (!cli_record(cli) || !cli_moments(cli, &moment))
        return false;

    page->run = &cli->run;
    page->trace = cli->trace;
    page->step = moment.first;
    if (cli->lesson != NULL && lesson_length(cli->lesson) > 0) {
        g_ptr_array_add(page->lessons, cli->lesson_file);
        page->changes = cli_run_options(cli);
    } else {
        page->changes.value[RUN_CODE_LANG] = cli_value(cli, OPT_CODE_LANG);
    }
    return true;
}

/* The page adapts each lesson itself. Doing so here finds what it would stumble on. */
static bool take_lesson(Cli *cli, const char *name, PageOptions *page)
{
    Lesson *as_read = NULL;
    if (cli_course_lesson(cli, name, &page->changes, &as_read) == NULL)
        return false;

    g_ptr_array_add(page->lessons, as_read);
    return true;
}

/* The stepper then starts with the same code as the lessons show. */
static bool take_lessons_program(Cli *cli, PageOptions *page)
{
    if (!cli_has(cli, OPT_CODE))
        return true;
    if (!run_resolve_any_size(&page->changes, &cli->run, &cli->error))
        return false;

    cli->trace = run_record(&cli->run, &cli->error);
    page->run = &cli->run;
    page->trace = cli->trace;
    return cli->trace != NULL;
}

static bool take_course(Cli *cli, PageOptions *page)
{
    const GPtrArray *words = cli->arguments.words; /* the first is the command */
    if (!cli_fetch_run_options(cli, &page->changes))
        return false;
    if (words->len == 1)
        return run_resolve_any_size(&page->changes, &cli->run, &cli->error);
    if (cli_has(cli, OPT_AT))
        return REFUSE(cli, MSG_WEB_AT_NEEDS_RUN);

    for (guint i = 1; i < words->len; i++)
        if (!take_lesson(cli, words->pdata[i], page))
            return false;
    return take_lessons_program(cli, page);
}

static bool run(Cli *cli)
{
    g_autoptr(GPtrArray) lessons = g_ptr_array_new();
    PageOptions page = {.language = cli->pool->text_options.language,
                        .title = cli_value(cli, OPT_TITLE),
                        .no_fix = cli_has(cli, OPT_NO_FIX),
                        .lessons = lessons,
                        .program_cache = cli->program_cache};

    guint operands = cli->arguments.words->len - 1;
    bool names_a_run = cli_has(cli, OPT_CODE) || cli_has(cli, OPT_DISKS) || cli_has(cli, OPT_AT);
    bool is_of_one = operands == 1 || (operands == 0 && names_a_run);
    bool is_taken = is_of_one ? take_run_or_lesson(cli, &page) : take_course(cli, &page);
    if (!is_taken)
        return false;

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (output->destination == TO_TERMINAL)
        return REFUSE(cli, MSG_WEB_NEEDS_FILE);
    return page_export(&page, output->sink, &cli->error);
}

const Command page_command = {
    .name = "page",
    .operands = "[N|LESSON...]",
    .takes_many = true,
    .uses_lesson_text = true,
    .summary = MSG_WEB_SUMMARY,
    .examples = MSG_WEB_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_AT) | WITH(OPT_OUTSIDE_FILES) |
               WITH(OPT_NO_FIX) | WITH(OPT_TITLE),
    .unlisted = TERMINAL_OPTIONS,
    .formats = {&html_format},
    .run = run,
};
