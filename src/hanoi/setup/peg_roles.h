/* What the parameters of a probed solver mean, and which value stands for which peg. */
#ifndef HANOI_SETUP_PEG_ROLES_H
#define HANOI_SETUP_PEG_ROLES_H

#include "base/limits.h"
#include "hanoi/puzzle/roles.h"
#include "hanoi/setup/printed_moves.h"

enum { NO_PARAMETER = -1 };

/* Its strings belong to the trace and the moves that it was learnt from. */
typedef struct {
    int size_parameter;
    int peg_parameter[PEG_ROLES]; /* by HanoiRole; aux may be NO_PARAMETER */

    /* The pegs, from left to right. */
    const char *values[MIN_PEGS]; /* as arguments */
    const char *names[MIN_PEGS];  /* as they are printed */
} PegRoles;

/* False, with the reason, unless the run leaves no doubt of them. */
bool peg_roles_learn(TextPool *pool, const Trace *trace, const RunMoves *printed, PegRoles *roles,
                     HanoiError *error);

/* False if an argument is not what its role needs. */
bool peg_roles_of_frame(const PegRoles *roles, const Frame *frame, Roles *found);

/* The peg that is printed so, or HANOI_NO_PEG. */
HanoiPeg peg_roles_find_name(const PegRoles *roles, const char *name);

/* False unless the argument is a whole number. */
bool frame_integer(const Frame *frame, int parameter, int *number);

#endif
