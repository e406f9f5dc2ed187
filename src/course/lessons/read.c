/* From a YAML tree to a Lesson. A read_ function that is given no node does nothing. */
#include <assert.h>

#include "base/text.h"
#include "course/lessons/course.h"
#include "course/lessons/keys.h"
#include "course/lessons/samples.h"
#include "course/lessons/settle.h"
#include "course/lessons/yaml_reader.h"
#include "course/lessons/yaml_typos.h"
#include "files/decode.h"
#include "files/path.h"
#include "messages/error.h"

typedef struct {
    YamlReader yaml;
    Lesson *lesson;
    char **lines; /* of the file */
    int line_count;
    bool is_built_in;
    bool allows_outside_files;
    GHashTable *programs; /* that stand in for files; or NULL */
} Reader;

static_assert((int)STEP_KEYS <= (int)MOST_YAML_KEYS, "a step's keys must fit in YamlValues");

/* A file of format 1 has always been read with such an end as a comment. */
static bool read_prose(Reader *reader, const YamlNode *node, const char *key, const char **text)
{
    if (!yaml_read_text(&reader->yaml, node, key, text))
        return false;
    if (node == NULL || reader->lesson->format == PLAIN_FORMAT || node->line > reader->line_count)
        return true;

    if (yaml_is_cut_by_comment(reader->lines[node->line - 1], node->text))
        return FAIL(reader->yaml.error, MSG_TYPO_HASH);
    return true;
}

/* One text for all readers, or a mapping from languages to texts. */
static bool read_words(Reader *reader, const YamlNode *node, const char *key, Words *words)
{
    if (node == NULL || node->kind != YAML_MAPPING)
        return read_prose(reader, node, key, &words->any);

    YamlValues values = {0};
    if (!yaml_read_mapping(&reader->yaml, node, key, language_keys, &values))
        return false;
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        if (!read_prose(reader, values.value[i], language_keys[i], &words->in[i]))
            return false;
    return true;
}

static bool read_when(Reader *reader, const YamlNode *node, const char **when)
{
    const char *key = step_keys[KEY_WHEN];
    if (!yaml_read_text(&reader->yaml, node, key, when))
        return false;
    if (*when != NULL && reader->lesson->format == PLAIN_FORMAT)
        return FAIL(reader->yaml.error, MSG_NEEDS_FORMAT_2, TEXT("key", key));
    return true;
}

/* ---- A run ---- */

/* A lesson may come from anyone, and name any path. This looks at the path without opening it, so
 * that a pipe cannot make us wait, and no error can quote a private file. */
static bool check_program_path(Reader *reader, const char *written, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true; /* reading it will say why not */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FAIL(reader->yaml.error, MSG_CODE_NOT_A_FILE, TYPED("path", written));
    if (!reader->allows_outside_files && !path_is_beside(reader->lesson->path, path))
        return FAIL(reader->yaml.error, MSG_CODE_OUTSIDE, TYPED("path", written));
    return true;
}

/* Makes a path that the lesson gives into one from the working folder, unless it names one of our
 * samples. A copy of a built-in lesson still finds those if they were not copied with it. */
static bool locate_program(Reader *reader, const char **code)
{
    Lesson *lesson = reader->lesson;
    const char *path = pool_keep(lesson->pool, path_beside(lesson->path, *code));

    bool has_own_file = !reader->is_built_in && g_file_test(path, G_FILE_TEST_EXISTS);
    if (!has_own_file && course_sample(*code) != NULL) {
        if (!lesson_has_sample(lesson, *code))
            strings_add(lesson->samples, *code);
        return true;
    }

    if (!check_program_path(reader, *code, path))
        return false;
    g_hash_table_insert(lesson->program_paths, (void *)*code, (void *)path);
    *code = path;
    return true;
}

static const char *program_in_memory(const Reader *reader, const char *code)
{
    if (reader->programs == NULL || code == NULL)
        return NULL;
    return g_hash_table_lookup(reader->programs, code);
}

