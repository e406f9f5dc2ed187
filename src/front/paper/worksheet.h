/* Worksheets in each of their formats. */
#ifndef FRONT_PAPER_WORKSHEET_H
#define FRONT_PAPER_WORKSHEET_H

#include "base/sink.h"
#include "course/sheets/key_grid.h"
#include "front/canvas/picture_writer.h"
#include "view/scene/page.h"

/* Where one document goes: the sheets, or their key. */
typedef struct SheetOutput SheetOutput;

struct SheetOutput {
    Sink *sink;
    bool is_key;
    Paper paper;
    HanoiError *error;

    /* For figures that live in files of their own. Saves one under the document's name with a
     * suffix, and returns that name, or NULL on failure. If this is NULL there are no such files.
     */
    const char *(*save_figure)(SheetOutput *output, const char *suffix, const GString *bytes);
    void *context;
    void *package; /* the QTI format's own */

    /* These are for Markdown and the formats that are made from it. */
    bool is_for_terminal;
    int sheet_count;
    struct Conversion *conversion; /* NULL unless the Markdown is on its way to Word or LaTeX */

    /* These are the PDF format's own, and start as zero. */
    PictureWriter pdf;
    TextMeasure *measure;
    int page_count;
};

typedef struct {
    bool has_key; /* the answers are a second document */
    void (*begin)(SheetOutput *output);
    bool (*add)(SheetOutput *output, const Sheet *sheet);
    bool (*finish)(SheetOutput *output); /* once all is added; it may be NULL */
    void (*end)(SheetOutput *output);    /* called after a failure too */

    /* Writes a key as a grid, in place of its sheets. NULL if the format has no such key. */
    bool (*add_grid)(SheetOutput *output, const KeyGrid *grid);
} SheetFormat;

/* The add_grid of Markdown, for the formats that are made from it too. */
bool markdown_add_grid(SheetOutput *output, const KeyGrid *grid);

extern const SheetFormat sheet_as_markdown, sheet_as_pdf, sheet_as_moodle, sheet_as_json;
extern const SheetFormat sheet_as_qti;

/* From their begin to their end, the output's sink takes Markdown. */
extern const SheetFormat sheet_as_word, sheet_as_latex;

#endif
