#include "trace/frame.h"

int function_parameter_count(const HanoiFunction *function)
{
    int count = 0;
    while (count < HANOI_MAX_PARAMETERS && function->parameters[count].name != NULL)
        count++;
    return count;
}

const char *role_keyword(HanoiRole role)
{
    static const char *const keywords[] = {
        [HANOI_FROM] = "from", [HANOI_TO] = "to",  [HANOI_AUX] = "aux",
        [HANOI_DISKS] = "n",   [HANOI_OTHER] = "", [HANOI_SPARES] = "spare",
    };
    return keywords[role];
}

/* Roles that no parameter holds come after those that one does. */
static int parameter_index(const HanoiFunction *function, HanoiRole role)
{
    for (int i = 0; i < function_parameter_count(function); i++)
        if (function->parameters[i].role == role)
            return i;
    return HANOI_MAX_PARAMETERS + (int)role;
}

const char *function_role_name(const HanoiFunction *function, HanoiRole role)
{
    int index = parameter_index(function, role);
    return index < HANOI_MAX_PARAMETERS ? function->parameters[index].name : role_keyword(role);
}

bool function_has_role(const HanoiFunction *function, HanoiRole role)
{
    return parameter_index(function, role) < HANOI_MAX_PARAMETERS;
}

HanoiRole function_role_at(const HanoiFunction *function, int place)
{
    if (!function_has_role(function, HANOI_FROM) || !function_has_role(function, HANOI_TO))
        return (HanoiRole)place; /* its code has no order to follow */
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        int earlier = 0;
        for (HanoiRole other = HANOI_FROM; other <= HANOI_AUX; other++)
            earlier += parameter_index(function, other) < parameter_index(function, role);
        if (earlier == place)
            return role;
    }
    return HANOI_OTHER;
}

HanoiRole frame_role_of(const Frame *frame, HanoiPeg peg)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (frame->roles.peg[role] == peg)
            return role;
    return HANOI_OTHER;
}

RoleSet frame_changed_roles(const Frame *before, const Frame *after)
{
    RoleSet changed = 0;
    for (HanoiRole role = HANOI_FROM; before != NULL && role <= HANOI_AUX; role++)
        if (before->roles.peg[role] != after->roles.peg[role])
            changed |= 1U << role;
    return changed;
}

bool frame_is_swap(const Frame *before, const Frame *after, HanoiRole pair[2])
{
    RoleSet changed = frame_changed_roles(before, after);
    if (__builtin_popcount(changed) != 2)
        return false;
    pair[0] = pair[1] = HANOI_FROM;
    for (int place = 0, found = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(after->function, place);
        if (role_set_has(changed, role))
            pair[found++] = role;
    }
    return before->roles.peg[pair[0]] == after->roles.peg[pair[1]] &&
           before->roles.peg[pair[1]] == after->roles.peg[pair[0]];
}
