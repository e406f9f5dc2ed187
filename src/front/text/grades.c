/* Grades as text for reading, and as JSON and CSV, which have the same fields. */
#include "front/text/grades.h"

#include "base/json_writer.h"
#include "front/text/csv.h"
#include "front/text/print.h"

static const Grade *grade_at(const GArray *grades, guint index)
{
    return &g_array_index(grades, Grade, index);
}

/* ---- Text ---- */

static const char *heading_of(TextPool *pool, const Grade *grade)
{
    if (*grade->student == '\0')
        return grade->file;
    return SAY(pool, MSG_MARK_HEADING, TEXT("student", grade->student), TEXT("file", grade->file));
}

static const char *result_of(TextPool *pool, const Grade *grade)
{
    Arg lesson = TEXT("lesson", grade->lesson);
    if (!grade->is_marked)
        return SAY(pool, MSG_MARK_NOT_MARKED, lesson);
    return SAY(pool, MSG_MARK_RESULT, lesson, NUMBER("right", grade->score.right),
               NUMBER("questions", grade->score.questions),
               NUMBER("answered", grade->score.answered));
}

void grades_write_text(TextPool *pool, const GArray *grades, Sink *sink)
{
    enum { RESULT_INDENT = 2, DETAIL_INDENT = 4 };
    for (guint i = 0; i < grades->len; i++) {
        const Grade *grade = grade_at(grades, i);
        if (i == 0 || strcmp(grade->file, grade_at(grades, i - 1)->file) != 0)
            sink_line(sink, heading_of(pool, grade));

        if (*grade->lesson != '\0')
            print_indented(pool, result_of(pool, grade), RESULT_INDENT, sink);
        if (*grade->note != '\0')
            print_indented(pool, grade->note, DETAIL_INDENT, sink);
        if (*grade->written != '\0')
            print_indented(pool, grade->written, DETAIL_INDENT, sink);
    }
}

/* ---- JSON ---- */

static void put_figure(GString *json, const char *key, const Grade *grade, int figure)
{
    if (grade->is_marked)
        json_put_number(json, key, figure);
    else
        json_put_null(json, key);
}

void grades_write_json(const GArray *grades, Sink *sink)
{
    for (guint i = 0; i < grades->len; i++) {
        const Grade *grade = grade_at(grades, i);
        g_autoptr(GString) json = g_string_new(NULL);
        json_open(json, NULL, '{');
        json_put_text(json, "student", grade->student);
        json_put_text(json, "lesson", grade->lesson);
        put_figure(json, "right", grade, grade->score.right);
        put_figure(json, "answered", grade, grade->score.answered);
        put_figure(json, "questions", grade, grade->score.questions);
        json_put_flag(json, "flagged", grade->is_flagged);
        json_put_text(json, "message", grade->note);
        json_put_text(json, "options", grade->options);
        json_put_text(json, "file", grade->file);
        json_put_text(json, "written", grade->written);
        json_close(json, '}');
        sink_line(sink, json->str);
    }
}

/* ---- CSV ---- */

/* An empty cell, and not 0, so that what was not marked is never taken for a mark. */
static const char *figure_cell(TextPool *pool, const Grade *grade, int figure)
{
    return grade->is_marked ? pool_printf(pool, "%d", figure) : "";
}

static void write_csv_row(TextPool *pool, const Grade *grade, Sink *sink)
{
    const struct {
        const char *text;
        bool is_name;
    } cells[] = {
        {grade->student, true},
        {grade->lesson, true},
        {figure_cell(pool, grade, grade->score.right), false},
        {figure_cell(pool, grade, grade->score.answered), false},
        {figure_cell(pool, grade, grade->score.questions), false},
        {grade->is_flagged ? "true" : "false", false},
        {grade->note, false},
        {grade->options, false},
        {grade->file, true},
        {grade->written, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        csv_write_cell(cells[i].text, cells[i].is_name, sink);
        sink_text(sink, i + 1 < G_N_ELEMENTS(cells) ? "," : "\r\n");
    }
}

void grades_write_csv(TextPool *pool, const GArray *grades, Sink *sink)
{
    csv_start(sink);
    sink_text(sink,
              "student,lesson,right,answered,questions,flagged,message,options,file,written\r\n");
    for (guint i = 0; i < grades->len; i++)
        write_csv_row(pool, grade_at(grades, i), sink);
}
