#include "front/paper/worksheet.h"

#include "course/lessons/step_panels.h"
#include "front/graphs/graph_writer.h"
#include "view/splits.h"

const char *sheet_version_text(const Sheet *sheet, bool is_key)
{
    return SAY(sheet->pool, is_key ? MSG_SHEET_KEY_VERSION : MSG_SHEET_VERSION,
               NUMBER("version", sheet->version));
}

const char *sheet_seed_text(const Sheet *sheet, bool is_key)
{
    if (!is_key || sheet->seed == NULL || sheet->version > 1)
        return "";
    return SAY(sheet->pool, MSG_SHEET_SEED, TEXT("seed", sheet->seed));
}

const char *block_label(const Sheet *sheet, const Block *block)
{
    return SAY(sheet->pool, block->kind == BLOCK_EXAMPLE ? MSG_SHEET_EXAMPLE : MSG_SHEET_QUESTION,
               NUMBER("number", block->number));
}

LessonCursor block_lesson_cursor(const Sheet *sheet, const Block *block)
{
    LessonCursor lesson_cursor = {
        .lesson = sheet->lesson, .run = block->run, .trace = run_record(&block->run, NULL)};
    lesson_cursor.cursor = cursor_new(lesson_cursor.trace);
    cursor_seek(lesson_cursor.cursor, UNIT_STEPS, block->at);
    return lesson_cursor;
}

GPtrArray *block_exhibit(const Sheet *sheet, const Block *block)
{
    GPtrArray *lines = g_ptr_array_new();
    if (block->step == NULL)
        return lines;

    g_auto(LessonCursor) place = block_lesson_cursor(sheet, block);
    g_autoptr(TextPool) pool = pool_new(sheet->pool->text_options);
    Room room = {EXHIBIT_COLUMNS, EXHIBIT_ROWS};
    Lines *styled = step_lines(&place, block->step, block->show, pool, room);
    for (int i = 0; i < lines_count(styled); i++)
        strings_add(lines, pool_printf(sheet->pool, "%s", styled_plain(lines_at(styled, i))));
    return lines;
}

GPtrArray *code_lines(TextPool *pool, const Block *code)
{
    GPtrArray *lines = g_ptr_array_new();
    for (int line = code->trace->first_line; line <= code->trace->last_line; line++)
        strings_add(lines, pool_printf(pool, "%2d  %s", line, code->trace->listing[line - 1]));
    return lines;
}

const char *code_caption(TextPool *pool, const Block *code)
{
    if (!code->has_caption)
        return "";
    const Function *function = code->trace->root->frame->function;
    bool is_usual = function_has_role(function, HANOI_AUX) && !function->is_task;
    const char *caption = SAY(pool, is_usual ? MSG_SHEET_CODE : MSG_SHEET_OTHER_CODE,
                              TEXT("function", function->name),
                              TEXT("disks", function_role_name(function, HANOI_DISKS)),
                              TEXT("from", function_role_name(function, HANOI_FROM)),
                              TEXT("to", function_role_name(function, HANOI_TO)),
                              TEXT("aux", function_role_name(function, HANOI_AUX)));
    if (code->run.program != NULL)
        return caption;
    caption = pool_then(pool, caption, SAY(pool, code->run.solver->code_note));
    return pool_then(pool, caption, splits_note(pool, &code->run));
}

static TreeOptions tree_options(const Question *question, bool is_filled)
{
    return (TreeOptions){
        .text_options = question->narrator.pool->text_options,
        .root = question->figure.root,
        .depth = question->figure.depth,
        .paper = PAPER_INSET,
        .blank_from = is_filled ? 0 : question->figure.blank_from,
        .calls_only = true,
    };
}

Scene *question_tree(const Question *question, bool is_filled, TextMeasure *measure,
                     HanoiError *error)
{
    TreeOptions options = tree_options(question, is_filled);
    g_autoptr(Figure) figure = figure_new(question->narrator.trace, &options, measure, error);
    return figure != NULL ? figure_scene(figure) : NULL;
}

GString *question_tree_file(const Question *question, bool is_filled, GraphFormat format,
                            HanoiError *error)
{
    TreeOptions options = tree_options(question, is_filled);
    g_autoptr(GString) file = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(file);
    bool is_drawn = graph_write_tree(question->narrator.trace, &options, format, sink, error);
    return is_drawn && sink_flush(sink) ? g_steal_pointer(&file) : NULL;
}
