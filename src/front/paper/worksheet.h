/* Worksheets in each of their formats. */
#ifndef FRONT_PAPER_WORKSHEET_H
#define FRONT_PAPER_WORKSHEET_H

#include "base/sink.h"
#include "course/lessons/step_panels.h"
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

/* The panels of a block's step, as they are drawn on paper. */
void block_make_panels(StepPanels *made, const LessonCursor *place, const Block *block,
                       TextPool *pool);

/* Copies of the lines, without their styles. The strings belong to the pool. */
GPtrArray *plain_lines(TextPool *pool, const Lines *lines);

/* The lines of a block's exhibit, which belong to the sheet; there may be none. */
GPtrArray *block_exhibit(const Sheet *sheet, const Block *block);

/* The lines of a block's listing that are worth printing, with their numbers. */
GPtrArray *code_lines(TextPool *pool, const Block *code);

/* What a student must be told to read a block's code; it may be empty. */
const char *code_caption(TextPool *pool, const Block *code);

/* The tree of a question that has one; NULL on failure. The caller frees it. */
Scene *question_tree(const Question *question, bool is_filled, TextMeasure *measure,
                     HanoiError *error);

/* A scene as the bytes of a file; NULL on failure. */
GString *picture_file(const Scene *scene, PictureFormat format, HanoiError *error);

/* A question's tree as the bytes of a file; NULL on failure. */
GString *question_tree_file(const Question *question, bool is_filled, PictureFormat format,
                            HanoiError *error);

#endif
