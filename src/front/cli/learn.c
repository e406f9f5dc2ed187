/* `hanoi learn`: one lesson, or the course with its menu. */
#include <unistd.h>

#include "control/lesson/open_lesson.h"
#include "control/lesson/view.h"
#include "course/lessons/course.h"
#include "course/progress/lesson_key.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/full_screen.h"
#include "front/cli/hand_in.h"
#include "front/cli/progress_file.h"
#include "front/cli/record.h"
#include "front/cli/signals.h"
#include "front/terminal/course_menu.h"
#include "front/terminal/lesson_lines.h"
#include "front/terminal/lesson_screen.h"
#include "front/terminal/terminal.h"

/* Where the lessons are shown, and where the answers are kept. */
typedef struct {
    bool is_on_screen;
    LineMode lines; /* if they are not */
    TextOptions text_options;
    Notebook *notebook;
} Desk;

static LessonEnd run_play(const Cli *cli, const Desk *desk, LessonPlay *play)
{
    if (cli_has(cli, OPT_RESTART))
        lesson_play_obey(play, LESSON_RESTART, NULL);

    if (desk->is_on_screen)
        return lesson_run_on_screen(play);
    return lesson_run_in_lines(play, desk->lines);
}

static bool save_nothing(void *context)
{
    (void)context;
    return false;
}

/* Nothing of it is kept. */
static void play_generated_lesson(Cli *cli, const Desk *desk)
{
    g_autoptr(StudentRecord) unsaved = student_record_new();
    Notebook scrap = {.record = unsaved, .save = save_nothing};
    LessonKey key = {"", "", ""};

    cli->lesson = lesson_generate(&cli->run, cli->trace, cli->pool->text_options.language);
    g_autoptr(LessonPlay) play = lesson_play_new(cli->lesson, &scrap, key, desk->text_options);
    run_play(cli, desk, play);
}

static void play_named_lesson(Cli *cli, const Desk *desk)
{
    RunOptions given = cli_run_options(cli);
    LessonKey key = saved_lesson_key(cli->pool, cli_operand(cli), &given);
    lesson_follow_language(cli->lesson_file, cli->lesson, desk->notebook->record, key);

    g_autoptr(LessonPlay) play =
        lesson_play_new(cli->lesson, desk->notebook, key, desk->text_options);
    run_play(cli, desk, play);
}

/* ---- The course ---- */

static bool open_lesson(Cli *cli, const Desk *desk, const char *name, OpenLesson *open)
{
    open->written = cli_read_lesson(cli, name);
    if (open->written == NULL)
        return false;

    RunOptions given = cli_run_options(cli);
    RunOptions changes = course_options_for(open->written, &given);
    LessonKey key = saved_lesson_key(cli->pool, name, &changes);
    return open_lesson_start(open, &changes, desk->notebook, key, desk->text_options, &cli->error);
}

/* Gives each item its status, and returns the index of the one to go on with. */
static int add_statuses(Cli *cli, const Desk *desk, GArray *items)
{
    int index = 0;
    int last_visit = 0;
    for (int i = 0; i < (int)items->len; i++) {
        MenuItem *item = &g_array_index(items, MenuItem, i);
        g_auto(OpenLesson) open = {0};
        if (!lesson_was_played(desk->notebook->record, item->name))
            continue;
        if (!open_lesson(cli, desk, item->name, &open))
            continue; /* the reason is given if it is chosen */

        item->status = lesson_view_status(open.play, cli->pool);
        if (open.play->record->visit > last_visit) {
            last_visit = open.play->record->visit;
            index = lesson_index_after(open.play, i, (int)items->len);
        }
    }
    return index;
}

static bool play_course(Cli *cli, const Desk *desk)
{
    g_autoptr(TextPool) pool = pool_new(desk->text_options);
    g_auto(GStrv) names = course_names();
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MenuItem));
    for (char **name = names; *name != NULL; name++) {
        MenuItem item = {.name = *name, .status = ""};
        course_describe(cli->pool, *name, &item.title, &item.summary);
        g_array_append_val(items, item);
    }

    int index = add_statuses(cli, desk, items);
    for (;;) {
        if (desk->is_on_screen)
            index = choose_on_screen(pool, items, index);
        else
            index = choose_in_lines(pool, items, index, desk->lines);
        if (index == NOTHING_CHOSEN)
            return true;

        MenuItem *item = &g_array_index(items, MenuItem, index);
        g_auto(OpenLesson) open = {0};
        if (!open_lesson(cli, desk, item->name, &open))
            return false;
        if (run_play(cli, desk, open.play) == LESSON_INPUT_ENDED)
            return true;

        item->status = lesson_view_status(open.play, cli->pool);
        index = lesson_index_after(open.play, index, (int)items->len);
    }
}

/* ---- The command ---- */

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
    if (!name_lesson_by_number(cli))
        return false;
    if (cli_has(cli, OPT_HAND_IN))
        return hand_in(cli);

    bool wants_course = cli_operand(cli) == NULL && !cli_has(cli, OPT_CODE);
    if (!cli_record(cli))
        return false;
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    g_autoptr(ProgressFile) file = progress_file_open(cli->pool, &cli->error);
    if (file == NULL)
        return false;
    if (cli_has(cli, OPT_STUDENT))
        progress_file_set_student(file, cli_value(cli, OPT_STUDENT));

    Desk desk = {
        .is_on_screen = cli_open_screen(cli, output),
        .lines = {.input = stdin, .sink = output->sink, .is_interactive = isatty(STDIN_FILENO)},
        .text_options = cli->pool->text_options,
        .notebook = &file->notebook};
    if (desk.is_on_screen)
        desk.text_options = cli_screen_text_options(cli);
    desk.text_options.colour = cli_text_options(cli, output).colour;

    bool is_well = true;
    if (wants_course)
        is_well = play_course(cli, &desk);
    else if (cli->lesson_file != NULL)
        play_named_lesson(cli, &desk);
    else
        play_generated_lesson(cli, &desk);

    if (desk.is_on_screen)
        terminal_close();
    progress_file_give_notes(file);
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
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_PLAIN) | WITH(OPT_RESTART) |
               WITH(OPT_HAND_IN) | WITH(OPT_STUDENT),
    .unlisted = WITH(OPT_ALL),
    .formats = {&text_format},
    .run = run,
};
