#include "course/lessons/yaml_tree.h"

#include <string.h>
#include <yaml.h>

#include "base/limits.h"
#include "files/decode.h"
#include "messages/error.h"

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text;
    YamlTree *tree;
    GHashTable *anchors; /* only of finished nodes, so an alias cannot make a cycle */
    HanoiError *error;
} Loader;

static void free_node(void *data)
{
    YamlNode *node = data;
    g_free(node->text);
    g_clear_pointer(&node->children, g_ptr_array_unref);
    g_free(node);
}

static bool report_syntax(Loader *loader)
{
    const yaml_parser_t *parser = &loader->parser;
    if (parser->error == YAML_READER_ERROR) { /* which has an offset but no line */
        loader->tree->error_line = decode_line_at(loader->text, parser->problem_offset);
        return FAIL(loader->error, MSG_YAML_CONTROL_CHARACTER);
    }
    /* An unfinished quote or key is noticed late; its start is the place to look. */
    bool started_earlier = parser->error == YAML_SCANNER_ERROR && parser->context != NULL &&
                           strstr(parser->problem, "tab") == NULL;
    loader->tree->error_line =
        (int)(started_earlier ? parser->context_mark.line : parser->problem_mark.line) + 1;
    return FAIL(loader->error, MSG_YAML_SYNTAX, TYPED("problem", parser->problem));
}

static bool advance(Loader *loader)
{
    yaml_event_delete(&loader->event);
    if (!yaml_parser_parse(&loader->parser, &loader->event))
        return report_syntax(loader);
    loader->tree->error_line = (int)loader->event.start_mark.line + 1;
    return true;
}

static bool load_node(Loader *loader, int depth, YamlNode **loaded);

static bool load_children(Loader *loader, YamlNode *node, int depth)
{
    node->children = g_ptr_array_new();
    while (advance(loader)) {
        yaml_event_type_t type = loader->event.type;
        YamlNode *child = NULL;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
            return true;
        if (!load_node(loader, depth + 1, &child))
            return false;
        g_ptr_array_add(node->children, child);
        node->weight += child->weight;
        node->height = MAX(node->height, child->height + 1);
        if (node->weight > (size_t)2 * MAX_INPUT_BYTES)
            return FAIL(loader->error, MSG_YAML_ALIAS_BOMB, NUMBER("limit", MAX_INPUT_BYTES >> 20));
    }
    return false;
}

static bool is_null(const yaml_event_t *scalar)
{
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL", NULL};
    const char *tag = (const char *)scalar->data.scalar.tag;
    if (g_strcmp0(tag, YAML_NULL_TAG) == 0)
        return true;
    if (scalar->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return false;

    /* A tag such as !!str makes a word text, as quotes do. */
    if (tag != NULL)
        return scalar->data.scalar.length == 0;
    return g_strv_contains(spellings, (const char *)scalar->data.scalar.value);
}

static bool load_text(Loader *loader, YamlNode *node)
{
    size_t length = loader->event.data.scalar.length;
    node->text = g_strndup((const char *)loader->event.data.scalar.value, length);
    node->is_null = is_null(&loader->event);
    node->weight += length;
    const yaml_mark_t *end = &loader->event.end_mark;
    int last_line = (int)end->line + (end->column > 0);
    if (loader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE && last_line > node->line)
        loader->tree->long_text_end = last_line;
    return strlen(node->text) == length || FAIL(loader->error, MSG_YAML_CONTROL_CHARACTER);
}

static const char *anchor_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.anchor;
    return (const char *)(event->type == YAML_SEQUENCE_START_EVENT
                              ? event->data.sequence_start.anchor
                              : event->data.mapping_start.anchor);
}

static bool check_depth(const Loader *loader, int depth)
{
    return depth <= MAX_YAML_DEPTH ||
           FAIL(loader->error, MSG_YAML_TOO_DEEP, NUMBER("limit", MAX_YAML_DEPTH));
}

/* Loads the node that the current event starts. The depth is that of the collections around it. */
static bool load_node(Loader *loader, int depth, YamlNode **loaded)
{
    const yaml_event_t *event = &loader->event;
    if (event->type == YAML_ALIAS_EVENT) {
        const char *name = (const char *)event->data.alias.anchor;
        *loaded = g_hash_table_lookup(loader->anchors, name);
        return *loaded != NULL ? check_depth(loader, depth + (*loaded)->height)
                               : FAIL(loader->error, MSG_YAML_UNKNOWN_ALIAS, TYPED("name", name));
    }
    g_autofree char *anchor = g_strdup(anchor_of(event));
    YamlNode *node = *loaded = g_new0(YamlNode, 1);
    g_ptr_array_add(loader->tree->nodes, node);
    node->line = loader->tree->error_line;
    node->weight = 1;
    if (event->type != YAML_SCALAR_EVENT) {
        node->kind = event->type == YAML_SEQUENCE_START_EVENT ? YAML_LIST : YAML_MAPPING;
        node->height = 1;
    }
    if (!check_depth(loader, depth + node->height) ||
        !(node->kind == YAML_TEXT ? load_text(loader, node) : load_children(loader, node, depth)))
        return false;
    if (anchor != NULL)
        g_hash_table_insert(loader->anchors, g_steal_pointer(&anchor), node);
    return true;
}

/* Editors leave a bare --- at the end of a file, which is an empty second document. */
static bool load_documents(Loader *loader)
{
    YamlTree *tree = loader->tree;
    while (advance(loader)) {
        YamlNode *node = NULL;
        int line = tree->error_line;
        if (loader->event.type == YAML_STREAM_END_EVENT) {
            tree->error_line = 1;
            return tree->root != NULL || FAIL(loader->error, MSG_LESSON_EMPTY);
        }
        if (loader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        bool is_loaded = advance(loader) && load_node(loader, 0, &node);
        if (tree->root != NULL && !(is_loaded && node->is_null)) {
            tree->error_line = line;
            return FAIL(loader->error, MSG_YAML_SECOND_DOCUMENT);
        }
        if (!is_loaded)
            return false;
        tree->root = node->is_null ? tree->root : node;
    }
    return false;
}

bool yaml_tree_parse(YamlTree *tree, const char *text, HanoiError *error)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    *tree = (YamlTree){.nodes = g_ptr_array_new_with_free_func(free_node)};
    Loader loader = {.text = text, .tree = tree, .anchors = anchors, .error = error};
    yaml_parser_initialize(&loader.parser);
    yaml_parser_set_input_string(&loader.parser, (const unsigned char *)text, strlen(text));
    bool is_loaded = load_documents(&loader);
    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    return is_loaded;
}

void yaml_tree_clear(YamlTree *tree)
{
    g_clear_pointer(&tree->nodes, g_ptr_array_unref);
}
