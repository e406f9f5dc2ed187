/* A function with its arguments, and how roles change from one frame to the next. */
#ifndef TRACE_FRAME_H
#define TRACE_FRAME_H

#include "hanoi.h"

/* HANOI_FROM, HANOI_TO and HANOI_AUX, the roles that a peg can have. */
enum { PEG_ROLES = 3 };

typedef struct {
    int disks;
    HanoiPeg peg[PEG_ROLES]; /* by HanoiRole; aux may be HANOI_NO_PEG */
    unsigned spare;          /* a bit for each further free peg */
} Roles;

/* A trace holds equal frames once, so comparing pointers compares calls. */
typedef struct {
    const HanoiFunction *function;
    Roles roles;
    /* Arguments that steer the call and that its roles do not spell out; otherwise NULL. */
    const char *values[HANOI_MAX_PARAMETERS];
    int id; /* from 0, for tables that others keep beside the trace */
} Frame;

/* A bit for each role, 1 << HANOI_FROM and so on. */
typedef unsigned RoleSet;

static inline bool role_set_has(RoleSet set, HanoiRole role)
{
    return (set >> role & 1U) != 0;
}

int function_parameter_count(const HanoiFunction *function);

/* "from", "to" or "aux": the fixed words of JSON and YAML. */
const char *role_keyword(HanoiRole role);

/* What this function's code calls a role; its keyword if no parameter holds it. */
const char *function_role_name(const HanoiFunction *function, HanoiRole role);

bool function_has_role(const HanoiFunction *function, HanoiRole role);

/* The peg role that comes first (0), second or third in the order of the code. */
HanoiRole function_role_at(const HanoiFunction *function, int place);

/* The role of a peg in a frame, or HANOI_OTHER. */
HanoiRole frame_role_of(const Frame *frame, HanoiPeg peg);

/* The roles whose peg differs. None if there is no frame before. */
RoleSet frame_changed_roles(const Frame *before, const Frame *after);

/* Whether the change is just two roles trading pegs; if so, which, in the order of the code. */
bool frame_is_swap(const Frame *before, const Frame *after, HanoiRole pair[2]);

#endif
