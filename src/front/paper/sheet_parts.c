/* Words a sheet's labels and captions, and makes its exhibits and trees. */
#include "front/paper/sheet_parts.h"

#include "examples/example.h"
#include "front/canvas/fonts.h"
#include "view/coloured_code.h"
#include "view/splits.h"
#include "view/tree/figure.h"

const char *sheet_version_text(const Sheet *sheet, bool is_key)
{
    Message message = is_key ? MSG_SHEET_KEY_VERSION : MSG_SHEET_VERSION;
    return SAY(sheet->pool, message, NUMBER("version", sheet->version));
}

const char *sheet_seed_text(const Sheet *sheet, bool is_key)
{
    if (!is_key || sheet->seed == NULL || sheet->version > 1)
        return "";
    return SAY(sheet->pool, MSG_SHEET_SEED, TEXT("seed", sheet->seed));
}

const char *block_label(const Sheet *sheet, const Block *block)
{
    Message message = block->kind == BLOCK_EXAMPLE ? MSG_SHEET_EXAMPLE : MSG_SHEET_QUESTION;
    return SAY(sheet->pool, message, NUMBER("number", block->number));
}

const char *block_titled_label(const Sheet *sheet, const Block *block)
{
    const char *label = block_label(sheet, block);
    if (block->title == NULL)
        return label;
    return SAY(sheet->pool, MSG_SHEET_LABEL_AND_TITLE, TEXT("label", label),
               TEXT("title", block->title));
}

LessonCursor block_lesson_cursor(const Sheet *sheet, const Block *block)
{
    LessonCursor place = {.lesson = sheet->lesson, .run = block->run};
    place.trace = run_record(&block->run, NULL);
    place.cursor = cursor_new(place.trace);
    cursor_seek(place.cursor, UNIT_STEPS, block->at);
    return place;
}

void block_make_panels(StepPanels *made, const LessonCursor *place, const Block *block,
                       TextPool *pool)
{
    step_panels_make(made, place, block->step, block->show, pool);

    for (int i = 0; i < made->count; i++) {
        Moment *moment = &made->panels[i].moment;
        moment->is_on_paper = true;
        moment->hides_move = true; /* a question further down may be about it */
    }
}

GPtrArray *plain_lines(TextPool *pool, const Lines *lines)
{
    GPtrArray *plain = g_ptr_array_new();
    for (int i = 0; i < lines_count(lines); i++)
        strings_add(plain, pool_printf(pool, "%s", styled_plain(lines_at(lines, i))));
    return plain;
}

GPtrArray *block_exhibit(const Sheet *sheet, const Block *block)
{
    if (block->step == NULL)
        return g_ptr_array_new();

    g_auto(LessonCursor) place = block_lesson_cursor(sheet, block);
    g_autoptr(TextPool) pool = pool_new(sheet->pool->text_options);
    Room room = {EXHIBIT_COLUMNS, EXHIBIT_ROWS};
    return plain_lines(sheet->pool, step_lines(&place, block->step, block->show, pool, room));
}

GPtrArray *code_lines(TextPool *pool, const Block *code)
{
    GPtrArray *lines = g_ptr_array_new();
    const ColouredCode *coloured = colour_listing(pool, code->trace);
    for (int line = code->trace->first_line; line <= code->trace->last_line; line++)
        strings_add(lines,
                    CONCAT(pool, pool_printf(pool, "%2d  ", line), coloured_line(coloured, line)));
    return lines;
}

static const char *caption_without_pegs(TextPool *pool, const Block *code)
{
    const char *caption =
        SAY(pool, code->run.keeps_results ? MSG_SHEET_KEPT_CODE : MSG_SHEET_ANY_CODE);
    if (code->run.runnable != NULL)
        return caption;

    Message notation = example_notation(code->trace->root->frame->function->name);
    if (notation == MSG_NONE)
        return caption;
    return pool_then(pool, caption, SAY(pool, notation));
}

const char *code_caption(TextPool *pool, const Block *code)
{
    if (!code->has_caption)
        return "";

    if (!run_has_pegs(&code->run))
        return caption_without_pegs(pool, code);

    const Function *function = code->trace->root->frame->function;
    bool is_usual = function_has_role(function, HANOI_AUX) && !function->is_task;
    const char *caption = SAY(pool, is_usual ? MSG_SHEET_CODE : MSG_SHEET_OTHER_CODE,
                              TEXT("function", function->name),
                              TEXT("disks", function_role_name(function, HANOI_DISKS)),
                              TEXT("from", function_role_name(function, HANOI_FROM)),
                              TEXT("to", function_role_name(function, HANOI_TO)),
                              TEXT("aux", function_role_name(function, HANOI_AUX)));
    if (run_has_own_solver(&code->run))
        return caption;

    const char *note = solver_code_note(pool, code->run.solver, code->run.code_language);
    caption = pool_then(pool, caption, note);
    return pool_then(pool, caption, splits_note(pool, &code->run));
}

Scene *question_tree(const Question *question, bool is_filled, TextMeasure *measure,
                     HanoiError *error)
{
    TreeOptions options = {
        .text_options = question->narrator.pool->text_options,
        .root = question->figure.root,
        .depth = question->figure.depth,
        .paper = PAPER_INSET,
        .blank_from = is_filled ? 0 : question->figure.blank_from,
        .calls_only = true,
    };
    g_autoptr(Figure) figure = figure_new(question->narrator.trace, &options, measure, error);
    if (figure == NULL)
        return NULL;
    return figure_scene(figure);
}

GString *picture_file(const Scene *scene, PictureFormat format, HanoiError *error)
{
    g_autoptr(GString) file = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(file);
    if (!picture_write(scene, format, sink, error) || !sink_flush(sink))
        return NULL;
    return g_steal_pointer(&file);
}

GString *question_tree_file(const Question *question, bool is_filled, PictureFormat format,
                            HanoiError *error)
{
    HanoiLanguage language = question->narrator.pool->text_options.language;
    g_autoptr(TextMeasure) measure = font_measure_new(language);
    g_autoptr(Scene) tree = question_tree(question, is_filled, measure, error);
    if (tree == NULL)
        return NULL;
    return picture_file(tree, format, error);
}
