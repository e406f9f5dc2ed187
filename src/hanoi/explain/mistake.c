/* The keyword and the message of each mistake. */
#include "hanoi/explain/mistake.h"

static const struct {
    const char *keyword;
    Message message;
} mistakes[] = {
    [MISTAKE_FIRST_CALL_ROLES] = {"first-call-roles", MSG_MISTAKE_FIRST_CALL},
    [MISTAKE_SECOND_CALL_ROLES] = {"second-call-roles", MSG_MISTAKE_SECOND_CALL},
    [MISTAKE_BOTH_CALLS_ROLES] = {"both-calls-roles", MSG_MISTAKE_BOTH_CALLS},
    [MISTAKE_MOVE_ROLES] = {"move-roles", MSG_MISTAKE_MOVE_ROLES},
    [MISTAKE_MOVE_ORDER] = {"move-order", MSG_MISTAKE_MOVE_ORDER},
    [MISTAKE_MISSING_CALL] = {"missing-call", MSG_MISTAKE_MISSING_CALL},
    [MISTAKE_MISSING_MOVE] = {"missing-move", MSG_MISTAKE_MISSING_MOVE},
    [MISTAKE_BASE_CASE_NO_MOVE] = {"base-case-no-move", MSG_MISTAKE_SILENT_BASE},
    [MISTAKE_DISK_LABEL] = {"disk-label", MSG_MISTAKE_DISK_LABEL},
    [MISTAKE_NO_BASE_CASE] = {"no-base-case", MSG_MISTAKE_NO_BASE_CASE},
    [MISTAKE_NO_PROGRESS] = {"no-progress", MSG_MISTAKE_NO_PROGRESS},
    [MISTAKE_REPEATED_PEG] = {"repeated-peg", MSG_MISTAKE_REPEATED_PEG},
    [MISTAKE_CALL_SIZE] = {"call-size", MSG_MISTAKE_CALL_SIZE},
    [MISTAKE_BASE_CASE_TOO_LATE] = {"base-case-too-late", MSG_MISTAKE_LATE_BASE},
    [MISTAKE_EARLY_RETURN] = {"early-return", MSG_MISTAKE_EARLY_RETURN},
};

const char *mistake_keyword(Mistake mistake)
{
    return mistakes[mistake].keyword;
}

Message mistake_message(Mistake mistake)
{
    return mistakes[mistake].message;
}
