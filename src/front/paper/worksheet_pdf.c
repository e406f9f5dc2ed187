/* The sheet and its key have one layout: where the key says why, the sheet leaves room to work. */
#include "front/paper/worksheet_pdf.h"

#include "front/canvas/pen_pegs.h"

enum { MARGIN = 48 };

const Type body_type = {.size = 10.5};
const Type strong_type = {.size = 10.5, .bold = true};
const Type code_type = {.size = 10, .mono = true};
static const Type aside = {.size = 9.5, .grey = 0.2};

static void write_foot(Pen *pen)
{
    Writer *writer = pen->context;
    const char *foot =
        SAY(writer->sheet->pool, MSG_SHEET_FOOT, NUMBER("page", ++writer->page),
            TEXT("version", sheet_version_text(writer->sheet, writer->output->is_key)));
    pen_centred(pen, foot, aside, pen->left + pen->width / 2, pen->bottom + 18);
}

static void write_name_lines(Writer *writer)
{
    static const struct {
        Message heading;
        double share; /* of the page's width, with its line */
    } blanks[] = {
        {MSG_SHEET_NAME, 0.34}, {MSG_SHEET_STUDENT_NUMBER, 0.29}, {MSG_SHEET_CLASS, 0.21}};
    Pen *pen = &writer->pen;
    double x = pen->left;
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++) {
        const char *heading = SAY(writer->sheet->pool, blanks[i].heading);
        double start = x + pen_width(pen, heading, body_type) + 4;
        pen_text(pen, heading, body_type, x, pen->y);
        x += blanks[i].share * pen->width;
        pen_rule(pen, start, pen->y + 6, x - start - SPACE / 2.0);
    }
}

static void write_head(Writer *writer)
{
    Pen *pen = &writer->pen;
    const char *version = sheet_version_text(writer->sheet, writer->output->is_key);
    pen_paragraph(pen, writer->sheet->title, (Type){.size = 17, .bold = true}, 0, true);
    if (*writer->sheet->summary != '\0')
        pen_paragraph(pen, writer->sheet->summary, body_type, 0, true);
    pen->y += ROW;
    if (writer->output->is_key)
        pen_text(pen, sheet_seed_text(writer->sheet, true), aside, pen->left, pen->y);
    else
        write_name_lines(writer);
    pen_text(pen, version, strong_type,
             pen->left + pen->width - pen_width(pen, version, strong_type), pen->y);
    pen->y += ROW;
}

static void write_code(Writer *writer, const Block *block)
{
    Pen *pen = &writer->pen;
    if (block->has_caption)
        pen_paragraph(pen, code_caption(writer->sheet->pool, block), body_type, 0, true);
    pen->y += 4;
    g_autoptr(GPtrArray) lines = code_lines(writer->sheet->pool, block);
    for (guint i = 0; i < lines->len && !writer->repeats_code; i++)
        pen_paragraph(pen, lines->pdata[i], code_type, INDENT, true);
}

static void write_pegs_answer(Writer *writer, const Question *question)
{
    PegsFigure figure = {.puzzle = trace_puzzle(question->narrator.trace)};
    if (writer->output->is_key) {
        figure.board = question->figure.board;
        figure.if_empty = "-";
    }
    pen_pegs(&writer->pen, &figure);
}

static void write_open_answer(Writer *writer, const Question *question)
{
    const int least_rows = 4;
    Pen *pen = &writer->pen;
    double start = pen->y;
    pen_paragraph(pen, reason_text(question), aside, INDENT, writer->output->is_key);
    pen->y = pen->y < start ? pen->y : MAX(pen->y, start + least_rows * ROW);
    for (int row = 1; !writer->output->is_key && start + row * ROW <= pen->y; row++)
        pen_rule(pen, pen->left + INDENT, start + row * ROW, pen->width - INDENT);
}

