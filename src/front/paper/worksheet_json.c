/* Worksheets as JSON: a line for each question, with all of its data. */
#include "base/json_writer.h"
#include "front/paper/sheet_parts.h"

enum { POINTS_DIGITS = 6 };

static void put_field(GString *json, const Field *field)
{
    json_open(json, NULL, '{');
    json_put_texts(json, "accepted", field->accepted, field->accepted_count);

    json_open(json, "wrong", '[');
    for (int i = 0; i < field->wrong_count; i++) {
        json_open(json, NULL, '{');
        json_put_text(json, "answer", field->wrong[i].answer);
        json_put_text(json, "say", field->wrong[i].remark);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void put_line(GString *json, TextPool *pool, const Line *line)
{
    json_open(json, NULL, '{');
    json_put_text(json, "text", line_text(pool, line, line->is_given));
    json_put_number(json, "indent", line->indent);
    json_put_flag(json, "given", line->is_given);

    json_open(json, "fields", '[');
    for (int i = 0; i < line->field_count; i++)
        put_field(json, &line->fields[i]);
    json_close(json, ']');
    json_close(json, '}');
}

static void put_run(GString *json, TextPool *pool, const Block *block)
{
    RunOptions options = run_describe(pool, &block->run);
    json_open(json, "run", '{');
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++) {
        if (options.value[option] == NULL)
            continue;

        if (option == RUN_DISKS)
            json_put_number(json, run_option_name(option), block->run.puzzle.disks);
        else
            json_put_text(json, run_option_name(option), options.value[option]);
    }
    json_close(json, '}');
}

static void put_position(GString *json, TextPool *pool, const Question *question)
{
    /* Such a kind's position picks one of its variants, and is no place in the run. */
    if (question->kind->variants > 0) {
        json_put_null(json, "at");
        return;
    }

    Unit unit = question_unit(question->kind, question->narrator.trace);
    json_put_text(json, "at", position_text(pool, (Position){unit, question->position}));
}

static void put_exhibit(GString *json, const Sheet *sheet, const Block *block)
{
    g_autoptr(GPtrArray) lines = block_exhibit(sheet, block);
    json_put_texts(json, "exhibit", (const char *const *)lines->pdata, (int)lines->len);
}

/* The whole answer on one line. */
static const char *answer_of(TextPool *pool, const Question *question)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    if (question->kind == &open_kind)
        strings_add(parts, question->reason);

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->field_count == 0)
            continue;

        if (line->is_code)
            strings_add(parts, line->fields[0].accepted[0]);
        else
            strings_add(parts, line_text(pool, line, true));
    }
    return pool_join(pool, "; ", parts);
}

static void put_text_or_null(GString *json, const char *key, const char *text)
{
    if (text != NULL)
        json_put_text(json, key, text);
    else
        json_put_null(json, key);
}

static void write_question(const Sheet *sheet, const Block *block, Sink *sink)
{
    const Question *question = block->question;
    g_autoptr(TextPool) pool = pool_new(sheet->pool->text_options);
    g_autoptr(GString) json = g_string_new("{");

    json_put_number(json, "version", sheet->version);
    json_put_number(json, "number", block->number);
    json_put_text(json, "kind", question->kind->name);
    json_put_text(json, "prompt", question->prompt);
    json_put_text(json, "answer", answer_of(pool, question));
    json_put_text(json, "reason", question->reason);
    json_put_text(json, "title", sheet->title);
    json_put_text(json, "summary", sheet->summary);
    json_put_text(json, "step_title", block->title);
    json_put_real(json, "points", block->points, POINTS_DIGITS);
    put_text_or_null(json, "student", sheet->student);
    put_text_or_null(json, "student_id", sheet->student_id);

    put_run(json, pool, block);
    put_position(json, pool, question);
    put_exhibit(json, sheet, block);

    json_open(json, "lines", '[');
    for (int i = 0; i < question_line_count(question); i++)
        put_line(json, pool, question_line(question, i));
    json_close(json, ']');
    json_close(json, '}');

    sink_line(sink, json->str);
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    for (int i = 0; i < sheet_length(sheet); i++)
        if (sheet_block(sheet, i)->kind == BLOCK_QUESTION)
            write_question(sheet, sheet_block(sheet, i), output->sink);
    return true;
}

const SheetFormat sheet_as_json = {.add = add_sheet};