static bool fetch_program(Reader *reader, RunOptions *run)
{
    Lesson *lesson = reader->lesson;
    const char **code = &run->value[RUN_CODE];
    if (*code != NULL) {
        *code = sample_named(lesson, run, reader->is_built_in);
        if (program_in_memory(reader, *code) == NULL && !locate_program(reader, code))
            return false;
    } else if (run->value[RUN_FUNCTION] != NULL) {
        *code = lesson->run.value[RUN_CODE]; /* another function of the lesson's own program */
    }

    const char *text = program_in_memory(reader, *code);
    if (*code != NULL && lesson_has_sample(lesson, *code))
        text = course_sample(*code);
    return program_cache_fetch(lesson->program_cache, run, text, reader->yaml.error);
}

/* The list of pegs that a run gives, or else the one that it takes over. Either may be NULL. */
static const char *pegs_of(const RunOptions *run, const char *inherited)
{
    return run->value[RUN_PEGS] != NULL ? run->value[RUN_PEGS] : inherited;
}

/* "to: null" names a peg after all, where one of the pegs is called that. */
static void take_null_for_peg(Reader *reader, const char *word, const char *pegs, const char **peg)
{
    if (word == NULL || *word == '\0' || pegs == NULL)
        return;

    g_auto(GStrv) names = text_split_list(pegs);
    for (char **name = names; *name != NULL; name++)
        if (g_ascii_strcasecmp(*name, word) == 0)
            *peg = pool_printf(reader->lesson->pool, "%s", word);
}

static bool read_run_option(Reader *reader, const YamlNode *node, RunOption option, RunOptions *run)
{
    const char *key = run_option_name(option);
    if (option == RUN_CALL || option == RUN_INPUT)
        return yaml_read_text(&reader->yaml, node, key, &run->value[option]);
    if (option != RUN_MEMO || node == NULL)
        return yaml_read_list(&reader->yaml, node, key, &run->value[option]);

    bool keeps_results = false;
    if (!yaml_read_boolean(&reader->yaml, node, key, &keeps_results))
        return false;
    run->value[option] = keeps_results ? "true" : "false";
    return true;
}

/* pegs are those of the run that this one changes. */
static bool read_run(Reader *reader, const YamlNode *node, const char *pegs, RunOptions *run)
{
    const char *keys[RUN_OPTION_COUNT + 1] = {0};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        keys[option] = run_option_name(option);

    YamlValues values = {0};
    if (!yaml_read_mapping(&reader->yaml, node, step_keys[KEY_RUN], keys, &values))
        return false;

    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (!read_run_option(reader, values.value[option], option, run))
            return false;
    for (RunOption end = RUN_FROM; end <= RUN_TO; end++)
        take_null_for_peg(reader, values.null_word[end], pegs_of(run, pegs), &run->value[end]);

    if (values.value[RUN_CODE] != NULL)
        reader->yaml.line = values.line[RUN_CODE];
    return fetch_program(reader, run);
}

/* ---- A step ---- */

static const char *pegs_of_step(const Reader *reader, const LessonStep *step)
{
    return pegs_of(&step->run, reader->lesson->run.value[RUN_PEGS]);
}

static bool read_frame(Reader *reader, const YamlNode *node, LessonStep *step)
{
    YamlValues values = {0};
    if (!yaml_read_mapping(&reader->yaml, node, step_keys[KEY_FRAME], frame_keys, &values))
        return false;

    for (int key = 0; key < FRAME_KEYS; key++)
        if (!yaml_read_text(&reader->yaml, values.value[key], frame_keys[key], &step->frame[key]))
            return false;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        take_null_for_peg(reader, values.null_word[role], pegs_of_step(reader, step),
                          &step->frame[role]);
    return true;
}

static bool read_swap(Reader *reader, const YamlNode *node, LessonStep *step)
{
    static const char *const roles[] = {"from", "to", "aux", NULL};
    step->has_swap = node != NULL;
    return yaml_read_set(&reader->yaml, node, step_keys[KEY_SWAP], roles, MSG_UNKNOWN_ROLE,
                         &step->swap);
}

