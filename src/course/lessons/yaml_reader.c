/* Reads mappings, texts, lists and words from a YAML tree, with errors that name the key. */
#include "course/lessons/yaml_reader.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "messages/error.h"

bool yaml_expect(YamlReader *reader, const YamlNode *node, YamlKind kind, const char *key)
{
    static const Message expected[] = {
        [YAML_TEXT] = MSG_EXPECTED_TEXT,
        [YAML_LIST] = MSG_EXPECTED_LIST,
        [YAML_MAPPING] = MSG_EXPECTED_MAPPING,
    };

    reader->line = node->line;
    if (node->kind == kind)
        return true;

    reader->misplaced_text = node->text;
    return FAIL(reader->error, expected[kind], TEXT("key", key));
}

/* The index of a word among names, or -1 after an error that gives the nearest. */
static int find_name(YamlReader *reader, const char *word, const char *const *names,
                     Message unknown)
{
    for (int i = 0; names[i] != NULL; i++)
        if (strcmp(names[i], word) == 0)
            return i;

    Nearest nearest = {.typed = word};
    for (int i = 0; names[i] != NULL; i++)
        nearest_offer(&nearest, names[i]);
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    FAIL(reader->error, unknown, TYPED("typed", word), TEXT("nearest", nearest.best),
         TEXT("names", list));
    return -1;
}

/* YAML's << takes the keys that are not set yet from another mapping, or from a list of them. */
static bool merge(YamlReader *reader, const YamlNode *source, const char *const *keys,
                  YamlValues *values)
{
    if (source->kind == YAML_LIST) {
        for (guint i = 0; i < source->children->len; i++)
            if (!merge(reader, yaml_child(source, i), keys, values))
                return false;
        return true;
    }

    YamlValues merged = {0};
    if (!yaml_read_mapping(reader, source, "<<", keys, &merged))
        return false;

    for (int key = 0; key < MOST_YAML_KEYS; key++) {
        if (values->line[key] == 0) {
            values->value[key] = merged.value[key];
            values->null_word[key] = merged.null_word[key];
            values->line[key] = merged.line[key];
        }
    }
    return true;
}

bool yaml_read_mapping(YamlReader *reader, const YamlNode *node, const char *key,
                       const char *const *keys, YamlValues *values)
{
    if (node == NULL)
        return true;
    if (!yaml_expect(reader, node, YAML_MAPPING, key))
        return false;

    const YamlNode *to_merge = NULL;
    for (guint i = 0; i < node->children->len; i += 2) {
        const YamlNode *name = yaml_child(node, i);
        const YamlNode *value = yaml_child(node, i + 1);
        if (!yaml_expect(reader, name, YAML_TEXT, key))
            return false;
        if (strcmp(name->text, "<<") == 0 && to_merge == NULL) {
            to_merge = value;
            continue;
        }

        int index = find_name(reader, name->text, keys, MSG_UNKNOWN_LESSON_KEY);
        if (index < 0) {
            reader->misplaced_text = name->text;
            return false;
        }
        if (values->line[index] != 0)
            return FAIL(reader->error, MSG_DOUBLED_KEY, TEXT("key", keys[index]),
                        NUMBER("line", values->line[index]));

        values->line[index] = name->line;
        if (value->is_null)
            values->null_word[index] = value->text;
        else
            values->value[index] = value;
    }

    if (to_merge == NULL || to_merge->is_null)
        return true;
    return merge(reader, to_merge, keys, values);
}

bool yaml_read_text(YamlReader *reader, const YamlNode *node, const char *key, const char **text)
{
    if (node == NULL)
        return true;
    if (!yaml_expect(reader, node, YAML_TEXT, key))
        return false;

    /* Of the control characters, text may hold tabs and line breaks. */
    g_autofree char *spaced = g_strdelimit(g_strdup(node->text), "\t\n", ' ');
    if (!text_is_printable(spaced))
        return FAIL(reader->error, MSG_YAML_CONTROL_CHARACTER);

    *text = pool_printf(reader->pool, "%s", node->text);
    return true;
}

bool yaml_read_list(YamlReader *reader, const YamlNode *node, const char *key, const char **value)
{
    if (node == NULL || node->kind != YAML_LIST)
        return yaml_read_text(reader, node, key, value);

    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < node->children->len; i++) {
        const char *item = "";
        if (!yaml_read_text(reader, yaml_child(node, i), key, &item))
            return false;
        strings_add(items, item);
    }

    *value = pool_join(reader->pool, ",", items);
    return true;
}

bool yaml_read_set(YamlReader *reader, const YamlNode *node, const char *key,
                   const char *const *known, Message unknown, unsigned *set)
{
    if (node == NULL)
        return true;

    const char *list = "";
    if (!yaml_read_list(reader, node, key, &list))
        return false;

    g_auto(GStrv) names = text_split_list(list);
    for (char **name = names; *name != NULL; name++) {
        int index = find_name(reader, *name, known, unknown);
        if (index < 0)
            return false;
        *set |= 1U << index;
    }
    return true;
}

bool yaml_read_word(YamlReader *reader, const YamlNode *node, const char *key,
                    const char *const *known, int *index)
{
    if (node == NULL)
        return true;

    const char *word = "";
    if (!yaml_read_text(reader, node, key, &word))
        return false;

    *index = find_name(reader, word, known, MSG_UNKNOWN_VALUE);
    return *index >= 0;
}

bool yaml_read_boolean(YamlReader *reader, const YamlNode *node, const char *key, bool *truth)
{
    static const char *const yes[] = {"true", "yes", "on", "y", NULL};
    static const char *const no[] = {"false", "no", "off", "n", NULL};
    if (node == NULL)
        return true;

    const char *word = "";
    if (!yaml_read_text(reader, node, key, &word))
        return false;

    g_autofree char *lower = g_ascii_strdown(word, -1);
    *truth = g_strv_contains(yes, lower);
    if (*truth || g_strv_contains(no, lower))
        return true;
    return FAIL(reader->error, MSG_EXPECTED_BOOLEAN, TEXT("key", key), TYPED("typed", word));
}
