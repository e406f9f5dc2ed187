/* What the arguments of a solver's call mean, and how pegs change roles from call to call. */
#ifndef HANOI_PUZZLE_ROLES_H
#define HANOI_PUZZLE_ROLES_H

#include "hanoi.h"
#include "trace/frame.h"

/* HANOI_FROM, HANOI_TO and HANOI_AUX, the roles that a peg can have. */
enum { PEG_ROLES = 3 };

/* A call's arguments as the puzzle sees them. This is the detail of its Frame. */
typedef struct {
    int disks;
    HanoiPeg peg[PEG_ROLES]; /* by HanoiRole; aux may be HANOI_NO_PEG */
    unsigned spare;          /* a bit for each further free peg */
} Roles;

/* A bit for each role, 1 << HANOI_FROM and so on. */
typedef unsigned RoleSet;

static inline bool role_set_has(RoleSet set, HanoiRole role)
{
    return (set >> role & 1U) != 0;
}

/* "from", "to" or "aux": the fixed words of JSON and YAML. */
const char *role_keyword(HanoiRole role);

/* ---- Functions. Their detail is an array of HanoiParameter, for its roles. ---- */

/* The Function that a solver describes. It points into the description. */
Function function_described(const HanoiFunction *description);

HanoiRole function_parameter_role(const Function *function, int index);

/* What this function's code calls a role; its keyword if no parameter holds it. */
const char *function_role_name(const Function *function, HanoiRole role);

bool function_has_role(const Function *function, HanoiRole role);

/* The peg role that comes first (0), second or third in the order of the code. */
HanoiRole function_role_at(const Function *function, int place);

/* The same with the size among them, where the code has it, or first if no parameter holds it. */
void roles_in_code_order(const Function *function, HanoiRole order[PEG_ROLES + 1]);

/* ---- Frames ---- */

static inline const Roles *frame_roles(const Frame *frame)
{
    return frame->detail;
}

/* A call that was never made, such as a student's answer. It points at the roles. */
static inline Frame frame_imagined(const Function *function, const Roles *roles)
{
    return (Frame){.function = function, .detail = roles};
}

/* The role of a peg in a frame, or HANOI_OTHER. */
HanoiRole frame_role_of(const Frame *frame, HanoiPeg peg);

/* The roles whose peg differs. None if there is no frame before. */
RoleSet frame_changed_roles(const Frame *before, const Frame *after);

/* Whether the change is just two roles trading pegs; if so, which, in the order of the code. */
bool frame_is_swap(const Frame *before, const Frame *after, HanoiRole pair[2]);

#endif
