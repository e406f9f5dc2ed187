/* The parts of a worksheet in PDF. Private to worksheet_pdf*.c. */
#ifndef FRONT_PAPER_WORKSHEET_PDF_H
#define FRONT_PAPER_WORKSHEET_PDF_H

#include "front/canvas/pen.h"
#include "front/paper/worksheet.h"

static const double INDENT = 16;
static const double ROW = 22;
static const double SPACE = 14;

extern const Type body_type, strong_type, code_type;

typedef struct {
    Pen pen;
    SheetOutput *output;
    const Sheet *sheet;
    int page;
    GPtrArray *code_above; /* the listings that were printed last, each as one string */
    bool repeats_code;     /* the block that is being written shows only those */
} Writer;

/* A question's lines, with a box for each field. */
void pdf_write_lines(Writer *writer, const Question *question);

/* Sets repeats_code for the block that comes next. */
void pdf_note_code(Writer *writer, const Block *block);

bool pdf_write_exhibit(Writer *writer, const Block *block);
bool pdf_write_tree(Writer *writer, const Question *question);

#endif
