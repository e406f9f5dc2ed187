/* Roles: which parameter holds each, and which of them change between two calls. */
#include "hanoi/puzzle/roles.h"

#include <assert.h>
#include <stddef.h>

static_assert((int)HANOI_MAX_PARAMETERS == (int)MAX_PARAMETERS, "a solver's function fits a trace");

const char *role_keyword(HanoiRole role)
{
    static const char *const keywords[] = {
        [HANOI_FROM] = "from", [HANOI_TO] = "to",  [HANOI_AUX] = "aux",
        [HANOI_DISKS] = "n",   [HANOI_OTHER] = "", [HANOI_SPARES] = "spare",
    };
    return keywords[role];
}

Function function_described(const HanoiFunction *description)
{
    Function function = {.name = description->name,
                         .line = description->line,
                         .is_task = description->is_task,
                         .detail = description->parameters};

    for (int i = 0; i < MAX_PARAMETERS && description->parameters[i].name != NULL; i++) {
        function.parameters[i] = description->parameters[i].name;
        function.parameter_count++;
    }
    return function;
}

HanoiRole function_parameter_role(const Function *function, int index)
{
    const HanoiParameter *parameters = function->detail;
    return parameters[index].role;
}

/* Roles that no parameter holds come after those that one does. */
static int parameter_index(const Function *function, HanoiRole role)
{
    for (int i = 0; i < function->parameter_count; i++)
        if (function_parameter_role(function, i) == role)
            return i;

    return MAX_PARAMETERS + (int)role;
}

bool function_has_role(const Function *function, HanoiRole role)
{
    return parameter_index(function, role) < MAX_PARAMETERS;
}

const char *function_role_name(const Function *function, HanoiRole role)
{
    int index = parameter_index(function, role);
    if (index < MAX_PARAMETERS)
        return function->parameters[index];

    /* Any local variables that hold pegs follow the parameters. */
    const HanoiParameter *locals = function->detail;
    for (int i = function->parameter_count; i < HANOI_MAX_PARAMETERS && locals[i].name != NULL; i++)
        if (locals[i].role == role)
            return locals[i].name;
    return role_keyword(role);
}

/* How many of the peg roles come before this one in the code. */
static int place_of_role(const Function *function, HanoiRole role)
{
    int earlier = 0;
    for (HanoiRole other = HANOI_FROM; other <= HANOI_AUX; other++)
        if (parameter_index(function, other) < parameter_index(function, role))
            earlier++;
    return earlier;
}

HanoiRole function_role_at(const Function *function, int place)
{
    if (!function_has_role(function, HANOI_FROM) || !function_has_role(function, HANOI_TO))
        return (HanoiRole)place; /* its code has no order to follow */

    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (place_of_role(function, role) == place)
            return role;
    return HANOI_OTHER;
}

HanoiRole frame_role_of(const Frame *frame, HanoiPeg peg)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (frame_roles(frame)->peg[role] == peg)
            return role;
    return HANOI_OTHER;
}

RoleSet frame_changed_roles(const Frame *before, const Frame *after)
{
    if (before == NULL)
        return 0;

    RoleSet changed = 0;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (frame_roles(before)->peg[role] != frame_roles(after)->peg[role])
            changed |= 1U << role;
    return changed;
}

bool frame_is_swap(const Frame *before, const Frame *after, HanoiRole pair[2])
{
    RoleSet changed = frame_changed_roles(before, after);
    if (__builtin_popcount(changed) != 2)
        return false;

    pair[0] = HANOI_FROM;
    pair[1] = HANOI_FROM;
    int found = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(after->function, place);
        if (role_set_has(changed, role))
            pair[found++] = role;
    }

    const HanoiPeg *old_pegs = frame_roles(before)->peg;
    const HanoiPeg *new_pegs = frame_roles(after)->peg;
    return old_pegs[pair[0]] == new_pegs[pair[1]] && old_pegs[pair[1]] == new_pegs[pair[0]];
}

void roles_in_code_order(const Function *function, HanoiRole order[PEG_ROLES + 1])
{
    int pegs_before_size = 0;
    for (int i = 0; i < function->parameter_count && function_has_role(function, HANOI_DISKS);
         i++) {
        HanoiRole role = function_parameter_role(function, i);
        if (role == HANOI_DISKS)
            break;
        if (role <= HANOI_AUX)
            pegs_before_size++;
    }

    order[pegs_before_size] = HANOI_DISKS;
    for (int place = 0; place < PEG_ROLES; place++)
        order[place < pegs_before_size ? place : place + 1] = function_role_at(function, place);
}
