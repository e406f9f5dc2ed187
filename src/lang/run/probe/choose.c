/*
 * When a function is called while it is already running, it and all that lie between on the stack
 * are one recursion. Such groups are kept as disjoint sets, and the best group is chosen.
 */
#include "lang/run/probe/choose.h"

#include <string.h>

#include "lang/syntax/dialect.h"

enum { NOT_RUNNING = -1, NO_FUNCTION = -1 };

typedef struct {
    int parent;    /* in its set; itself if it leads the set */
    int innermost; /* the place of its latest call on the stack */
    int calls;
    int group_calls; /* of a leader: those of its whole set */
    bool recurs;
} Member;

typedef struct {
    int function;
    int earlier_call; /* the place of the same function's call before this one */
    int joined_to;    /* all from that place up to this one are in one set already */
} Running;

static int leader_of(Member *members, int function)
{
    while (members[function].parent != function) {
        members[function].parent = members[members[function].parent].parent;
        function = members[function].parent;
    }
    return function;
}

static void join(Member *members, int first, int second)
{
    int leader = leader_of(members, first);
    members[leader_of(members, second)].parent = leader;
}

/* The function is being called again. */
static void join_running(Member *members, GArray *stack, int function)
{
    int bottom = members[function].innermost;
    members[function].recurs = true;

    int place = (int)stack->len - 1;
    while (place > bottom) {
        Running *running = &g_array_index(stack, Running, place);
        join(members, function, running->function);
        members[running->function].recurs = true;

        place = MIN(place - 1, running->joined_to);
        running->joined_to = MIN(bottom, running->joined_to);
    }
}

static void find_recursions(const Stream *stream, Member *members)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Running));
    for (guint i = 0; i < stream->records->len; i++) {
        const Record *record = stream_record(stream, i);
        if (record->kind == RECORD_CALL) {
            Member *member = &members[record->function];
            if (member->innermost != NOT_RUNNING)
                join_running(members, stack, record->function);

            Running running = {record->function, member->innermost, (int)stack->len};
            member->innermost = (int)stack->len;
            member->calls++;
            g_array_append_val(stack, running);
        } else if (record->kind != RECORD_PRINT) {
            Running running = g_array_index(stack, Running, stack->len - 1);
            members[running.function].innermost = running.earlier_call;
            g_array_set_size(stack, stack->len - 1);
        }
    }
}

/* is_even(1) calls is_odd(0) and no more, yet the two belong together. */
static void join_families(const Stream *stream, Member *members)
{
    for (int i = 0; i < (int)stream->functions->len; i++) {
        const DeclaredFunction *first = stream_function(stream, i);
        if (members[i].recurs || !first->is_written_recursively)
            continue;

        for (int j = 0; j < i; j++) {
            const DeclaredFunction *second = stream_function(stream, j);
            bool is_related = second->is_written_recursively && second->family == first->family;
            if (is_related && !members[j].recurs)
                join(members, j, i);
        }
    }
}

/* Tree.insert and insert name one function, but Tree.insert and Node.insert do not. */
static bool is_named(const DeclaredFunction *declared, const char *name)
{
    if (name == NULL)
        return false;

    const char *own = declared->function.name;
    return strcmp(own, name) == 0 || strcmp(unqualified_name(own), name) == 0 ||
           strcmp(own, unqualified_name(name)) == 0;
}

/* How good a claim a function has to be traced, from the worst to the best. */
typedef enum {
    CLAIM_NONE,
    CLAIM_NAMED,
    CLAIM_WRITTEN,
    CLAIM_RECURS,
    CLAIM_NAMED_AND_RECURSIVE,
} Claim;

static Claim claim_of(const DeclaredFunction *declared, const Member *member, const char *wanted,
                      const char *called)
{
    if (member->calls == 0 || (wanted != NULL && !is_named(declared, wanted)))
        return CLAIM_NONE;

    bool has_the_name = wanted != NULL || is_named(declared, called);
    if (member->recurs)
        return has_the_name ? CLAIM_NAMED_AND_RECURSIVE : CLAIM_RECURS;
    if (declared->is_written_recursively)
        return CLAIM_WRITTEN;
    return has_the_name ? CLAIM_NAMED : CLAIM_NONE;
}

/* Returns the leader of the best group, or NO_FUNCTION. */
static int best_group(const Stream *stream, Member *members, const char *wanted, const char *called)
{
    int count = (int)stream->functions->len;
    for (int i = 0; i < count; i++)
        members[leader_of(members, i)].group_calls += members[i].calls;

    int best = NO_FUNCTION;
    Claim best_claim = CLAIM_NONE;
    for (int i = 0; i < count; i++) {
        Claim claim = claim_of(stream_function(stream, i), &members[i], wanted, called);
        if (claim == CLAIM_NONE || claim < best_claim)
            continue;

        int leader = leader_of(members, i);
        if (claim > best_claim || members[leader].group_calls > members[best].group_calls) {
            best = leader;
            best_claim = claim;
        }
    }
    return best;
}

bool *choose_functions(const Stream *stream, const char *wanted, const char *called)
{
    int count = (int)stream->functions->len;
    if (count == 0)
        return NULL;

    Member *members = g_new(Member, (gsize)count);
    for (int i = 0; i < count; i++)
        members[i] = (Member){.parent = i, .innermost = NOT_RUNNING};
    find_recursions(stream, members);
    join_families(stream, members);

    bool *is_kept = NULL;
    int best = best_group(stream, members, wanted, called);
    if (best != NO_FUNCTION) {
        is_kept = g_new(bool, (gsize)count);
        for (int i = 0; i < count; i++)
            is_kept[i] = leader_of(members, i) == best;
    }

    g_free(members);
    return is_kept;
}
