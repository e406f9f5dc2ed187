/* A recursive function of the user's that may be a solver, and a call of one. */
#ifndef HANOI_READER_MACHINE_USER_SOLVER_H
#define HANOI_READER_MACHINE_USER_SOLVER_H

#include "hanoi/puzzle/roles.h"
#include "hanoi/reader/machine/value.h"

/* Parameter 0 is the receiver: this, or Python's self. */
enum { RECEIVER = 0 };

typedef enum {
    PARAMETER_FIXED,   /* the same in every call */
    PARAMETER_IGNORED, /* such as a counter. It is unknown inside, so that calls can be shared */
    PARAMETER_NUMBER,  /* one that tells calls apart */
    PARAMETER_SIZE,
    PARAMETER_PEG,
    PARAMETER_COMPANION, /* goes along with a peg, as its name goes with its stack */
} ParameterKind;

/* What the recursive calls pass for a parameter, going by their text alone. */
typedef enum {
    PASSED_COUNTED, /* itself, plus or minus a constant */
    PASSED_UNCHANGED,
    PASSED_REPLACED,
    PASSED_SWAPPED, /* another parameter */
} Passing;

typedef struct {
    const Syntax *syntax; /* NULL for an implicit this */
    ParameterKind kind;
    Value first; /* in the file's own first call */
    Passing passing;
    int swap_group;        /* the same for parameters that swap values */
    int partner;           /* a peg's companion, and a companion's peg; or 0 */
    bool is_used_plus_one; /* as a disk's number from 0 would be */
    bool is_short_stack;   /* the first call gives it a list with too few disks */
} Parameter;

typedef struct {
    const Syntax *function; /* NULL once it has proved to be no solver */
    Closure closure;
    int last_line;
    bool awaits, returns_value;

    Parameter parameters[HANOI_MAX_PARAMETERS];
    int parameter_count;
    int size_index;
    int size_offset; /* 1 where the program counts its disks from 0 */

    bool has_roles;
    int role_index[PEG_ROLES]; /* aux has -1 if no parameter holds it */
    HanoiFunction description; /* for the trace */
} UserSolver;

typedef struct {
    UserSolver *solver;
    int64_t arguments[HANOI_MAX_PARAMETERS]; /* a size, a peg or a number; 0 for the other kinds */
} Call;

static inline bool is_peg_parameter(const UserSolver *solver, int index)
{
    return solver->parameters[index].kind == PARAMETER_PEG;
}

/* A trace shows the receiver only if it is a peg. */
static inline int first_shown_parameter(const UserSolver *solver)
{
    return is_peg_parameter(solver, RECEIVER) ? RECEIVER : RECEIVER + 1;
}

static inline HanoiPeg call_peg(const Call *call, HanoiRole role)
{
    int index = call->solver->role_index[role];
    return index >= 0 ? (HanoiPeg)call->arguments[index] : HANOI_NO_PEG;
}

static inline int call_disks(const Call *call)
{
    int64_t size = call->arguments[call->solver->size_index];
    return (int)CLAMP(size, INT_MIN, INT_MAX - 1) + call->solver->size_offset;
}

static inline Call call_with_disks(Call call, int disks)
{
    call.arguments[call.solver->size_index] = disks - call.solver->size_offset;
    return call;
}

#endif
