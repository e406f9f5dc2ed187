/* Worksheets as Markdown: for a teacher to edit, or on their way to Word or LaTeX. */
#include "files/embedded.h"
#include "front/paper/points_text.h"
#include "front/paper/worksheet_markdown_figures.h"
#include "front/paper/worksheet_markdown_lines.h"

#define WIDE_SPACE "&emsp;"

/* By its space, a script can tell this from the rule that parts two versions. */
#define SETTINGS_RULE "--- \n"

/* ---- Blocks ---- */

static void write_code(const MarkdownWriter *writer, const Block *block)
{
    markdown_write_text(writer, code_caption(writer->pool, block));

    g_autoptr(GPtrArray) lines = code_lines(writer->pool, block);
    markdown_write_code(writer, markdown_language_of(&block->run), lines);
}

static bool write_note(const MarkdownWriter *writer, const Block *block)
{
    if (block->title != NULL)
        markdown_write_heading(writer, 2, block->title);
    if (block->heading != NULL)
        markdown_write_paragraph(writer, markdown_bold(writer->pool, block->heading));
    if (!markdown_write_exhibit(writer, block))
        return false;

    markdown_write_text(writer, block->text);
    return true;
}

static bool write_question(const MarkdownWriter *writer, const Block *block)
{
    const Question *question = block->question;
    markdown_write_heading(writer, 2, label_with_points(writer->sheet, block));
    if (!markdown_write_exhibit(writer, block))
        return false;

    markdown_write_text(writer, question->prompt);
    if (!markdown_write_question_figure(writer, block))
        return false;
    if (!markdown_figure_has_answers(writer, question))
        markdown_write_question_lines(writer, question);

    bool shows_answer = writer->output->is_key || block->kind == BLOCK_EXAMPLE;
    markdown_begin_part(writer, "reason");
    if (shows_answer && *question->reason != '\0')
        markdown_write_text(writer, reason_text(question));
    markdown_end_part(writer);
    return true;
}

static bool write_block(const MarkdownWriter *writer, const Block *block)
{
    bool is_written = true;
    markdown_begin_part(writer, "together");
    if (block->kind == BLOCK_CODE)
        write_code(writer, block);
    else if (block->kind == BLOCK_NOTE)
        is_written = write_note(writer, block);
    else
        is_written = write_question(writer, block);
    markdown_end_part(writer);
    return is_written;
}

/* ---- A sheet ---- */

static void write_name_blanks(const MarkdownWriter *writer)
{
    enum { NAME_LENGTH = 20, NUMBER_LENGTH = 14, CLASS_LENGTH = 8 };
    TextPool *pool = writer->pool;
    const char *line =
        CONCAT(pool, SAY(pool, MSG_SHEET_NAME), " ", markdown_rule(writer, NAME_LENGTH), " ",
               SAY(pool, MSG_SHEET_STUDENT_NUMBER), " ", markdown_rule(writer, NUMBER_LENGTH), " ",
               SAY(pool, MSG_SHEET_CLASS), " ", markdown_rule(writer, CLASS_LENGTH));
    markdown_write_paragraph(writer, line);
}

/* A student who has no name on the list goes by the number. */
static void write_student(const MarkdownWriter *writer)
{
    TextPool *pool = writer->pool;
    const Sheet *sheet = writer->sheet;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    if (sheet->student != sheet->student_id) {
        const char *name = markdown_bold(pool, sheet->student);
        strings_add(parts, CONCAT(pool, SAY(pool, MSG_SHEET_NAME), " ", name));
    }
    if (sheet->student_id != NULL) {
        const char *number = markdown_bold(pool, sheet->student_id);
        strings_add(parts, CONCAT(pool, SAY(pool, MSG_SHEET_STUDENT_NUMBER), " ", number));
    }
    markdown_write_paragraph(writer, pool_join(pool, WIDE_SPACE, parts));
}

/* On an exam, the marker has a rule to write on. */
static void write_total(const MarkdownWriter *writer)
{
    enum { SCORE_LENGTH = 10 };
    TextPool *pool = writer->pool;
    const char *line = total_points_text(writer->sheet);
    if (writer->sheet->is_exam && !writer->output->is_key)
        line = CONCAT(pool, line, WIDE_SPACE, SAY(pool, MSG_EXAM_SCORE), " ",
                      markdown_rule(writer, SCORE_LENGTH));
    markdown_write_paragraph(writer, line);
}

static void write_heading(const MarkdownWriter *writer)
{
    const Sheet *sheet = writer->sheet;
    bool is_key = writer->output->is_key;

    markdown_write_heading(writer, 1, sheet->title);
    markdown_write_text(writer, sheet->summary);
    markdown_write_paragraph(writer, sheet_version_text(sheet, is_key));
    markdown_write_text(writer, sheet_seed_text(sheet, is_key));

    if (sheet->student != NULL)
        write_student(writer);
    else if (!is_key)
        write_name_blanks(writer);
    write_total(writer);
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    MarkdownWriter writer = {output, sheet, sheet->pool, output->sink};
    if (output->sheet_count > 0)
        markdown_write_paragraph(&writer, "---");
    output->sheet_count++;
    write_heading(&writer);

    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block_is_printed(block, output) && !write_block(&writer, block))
            return false;
    }
    return true;
}

static void write_indented(Sink *sink, const char *embedded_path)
{
    g_auto(GStrv) lines = g_strsplit(embedded_text(embedded_path), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (**line != '\0') {
            sink_text(sink, "  ");
            sink_line(sink, *line);
        }
    }
}

/* What `pandoc -o x.pdf` must be told. Pandoc takes all between the rules as settings, of which the
 * first and the last mean nothing to it. Any other reader sees those two as a comment's ends. */
static void write_settings_for_pandoc(SheetOutput *output)
{
    if (output->is_for_terminal)
        return;

    Sink *sink = output->sink;
    sink_text(sink, SETTINGS_RULE "<!-- settings: for pandoc\ngeometry: margin=48pt\n");
    sink_line(sink, output->paper == PAPER_LETTER ? "papersize: letter" : "papersize: a4");
    sink_text(sink, "header-includes: |\n  ```{=latex}\n");
    write_indented(sink, "src/front/paper/pandoc/characters.tex");
    write_indented(sink, "src/front/paper/pandoc/markdown.tex");
    sink_text(sink, "  ```\nend: -->\n" SETTINGS_RULE);
}

const SheetFormat sheet_as_markdown = {.has_key = true,
                                       .add = add_sheet,
                                       .add_grid = markdown_add_grid,
                                       .end = write_settings_for_pandoc};
