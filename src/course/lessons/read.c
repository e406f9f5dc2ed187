/* From a YAML tree to a Lesson. Every value is read as text, so a peg may be named no or 1. */
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "course/lessons/course.h"
#include "course/lessons/keys.h"
#include "course/lessons/lesson_cursor.h"
#include "course/lessons/slips.h"
#include "course/lessons/yaml_tree.h"
#include "files/decode.h"
#include "files/path.h"
#include "messages/error.h"

typedef struct {
    Lesson *lesson;
    HanoiError *error;
    bool is_built_in;
    bool allows_outside_files;
    int line;            /* of what is being read */
    const char *suspect; /* after a failure, text that stands where keys belong; or NULL */
} Reader;

enum { MOST_KEYS = STEP_KEYS };

/* A mapping's values, in the order of the keys that it may have. Absent or null ones are NULL. */
typedef struct {
    const YamlNode *value[MOST_KEYS];
    const char *null_word[MOST_KEYS]; /* how a null one was spelt */
    int line[MOST_KEYS];
} Values;

static bool expect(Reader *reader, const YamlNode *node, YamlKind kind, const char *key)
{
    static const Message expected[] = {MSG_EXPECTED_TEXT, MSG_EXPECTED_LIST, MSG_EXPECTED_MAPPING};
    reader->line = node->line;
    if (node->kind == kind)
        return true;
    reader->suspect = node->text;
    return FAIL(reader->error, expected[kind], TEXT("key", key));
}

/* The index of a word among names, or -1 after an error that gives the nearest. */
static int find_name(Reader *reader, const char *word, const char *const *names, Message unknown)
{
    Nearest nearest = {.typed = word};
    for (int i = 0; names[i] != NULL; i++)
        if (strcmp(names[i], word) == 0)
            return i;
    for (int i = 0; names[i] != NULL; i++)
        nearest_offer(&nearest, names[i]);
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    FAIL(reader->error, unknown, TYPED("typed", word), TEXT("nearest", nearest.best),
         TEXT("names", list));
    return -1;
}

static bool read_mapping(Reader *reader, const YamlNode *node, const char *name,
                         const char *const *keys, Values *values);

/* YAML's << takes the keys that are not set yet from another mapping, or from a list of them. */
static bool merge(Reader *reader, const YamlNode *source, const char *const *keys, Values *values)
{
    for (guint i = 0; source->kind == YAML_LIST && i < source->children->len; i++)
        if (!merge(reader, yaml_child(source, i), keys, values))
            return false;
    Values merged = {0};
    if (source->kind != YAML_LIST && !read_mapping(reader, source, "<<", keys, &merged))
        return false;
    for (int key = 0; key < MOST_KEYS; key++) {
        if (values->line[key] == 0) {
            values->value[key] = merged.value[key];
            values->null_word[key] = merged.null_word[key];
            values->line[key] = merged.line[key];
        }
    }
    return true;
}

static bool read_mapping(Reader *reader, const YamlNode *node, const char *name,
                         const char *const *keys, Values *values)
{
    const YamlNode *merged = NULL;
    if (!expect(reader, node, YAML_MAPPING, name))
        return false;
    for (guint i = 0; i < node->children->len; i += 2) {
        const YamlNode *key = yaml_child(node, i);
        const YamlNode *value = yaml_child(node, i + 1);
        if (!expect(reader, key, YAML_TEXT, name))
            return false;
        if (strcmp(key->text, "<<") == 0 && merged == NULL) {
            merged = value;
            continue;
        }
        int index = find_name(reader, key->text, keys, MSG_UNKNOWN_LESSON_KEY);
        if (index < 0) {
            reader->suspect = key->text;
            return false;
        }
        if (values->line[index] != 0)
            return FAIL(reader->error, MSG_DOUBLED_KEY, TEXT("key", keys[index]),
                        NUMBER("line", values->line[index]));
        values->value[index] = value->is_null ? NULL : value;
        values->null_word[index] = value->is_null ? value->text : NULL;
        values->line[index] = key->line;
    }
    return merged == NULL || merged->is_null || merge(reader, merged, keys, values);
}

/* Like the other readers below, this leaves its result alone if there is no node. */
static bool read_text(Reader *reader, const YamlNode *node, const char *key, const char **text)
{
    if (node == NULL)
        return true;
    if (!expect(reader, node, YAML_TEXT, key))
        return false;
    g_autofree char *spaced = g_strdelimit(g_strdup(node->text), "\t\n", ' ');
    *text = pool_printf(reader->lesson->pool, "%s", node->text);
    return text_is_printable(spaced) || FAIL(reader->error, MSG_YAML_CONTROL_CHARACTER);
}

