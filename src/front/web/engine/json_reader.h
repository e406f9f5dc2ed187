/* Reads JSON as the YAML that it nearly is, so that the page needs no second parser. */
#ifndef FRONT_WEB_ENGINE_JSON_READER_H
#define FRONT_WEB_ENGINE_JSON_READER_H

#include "course/lessons/yaml_tree.h"

/* The tree must be cleared afterwards, even on failure. */
bool json_read(YamlTree *tree, const char *json, HanoiError *error);

/* All of these take NULL, or a node of another kind, as one that is empty. */

const YamlNode *json_member(const YamlNode *object, const char *key);
int json_length(const YamlNode *array);
const YamlNode *json_item(const YamlNode *array, int index);

/* NULL for null. */
const char *json_as_text(const YamlNode *node);
int json_as_number(const YamlNode *node);

const char *json_text(const YamlNode *object, const char *key);
int json_number(const YamlNode *object, const char *key);
bool json_flag(const YamlNode *object, const char *key);

/* An object of strings, as a table that owns its keys and values. */
GHashTable *json_table(const YamlNode *object);

#endif
