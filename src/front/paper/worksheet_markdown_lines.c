/* Lines are a list with gaps in it. In Word and LaTeX the gaps are boxes, or a table's cells. */
#include "front/paper/worksheet_markdown_lines.h"

#include "base/text.h"

/* In characters. */
enum { NARROWEST_BOX = 4, BOX_STEP = 8, WIDEST_BOX = 48 };

const char *markdown_rule(const MarkdownWriter *writer, int length)
{
    if (is_for_conversion(writer))
        return pool_printf(writer->pool, "[]{.rule width=%d}", length);

    GString *rule = g_string_new(NULL);
    for (int i = 0; i < length; i++)
        g_string_append(rule, "\\_");
    return pool_keep(writer->pool, g_string_free(rule, FALSE));
}

/* ---- Fields ---- */

static int longest_answer(const Question *question, FieldKind kind)
{
    int longest = 0;
    if (kind == FIELD_PEG) {
        const Puzzle *puzzle = trace_puzzle(question->narrator.trace);
        for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
            longest = MAX(longest, text_width(puzzle->names[peg]));
        return longest;
    }

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        for (int field = 0; field < line->field_count; field++)
            if (line->fields[field].kind == kind)
                longest = MAX(longest, text_width(line->fields[field].accepted[0]));
    }
    return longest;
}

/* Boxes of a kind are alike, so that a size hints at no answer. */
static int box_width(const Question *question, FieldKind kind)
{
    if (kind == FIELD_PILE)
        return WIDEST_BOX;
    if (kind == FIELD_NEXT)
        return BOX_STEP;

    int longest = longest_answer(question, kind);
    if (longest < NARROWEST_BOX)
        return NARROWEST_BOX;
    return MIN(WIDEST_BOX, (longest / BOX_STEP + 1) * BOX_STEP);
}

/* What is printed of a field's answer, if anything. */
static const char *answer_shown(const MarkdownWriter *writer, const Line *line, int index)
{
    const char *answer = line->fields[index].accepted[0];
    if (line->is_given)
        return markdown_words(writer->pool, answer);
    if (writer->output->is_key)
        return markdown_bold(writer->pool, answer);
    return "";
}

static const char *field_in_line(const MarkdownWriter *writer, const Question *question,
                                 const Line *line, int index)
{
    const char *shown = answer_shown(writer, line, index);
    if (line->is_given || text_width(shown) > WIDEST_BOX)
        return shown;

    if (is_for_conversion(writer))
        return pool_printf(writer->pool, "[%s]{.box width=%d}", shown,
                           box_width(question, line->fields[index].kind));
    if (writer->output->is_key)
        return shown;
    return markdown_rule(writer, NARROWEST_BOX);
}

/* ---- As a list ---- */

static void write_item(const MarkdownWriter *writer, const Question *question, const Line *line)
{
    TextPool *pool = writer->pool;
    g_autoptr(GString) item = g_string_new(markdown_words(pool, line->texts[0]));
    for (int i = 0; i < line->field_count; i++) {
        g_string_append(item, field_in_line(writer, question, line, i));
        g_string_append(item, markdown_words(pool, line->texts[i + 1]));
    }

    sink_text(writer->sink, pool_printf(pool, "%*s- ", 2 * line->indent, ""));
    sink_line(writer->sink, markdown_line_start(pool, item->str));
}

/* Writes the lines of code that a question starts with, and returns the index of the line after
 * them. */
static int write_code_lines(const MarkdownWriter *writer, const Question *question)
{
    g_autoptr(GPtrArray) code = g_ptr_array_new();
    int end = 0;
    for (; end < question_line_count(question) && question_line(question, end)->is_code; end++) {
        const Line *line = question_line(question, end);
        if (line->field_count > 0 && is_for_conversion(writer))
            break; /* a fence cannot hold a box */

        strings_add(code, line_text(writer->pool, line, writer->output->is_key));
    }

    if (code->len > 0)
        markdown_write_code(writer, "", code);
    return end;
}

static void write_list(const MarkdownWriter *writer, const Question *question)
{
    int first = write_code_lines(writer, question);
    for (int i = first; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->field_count > 0 || *line->texts[0] != '\0')
            write_item(writer, question, line);
    }
    sink_text(writer->sink, "\n");
}

/* ---- As a table ---- */

/* "move 3" out of "move 3: disk ". NULL if the line has no such label. */
static const char *label_of(TextPool *pool, const Line *line)
{
    const char *text = line->texts[0];
    const char *colon = strstr(text, "：");
    if (colon == NULL)
        colon = strchr(text, ':');
    if (colon == NULL)
        return NULL;
    return markdown_words(pool, pool_printf(pool, "%.*s", (int)(colon - text), text));
}

/* Whether each line is a label and so many fields. */
static bool has_rows_of(TextPool *pool, const Question *question, int fields)
{
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->field_count != fields || label_of(pool, line) == NULL)
            return false;
    }
    return true;
}

/* Returns false, and writes nothing, for a question that does not suit a table. */
static bool write_as_table(const MarkdownWriter *writer, const Question *question)
{
    enum { FIELDS_OF_A_MOVE = 3 };
    TextPool *pool = writer->pool;
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    const char *alignment = NULL;

    /* By name, since the kind has another form for a part of a run. */
    bool lists_moves = strcmp(question->kind->name, list_moves_kind.name) == 0;

    strings_add(cells, "");
    if (lists_moves && has_rows_of(pool, question, FIELDS_OF_A_MOVE)) {
        strings_add(cells, SAY(pool, MSG_COLUMN_OF_DISKS));
        strings_add(cells, SAY(pool, MSG_COLUMN_OF_STARTS));
        strings_add(cells, SAY(pool, MSG_COLUMN_OF_GOALS));
        alignment = "lccc";
    } else if (question->kind == &count_kind && has_rows_of(pool, question, 1)) {
        strings_add(cells, "");
        alignment = "lc";
    } else {
        return false;
    }

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        strings_add(cells, label_of(pool, line));
        for (int field = 0; field < line->field_count; field++)
            strings_add(cells, answer_shown(writer, line, field));
    }
    markdown_write_table(writer, cells, alignment);
    return true;
}

/* ---- A question ---- */

static void write_room_for_essay(const MarkdownWriter *writer)
{
    enum { LINES = 4, LENGTH = 60 };
    markdown_begin_part(writer, "essay");
    for (int line = 0; line < LINES; line++)
        markdown_write_paragraph(writer, markdown_rule(writer, LENGTH));
    markdown_end_part(writer);
}

void markdown_write_question_lines(const MarkdownWriter *writer, const Question *question)
{
    if (is_for_conversion(writer) && write_as_table(writer, question))
        return;

    write_list(writer, question);
    if (question->kind == &open_kind && !writer->output->is_key)
        write_room_for_essay(writer);
}
