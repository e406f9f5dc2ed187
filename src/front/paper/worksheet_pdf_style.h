/* The fonts and lengths of a worksheet in PDF, in points. */
#ifndef FRONT_PAPER_WORKSHEET_PDF_STYLE_H
#define FRONT_PAPER_WORKSHEET_PDF_STYLE_H

#include "view/scene/scene.h"

static const Font TITLE_FONT = {.size = 17, .bold = true};
static const Font BODY_FONT = {.size = 10.5};
static const Font STRONG_FONT = {.size = 10.5, .bold = true};
static const Font CODE_FONT = {.size = 10, .mono = true};
static const Font ASIDE_FONT = {.size = 9.5, .colour = "#333333"};

/* Of the boxes and rules that a student writes in and on. */
static const Paint ANSWER_PAINT = {.line = "#333333", .line_width = 0.7};

static const double INDENT = 16;
static const double WRITING_ROW = 22; /* tall enough for handwriting */
static const double BLOCK_GAP = 14;
static const double SMALL_GAP = 4;

#endif
