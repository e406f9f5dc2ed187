/* Builds the tree from libyaml's events, within limits on its depth and size. */
#include "course/lessons/yaml_tree.h"

#include <string.h>
#include <yaml.h>

#include "base/limits.h"
#include "files/decode.h"
#include "messages/error.h"

enum { LARGEST_TREE = 2 * MAX_INPUT_BYTES };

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
    yaml_mark_t mark = started_earlier ? parser->context_mark : parser->problem_mark;
    loader->tree->error_line = (int)mark.line + 1;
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

static YamlNode *load_node(Loader *loader, int depth);

static bool load_children(Loader *loader, YamlNode *node, int depth)
{
    node->children = g_ptr_array_new();
    while (advance(loader)) {
        yaml_event_type_t type = loader->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
            return true;

        YamlNode *child = load_node(loader, depth + 1);
        if (child == NULL)
            return false;
        g_ptr_array_add(node->children, child);

        node->size += child->size;
        node->height = MAX(node->height, child->height + 1);
        if (node->size > LARGEST_TREE)
            return FAIL(loader->error, MSG_YAML_ALIAS_BOMB,
                        NUMBER("limit", MAX_INPUT_BYTES / MEBIBYTE));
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
    const yaml_event_t *event = &loader->event;
    size_t length = event->data.scalar.length;
    node->text = g_strndup((const char *)event->data.scalar.value, length);
    node->is_null = is_null(event);
    node->size += length;

    /* Marks count lines from 0, and a block of text ends at the start of the line after it. */
    int last_line = (int)event->end_mark.line;
    if (event->end_mark.column > 0)
        last_line++;
    if (event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE && last_line > node->line)
        loader->tree->long_text_end = last_line;

    bool holds_nul = strlen(node->text) != length;
    if (holds_nul)
        return FAIL(loader->error, MSG_YAML_CONTROL_CHARACTER);
    return true;
}

static const char *anchor_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (const char *)event->data.sequence_start.anchor;
    return (const char *)event->data.mapping_start.anchor;
}

static bool check_depth(const Loader *loader, int depth)
{
    if (depth > MAX_YAML_DEPTH)
        return FAIL(loader->error, MSG_YAML_TOO_DEEP, NUMBER("limit", MAX_YAML_DEPTH));
    return true;
}

static YamlNode *load_alias(Loader *loader, int depth)
{
    const char *name = (const char *)loader->event.data.alias.anchor;
    YamlNode *node = g_hash_table_lookup(loader->anchors, name);
    if (node == NULL) {
        FAIL(loader->error, MSG_YAML_UNKNOWN_ALIAS, TYPED("name", name));
        return NULL;
    }

    if (!check_depth(loader, depth + node->height))
        return NULL;
    return node;
}

/* Loads the node that the current event starts, or is NULL. The depth is that of the collections
 * around it. */
static YamlNode *load_node(Loader *loader, int depth)
{
    yaml_event_type_t type = loader->event.type;
    if (type == YAML_ALIAS_EVENT)
        return load_alias(loader, depth);

    /* Loading the children replaces the event that holds this name. */
    g_autofree char *anchor = g_strdup(anchor_of(&loader->event));
    YamlNode *node = g_new(YamlNode, 1);
    *node = (YamlNode){.kind = YAML_TEXT, .line = loader->tree->error_line, .size = 1};
    g_ptr_array_add(loader->tree->nodes, node);

    if (type == YAML_SCALAR_EVENT) {
        if (!load_text(loader, node))
            return NULL;
    } else {
        node->kind = type == YAML_SEQUENCE_START_EVENT ? YAML_LIST : YAML_MAPPING;
        node->height = 1;
        if (!check_depth(loader, depth + node->height))
            return NULL;
        if (!load_children(loader, node, depth))
            return NULL;
    }

    if (anchor != NULL)
        g_hash_table_insert(loader->anchors, g_steal_pointer(&anchor), node);
    return node;
}

/* The current event starts a document. Editors leave a bare --- at the end of a file, which is an
 * empty second one, so only those with something in them count. */
static bool load_document(Loader *loader)
{
    YamlTree *tree = loader->tree;
    int line = tree->error_line;
    YamlNode *node = NULL;
    if (advance(loader))
        node = load_node(loader, 0);
    if (node != NULL && node->is_null)
        return true;

    if (tree->root != NULL) {
        tree->error_line = line;
        return FAIL(loader->error, MSG_YAML_SECOND_DOCUMENT);
    }
    tree->root = node;
    return node != NULL;
}

static bool load_stream(Loader *loader)
{
    while (loader->event.type != YAML_STREAM_END_EVENT) {
        if (!advance(loader))
            return false;
        if (loader->event.type == YAML_DOCUMENT_START_EVENT && !load_document(loader))
            return false;
    }

    loader->tree->error_line = 1;
    if (loader->tree->root == NULL)
        return FAIL(loader->error, MSG_LESSON_EMPTY);
    return true;
}

bool yaml_tree_parse(YamlTree *tree, const char *text, HanoiError *error)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    *tree = (YamlTree){.nodes = g_ptr_array_new_with_free_func(free_node)};
    Loader loader = {.text = text, .tree = tree, .anchors = anchors, .error = error};

    yaml_parser_initialize(&loader.parser);
    yaml_parser_set_input_string(&loader.parser, (const unsigned char *)text, strlen(text));
    bool is_loaded = load_stream(&loader);

    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    return is_loaded;
}

void yaml_tree_clear(YamlTree *tree)
{
    g_clear_pointer(&tree->nodes, g_ptr_array_unref);
}
