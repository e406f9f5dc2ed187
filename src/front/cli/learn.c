#include "front/terminal/learn.h"

#include <unistd.h>

#include "course/lessons/course.h"
#include "front/cli/cli.h"
#include "front/cli/signals.h"
#include "front/terminal/terminal.h"

typedef struct {
    Cli *cli;
    bool is_on_screen, use_colour;
    LineMode mode;
} Classroom;

static Sitting sit(Classroom *room, const Lesson *lesson, Score *score)
{
    Cli *cli = room->cli;
    g_autoptr(Student) student = student_new(
        lesson, room->is_on_screen ? cli_screen_text_options(cli) : cli->pool->text_options);
    Sitting sitting = room->is_on_screen ? learn_on_screen(student, room->use_colour)
                                         : learn_in_lines(student, room->mode);
    *score = student_score(student);
    return sitting;
}

static bool offer_course(Classroom *room, GArray *offers)
{
    Cli *cli = room->cli;
    g_autoptr(TextPool) pool =
        pool_new(room->is_on_screen ? cli_screen_text_options(cli) : cli->pool->text_options);
    RunOptions changes = cli_run_options(cli);
    for (int index = 0;;) {
        index = room->is_on_screen ? choose_on_screen(pool, offers, index)
                                   : choose_in_lines(pool, offers, room->mode);
        if (index == NO_OFFER)
            return true;
        Offer *offer = &g_array_index(offers, Offer, index);
        g_autoptr(GPtrArray) notes = g_ptr_array_new();
        ReadOptions reading = {.language = pool->text_options.language};
        g_autoptr(Lesson) written = lesson_read(offer->name, reading, &cli->error);
        g_autoptr(Lesson) lesson =
            written != NULL ? lesson_adapt(written, &changes, notes, &cli->error) : NULL;
        if (lesson == NULL)
            return false;
        Sitting sitting = sit(room, lesson, &offer->score);
        if (sitting == SITTING_ENDED)
            return true;
        index = MIN(index + (sitting == SITTING_FINISHED), (int)offers->len - 1);
    }
}

static bool hold_course(Classroom *room)
{
    TextPool *pool = room->cli->pool;
    g_auto(GStrv) names = course_names();
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(Offer));
    for (char **name = names; *name != NULL; name++) {
        Offer offer = {.name = *name};
        course_describe(pool, *name, &offer.title, &offer.summary);
        g_array_append_val(offers, offer);
    }
    return offer_course(room, offers);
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

static bool open_screen(bool use_colour)
{
    signals_end_screen();
    bool is_open = terminal_open(use_colour);
    if (!is_open)
        signals_obey();
    return is_open;
}

static bool run(Cli *cli)
{
    bool wants_course = cli_operand(cli) == NULL && cli_value(cli, OPT_CODE) == NULL;
    Output *output =
        name_lesson_by_number(cli) && cli_record(cli) ? cli_open(cli, cli_output_path(cli)) : NULL;
    if (output == NULL)
        return false;
    if (!wants_course && cli->lesson == NULL)
        cli->lesson = lesson_generate(&cli->run, cli->trace, cli->pool->text_options.language);
    Classroom room = {
        .cli = cli,
        .use_colour = cli_text_options(cli, output).colour,
        .mode = {.input = stdin, .sink = output->sink, .is_interactive = isatty(STDIN_FILENO)}};
    room.is_on_screen = cli_suits_screen(cli, output) && open_screen(room.use_colour);
    bool is_well = true;
    if (wants_course)
        is_well = hold_course(&room);
    else
        sit(&room, cli->lesson, &(Score){0});
    if (room.is_on_screen)
        terminal_close();
    signals_obey();
    return is_well;
}

const Command learn_command = {
    .name = "learn",
    .operands = "[LESSON]",
    .needs_no_size = true,
    .uses_lesson_text = true,
    .summary = MSG_LEARN_SUMMARY,
    .examples = MSG_LEARN_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_PLAIN),
    .formats = {&text_format},
    .run = run,
};
