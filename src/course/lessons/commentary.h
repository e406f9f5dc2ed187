/* The texts that we write for a lesson ourselves. */
#ifndef COURSE_LESSONS_COMMENTARY_H
#define COURSE_LESSONS_COMMENTARY_H

#include "hanoi/explain/phrases.h"

typedef enum {
    COMMENTARY_ON_STEP,
    COMMENTARY_ON_ROLES,
    COMMENTARY_AT_END,
    NO_COMMENTARY
} Commentary;

/* The text belongs to the pool. */
const char *commentary_text(TextPool *pool, const Cursor *cursor, Commentary commentary);

/* Which commentary on this moment a text is, in either language. NO_COMMENTARY for a teacher's. */
Commentary commentary_recognise(const Cursor *cursor, const char *text);

#endif
