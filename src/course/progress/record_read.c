/* Reads a student's record. Anyone may have written it, so all is checked and made printable. */
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "course/lessons/yaml_tree.h"
#include "course/lessons/yaml_typos.h"
#include "course/progress/record_text.h"
#include "messages/error.h"

enum { LARGEST_NUMBER = 1000000000, MOST_LESSONS = 1000 };

/* It goes on after a fault, with harmless values, so that each read needs no test of its own. */
typedef struct {
    StudentRecord *record;
    TextPool *scratch;
    int fault_line; /* of the first; or 0 */
} Reader;

static void note_fault(Reader *reader, const YamlNode *node)
{
    if (reader->fault_line == 0)
        reader->fault_line = node->line;
}

/* NULL if the key is missing or has no value. Keys that nobody asks for, such as a score, are
 * passed over. */
static const YamlNode *member(Reader *reader, const YamlNode *mapping, const char *key)
{
    if (mapping->kind != YAML_MAPPING) {
        note_fault(reader, mapping);
        return NULL;
    }

    for (guint i = 0; i < mapping->children->len; i += 2) {
        const YamlNode *value = yaml_child(mapping, i + 1);
        if (g_strcmp0(yaml_child(mapping, i)->text, key) == 0)
            return value->is_null ? NULL : value;
    }
    return NULL;
}

static const char *text_of(Reader *reader, const YamlNode *node)
{
    if (node->kind != YAML_TEXT || g_utf8_strlen(node->text, -1) > MAX_ANSWER_CHARACTERS) {
        note_fault(reader, node);
        return "";
    }
    return pool_keep(reader->scratch, text_make_printable(node->text));
}

static const char *text_or(Reader *reader, const YamlNode *mapping, const char *key,
                           const char *fallback)
{
    const YamlNode *node = member(reader, mapping, key);
    return node != NULL ? text_of(reader, node) : fallback;
}

static const char *needed_text(Reader *reader, const YamlNode *mapping, const char *key)
{
    const char *text = text_or(reader, mapping, key, "");
    if (*text == '\0')
        note_fault(reader, mapping);
    return text;
}

/* A number that is left out is the least that it could be. */
static int number_from(Reader *reader, const YamlNode *mapping, const char *key, int least)
{
    const char *text = text_or(reader, mapping, key, NULL);
    gint64 number = least;
    if (text != NULL && !g_ascii_string_to_signed(text, 10, least, LARGEST_NUMBER, &number, NULL)) {
        note_fault(reader, mapping);
        return least;
    }
    return (int)number;
}

/* The nodes of a list, which are the tree's. There are none if the key is left out. */
static GPtrArray items_of(Reader *reader, const YamlNode *mapping, const char *key)
{
    const YamlNode *list = member(reader, mapping, key);
    if (list != NULL && list->kind == YAML_LIST)
        return *list->children;

    if (list != NULL)
        note_fault(reader, list);
    return (GPtrArray){0};
}

static void read_answer(Reader *reader, const YamlNode *node, LessonRecord *lesson)
{
    bool is_chinese = strcmp(text_or(reader, node, "lang", "en"), "zh") == 0;
    Attempt attempt = {.typed = text_or(reader, node, "typed", NULL),
                       .language = is_chinese ? HANOI_CHINESE : HANOI_ENGLISH,
                       .round = number_from(reader, node, "round", FIRST_ROUND)};
    SavedAnswer answer = {.question = needed_text(reader, node, "question"),
                          .line = number_from(reader, node, "line", 0),
                          .step = number_from(reader, node, "step", 1),
                          .first = attempt,
                          .latest = attempt};

    lesson_record_add(lesson, &answer);
    lesson->round = MAX(lesson->round, attempt.round);
}

static const char *read_options(Reader *reader, const YamlNode *lesson)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    GPtrArray items = items_of(reader, lesson, "options");
    for (guint i = 0; i < items.len; i++)
        strings_add(options, text_of(reader, items.pdata[i]));
    return pool_join(reader->scratch, "\n", options);
}

static void read_lesson(Reader *reader, const YamlNode *node)
{
    LessonKey key = {.name = needed_text(reader, node, "lesson"),
                     .origin = text_or(reader, node, "origin", ""),
                     .options = read_options(reader, node)};
    LessonRecord *lesson = student_record_open(reader->record, key);
    lesson->edition = pool_printf(lesson->pool, "%s", text_or(reader, node, "edition", ""));
    lesson->round = number_from(reader, node, "round", FIRST_ROUND);
    lesson->step = number_from(reader, node, "stopped", 0);
    lesson->visit = number_from(reader, node, "visit", 0);
    lesson->retries = number_from(reader, node, "retries", 0);

    GPtrArray made_up = items_of(reader, node, "made-up");
    for (guint i = 0; i < made_up.len && lesson->made_up->len < MAX_LESSON_STEPS; i++)
        lesson_record_make_up(lesson, text_of(reader, made_up.pdata[i]));

    GPtrArray answers = items_of(reader, node, "answers");
    for (guint i = 0; i < answers.len; i++)
        read_answer(reader, answers.pdata[i], lesson);
}

static bool read_record(StudentRecord *record, const char *text, HanoiError *error)
{
    g_auto(YamlTree) tree = {0};
    g_autofree char *mended = yaml_mend_indents(text);
    if (!yaml_tree_parse(&tree, mended, error))
        return FAIL(error, MSG_RECORD_DAMAGED, NUMBER("line", tree.error_line));

    g_autoptr(TextPool) scratch = pool_new((TextOptions){0});
    Reader reader = {.record = record, .scratch = scratch};
    student_record_set_name(record, text_or(&reader, tree.root, "student", ""));

    GPtrArray lessons = items_of(&reader, tree.root, "lessons");
    if (lessons.len > MOST_LESSONS)
        return FAIL(error, MSG_RECORD_TOO_MANY_LESSONS, NUMBER("limit", MOST_LESSONS));
    for (guint i = 0; i < lessons.len; i++)
        read_lesson(&reader, lessons.pdata[i]);

    if (member(&reader, tree.root, "end") == NULL)
        return FAIL(error, MSG_RECORD_CUT_SHORT);
    if (reader.fault_line != 0)
        return FAIL(error, MSG_RECORD_DAMAGED, NUMBER("line", reader.fault_line));
    return true;
}

/* NULL if there is none. It is found without parsing, as a later format may be laid out otherwise.
 */
static char *find_version(const char *text)
{
    static const char pattern[] = "\\b" RECORD_FORMAT_KEY "[\"']?\\s*:\\s*[\"']?([0-9]{1,18})";
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    return g_match_info_fetch(match, 1);
}

StudentRecord *record_read(const char *text, RecordProblem *problem, HanoiError *error)
{
    g_autofree char *version = find_version(text);
    if (version == NULL) {
        *problem = RECORD_IS_FOREIGN;
        FAIL(error, MSG_RECORD_FOREIGN);
        return NULL;
    }
    if (g_ascii_strtoull(version, NULL, 10) > RECORD_FORMAT) {
        *problem = RECORD_IS_NEWER;
        FAIL(error, MSG_RECORD_NEWER, TEXT("version", version), NUMBER("known", RECORD_FORMAT));
        return NULL;
    }

    g_autoptr(StudentRecord) record = student_record_new();
    if (!read_record(record, text, error)) {
        *problem = RECORD_IS_DAMAGED;
        return NULL;
    }
    return g_steal_pointer(&record);
}
