/* From a Lesson to YAML. Keys that say nothing are left out. */
#include <string.h>

#include "base/text.h"
#include "course/lessons/keys.h"
#include "course/lessons/yaml_writer.h"
#include "files/path.h"

/* A lesson, and the file that it goes to, from which its programs' paths are written. */
typedef struct {
    const Lesson *lesson;
    const char *path;
} Destination;

static void write_text(YamlWriter *writer, const char *key, const char *text)
{
    if (text == NULL)
        return;
    writer_word(writer, key);
    writer_text(writer, text);
}

static void write_words(YamlWriter *writer, const char *key, Words words)
{
    write_text(writer, key, words.any);
    if (words.in[HANOI_ENGLISH] == NULL && words.in[HANOI_CHINESE] == NULL)
        return;

    writer_word(writer, key);
    writer_begin_mapping(writer, ON_MANY_LINES);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        write_text(writer, language_keys[i], words.in[i]);
    writer_end_mapping(writer);
}

static void write_pegs(YamlWriter *writer, const char *list)
{
    g_auto(GStrv) names = text_split_list(list);
    writer_begin_list(writer, ON_ONE_LINE);
    for (char **name = names; *name != NULL; name++)
        writer_text(writer, *name);
    writer_end_list(writer);
}

static void write_option(YamlWriter *writer, RunOption option, const char *value, Destination to)
{
    writer_word(writer, run_option_name(option));
    if (option == RUN_PEGS) {
        write_pegs(writer, value);
    } else if ((option == RUN_DISKS || option == RUN_MEMO) && strchr(value, '{') == NULL) {
        writer_word(writer, value);
    } else if (option == RUN_CODE && !lesson_has_sample(to.lesson, value)) {
        g_autofree char *relative = path_from(to.path, value);
        writer_text(writer, relative);
    } else {
        writer_text(writer, value);
    }
}

static void write_run(YamlWriter *writer, const char *key, const RunOptions *run, Destination to)
{
    const RunOptions nothing = {0};
    if (memcmp(run, &nothing, sizeof nothing) == 0)
        return;

    writer_word(writer, key);
    writer_begin_mapping(writer, ON_ONE_LINE);
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (run->value[option] != NULL)
            write_option(writer, option, run->value[option], to);
    writer_end_mapping(writer);
}

static void write_frame(YamlWriter *writer, const LessonStep *step)
{
    writer_word(writer, step_keys[KEY_FRAME]);
    writer_begin_mapping(writer, ON_ONE_LINE);
    if (step->frame[HANOI_DISKS] != NULL) {
        writer_word(writer, frame_keys[HANOI_DISKS]);
        writer_word(writer, step->frame[HANOI_DISKS]);
    }
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        write_text(writer, frame_keys[role], step->frame[role]);
    writer_end_mapping(writer);
}

static void write_swap(YamlWriter *writer, RoleSet swap)
{
    writer_word(writer, step_keys[KEY_SWAP]);
    writer_begin_list(writer, ON_ONE_LINE);
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (role_set_has(swap, role))
            writer_word(writer, role_keyword(role));
    writer_end_list(writer);
}

static void write_panes(YamlWriter *writer, const LessonStep *step, Destination to)
{
    if (step->show != 0) {
        writer_word(writer, step_keys[KEY_SHOW]);
        writer_begin_list(writer, ON_ONE_LINE);
        g_autofree const char **words = show_words();
        for (int i = 0; words[i] != NULL; i++)
            if ((step->show & 1U << i) != 0)
                writer_word(writer, words[i]);
        writer_end_list(writer);
    }

    if (step->depth > 0) {
        writer_word(writer, step_keys[KEY_DEPTH]);
        writer_number(writer, step->depth);
    }
    if (step->numbering != NUMBER_NOTHING)
        write_text(writer, step_keys[KEY_NUMBER], numbering_names[step->numbering]);

    write_run(writer, step_keys[KEY_BESIDE], &step->beside, to);
    write_words(writer, step_keys[KEY_LISTING], step->listing);
}

static void write_choices(YamlWriter *writer, const LessonStep *step)
{
    if (step->choice_count == 0)
        return;

    writer_word(writer, step_keys[KEY_CHOICES]);
    writer_begin_list(writer, ON_MANY_LINES);
    for (int i = 0; i < step->choice_count; i++) {
        const Choice *choice = &step->choices[i];
        writer_begin_mapping(writer, ON_MANY_LINES);
        write_text(writer, choice_keys[CHOICE_KEY_WHEN], choice->when);
        write_words(writer, choice_keys[CHOICE_KEY_SAY], choice->say);
        if (choice->is_right) {
            writer_word(writer, choice_keys[CHOICE_KEY_RIGHT]);
            writer_word(writer, "true");
        }
        write_words(writer, choice_keys[CHOICE_KEY_WHY], choice->why);
        writer_end_mapping(writer);
    }
    writer_end_list(writer);
}

static void write_step(YamlWriter *writer, const LessonStep *step, Destination to)
{
    writer_begin_mapping(writer, ON_MANY_LINES);
    write_run(writer, step_keys[KEY_RUN], &step->run, to);
    write_text(writer, step_keys[KEY_AT], step->at);
    write_text(writer, step_keys[KEY_WHEN], step->when);
    if (step_has_frame(step))
        write_frame(writer, step);
    if (step->has_swap)
        write_swap(writer, step->swap);
    write_panes(writer, step, to);
    write_words(writer, step_keys[KEY_TITLE], step->title);
    write_words(writer, step_keys[KEY_SAY], step->say);

    if (step->ask != NULL)
        write_text(writer, step_keys[KEY_ASK], step->ask->name);
    write_words(writer, step_keys[KEY_ANSWER], step->answer);
    write_choices(writer, step);
    write_words(writer, step_keys[KEY_WHY], step->why);
    writer_end_mapping(writer);
}

void lesson_write(const Lesson *lesson, const char *path, Sink *sink)
{
    Destination to = {lesson, path};
    YamlWriter writer;
    writer_open(&writer, sink);
    writer_begin_mapping(&writer, ON_MANY_LINES);

    writer_word(&writer, lesson_keys[LESSON_KEY_FORMAT]);
    writer_number(&writer, lesson->format);
    write_words(&writer, lesson_keys[LESSON_KEY_TITLE], lesson->written.title);
    write_words(&writer, lesson_keys[LESSON_KEY_SUMMARY], lesson->written.summary);
    write_run(&writer, lesson_keys[LESSON_KEY_RUN], &lesson->run, to);
    write_text(&writer, lesson_keys[LESSON_KEY_WHEN], lesson->when);

    writer_word(&writer, lesson_keys[LESSON_KEY_STEPS]);
    writer_begin_list(&writer, ON_MANY_LINES);
    for (guint i = 0; i < lesson->written.steps->len; i++)
        write_step(&writer, &g_array_index(lesson->written.steps, LessonStep, i), to);
    writer_end_list(&writer);

    writer_end_mapping(&writer);
    writer_close(&writer);
}

static GString *written_steps(const Lesson *lesson)
{
    Lesson bare = {.format = lesson->format,
                   .samples = lesson->samples,
                   .written.steps = lesson->written.steps};
    GString *text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);

    lesson_write(&bare, NULL, sink);
    sink_flush(sink);
    return text;
}

bool lesson_steps_equal(const Lesson *a, const Lesson *b)
{
    g_autoptr(GString) one = written_steps(a);
    g_autoptr(GString) other = written_steps(b);
    return g_string_equal(one, other);
}
