/* Sets a line's texts and boxes from left to right, and goes on in a new row when one is full. */
#include "front/paper/worksheet_pdf_lines.h"

#include <math.h>

#include "front/paper/worksheet_pdf_style.h"

static const double BOX_HEIGHT = 19;
static const double BOX_GAP = 2;
static const double BOX_PADDING = 8;
static const double NARROWEST_BOX = 26;

static double margin_of(const Line *line)
{
    const double level = 1.4 * INDENT;
    return INDENT + level * line->indent;
}

static double box_width_for(const Column *column, const char *answer)
{
    return measure_width(column->measure, answer, STRONG_FONT) + BOX_PADDING;
}

/* Room to write the question's longest value by hand. */
static double value_box_width(const Column *column, const Question *question)
{
    const double handwriting = 1.3;
    double width = 1.5 * NARROWEST_BOX;
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        for (int field = 0; field < line->field_count && !line->is_given; field++)
            width =
                fmax(width, handwriting * box_width_for(column, line->fields[field].accepted[0]));
    }
    return fmin(width, column->width / 2);
}

/* Boxes of a kind are alike, so that a size hints at no answer. */
static double field_width(const Column *column, const Question *question, const Field *field)
{
    const double share_for_a_pile = 0.7;
    if (field->kind == FIELD_PILE)
        return share_for_a_pile * column->width;
    if (field->kind == FIELD_VALUE)
        return fmax(value_box_width(column, question), box_width_for(column, field->accepted[0]));
    if (field->kind == FIELD_NEXT)
        return box_width_for(column, RETURN_WORD);

    double usual = NARROWEST_BOX;
    if (field->kind == FIELD_PEG) {
        const Puzzle *puzzle = trace_puzzle(question->narrator.trace);
        for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
            usual = fmax(usual, box_width_for(column, puzzle->names[peg]));
    }

    double needed = box_width_for(column, field->accepted[0]);
    if (needed <= usual)
        return usual;
    return fmax(needed, 3 * NARROWEST_BOX);
}

/* ---- Choosing a font ---- */

static bool fits_in_a_row(const Column *column, const Question *question, const Line *line,
                          Font font)
{
    double right = margin_of(line);
    for (int i = 0; i <= line->field_count; i++)
        right += measure_width(column->measure, line->texts[i], font);
    for (int i = 0; i < line->field_count; i++)
        right += field_width(column, question, &line->fields[i]) + 2 * BOX_GAP;
    return right <= column->width;
}

static bool all_fit(const Column *column, const Question *question, Font font)
{
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line_wants_answer(line) && !fits_in_a_row(column, question, line, font))
            return false;
    }
    return true;
}

/* A slightly smaller font is better than a broken line. */
static Font choose_font(const Column *column, const Question *question)
{
    enum { MOST_HALF_POINTS_SMALLER = 4 };
    for (int halves = 0; halves <= MOST_HALF_POINTS_SMALLER; halves++) {
        Font font = {.size = BODY_FONT.size - halves / 2.0};
        if (all_fit(column, question, font))
            return font;
    }
    return BODY_FONT;
}

/* ---- Setting a line ---- */

/* The row that is being filled. */
typedef struct {
    Column *column;
    Scene *strip;
    double hanging_margin; /* where a line's further rows start */
    Point at;
} Row;

static void wrap_unless_room_for(Row *row, double width)
{
    bool would_gain_room = row->at.x > row->hanging_margin;
    if (would_gain_room && row->at.x + width > row->column->width) {
        row->strip = column_add_strip(row->column, row->strip->size.height);
        row->at.x = row->hanging_margin;
    }
}

static void put_text(Row *row, const char *text, Font font)
{
    scene_text(row->strip, text, font, row->at, ANCHOR_LEFT);
    row->at.x += measure_width(row->column->measure, text, font);
}

static void put_box(Row *row, double width, const char *answer)
{
    row->at.x += BOX_GAP;
    wrap_unless_room_for(row, width);

    Point middle = {row->at.x + width / 2, row->at.y};
    scene_box(row->strip, rect_around(middle, (Size){width, BOX_HEIGHT}), ANSWER_PAINT);
    scene_text(row->strip, answer, STRONG_FONT, middle, ANCHOR_MIDDLE);
    row->at.x += width + BOX_GAP;
}

/* Signs that close what stands before them must not start a row. Returns the text after them. */
static const char *put_closing_signs(Row *row, const char *text, Font font)
{
    const char *rest = text;
    while (*rest != '\0' && g_utf8_strchr("),;:），；：", -1, g_utf8_get_char(rest)) != NULL)
        rest = g_utf8_next_char(rest);

    g_autofree char *signs = g_strndup(text, (gsize)(rest - text));
    put_text(row, signs, font);
    return rest;
}

static void add_line(Column *column, const Question *question, const Line *line, Font font,
                     bool is_key)
{
    double height = line_wants_answer(line) ? WRITING_ROW : 1.5 * font.size;
    double margin = margin_of(line);
    Row row = {column, column_add_strip(column, height), margin + INDENT, {margin, height / 2}};

    /* A box stays with the text that leads up to it. */
    const char *text = line->texts[0];
    for (int i = 0; i < line->field_count; i++) {
        const Field *field = &line->fields[i];
        double box = field_width(column, question, field);
        wrap_unless_room_for(&row, measure_width(column->measure, text, font) + BOX_GAP + box);
        put_text(&row, text, font);
        put_box(&row, box, is_key ? field->accepted[0] : "");
        text = put_closing_signs(&row, line->texts[i + 1], font);
    }

    if (*text != '\0') {
        wrap_unless_room_for(&row, measure_width(column->measure, text, font));
        put_text(&row, text, font);
    }
}

void column_add_question_lines(Column *column, const Question *question, bool is_key)
{
    Font prose_font = choose_font(column, question);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        Font font = line->is_code ? CODE_FONT : prose_font;

        bool is_paragraph = line->is_given || (line->field_count == 0 && !line->is_code);
        if (line->is_code && line->field_count == 0 && *line->texts[0] != '\0') {
            column_add_code(column, styled_new(question->narrator.pool, line->texts[0]), font,
                            margin_of(line));
            column_add_space(column, SMALL_GAP / 2);
        } else if (is_paragraph) {
            const char *text = line_text(question->narrator.pool, line, true);
            if (*text == '\0')
                column_add_space(column, BLOCK_GAP);
            column_add_paragraph(column, text, font, margin_of(line));
            column_add_space(column, SMALL_GAP / 2);
        } else {
            add_line(column, question, line, font, is_key);
        }
    }
}
