/* The words, the code and the figures that are the same in every format of a worksheet. */
#ifndef FRONT_PAPER_SHEET_PARTS_H
#define FRONT_PAPER_SHEET_PARTS_H

#include "course/lessons/step_panels.h"
#include "front/paper/worksheet.h"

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
