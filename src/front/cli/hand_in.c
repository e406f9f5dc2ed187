/* Finds the student's name, and writes the answers without losing an earlier hand-in's. */
#include "front/cli/hand_in.h"

#include <unistd.h>

#include "course/lessons/course.h"
#include "course/progress/record_text.h"
#include "files/decode.h"
#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/progress_file.h"
#include "front/terminal/line_mode.h"

/* NULL if there is nobody to ask, or they give none. The caller g_frees it. */
static char *ask_for_name(const Cli *cli)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return NULL;

    g_autofree Sink *sink = sink_new(stderr);
    sink_line(sink, SAY(cli->pool, MSG_HAND_IN_ASK_NAME));
    g_autofree char *name =
        line_mode_read((LineMode){.input = stdin, .sink = sink, .is_interactive = true});
    sink_flush(sink);
    return name != NULL && *name != '\0' ? g_steal_pointer(&name) : NULL;
}

/* A name that was given is kept for the next time. The account's is only a stand-in. */
static void settle_name(const Cli *cli, ProgressFile *file)
{
    StudentRecord *record = file->notebook.record;
    g_autofree char *name = g_strdup(cli_value(cli, OPT_STUDENT));
    if (name == NULL && *record->student == '\0')
        name = ask_for_name(cli);
    if (name != NULL)
        progress_file_set_student(file, name);

    if (*record->student == '\0') {
        student_record_set_name(record, g_get_user_name());
        cli_note(SAY(cli->pool, MSG_HAND_IN_ACCOUNT_NAME, TEXT("name", record->student)));
    }
}

/* Keeps the lessons that have answers, or of those only the one that was named. */
static void choose_lessons(const Cli *cli, StudentRecord *record)
{
    const char *name = NULL;
    if (cli_operand(cli) != NULL)
        name = saved_lesson_key(cli->pool, cli_operand(cli), &(RunOptions){0}).name;

    for (guint i = record->lessons->len; i > 0; i--) {
        const LessonRecord *lesson = record->lessons->pdata[i - 1];
        if (lesson->answers->len == 0 || (name != NULL && strcmp(lesson->key.name, name) != 0))
            g_ptr_array_remove_index(record->lessons, i - 1);
    }
}

static bool is_earlier_hand_in(const char *path, const StudentRecord *record)
{
    HanoiError ignored = {0};
    const char *encoding = NULL;
    g_autofree char *text = decode_file(path, NULL, &encoding, &ignored);
    if (text == NULL)
        return false;

    RecordProblem problem;
    g_autoptr(StudentRecord) old = record_read(text, &problem, &ignored);
    return old != NULL && student_record_includes(record, old);
}

static const char *lesson_names(TextPool *pool, const StudentRecord *record)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < record->lessons->len; i++) {
        const LessonRecord *lesson = record->lessons->pdata[i];
        if (!g_ptr_array_find_with_equal_func(names, lesson->key.name, g_str_equal, NULL))
            strings_add(names, lesson->key.name);
    }
    return pool_list_strings(pool, names);
}

bool hand_in(Cli *cli)
{
    if (!cli_not_both(cli, OPT_HAND_IN, OPT_OUTPUT) || !cli_not_both(cli, OPT_HAND_IN, OPT_RESTART))
        return false;

    g_autoptr(ProgressFile) file = progress_file_open(cli->pool, &cli->error);
    if (file == NULL)
        return false;

    StudentRecord *record = file->notebook.record;
    if (file->notebook.trouble != NULL)
        return REFUSE(cli, MSG_HAND_IN_CANNOT_READ, TEXT("path", file->path));

    const char *path = cli_value(cli, OPT_HAND_IN);
    strings_add(cli->inputs, file->path);
    if (cli_operand(cli) != NULL && course_text(cli_operand(cli)) == NULL)
        strings_add(cli->inputs, cli_operand(cli));
    Output *output = cli_open(cli, strcmp(path, "-") == 0 ? NULL : path);
    if (output == NULL)
        return false;

    settle_name(cli, file);
    choose_lessons(cli, record);
    if (record->lessons->len == 0 && cli_operand(cli) != NULL)
        return REFUSE(cli, MSG_HAND_IN_NOT_THAT_LESSON, TYPED("typed", cli_operand(cli)));

    if (output_is_file(output)) {
        output->new_file.is_named = true;
        output->new_file.is_for_editing = !is_earlier_hand_in(path, record);
    }
    record_write_hand_in(record, output->sink);
    if (!output_finish(output, &cli->error))
        return false;

    if (record->lessons->len == 0)
        cli_note(SAY(cli->pool, MSG_HAND_IN_EMPTY));
    else
        cli_note(SAY(cli->pool, MSG_HAND_IN_DONE, TEXT("student", record->student),
                     TEXT("lessons", lesson_names(cli->pool, record))));
    return true;
}
