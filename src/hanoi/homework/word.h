/* The text of a Word file, a line for each paragraph or row of a table. */
#ifndef HANOI_HOMEWORK_WORD_H
#define HANOI_HOMEWORK_WORD_H

#include "hanoi/homework/archive.h"

/* The caller g_frees it. */
char *word_text(GBytes *docx, Allowance *allowance, HanoiError *error);

#endif
