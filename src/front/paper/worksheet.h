/* Worksheets in each of their formats. */
#ifndef FRONT_PAPER_WORKSHEET_H
#define FRONT_PAPER_WORKSHEET_H

#include "base/sink.h"
#include "course/lessons/lesson_cursor.h"
#include "course/sheets/key_grid.h"
#include "front/canvas/picture_writer.h"
#include "view/scene/page.h"

/* Where one document goes: the sheets, or their key. */
typedef struct SheetOutput SheetOutput;

struct SheetOutput {
    Sink *sink;
    bool is_key;
    bool has_one_sheet; /* a student's own file, so no version stands before this one */
    Paper paper;
    HanoiError *error;

    /* For figures that live in files of their own. Saves the bytes of an SVG, and returns the
     * file's name, or NULL on failure. If this is NULL there are no such files. */
    const char *(*save_figure)(SheetOutput *output, int version, int question, const GString *svg);
    void *context;
    void *package; /* the QTI format's own */

    /* These are the PDF format's own, and start as zero. */
    PictureWriter pdf;
    TextMeasure *measure;
    int page_count;
};

typedef struct {
    bool has_key; /* the answers are a second document */
    void (*begin)(SheetOutput *output);
    bool (*add)(SheetOutput *output, const Sheet *sheet);
    void (*end)(SheetOutput *output); /* called after a failure too */

    /* Writes a key as a grid, in place of its sheets. NULL if the format has no such key. */
    bool (*add_grid)(SheetOutput *output, const KeyGrid *grid);
} SheetFormat;

/* The add_grid of Markdown, for the formats that are made from it too. */
bool markdown_add_grid(SheetOutput *output, const KeyGrid *grid);

extern const SheetFormat sheet_as_markdown, sheet_as_pdf, sheet_as_moodle, sheet_as_json;
extern const SheetFormat sheet_as_qti;

/* What follows is shared by the formats. */

/* "Version 3", or "Version 3, answer key". */
const char *sheet_version_text(const Sheet *sheet, bool is_key);

/* What the key of a set says about its seed, on its first page; otherwise empty. */
const char *sheet_seed_text(const Sheet *sheet, bool is_key);

/* "Worked example", or the question's number. */
const char *block_label(const Sheet *sheet, const Block *block);

/* The same with the title of its step, if it has one. */
const char *block_titled_label(const Sheet *sheet, const Block *block);

static inline bool block_is_printed(const Block *block, const SheetOutput *output)
{
    return output->is_key || !block->is_key_only;
}

enum { EXHIBIT_COLUMNS = 78, EXHIBIT_ROWS = 40 };

/* A lesson cursor that stands at the moment that a block's step shows. The caller ends it. */
LessonCursor block_lesson_cursor(const Sheet *sheet, const Block *block);

/* The lines of a block's exhibit, which belong to the sheet; there may be none. */
GPtrArray *block_exhibit(const Sheet *sheet, const Block *block);

/* The lines of a block's listing that are worth printing, with their numbers. */
GPtrArray *code_lines(TextPool *pool, const Block *code);

/* What a student must be told to read a block's code; it may be empty. */
const char *code_caption(TextPool *pool, const Block *code);

/* The tree of a question that has one; NULL on failure. The caller frees it. */
Scene *question_tree(const Question *question, bool is_filled, TextMeasure *measure,
                     HanoiError *error);

/* The same as the bytes of a file; NULL on failure. */
GString *question_tree_file(const Question *question, bool is_filled, PictureFormat format,
                            HanoiError *error);

#endif
