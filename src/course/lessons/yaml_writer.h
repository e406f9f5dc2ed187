/* libyaml's emitter, set up to write what a teacher can edit and any YAML reader can load. */
#ifndef COURSE_LESSONS_YAML_WRITER_H
#define COURSE_LESSONS_YAML_WRITER_H

#include <yaml.h>

#include "base/sink.h"

typedef struct {
    yaml_emitter_t emitter;
    Sink *sink;
} YamlWriter;

typedef enum { ON_MANY_LINES, ON_ONE_LINE } YamlLayout;

/* One document. A failure is left in the sink. */
void writer_open(YamlWriter *writer, Sink *sink);
void writer_close(YamlWriter *writer);

void writer_begin_mapping(YamlWriter *writer, YamlLayout layout);
void writer_end_mapping(YamlWriter *writer);
void writer_begin_list(YamlWriter *writer, YamlLayout layout);
void writer_end_list(YamlWriter *writer);

/* A key, a number or another word of our own. */
void writer_word(YamlWriter *writer, const char *word);
void writer_number(YamlWriter *writer, int number);

/* Anyone's text, quoted if a reader might take it for something else. */
void writer_text(YamlWriter *writer, const char *text);

#endif