static bool read_words(Reader *reader, const YamlNode *node, const char *key, Words *words)
{
    Values values = {0};
    if (node == NULL || node->kind != YAML_MAPPING)
        return read_text(reader, node, key, &words->any);
    if (!read_mapping(reader, node, key, language_keys, &values))
        return false;
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        if (!read_text(reader, values.value[i], language_keys[i], &words->in[i]))
            return false;
    return true;
}

/* A list means the same as its items with commas between them. */
static bool read_option(Reader *reader, const YamlNode *node, const char *key, const char **value)
{
    if (node == NULL || node->kind != YAML_LIST)
        return read_text(reader, node, key, value);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < node->children->len; i++) {
        const char *item = "";
        if (!read_text(reader, yaml_child(node, i), key, &item))
            return false;
        strings_add(items, item);
    }
    *value = pool_join(reader->lesson->pool, ",", items);
    return true;
}

/* A lesson may come from anyone, and name any path. This looks at the path without opening it, so
 * that a pipe cannot make us wait, and no error can quote a private file. */
static bool check_program_path(Reader *reader, const char *written, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true; /* reading it will say why not */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FAIL(reader->error, MSG_CODE_NOT_A_FILE, TYPED("path", written));
    if (!reader->allows_outside_files && !path_is_beside(reader->lesson->path, path))
        return FAIL(reader->error, MSG_CODE_OUTSIDE, TYPED("path", written));
    return true;
}

