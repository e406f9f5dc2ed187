/*
 * What a teacher's text depends on, judged by its words. We cannot tell whether a sentence is still
 * true of another run, only whether it speaks of what has changed; so in doubt these say that it
 * does.
 */
#ifndef COURSE_LESSONS_MENTIONS_H
#define COURSE_LESSONS_MENTIONS_H

#include "hanoi/puzzle/solution.h"

/* ---- In format 2: what stands outside the placeholders, as "peg B", "disk 3" or "line 7" ---- */

bool text_names_a_fixed_peg(const char *text);
bool text_names_a_fixed_disk(const char *text);
bool text_names_a_fixed_line(const char *text);

/* ---- In format 1, which has only words ---- */

bool text_names_a_peg(const char *text, const Puzzle *puzzle);
bool text_names_a_number(const char *text);

/* The function, a helper, or a parameter that the other function calls something else. */
bool text_names_code(const char *text, const Function *function, const Function *other);

#endif
