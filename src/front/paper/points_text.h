/* The points of a sheet, in words. */
#ifndef FRONT_PAPER_POINTS_TEXT_H
#define FRONT_PAPER_POINTS_TEXT_H

#include "course/sheets/sheet.h"

/* A number of points: "2" or "0.5", in any locale. */
const char *decimal_text(TextPool *pool, double number);

/* "Question 3 (2 points)"; or only the label, if the sheet shows no points. */
const char *label_with_points(const Sheet *sheet, const Block *block);

/* "20 points in all"; or empty. */
const char *total_points_text(const Sheet *sheet);

#endif