/* A copy of a built-in lesson still finds its samples if they were not copied with it. */
static bool fetch_program(Reader *reader, RunOptions *run)
{
    Lesson *lesson = reader->lesson;
    const char **code = &run->value[RUN_CODE];
    const char *sample = NULL;
    if (*code != NULL) {
        const char *path = pool_keep(lesson->pool, path_beside(lesson->path, *code));
        if (reader->is_built_in || !g_file_test(path, G_FILE_TEST_EXISTS))
            sample = course_sample(*code);
        if (sample == NULL) {
            if (!check_program_path(reader, *code, path))
                return false;
            *code = path;
        }
    } else if (run->value[RUN_FUNCTION] != NULL) {
        *code = lesson->run.value[RUN_CODE];
        if (*code != NULL && lesson_has_sample(lesson, *code))
            sample = course_sample(*code);
    }

    if (sample != NULL && !lesson_has_sample(lesson, *code))
        strings_add(lesson->samples, *code);
    return program_cache_fetch(lesson->program_cache, run, sample, reader->error);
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

/* pegs are those of the run that this one changes. */
static bool read_run(Reader *reader, const YamlNode *node, const char *pegs, RunOptions *run)
{
    const char *keys[RUN_OPTION_COUNT + 1] = {0};
    Values values = {0};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        keys[option] = run_option_name(option);
    if (node != NULL && !read_mapping(reader, node, step_keys[KEY_RUN], keys, &values))
        return false;

    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (!read_option(reader, values.value[option], keys[option], &run->value[option]))
            return false;
    for (RunOption end = RUN_FROM; end <= RUN_TO; end++)
        take_null_for_peg(reader, values.null_word[end], pegs_of(run, pegs), &run->value[end]);

    if (values.value[RUN_CODE] != NULL)
        reader->line = values.line[RUN_CODE];
    return fetch_program(reader, run);
}

static const char *pegs_of_step(const Reader *reader, const LessonStep *step)
{
    return pegs_of(&step->run, reader->lesson->run.value[RUN_PEGS]);
}

static bool read_frame(Reader *reader, const YamlNode *node, LessonStep *step)
{
    Values values = {0};
    if (node != NULL && !read_mapping(reader, node, step_keys[KEY_FRAME], frame_keys, &values))
        return false;

    for (int key = 0; key < FRAME_KEYS; key++)
        if (!read_text(reader, values.value[key], frame_keys[key], &step->frame[key]))
            return false;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        take_null_for_peg(reader, values.null_word[role], pegs_of_step(reader, step),
                          &step->frame[role]);
    return true;
}

/* A bit for each name in a list. */
static bool read_set(Reader *reader, const YamlNode *node, const char *key,
                     const char *const *known, Message unknown, unsigned *set)
{
    const char *list = NULL;
    if (!read_option(reader, node, key, &list) || list == NULL)
        return node == NULL;
    g_auto(GStrv) names = text_split_list(list);
    for (char **name = names; *name != NULL; name++) {
        int index = find_name(reader, *name, known, unknown);
        if (index < 0)
            return false;
        *set |= 1U << index;
    }
    return true;
}

static bool read_swap(Reader *reader, const YamlNode *node, LessonStep *step)
{
    static const char *const roles[] = {"from", "to", "aux", NULL};
    step->has_swap = node != NULL;
    return read_set(reader, node, step_keys[KEY_SWAP], roles, MSG_UNKNOWN_ROLE, &step->swap);
}

static bool read_word(Reader *reader, const YamlNode *node, const char *key,
                      const char *const *known, int *index)
{
    const char *word = NULL;
    if (!read_text(reader, node, key, &word) || word == NULL)
        return node == NULL;
    *index = find_name(reader, word, known, MSG_UNKNOWN_VALUE);
    return *index >= 0;
}

/* All of YAML 1.1's spellings, in any case. */
static bool read_boolean(Reader *reader, const YamlNode *node, const char *key, bool *truth)
{
    static const char *const yes[] = {"true", "yes", "on", "y", NULL};
    static const char *const no[] = {"false", "no", "off", "n", NULL};
    const char *word = NULL;
    if (!read_text(reader, node, key, &word) || word == NULL)
        return node == NULL;

    g_autofree char *lower = g_ascii_strdown(word, -1);
    *truth = g_strv_contains(yes, lower);
    if (*truth || g_strv_contains(no, lower))
        return true;
    return FAIL(reader->error, MSG_EXPECTED_BOOLEAN, TEXT("key", key), TYPED("typed", word));
}

static bool read_choices(Reader *reader, const YamlNode *node, LessonStep *step)
{
    if (node != NULL && !expect(reader, node, YAML_LIST, step_keys[KEY_CHOICES]))
        return false;
    for (guint i = 0; node != NULL && i < node->children->len; i++) {
        Values values = {0};
        if (i == MAX_CHOICES)
            return FAIL(reader->error, MSG_BAD_CHOICES, NUMBER("limit", MAX_CHOICES));
        Choice *choice = &step->choices[step->choice_count++];
        if (!read_mapping(reader, yaml_child(node, i), step_keys[KEY_CHOICES], choice_keys,
                          &values) ||
            !read_words(reader, values.value[CHOICE_KEY_SAY], choice_keys[CHOICE_KEY_SAY],
                        &choice->say) ||
            !read_words(reader, values.value[CHOICE_KEY_WHY], choice_keys[CHOICE_KEY_WHY],
                        &choice->why) ||
            !read_boolean(reader, values.value[CHOICE_KEY_RIGHT], choice_keys[CHOICE_KEY_RIGHT],
                          &choice->is_right))
            return false;
    }
    return true;
}

static bool read_exhibits(Reader *reader, const YamlNode *const *value, LessonStep *step)
{
    const char *depth = NULL;
    Count number = 0;
    int numbering = NUMBER_NOTHING;
    if (!read_text(reader, value[KEY_DEPTH], step_keys[KEY_DEPTH], &depth))
        return false;
    if (depth != NULL && (!count_parse(depth, &number) || number < 1 || number > MAX_STACK_DEPTH))
        return FAIL(reader->error, MSG_BAD_STEP_DEPTH, TYPED("typed", depth));
    if (!read_word(reader, value[KEY_NUMBER], step_keys[KEY_NUMBER], numbering_names, &numbering))
        return false;
    step->depth = (int)number;
    step->numbering = (Numbering)numbering;
    step->has_beside = value[KEY_BESIDE] != NULL;
    g_autofree const char **words = show_words();
    return read_set(reader, value[KEY_SHOW], step_keys[KEY_SHOW], words, MSG_UNKNOWN_VALUE,
                    &step->show) &&
           read_run(reader, value[KEY_BESIDE], pegs_of_step(reader, step), &step->beside) &&
           read_words(reader, value[KEY_LISTING], step_keys[KEY_LISTING], &step->listing);
}

static bool read_ask(Reader *reader, const YamlNode *node, LessonStep *step)
{
    const char *name = NULL;
    if (!read_text(reader, node, step_keys[KEY_ASK], &name) || name == NULL)
        return node == NULL;
    step->ask = question_kind_find(name, reader->error);
    return step->ask != NULL;
}

static bool read_step(Reader *reader, const YamlNode *node)
{
    LessonStep step = {0};
    Values values = {0};
    const YamlNode *const *value = values.value;
    if (!(node->is_null ||
          read_mapping(reader, node, lesson_keys[LESSON_KEY_STEPS], step_keys, &values)) ||
        !read_run(reader, value[KEY_RUN], reader->lesson->run.value[RUN_PEGS], &step.run) ||
        !read_text(reader, value[KEY_AT], step_keys[KEY_AT], &step.at) ||
        !read_frame(reader, value[KEY_FRAME], &step) ||
        !read_swap(reader, value[KEY_SWAP], &step) ||
        !read_words(reader, value[KEY_SAY], step_keys[KEY_SAY], &step.say) ||
        !read_ask(reader, value[KEY_ASK], &step) ||
        !read_words(reader, value[KEY_ANSWER], step_keys[KEY_ANSWER], &step.answer) ||
        !read_words(reader, value[KEY_WHY], step_keys[KEY_WHY], &step.why) ||
        !read_choices(reader, value[KEY_CHOICES], &step) || !read_exhibits(reader, value, &step))
        return false;
    for (int key = 0; key < STEP_KEYS; key++)
        step.line[key] = values.line[key] != 0 ? values.line[key] : node->line;
    g_array_append_val(reader->lesson->steps, step);
    return reader->lesson->steps->len <= MAX_LESSON_STEPS ||
           FAIL(reader->error, MSG_TOO_MANY_LESSON_STEPS, NUMBER("limit", MAX_LESSON_STEPS));
}

/* Before all else, since a newer format may have keys that we would call mistakes. */
static bool check_format(Reader *reader, const YamlNode *root)
{
    for (guint i = 0; root->kind == YAML_MAPPING && i < root->children->len; i += 2) {
        const char *text = "";
        Count format = 0;
        if (g_strcmp0(yaml_child(root, i)->text, lesson_keys[LESSON_KEY_FORMAT]) != 0)
            continue;
        if (yaml_child(root, i + 1)->is_null)
            continue;
        if (!read_text(reader, yaml_child(root, i + 1), lesson_keys[LESSON_KEY_FORMAT], &text))
            return false;
        if (!count_parse(text, &format) || format != LESSON_FORMAT)
            return FAIL(reader->error,
                        format > LESSON_FORMAT ? MSG_FORMAT_NEWER : MSG_FORMAT_UNKNOWN,
                        TYPED("typed", text), NUMBER("known", LESSON_FORMAT));
    }
    return true;
}

static bool read_lesson(Reader *reader, const YamlNode *root)
{
    Values values = {0};
    reader->line = root->line;
    reader->suspect = root->text;
    if (root->kind != YAML_MAPPING)
        return FAIL(reader->error, MSG_NOT_A_LESSON);
    if (!check_format(reader, root) || !read_mapping(reader, root, "", lesson_keys, &values) ||
        !read_words(reader, values.value[LESSON_KEY_TITLE], lesson_keys[LESSON_KEY_TITLE],
                    &reader->lesson->title) ||
        !read_words(reader, values.value[LESSON_KEY_SUMMARY], lesson_keys[LESSON_KEY_SUMMARY],
                    &reader->lesson->summary) ||
        !read_run(reader, values.value[LESSON_KEY_RUN], NULL, &reader->lesson->run))
        return false;
    reader->lesson->run_line = MAX(1, values.line[LESSON_KEY_RUN]);
    const YamlNode *steps = values.value[LESSON_KEY_STEPS];
    if (steps != NULL && !expect(reader, steps, YAML_LIST, lesson_keys[LESSON_KEY_STEPS]))
        return false;
    for (guint i = 0; steps != NULL && i < steps->children->len; i++)
        if (!read_step(reader, yaml_child(steps, i)))
            return false;
    return true;
}

Lesson *lesson_read(const char *path, ReadOptions options, HanoiError *error)
{
    g_autoptr(Lesson) lesson = lesson_new(options.language);
    lesson->path = pool_printf(lesson->pool, "%s", path);
    lesson->program_cache->encoding = options.encoding;

    const char *built_in = course_text(path);
    g_autofree char *decoded = built_in != NULL
                                   ? g_strdup(built_in)
                                   : decode_file(path, options.encoding, &lesson->encoding, error);
    if (decoded == NULL)
        return NULL;

    g_autofree char *text = slips_mend_indents(decoded);
    g_auto(YamlTree) tree = {0};
    Reader reader = {.lesson = lesson,
                     .error = error,
                     .is_built_in = built_in != NULL,
                     .allows_outside_files = options.allows_outside_files};
    bool is_parsed = yaml_tree_parse(&tree, text, error);
    reader.line = tree.error_line;
    if (is_parsed && read_lesson(&reader, tree.root))
        return lesson_check(lesson, error) ? g_steal_pointer(&lesson) : NULL;
    if (!is_parsed)
        slips_name_near(text, tree.long_text_end, &reader.line, error);
    else if (reader.suspect != NULL)
        slips_name_in_key(reader.suspect, error);
    error_locate(error, path, reader.line);
    return NULL;
}
