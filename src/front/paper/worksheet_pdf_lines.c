/* The lines that a student fills in. */
#include "front/paper/worksheet_pdf.h"

static const double BOX = 19;
static const double BOX_GAP = 2;

/* Boxes of a kind are alike, so that a size hints at no answer. */
static double field_width(Pen *pen, const Puzzle *puzzle, const Field *field)
{
    const double SMALLEST = 26;
    const double PADDING = 8;
    double width = SMALLEST;
    for (HanoiPeg peg = 0; field->kind == FIELD_PEG && peg < puzzle->pegs; peg++)
        width = MAX(width, pen_width(pen, puzzle->names[peg], strong_type) + PADDING);
    if (field->kind == FIELD_PILE)
        return pen->width * 0.7;
    if (field->kind == FIELD_NEXT)
        return pen_width(pen, RETURN_WORD, strong_type) + PADDING;
    double needed = pen_width(pen, field->accepted[0], strong_type) + PADDING;
    return needed <= width ? width : MAX(needed, 3 * SMALLEST);
}

/* Returns where something this wide can start: at x, or on a new row. */
static double make_room(Pen *pen, double x, double width, double margin)
{
    if (x + width <= pen->left + pen->width || x <= margin + INDENT)
        return x;
    pen->y += ROW;
    pen_need(pen, ROW);
    return margin + INDENT;
}

static double margin_of(const Pen *pen, const Line *line)
{
    return pen->left + INDENT * (1 + 1.4 * line->indent);
}

static bool has_boxes(const Line *line)
{
    return line->field_count > 0 && !line->is_given;
}

static bool fits_on_a_row(Pen *pen, const Puzzle *puzzle, const Line *line, Type type)
{
    double x = margin_of(pen, line);
    for (int i = 0; i <= line->field_count; i++)
        x += pen_width(pen, line->texts[i], type);
    for (int i = 0; i < line->field_count; i++)
        x += field_width(pen, puzzle, &line->fields[i]) + 2 * BOX_GAP;
    return x <= pen->left + pen->width;
}

static bool all_fit(Pen *pen, const Question *question, Type type)
{
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (has_boxes(line) &&
            !fits_on_a_row(pen, trace_puzzle(question->narrator.trace), line, type))
            return false;
    }
    return true;
}

/* Slightly smaller type is better than a broken line. */
static Type type_for(Pen *pen, const Question *question)
{
    enum { SIZES = 5 };
    for (int i = 0; i < SIZES; i++) {
        Type type = {.size = body_type.size - 0.5 * i};
        if (all_fit(pen, question, type))
            return type;
    }
    return body_type;
}

/* Past the signs that close what stands before them, and so must not start a row. */
static const char *after_closing_signs(const char *text)
{
    while (*text != '\0' && g_utf8_strchr("),;:），；：", -1, g_utf8_get_char(text)) != NULL)
        text = g_utf8_next_char(text);
    return text;
}

static void write_line(Writer *writer, const Puzzle *puzzle, const Line *line, Type type)
{
    Pen *pen = &writer->pen;
    double height = has_boxes(line) ? ROW : 1.5 * type.size;
    double margin = margin_of(pen, line);
    double x = margin;
    pen_need(pen, height);
    if (line->is_given || (line->field_count == 0 && !line->is_code)) {
        pen_paragraph(pen, line_text(writer->sheet->pool, line, true), type, margin - pen->left,
                      true);
        pen->y += 2;
        return;
    }
    for (int i = 0; i <= line->field_count; i++) {
        const char *rest = i > 0 ? after_closing_signs(line->texts[i]) : line->texts[i];
        g_autofree char *closing = g_strndup(line->texts[i], (gsize)(rest - line->texts[i]));
        pen_text(pen, closing, type, x, pen->y + height / 2);
        x += pen_width(pen, closing, type);
        if (i == line->field_count && *rest == '\0')
            break;
        double text = pen_width(pen, rest, type);
        double box = i < line->field_count ? field_width(pen, puzzle, &line->fields[i]) : 0;
        x = make_room(pen, x, text + BOX_GAP + box, margin);
        pen_text(pen, rest, type, x, pen->y + height / 2);
        if (i == line->field_count)
            break;
        x = make_room(pen, x + text + BOX_GAP, box, margin);
        pen_box(pen, x, pen->y + height / 2, box, BOX);
        if (writer->output->is_key)
            pen_centred(pen, line->fields[i].accepted[0], strong_type, x + box / 2,
                        pen->y + height / 2);
        x += box + BOX_GAP;
    }
    pen->y += height;
}

void pdf_write_lines(Writer *writer, const Question *question)
{
    Type type = type_for(&writer->pen, question);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        write_line(writer, trace_puzzle(question->narrator.trace), line,
                   line->is_code ? code_type : type);
    }
}
