/* Writes a student's record, with one answer on each line. */
#include "course/lessons/yaml_writer.h"
#include "course/progress/record_text.h"

static void put_text(YamlWriter *writer, const char *key, const char *text)
{
    writer_word(writer, key);
    writer_text(writer, text);
}

static void put_number(YamlWriter *writer, const char *key, int number)
{
    writer_word(writer, key);
    writer_number(writer, number);
}

static void put_texts(YamlWriter *writer, const char *key, char *const *texts, guint count)
{
    if (count == 0)
        return;

    writer_word(writer, key);
    writer_begin_list(writer, ON_ONE_LINE);
    for (guint i = 0; i < count; i++)
        writer_text(writer, texts[i]);
    writer_end_list(writer);
}

static void write_attempt(YamlWriter *writer, const SavedAnswer *answer, Attempt attempt)
{
    writer_begin_mapping(writer, ON_ONE_LINE);
    put_number(writer, "step", answer->step);
    put_text(writer, "question", answer->question);
    put_number(writer, "line", answer->line);
    put_text(writer, "lang", attempt.language == HANOI_CHINESE ? "zh" : "en");
    if (attempt.round != FIRST_ROUND)
        put_number(writer, "round", attempt.round);
    if (attempt.typed != NULL)
        put_text(writer, "typed", attempt.typed);
    writer_end_mapping(writer);
}

static void write_lesson(YamlWriter *writer, const LessonRecord *lesson, bool is_hand_in)
{
    writer_begin_mapping(writer, ON_MANY_LINES);
    put_text(writer, "lesson", lesson->key.name);
    if (*lesson->key.origin != '\0')
        put_text(writer, "origin", lesson->key.origin);

    g_auto(GStrv) options = g_strsplit(lesson->key.options, "\n", -1);
    put_texts(writer, "options", options, g_strv_length(options));
    put_text(writer, "edition", lesson->edition);

    if (!is_hand_in) {
        put_number(writer, "round", lesson->round);
        put_number(writer, "stopped", lesson->step);
        put_number(writer, "visit", lesson->visit);
        put_number(writer, "retries", lesson->retries);
        put_texts(writer, "made-up", (char **)lesson->made_up->pdata, lesson->made_up->len);
    }

    writer_word(writer, "answers");
    writer_begin_list(writer, ON_MANY_LINES);
    for (guint i = 0; i < lesson->answers->len; i++) {
        const SavedAnswer *answer = lesson->answers->pdata[i];
        write_attempt(writer, answer, answer->first);
        if (!is_hand_in && answer->latest.round != answer->first.round)
            write_attempt(writer, answer, answer->latest);
    }
    writer_end_list(writer);
    writer_end_mapping(writer);
}

static void write_record(const StudentRecord *record, bool is_hand_in, Sink *sink)
{
    YamlWriter writer;
    writer_open(&writer, sink);
    writer_begin_mapping(&writer, ON_MANY_LINES);
    put_number(&writer, RECORD_FORMAT_KEY, RECORD_FORMAT);
    put_text(&writer, "student", record->student);

    writer_word(&writer, "lessons");
    writer_begin_list(&writer, ON_MANY_LINES);
    for (guint i = 0; i < record->lessons->len; i++) {
        const LessonRecord *lesson = record->lessons->pdata[i];
        bool has_place = !is_hand_in && lesson->visit > 0;
        if (has_place || lesson->answers->len > 0)
            write_lesson(&writer, lesson, is_hand_in);
    }
    writer_end_list(&writer);

    /* Half a YAML file is still YAML. Without this, one that was cut short would seem whole. */
    writer_word(&writer, "end");
    writer_word(&writer, "true");
    writer_end_mapping(&writer);
    writer_close(&writer);
}

void record_write_progress(const StudentRecord *record, Sink *sink)
{
    write_record(record, false, sink);
}

char *record_progress_text(const StudentRecord *record)
{
    GString *text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);
    record_write_progress(record, sink);
    sink_flush(sink);
    return g_string_free(text, FALSE);
}

void record_write_hand_in(const StudentRecord *record, Sink *sink)
{
    write_record(record, true, sink);
}