static bool read_choice(Reader *reader, const YamlNode *node, Choice *choice)
{
    YamlValues values = {0};
    if (!yaml_read_mapping(&reader->yaml, node, step_keys[KEY_CHOICES], choice_keys, &values))
        return false;

    const YamlNode *const *value = values.value;
    if (!read_words(reader, value[CHOICE_KEY_SAY], choice_keys[CHOICE_KEY_SAY], &choice->say))
        return false;
    if (!read_words(reader, value[CHOICE_KEY_WHY], choice_keys[CHOICE_KEY_WHY], &choice->why))
        return false;
    if (!read_when(reader, value[CHOICE_KEY_WHEN], &choice->when))
        return false;
    return yaml_read_boolean(&reader->yaml, value[CHOICE_KEY_RIGHT], choice_keys[CHOICE_KEY_RIGHT],
                             &choice->is_right);
}

static bool read_choices(Reader *reader, const YamlNode *node, LessonStep *step)
{
    if (node == NULL)
        return true;
    if (!yaml_expect(&reader->yaml, node, YAML_LIST, step_keys[KEY_CHOICES]))
        return false;

    for (guint i = 0; i < node->children->len; i++) {
        if (i == MAX_CHOICES)
            return FAIL(reader->yaml.error, MSG_BAD_CHOICES, NUMBER("limit", MAX_CHOICES));
        if (!read_choice(reader, yaml_child(node, i), &step->choices[i]))
            return false;
        step->choice_count++;
    }
    return true;
}

static bool read_depth(Reader *reader, const YamlNode *node, LessonStep *step)
{
    if (node == NULL)
        return true;

    const char *text = "";
    if (!yaml_read_text(&reader->yaml, node, step_keys[KEY_DEPTH], &text))
        return false;

    Count depth = 0;
    if (!count_parse(text, &depth) || depth < 1 || depth > MAX_STACK_DEPTH)
        return FAIL(reader->yaml.error, MSG_BAD_STEP_DEPTH, TYPED("typed", text));
    step->depth = (int)depth;
    return true;
}

/* What the step shows, and how. */
static bool read_panes(Reader *reader, const YamlNode *const *value, LessonStep *step)
{
    if (!read_depth(reader, value[KEY_DEPTH], step))
        return false;

    int numbering = NUMBER_NOTHING;
    if (!yaml_read_word(&reader->yaml, value[KEY_NUMBER], step_keys[KEY_NUMBER], numbering_names,
                        &numbering))
        return false;
    step->numbering = (Numbering)numbering;

    g_autofree const char **words = show_words();
    if (!yaml_read_set(&reader->yaml, value[KEY_SHOW], step_keys[KEY_SHOW], words,
                       MSG_UNKNOWN_VALUE, &step->show))
        return false;

    step->has_beside = value[KEY_BESIDE] != NULL;
    if (!read_run(reader, value[KEY_BESIDE], pegs_of_step(reader, step), &step->beside))
        return false;
    return read_words(reader, value[KEY_LISTING], step_keys[KEY_LISTING], &step->listing);
}

static bool read_kind(Reader *reader, const YamlNode *node, LessonStep *step)
{
    if (node == NULL)
        return true;

    const char *name = "";
    if (!yaml_read_text(&reader->yaml, node, step_keys[KEY_ASK], &name))
        return false;

    step->ask = question_kind_find(name, reader->yaml.error);
    return step->ask != NULL;
}

/* Which moment of which run the step is about, and what it states of the call there. */
static bool read_moment(Reader *reader, const YamlNode *const *value, LessonStep *step)
{
    if (!read_when(reader, value[KEY_WHEN], &step->when))
        return false;
    if (!read_run(reader, value[KEY_RUN], reader->lesson->run.value[RUN_PEGS], &step->run))
        return false;
    if (!yaml_read_text(&reader->yaml, value[KEY_AT], step_keys[KEY_AT], &step->at))
        return false;
    if (!read_frame(reader, value[KEY_FRAME], step))
        return false;
    return read_swap(reader, value[KEY_SWAP], step);
}

