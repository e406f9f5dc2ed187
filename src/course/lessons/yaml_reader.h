/*
 * Takes checked values out of a YAML tree. Every value is read as text, so a peg may be named no
 * or 1. Given no node, each yaml_read_ function succeeds and leaves its result alone. Their `key`
 * is the one that the node stands under, for errors.
 */
#ifndef COURSE_LESSONS_YAML_READER_H
#define COURSE_LESSONS_YAML_READER_H

#include "course/lessons/yaml_tree.h"
#include "messages/text_pool.h"

typedef struct {
    TextPool *pool; /* owns the text that is read */
    HanoiError *error;
    int line;                   /* of what is being read */
    const char *misplaced_text; /* after a failure, text that stands where keys belong; or NULL */
} YamlReader;

enum { MOST_YAML_KEYS = 16 };

/* A mapping's values, in the order of the keys that it may have. Absent or null ones are NULL. */
typedef struct {
    const YamlNode *value[MOST_YAML_KEYS];
    const char *null_word[MOST_YAML_KEYS]; /* how a null one was spelt */
    int line[MOST_YAML_KEYS];              /* 0 for an absent one */
} YamlValues;

/* Fails unless the node is of this kind. */
bool yaml_expect(YamlReader *reader, const YamlNode *node, YamlKind kind, const char *key);

/* keys are those that it may have, ending with NULL. values must start as all zeros. */
bool yaml_read_mapping(YamlReader *reader, const YamlNode *node, const char *key,
                       const char *const *keys, YamlValues *values);

bool yaml_read_text(YamlReader *reader, const YamlNode *node, const char *key, const char **text);

/* A text as it is, or the items of a list with commas between them. */
bool yaml_read_list(YamlReader *reader, const YamlNode *node, const char *key, const char **value);

/* Adds a bit for each name in a list, by its index among the known ones. */
bool yaml_read_set(YamlReader *reader, const YamlNode *node, const char *key,
                   const char *const *known, Message unknown, unsigned *set);

/* One of some known words, as its index among them. */
bool yaml_read_word(YamlReader *reader, const YamlNode *node, const char *key,
                    const char *const *known, int *index);

/* All of YAML 1.1's spellings, in any case. */
bool yaml_read_boolean(YamlReader *reader, const YamlNode *node, const char *key, bool *truth);

#endif
