/*
 * One YAML document as a tree of text, with line numbers. libyaml's own loader has no limit on
 * depth, lets aliases form cycles and ignores a second document, so we build the tree from its
 * events.
 */
#ifndef COURSE_LESSONS_YAML_TREE_H
#define COURSE_LESSONS_YAML_TREE_H

#include <glib.h>

#include "hanoi.h"

typedef enum { YAML_TEXT, YAML_LIST, YAML_MAPPING } YamlKind;

typedef struct {
    YamlKind kind;
    int line;
    char *text;
    bool is_null;        /* nothing was written, as after "say:", or null or ~ without quotes */
    GPtrArray *children; /* of a mapping: key, value, key, value */

    /* With its aliases written out: about how many bytes it takes, and how many collections deep.
     */
    size_t size;
    int height;
} YamlNode;

typedef struct {
    YamlNode *root;
    GPtrArray *nodes;
    int error_line;    /* set on failure */
    int long_text_end; /* the last line so far of a quoted or block text of several lines; or 0 */
} YamlTree;

/* The tree must be cleared afterwards, even on failure. */
bool yaml_tree_parse(YamlTree *tree, const char *text, HanoiError *error);
void yaml_tree_clear(YamlTree *tree);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YamlTree, yaml_tree_clear)

static inline const YamlNode *yaml_child(const YamlNode *node, guint index)
{
    return node->children->pdata[index];
}

#endif