static bool write_question(Writer *writer, const Block *block)
{
    Pen *pen = &writer->pen;
    const Question *question = block->question;
    bool is_key = writer->output->is_key;
    pen_paragraph(pen, block_label(writer->sheet, block), strong_type, 0, true);
    if (!pdf_write_exhibit(writer, block))
        return false;
    pen_paragraph(pen, question->prompt, body_type, 0, true);
    pen->y += 4;
    if (question->kind == &open_kind) {
        write_open_answer(writer, question);
        return true;
    }
    if (question->figure.kind == FIGURE_TREE && !pdf_write_tree(writer, question))
        return false;
    if (question->figure.kind == FIGURE_PEGS)
        write_pegs_answer(writer, question);
    if (question->figure.kind == NO_FIGURE)
        pdf_write_lines(writer, question);
    pen->y += 2;
    pen_paragraph(pen, reason_text(question), aside, INDENT,
                  is_key || block->kind == BLOCK_EXAMPLE);
    return true;
}

static bool write_block(Writer *writer, const Block *block)
{
    if (block->question != NULL)
        return write_question(writer, block);
    if (block->heading != NULL)
        pen_paragraph(&writer->pen, block->heading, strong_type, 0, true);
    if (!pdf_write_exhibit(writer, block))
        return false;
    if (block->kind == BLOCK_CODE)
        write_code(writer, block);
    else
        pen_paragraph(&writer->pen, block->text, body_type, 0, true);
    return true;
}

/* Goes through the block once without ink, to learn whether it needs a new page. */
static bool write_unbroken(Writer *writer, const Block *block)
{
    Pen *pen = &writer->pen;
    pdf_note_code(writer, block);
    if (block->kind == BLOCK_CODE && writer->repeats_code && !block->has_caption)
        return true;
    double start = pen->y;
    pen->is_measuring = true;
    write_block(writer, block);
    pen->is_measuring = false;
    double height = pen->y - start;
    pen->y = start;
    pen_need(pen, height);
    bool is_written = write_block(writer, block);
    pen->y += block->kind == BLOCK_NOTE ? SPACE / 2.0 : SPACE;
    return is_written;
}

static Size upright(Paper paper)
{
    Size landscape = page_of(paper).size;
    return (Size){landscape.height, landscape.width};
}

static void begin(SheetOutput *output)
{
    output->pdf = pdf_new(output->sink, upright(output->paper));
}

/* So that in double-sided print, no version is on the back of another. */
static void start_on_odd_page(Writer *writer)
{
    Pen *pen = &writer->pen;
    if (writer->output->pages % 2 == 0)
        return;
    pen_centred(pen, SAY(writer->sheet->pool, MSG_SHEET_BLANK_PAGE), aside,
                pen->left + pen->width / 2, (pen->top + pen->bottom) / 2);
    pen_turn_page(pen);
    writer->output->pages++;
}

static bool add(SheetOutput *output, const Sheet *sheet)
{
    g_autoptr(GPtrArray) code_above = g_ptr_array_new();
    Writer writer = {
        pen_new(output->pdf, upright(output->paper), MARGIN, sheet->pool->text_options.language),
        output, sheet, .code_above = code_above};
    start_on_odd_page(&writer);
    writer.pen.finish_page = write_foot;
    writer.pen.context = &writer;
    write_head(&writer);
    bool is_written = true;
    for (int i = 0; is_written && i < sheet_length(sheet); i++)
        if (block_is_printed(sheet_block(sheet, i), output))
            is_written = write_unbroken(&writer, sheet_block(sheet, i));
    pen_turn_page(&writer.pen);
    output->pages += writer.page;
    pen_clear(&writer.pen);
    return is_written;
}

static void end(SheetOutput *output)
{
    cairo_surface_finish(output->pdf);
    cairo_surface_destroy(output->pdf);
}

const SheetFormat sheet_as_pdf = {.has_key = true, .begin = begin, .add = add, .end = end};
