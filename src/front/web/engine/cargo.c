/* Unpacks the cargo. */
#include "front/web/engine/cargo.h"

#include "course/lessons/course.h"
#include "front/web/engine/json_reader.h"
#include "front/web/engine/recorded_trace.h"

static void clear_lesson(void *data)
{
    CargoLesson *lesson = data;
    g_free((char *)lesson->name);
    g_hash_table_unref(lesson->programs);
}

static void add_lesson(Cargo *cargo, const char *name, const YamlNode *node)
{
    CargoLesson lesson = {.name = g_strdup(name),
                          .text = json_text(node, "text"),
                          .programs = json_table(json_member(node, "programs"))};
    g_array_append_val(cargo->lessons, lesson);
}

static void read_lessons(Cargo *cargo, const YamlNode *lessons)
{
    for (int i = 0; i < json_length(lessons); i++) {
        const char *name = json_text(json_item(lessons, i), "name");
        if (name != NULL)
            add_lesson(cargo, name, json_item(lessons, i));
    }

    if (cargo_lesson_count(cargo) > 0)
        return;

    g_auto(GStrv) names = course_names();
    for (char **name = names; *name != NULL; name++)
        add_lesson(cargo, *name, NULL);
}

static RunOptions read_run(const YamlNode *object)
{
    RunOptions run = {0};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        run.value[option] = json_text(object, run_option_name(option));
    return run;
}

Cargo *cargo_new(const char *json)
{
    Cargo *cargo = g_new0(Cargo, 1);
    HanoiError error = {0};
    const YamlNode *root = json_read(&cargo->tree, json, &error) ? cargo->tree.root : NULL;

    if (g_strcmp0(json_text(root, "language"), "zh") == 0)
        cargo->language = HANOI_CHINESE;
    cargo->title = json_text(root, "title");
    cargo->opens = json_text(root, "opens");
    cargo->no_fix = json_flag(root, "no_fix");
    cargo->program = json_text(root, "program");
    cargo->program_cache = program_cache_new();

    const YamlNode *first_run = json_member(root, "first_run");
    cargo->run = read_run(json_member(root, "run"));
    cargo->first_run = first_run != NULL ? read_run(first_run) : cargo->run;
    cargo->trace = recorded_trace_read(json_member(root, "trace"));
    cargo->blame =
        (Blame){(Mistake)json_number(root, "mistake"), json_number(root, "mistake_line")};

    cargo->lessons = g_array_new(FALSE, FALSE, sizeof(CargoLesson));
    g_array_set_clear_func(cargo->lessons, clear_lesson);
    read_lessons(cargo, json_member(root, "lessons"));
    return cargo;
}

void cargo_free(Cargo *cargo)
{
    g_array_unref(cargo->lessons);
    program_cache_free(cargo->program_cache);
    trace_free(cargo->trace);
    yaml_tree_clear(&cargo->tree);
    g_free(cargo);
}

int cargo_find_lesson(const Cargo *cargo, const char *name)
{
    for (int i = 0; i < cargo_lesson_count(cargo); i++)
        if (g_str_equal(cargo_lesson(cargo, i)->name, name))
            return i;

    Count number = 0;
    if (count_parse(name, &number) && number >= 1 && number <= (Count)cargo_lesson_count(cargo))
        return (int)number - 1;
    return NO_LESSON;
}

Lesson *cargo_read_lesson(const Cargo *cargo, int index, HanoiLanguage language, HanoiError *error)
{
    const CargoLesson *lesson = cargo_lesson(cargo, index);
    ReadOptions options = {
        .language = language, .text = lesson->text, .programs = lesson->programs};
    return lesson_read(lesson->name, options, error);
}

bool cargo_lesson_options(const Cargo *cargo, RunOptions *options, HanoiError *error)
{
    *options = cargo->run;
    if (cargo->program == NULL)
        return true;
    return program_cache_fetch(cargo->program_cache, options, cargo->program, error);
}
