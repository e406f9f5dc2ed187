/* The mistakes that we can name. docs/reference/check.md says what each means. */
#ifndef HANOI_EXPLAIN_MISTAKE_H
#define HANOI_EXPLAIN_MISTAKE_H

#include "messages/message.h"

typedef enum {
    NO_MISTAKE,
    MISTAKE_FIRST_CALL_ROLES,
    MISTAKE_SECOND_CALL_ROLES,
    MISTAKE_BOTH_CALLS_ROLES,
    MISTAKE_MOVE_ROLES,
    MISTAKE_MOVE_ORDER,
    MISTAKE_MISSING_CALL,
    MISTAKE_MISSING_MOVE,
    MISTAKE_BASE_CASE_NO_MOVE,
    MISTAKE_DISK_LABEL,
    MISTAKE_NO_BASE_CASE,
    MISTAKE_NO_PROGRESS,
    MISTAKE_REPEATED_PEG,
    MISTAKE_CALL_SIZE,
    MISTAKE_BASE_CASE_TOO_LATE,
    MISTAKE_EARLY_RETURN,
} Mistake;

/* Either part may be unknown, and is then 0. */
typedef struct {
    Mistake mistake;
    int line;
} Blame;

/* Its stable name, such as "move-roles"; NULL for NO_MISTAKE. */
const char *mistake_keyword(Mistake mistake);

/* What to tell the student; MSG_NONE for NO_MISTAKE. */
Message mistake_message(Mistake mistake);

#endif
