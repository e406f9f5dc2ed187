/* Rewrites the few things in JSON that libyaml would refuse or change, and finds values by key. */
#include "front/web/engine/json_reader.h"

#include <string.h>

enum { ESCAPE_LENGTH = sizeof "\\u0000" - 1, REPLACEMENT = 0xFFFD };

/* The 16 bits of the \u escape that starts here; or -1. */
static int escaped_unit(const char *at)
{
    if (strncmp(at, "\\u", 2) != 0)
        return -1;

    int unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

/* Takes one \u escape, or the pair that makes one character. */
static gunichar take_escape(const char **at)
{
    int first = escaped_unit(*at);
    *at += ESCAPE_LENGTH;
    if (first != 0 && (first < 0xD800 || first > 0xDFFF))
        return (gunichar)first;

    int second = escaped_unit(*at);
    bool is_pair = first != 0 && first < 0xDC00 && second >= 0xDC00 && second <= 0xDFFF;
    if (!is_pair)
        return REPLACEMENT;

    *at += ESCAPE_LENGTH;
    return (gunichar)(0x10000 + (first - 0xD800) * 0x400 + (second - 0xDC00));
}

/* YAML takes some characters for line breaks and refuses others, unless they are escaped. */
static char *as_yaml(const char *json)
{
    g_autofree char *valid = g_utf8_make_valid(json, -1);
    GString *yaml = g_string_new(NULL);

    for (const char *at = valid; *at != '\0';) {
        gunichar character = g_utf8_get_char(at);
        const char *next = g_utf8_next_char(at);
        if (at[0] == '\\' && at[1] == '\\') {
            g_string_append(yaml, "\\\\");
            at += 2;
        } else if (at[0] == '\\' && at[1] == 'u' && escaped_unit(at) >= 0) {
            g_string_append_printf(yaml, "\\U%08X", take_escape(&at));
        } else if (character > '~' && !g_unichar_isgraph(character)) {
            g_string_append_printf(yaml, "\\U%08X", character);
            at = next;
        } else {
            g_string_append_len(yaml, at, next - at);
            at = next;
        }
    }
    return g_string_free(yaml, FALSE);
}

bool json_read(YamlTree *tree, const char *json, HanoiError *error)
{
    g_autofree char *yaml = as_yaml(json);
    return yaml_tree_parse(tree, yaml, error);
}

const YamlNode *json_member(const YamlNode *object, const char *key)
{
    if (object == NULL || object->kind != YAML_MAPPING)
        return NULL;

    for (guint i = 0; i < object->children->len; i += 2)
        if (g_strcmp0(yaml_child(object, i)->text, key) == 0)
            return yaml_child(object, i + 1);
    return NULL;
}

int json_length(const YamlNode *array)
{
    return array != NULL && array->kind == YAML_LIST ? (int)array->children->len : 0;
}

const YamlNode *json_item(const YamlNode *array, int index)
{
    return index < json_length(array) ? yaml_child(array, (guint)index) : NULL;
}

const char *json_as_text(const YamlNode *node)
{
    return node != NULL && !node->is_null ? node->text : NULL;
}

int json_as_number(const YamlNode *node)
{
    const char *text = json_as_text(node);
    if (text == NULL)
        return 0;

    gint64 number = g_ascii_strtoll(text, NULL, 10);
    return (int)CLAMP(number, G_MININT, G_MAXINT);
}

const char *json_text(const YamlNode *object, const char *key)
{
    return json_as_text(json_member(object, key));
}

int json_number(const YamlNode *object, const char *key)
{
    return json_as_number(json_member(object, key));
}

bool json_flag(const YamlNode *object, const char *key)
{
    return g_strcmp0(json_text(object, key), "true") == 0;
}

GHashTable *json_table(const YamlNode *object)
{
    GHashTable *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (object == NULL || object->kind != YAML_MAPPING)
        return table;

    for (guint i = 0; i < object->children->len; i += 2) {
        const char *key = json_as_text(yaml_child(object, i));
        const char *text = json_as_text(yaml_child(object, i + 1));
        if (key != NULL && text != NULL)
            g_hash_table_insert(table, g_strdup(key), g_strdup(text));
    }
    return table;
}
