/* The verdict on one text that a student has pasted, with what is needed to watch it go wrong. */
#ifndef HANOI_CHECK_PASTED_H
#define HANOI_CHECK_PASTED_H

#include "hanoi/check/reading/reading.h"
#include "hanoi/movelist/crash.h"

typedef struct {
    GArray *rows; /* at least one */

    /* For a program. */
    bool is_program;
    Reading reading;
    bool has_slip; /* it has no verdict, because of a mistake that its row points at */

    /* For a list. The run is its first attempt that fails, with its moves before any bad one. */
    Crash crash;   /* that the output shows */
    Run run;       /* all zeros if none fails */
    GArray *moves; /* of Move */
} PastedCheck;

/* Nothing is run. The text has \n at the ends of lines, and the pool must outlive the result. */
PastedCheck *check_pasted(TextPool *pool, Requirement *requirement, const char *text);
void pasted_check_free(PastedCheck *check);

/* The first row that does not pass; or else the first. */
const Row *pasted_check_row(const PastedCheck *check);

#endif
