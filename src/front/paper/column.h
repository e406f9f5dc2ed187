/*
 * Things to print, one under another, before it is known which page they fall on.
 * A column is a list of strips, each a scene as wide as the column. A page may end between any two.
 */
#ifndef FRONT_PAPER_COLUMN_H
#define FRONT_PAPER_COLUMN_H

#include "view/scene/scene.h"
#include "view/styled.h"

typedef struct {
    TextMeasure *measure;
    double width;
    GPtrArray *strips; /* of Scene */
} Column;

Column *column_new(TextMeasure *measure, double width);
void column_free(Column *column);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Column, column_free)

double column_height(const Column *column);

/* An empty strip to draw in, which belongs to the column. */
Scene *column_add_strip(Column *column, double height);

void column_add_space(Column *column, double height);

/* Running text, with a strip for each line. */
void column_add_paragraph(Column *column, const char *text, Font font, double indent);

/* A line of code in its colours, broken if it is too long. */
void column_add_code(Column *column, const StyledText *code, Font font, double indent);

/* The strips of running text, left empty. */
void column_leave_room_for(Column *column, const char *text, Font font, double indent);

#endif
