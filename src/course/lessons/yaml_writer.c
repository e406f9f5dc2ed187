/* Each function makes one or two of libyaml's events, and emits them. */
#include "course/lessons/yaml_writer.h"

#include <errno.h>
#include <glib.h>

static int write_to_sink(void *sink, unsigned char *bytes, size_t length)
{
    sink_write(sink, (const char *)bytes, length);
    return 1;
}

static void emit(YamlWriter *writer, yaml_event_t *event)
{
    bool is_written = yaml_emitter_emit(&writer->emitter, event);
    if (!is_written && writer->sink->failure == 0)
        writer->sink->failure = EINVAL;
}

void writer_open(YamlWriter *writer, Sink *sink)
{
    writer->sink = sink;
    yaml_emitter_initialize(&writer->emitter);
    yaml_emitter_set_output(&writer->emitter, write_to_sink, sink);
    yaml_emitter_set_unicode(&writer->emitter, 1); /* or Chinese would be escaped */
    yaml_emitter_set_width(&writer->emitter, -1);  /* and long lines folded */

    yaml_event_t event;
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    emit(writer, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1);
    emit(writer, &event);
}

void writer_close(YamlWriter *writer)
{
    yaml_event_t event;
    yaml_document_end_event_initialize(&event, 1);
    emit(writer, &event);
    yaml_stream_end_event_initialize(&event);
    emit(writer, &event);
    yaml_emitter_delete(&writer->emitter);
}

void writer_begin_mapping(YamlWriter *writer, YamlLayout layout)
{
    yaml_mapping_style_t style =
        layout == ON_ONE_LINE ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    yaml_event_t event;
    yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style);
    emit(writer, &event);
}

void writer_end_mapping(YamlWriter *writer)
{
    yaml_event_t event;
    yaml_mapping_end_event_initialize(&event);
    emit(writer, &event);
}

void writer_begin_list(YamlWriter *writer, YamlLayout layout)
{
    yaml_sequence_style_t style =
        layout == ON_ONE_LINE ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    yaml_event_t event;
    yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style);
    emit(writer, &event);
}

void writer_end_list(YamlWriter *writer)
{
    yaml_event_t event;
    yaml_sequence_end_event_initialize(&event);
    emit(writer, &event);
}

static void emit_scalar(YamlWriter *writer, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event = {0};
    yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1, style);
    emit(writer, &event);
}

void writer_word(YamlWriter *writer, const char *word)
{
    emit_scalar(writer, word, YAML_ANY_SCALAR_STYLE);
}

void writer_number(YamlWriter *writer, int number)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    writer_word(writer, digits);
}

/* libyaml quotes what would break the syntax, but not what would change the type. Numbers,
 * dates and the like never start with a letter; booleans and null are these few words. */
static bool may_pass_for_another_type(const char *text)
{
    static const char *const words[] = {"y",   "n",    "yes",   "no",   "on",
                                        "off", "true", "false", "null", NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return !g_unichar_isalpha(g_utf8_get_char(text)) || g_strv_contains(words, lower);
}

void writer_text(YamlWriter *writer, const char *text)
{
    if (strchr(text, '\n') != NULL)
        emit_scalar(writer, text, YAML_LITERAL_SCALAR_STYLE);
    else if (may_pass_for_another_type(text))
        emit_scalar(writer, text, YAML_SINGLE_QUOTED_SCALAR_STYLE);
    else
        writer_word(writer, text);
}
