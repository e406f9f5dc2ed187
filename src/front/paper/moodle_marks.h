/*
 * What a question is worth in Moodle. Its importer ignores <defaultgrade> on a cloze, and adds up
 * the weights of the blanks, which must be whole numbers. So 33 blanks cannot be worth 1 mark, but
 * they can be worth 100, where every other question has 100 marks for a point too. A quiz scales
 * the total to its own maximum grade.
 */
#ifndef FRONT_PAPER_MOODLE_MARKS_H
#define FRONT_PAPER_MOODLE_MARKS_H

#include "course/sheets/sheet.h"

/* Whether a question's points are so few beside another's that some blanks would get no mark.
 * points is an array of double. */
bool points_are_too_unequal(const GArray *points);

/* 1 if that will do, or else 10, 100, and so on. The versions of a question have equally many
 * blanks, so it is the same for each sheet of a set. */
int marks_for_a_point(const Sheet *sheet);

/* The weight of one of count blanks. They differ by 1 at most, and add up to marks. */
int blank_weight(double marks, guint index, guint count);

#endif