static bool read_question(Reader *reader, const YamlNode *const *value, LessonStep *step)
{
    if (!read_kind(reader, value[KEY_ASK], step))
        return false;
    if (!read_words(reader, value[KEY_ANSWER], step_keys[KEY_ANSWER], &step->answer))
        return false;
    if (!read_words(reader, value[KEY_WHY], step_keys[KEY_WHY], &step->why))
        return false;
    return read_choices(reader, value[KEY_CHOICES], step);
}

static bool read_step(Reader *reader, const YamlNode *node)
{
    YamlValues values = {0};
    if (!node->is_null &&
        !yaml_read_mapping(&reader->yaml, node, lesson_keys[LESSON_KEY_STEPS], step_keys, &values))
        return false;

    LessonStep step = {0};
    if (!read_moment(reader, values.value, &step))
        return false;
    if (!read_words(reader, values.value[KEY_TITLE], step_keys[KEY_TITLE], &step.title))
        return false;
    if (!read_words(reader, values.value[KEY_SAY], step_keys[KEY_SAY], &step.say))
        return false;
    if (!read_question(reader, values.value, &step))
        return false;
    if (!read_panes(reader, values.value, &step))
        return false;

    for (int key = 0; key < STEP_KEYS; key++)
        step.line[key] = values.line[key] != 0 ? values.line[key] : node->line;

    if (reader->lesson->written.steps->len == MAX_LESSON_STEPS)
        return FAIL(reader->yaml.error, MSG_TOO_MANY_LESSON_STEPS,
                    NUMBER("limit", MAX_LESSON_STEPS));
    step.number = (int)reader->lesson->written.steps->len + 1;
    g_array_append_val(reader->lesson->written.steps, step);
    return true;
}

/* ---- The whole lesson ---- */

static bool read_steps(Reader *reader, const YamlNode *node)
{
    if (node == NULL)
        return true;
    if (!yaml_expect(&reader->yaml, node, YAML_LIST, lesson_keys[LESSON_KEY_STEPS]))
        return false;

    for (guint i = 0; i < node->children->len; i++)
        if (!read_step(reader, yaml_child(node, i)))
            return false;
    return true;
}

/* Before all else, since a newer format may have keys that we would call mistakes. */
static bool read_format(Reader *reader, const YamlNode *root)
{
    reader->lesson->format = PLAIN_FORMAT;
    const char *key = lesson_keys[LESSON_KEY_FORMAT];
    for (guint i = 0; i < root->children->len; i += 2) {
        const YamlNode *value = yaml_child(root, i + 1);
        if (g_strcmp0(yaml_child(root, i)->text, key) != 0 || value->is_null)
            continue;

        const char *text = "";
        if (!yaml_read_text(&reader->yaml, value, key, &text))
            return false;

        Count format = 0;
        if (count_parse(text, &format) && format >= PLAIN_FORMAT && format <= LESSON_FORMAT) {
            reader->lesson->format = (int)format;
            continue;
        }
        Message message = format > LESSON_FORMAT ? MSG_FORMAT_NEWER : MSG_FORMAT_UNKNOWN;
        return FAIL(reader->yaml.error, message, TYPED("typed", text),
                    NUMBER("known", LESSON_FORMAT));
    }
    return true;
}

