/* The verdict on one text that a student has pasted, with what is needed to watch it go wrong. */
#ifndef HANOI_CHECK_PASTED_H
#define HANOI_CHECK_PASTED_H

#include "hanoi/check/reading/reading.h"

typedef struct {
    GArray *rows; /* at least one */

    /* For a program. */
    bool is_program;
    Reading reading;

    /* For a list: the first attempt that fails, and its moves before any bad one. */
    Run run;       /* all zeros if none fails */
    GArray *moves; /* of Move */
} PastedCheck;

/* Nothing is run. The text has \n at the ends of lines, and the pool must outlive the result. */
PastedCheck *check_pasted(TextPool *pool, Requirement *requirement, const char *text);
void pasted_check_free(PastedCheck *check);

/* The first row that does not pass; or else the first. */
const Row *pasted_check_row(const PastedCheck *check);

#endif
