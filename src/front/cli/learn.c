/* `hanoi learn`: one lesson, or the course with its menu. */
#include <unistd.h>

#include "course/lessons/course.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/full_screen.h"
#include "front/cli/record.h"
#include "front/cli/signals.h"
#include "front/terminal/course_menu.h"
#include "front/terminal/lesson_lines.h"
#include "front/terminal/lesson_screen.h"
#include "front/terminal/terminal.h"

/* Where the lessons are shown. */
typedef struct {
    bool is_on_screen;
    LineMode lines; /* if they are not */
    TextOptions text_options;
} Display;

static LessonEnd play_lesson(const Display *display, const Lesson *lesson, Score *score)
{
    g_autoptr(LessonPlay) play = lesson_play_new(lesson, display->text_options);
    LessonEnd end = display->is_on_screen ? lesson_run_on_screen(play)
                                          : lesson_run_in_lines(play, display->lines);
    *score = lesson_play_score(play);
    return end;
}

/* Plays a lesson of the course, adapted to the run options that were given. */
static bool play_item(Cli *cli, const Display *display, MenuItem *item, LessonEnd *end)
{
    ReadOptions reading = {.language = cli->pool->text_options.language,
                           .runner = cli->program_cache->runner};
    g_autoptr(Lesson) written = lesson_read(item->name, reading, &cli->error);
    if (written == NULL)
        return false;

    /* The course's options are about pegs, so a lesson on another recursion stays as it is. */
    RunOptions changes = {0};
    if (run_options_have_pegs(&written->run))
        changes = cli_run_options(cli);

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    g_autoptr(Lesson) adapted = lesson_adapt(written, &changes, notes, &cli->error);
    if (adapted == NULL)
        return false;

    *end = play_lesson(display, adapted, &item->score);
    return true;
}

static bool play_course(Cli *cli, const Display *display)
{
    g_autoptr(TextPool) pool = pool_new(display->text_options);
    g_auto(GStrv) names = course_names();
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MenuItem));
    for (char **name = names; *name != NULL; name++) {
        MenuItem item = {.name = *name};
        course_describe(cli->pool, *name, &item.title, &item.summary);
        g_array_append_val(items, item);
    }

    int index = 0;
    for (;;) {
        if (display->is_on_screen)
            index = choose_on_screen(pool, items, index);
        else
            index = choose_in_lines(pool, items, display->lines);
        if (index == NOTHING_CHOSEN)
            return true;

        LessonEnd end = LESSON_LEFT;
        if (!play_item(cli, display, &g_array_index(items, MenuItem, index), &end))
            return false;
        if (end == LESSON_INPUT_ENDED)
            return true;
        if (end == LESSON_FINISHED && index + 1 < (int)items->len)
            index++;
    }
}

/* In this command alone, a number is a lesson's place in the course. */
static bool name_lesson_by_number(Cli *cli)
{
    g_auto(GStrv) names = course_names();
    Count number = 0;
    if (cli_operand(cli) == NULL || !count_parse(cli_operand(cli), &number))
        return true;
    if (number < 1 || number > g_strv_length(names))
        return REFUSE(cli, MSG_LEARN_NO_SUCH_NUMBER, NUMBER("count", (int)g_strv_length(names)));
    cli->arguments.words->pdata[1] = (void *)pool_printf(cli->pool, "%s", names[number - 1]);
    return true;
}

static bool run(Cli *cli)
{
    bool wants_course = cli_operand(cli) == NULL && !cli_has(cli, OPT_CODE);
    if (!name_lesson_by_number(cli) || !cli_record(cli))
        return false;
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (!wants_course && cli->lesson == NULL)
        cli->lesson = lesson_generate(&cli->run, cli->trace, cli->pool->text_options.language);

    Display display = {
        .is_on_screen = cli_open_screen(cli, output),
        .lines = {.input = stdin, .sink = output->sink, .is_interactive = isatty(STDIN_FILENO)},
        .text_options = cli->pool->text_options};
    if (display.is_on_screen)
        display.text_options = cli_screen_text_options(cli);

    bool is_well = true;
    Score score;
    if (wants_course)
        is_well = play_course(cli, &display);
    else
        play_lesson(&display, cli->lesson, &score);

    if (display.is_on_screen)
        terminal_close();
    signals_stop_deferring();
    return is_well;
}

const Command learn_command = {
    .name = "learn",
    .operands = "[LESSON]",
    .needs_no_size = true,
    .uses_lesson_text = true,
    .summary = MSG_LEARN_SUMMARY,
    .examples = MSG_LEARN_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_PLAIN),
    .formats = {&text_format},
    .run = run,
};