static bool read_lesson(Reader *reader, const YamlNode *root)
{
    Lesson *lesson = reader->lesson;
    reader->yaml.line = root->line;
    reader->yaml.misplaced_text = root->text;
    if (root->kind != YAML_MAPPING)
        return FAIL(reader->yaml.error, MSG_NOT_A_LESSON);
    if (!read_format(reader, root))
        return false;

    YamlValues values = {0};
    if (!yaml_read_mapping(&reader->yaml, root, "", lesson_keys, &values))
        return false;

    const YamlNode *const *value = values.value;
    if (!read_words(reader, value[LESSON_KEY_TITLE], lesson_keys[LESSON_KEY_TITLE],
                    &lesson->written.title))
        return false;
    if (!read_words(reader, value[LESSON_KEY_SUMMARY], lesson_keys[LESSON_KEY_SUMMARY],
                    &lesson->written.summary))
        return false;
    if (!read_run(reader, value[LESSON_KEY_RUN], NULL, &lesson->run))
        return false;
    if (!read_when(reader, value[LESSON_KEY_WHEN], &lesson->when))
        return false;

    lesson->title_line = MAX(1, values.line[LESSON_KEY_TITLE]);
    lesson->run_line = MAX(1, values.line[LESSON_KEY_RUN]);
    return read_steps(reader, value[LESSON_KEY_STEPS]);
}

/* An error starts with the file and line, and names any typo that explains it. */
static bool read_yaml(Reader *reader, const char *written)
{
    HanoiError *error = reader->yaml.error;
    const char *path = reader->lesson->path;
    g_autofree char *text = yaml_mend_indents(written);

    g_auto(YamlTree) tree = {0};
    if (!yaml_tree_parse(&tree, text, error)) {
        int line = tree.error_line;
        yaml_name_typo_near(text, tree.long_text_end, &line, error);
        return error_locate(error, path, line);
    }

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    reader->lines = lines;
    reader->line_count = (int)g_strv_length(lines);

    if (!read_lesson(reader, tree.root)) {
        if (reader->yaml.misplaced_text != NULL)
            yaml_name_typo(reader->yaml.misplaced_text, error);
        return error_locate(error, path, reader->yaml.line);
    }
    return true;
}

static Lesson *read_unchecked(const char *path, ReadOptions options, HanoiError *error)
{
    g_autoptr(Lesson) lesson = lesson_new(options.language);
    lesson->path = pool_printf(lesson->pool, "%s", path);
    lesson->program_cache->encoding = options.encoding;
    lesson->program_cache->runner = options.runner;

    g_autofree char *text = g_strdup(options.text != NULL ? options.text : course_text(path));
    bool is_built_in = text != NULL && options.text == NULL;
    if (text == NULL)
        text = decode_file(path, options.encoding, &lesson->encoding, error);
    if (text == NULL)
        return NULL;
    if (!is_built_in)
        lesson->text = pool_printf(lesson->pool, "%s", text);

    Reader reader = {
        .programs = options.programs,
        .lesson = lesson,
        .yaml = {.pool = lesson->pool, .error = error},
        .is_built_in = is_built_in,
        .allows_outside_files = options.allows_outside_files,
    };
    if (!read_yaml(&reader, text))
        return NULL;
    return g_steal_pointer(&lesson);
}

Lesson *lesson_read(const char *path, ReadOptions options, HanoiError *error)
{
    g_autoptr(Lesson) lesson = read_unchecked(path, options, error);
    if (lesson == NULL)
        return NULL;

    if (lesson_run_fit(lesson, error) != RUN_FITS) {
        error_locate(error, lesson->path, lesson->run_line);
        return NULL;
    }
    if (!lesson_settle(lesson, NULL, error))
        return NULL;
    return g_steal_pointer(&lesson);
}

void course_describe(TextPool *pool, const char *name, const char **title, const char **summary)
{
    HanoiLanguage language = pool->text_options.language;
    HanoiError error = {0};
    g_autoptr(Lesson) lesson = read_unchecked(name, (ReadOptions){.language = language}, &error);
    if (lesson == NULL) {
        *title = pool_printf(pool, "%s", name);
        *summary = "";
        return;
    }

    *title = pool_printf(pool, "%s", words_in(lesson->written.title, language));
    *summary = pool_printf(pool, "%s", words_in(lesson->written.summary, language));
}
