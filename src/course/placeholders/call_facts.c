/* Follows a path to a call, and tells one fact of it. */
#include "course/placeholders/call_facts.h"

#include <string.h>

#include "course/placeholders/call_path.h"

/* Each is given a cursor whose innermost call is the one in question, and may move it. */
typedef struct {
    const char *name;
    Value (*find)(const Subject *subject, Cursor *cursor, int which);
    int which;
    bool needs_pegs;
} CallFact;

static Value peg_in_role(const Subject *subject, Cursor *cursor, int role)
{
    return value_of_peg(subject, frame_roles(cursor_frame(cursor))->peg[role]);
}

static Value argument(const Subject *subject, Cursor *cursor, int index)
{
    const Frame *frame = cursor_frame(cursor);
    if (index >= frame->function->parameter_count)
        return NO_VALUE;

    Narrator narrator = subject_narrator(subject);
    return value_of_text(phrase_argument(&narrator, frame, index));
}

static Value total(const Subject *subject, Cursor *cursor, int unit)
{
    return value_of_number(subject->pool, cursor_level(cursor)->node->total[unit]);
}

enum { DISKS, NUMBER, LEVEL, LINE, OWN_MOVE };

static Value figure(const Subject *subject, Cursor *cursor, int which)
{
    TextPool *pool = subject->pool;
    const Level *level = cursor_level(cursor);
    if (which == NUMBER)
        return value_of_number(pool, level->call);
    if (which == LEVEL)
        return value_of_number(pool, (Count)cursor->depth);
    if (which == LINE)
        return value_of_line(pool, level_event(level - 1)->line);
    if (which == OWN_MOVE)
        return path_go_to_move(cursor) ? value_of_number(pool, cursor->done[UNIT_MOVES]) : NO_VALUE;

    int disks = frame_roles(level_frame(level))->disks;
    if (disks < 0)
        return value_of_text(pool_printf(pool, "%d", disks));
    return value_of_number(pool, (Count)disks);
}

enum { WHOLE_CALL, ARGUMENTS, RESULT, SWAP };

static Value wording(const Subject *subject, Cursor *cursor, int which)
{
    Narrator narrator = subject_narrator(subject);
    const Level *level = cursor_level(cursor);
    const Frame *frame = level_frame(level);
    if (which == WHOLE_CALL)
        return value_of_text(phrase_call(&narrator, frame, CALL_PLAIN));
    if (which == ARGUMENTS)
        return value_of_text(phrase_arguments(&narrator, frame, CALL_PLAIN));
    if (which == RESULT)
        return value_of_text(level->node->result);
    return value_of_text(phrase_swap(&narrator, level_frame_before(level), frame));
}

static const CallFact call_facts[] = {
    {"", wording, WHOLE_CALL, false},
    {"args", wording, ARGUMENTS, false},
    {"result", wording, RESULT, false},
    {"swap", wording, SWAP, .needs_pegs = true},
    {"from", peg_in_role, HANOI_FROM, .needs_pegs = true},
    {"to", peg_in_role, HANOI_TO, .needs_pegs = true},
    {"aux", peg_in_role, HANOI_AUX, .needs_pegs = true},
    {"n", figure, DISKS, .needs_pegs = true},
    {"number", figure, NUMBER, false},
    {"level", figure, LEVEL, false},
    {"line", figure, LINE, false},
    {"move", figure, OWN_MOVE, .needs_pegs = true},
    {"moves", total, UNIT_MOVES, .needs_pegs = true},
    {"calls", total, UNIT_CALLS, false},
    {"arg1", argument, 0, false},
    {"arg2", argument, 1, false},
    {"arg3", argument, 2, false},
    {"arg4", argument, 3, false},
};

static const CallFact *find_fact(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(call_facts); i++)
        if (strcmp(call_facts[i].name, name) == 0)
            return &call_facts[i];
    return NULL;
}

static Value follow_and_tell(const Subject *subject, GStrv path, guint length, const CallFact *fact)
{
    const Trace *trace = subject->cursor->trace;
    if (fact->needs_pegs && !trace_has_pegs(trace))
        return NO_VALUE;

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, subject->cursor->done[UNIT_STEPS]);
    for (guint i = 0; i < length; i++)
        if (!path_follow(cursor, path[i]))
            return NO_VALUE;

    Value value = fact->find(subject, cursor, fact->which);
    value.is_of_call = true;
    return value;
}

bool call_fact_look_up(const Subject *subject, const char *name, Value *value)
{
    g_auto(GStrv) words = g_strsplit(name, ".", -1);
    guint length = 0;
    while (words[length] != NULL && is_path_word(words[length]))
        length++;

    g_autofree char *rest = g_strjoinv(".", words + length);
    const CallFact *fact = find_fact(rest);
    if (length == 0 || fact == NULL)
        return false;

    *value = follow_and_tell(subject, words, length, fact);
    return true;
}
