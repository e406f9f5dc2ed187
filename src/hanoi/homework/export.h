/* The names that Canvas, Blackboard and Moodle give to what students hand in. */
#ifndef HANOI_HOMEWORK_EXPORT_H
#define HANOI_HOMEWORK_EXPORT_H

#include "hanoi/homework/entry.h"

/* Moves the entries that have such names into a new folder for each student. There they go by the
 * names that the student gave them, and so can find each other. Their labels do not change. */
void export_sort_by_student(DirEntry *class);

#endif
