/* Sets the names of pegs in a program's output beside the moves that our reader expects of it. */
#include "hanoi/check/running/expected_pegs.h"

#include <string.h>

/* The program's first moves at this size, as an array of Move. NULL if they cannot be told. */
static GArray *expected_moves(Run run, int disks, size_t most)
{
    if (!run_resize(&run, disks))
        return NULL;
    g_autoptr(Trace) trace = run_record(&run, NULL);
    if (trace == NULL)
        return NULL;

    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(Cursor) cursor = cursor_new(trace);
    Count count = MIN(trace->root->total[UNIT_MOVES], most);
    for (Count number = 1; number <= count; number++) {
        cursor_seek(cursor, UNIT_MOVES, number);
        Move move = event_move(cursor_event(cursor));
        g_array_append_val(moves, move);
    }
    return moves;
}

/* Whether the name stands here as a word. A capital is a word even in "A->CA->B". */
static bool is_name_at(const char *output, const char *at, const char *name)
{
    if (!g_str_has_prefix(at, name))
        return false;

    size_t length = strlen(name);
    bool joins_before = at > output && g_ascii_isalpha(at[-1]) && g_ascii_islower(*name);
    bool joins_after = g_ascii_islower(at[length]) && g_ascii_isalpha(name[length - 1]);
    return !joins_before && !joins_after;
}

/* ---- Nothing but the moves ---- */

/* A place where the output names a peg. */
typedef struct {
    HanoiPeg peg;
    uint64_t line;
} Mention;

/* An array of Mention, in order. */
static GArray *pegs_named(const char *output, const char *const *names)
{
    GArray *mentions = g_array_new(FALSE, FALSE, sizeof(Mention));
    uint64_t line = 1;
    for (const char *at = output; *at != '\0'; at++) {
        if (*at == '\n')
            line++;

        for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++) {
            Mention mention = {peg, line};
            if (is_name_at(output, at, names[peg]))
                g_array_append_val(mentions, mention);
        }
    }
    return mentions;
}

/* Whether these few names have the move's source, and later its target. */
static bool spells_move(const Mention *named, int count, Move move)
{
    int from_place = -1;
    int to_place = -1;
    for (int place = 0; place < count; place++) {
        if (named[place].peg == move.from)
            from_place = place;
        if (named[place].peg == move.to)
            to_place = place;
    }
    return from_place >= 0 && to_place >= from_place;
}

static bool spells_moves(const Mention *named, int names_each, const GArray *moves)
{
    for (guint i = 0; i < moves->len; i++) {
        if (!spells_move(named, names_each, g_array_index(moves, Move, i)))
            return false;
        named += names_each;
    }
    return true;
}

bool names_only_expected_pegs(const char *output, const Run *right_run, int disks,
                              PrintedMoves *found)
{
    enum { MOST_ASIDE = 3 }; /* names in a heading, or in a closing line */

    const char *const *names = program_outline(right_run->program)->names;
    if (right_run->puzzle.pegs != MIN_PEGS)
        return false;

    /* One move more than there are names is enough to show that some are missing. */
    g_autoptr(GArray) named = pegs_named(output, names);
    g_autoptr(GArray) moves = expected_moves(*right_run, disks, named->len + 1);
    if (moves == NULL || moves->len == 0)
        return false;

    /* A move names two pegs, and perhaps the third. But a third number may be a wrong disk. */
    int most_names = g_ascii_isdigit(*names[0]) ? 2 : MIN_PEGS;
    for (int names_each = 2; names_each <= most_names; names_each++) {
        int in_moves = names_each * (int)moves->len;
        int aside = (int)named->len - in_moves;
        for (int before = 0; before <= MIN(aside, MOST_ASIDE); before++) {
            int after = aside - before;
            const Mention *first = &g_array_index(named, Mention, before);
            if (after > MOST_ASIDE || !spells_moves(first, names_each, moves))
                continue;

            const Mention *last = &first[in_moves - 1];
            *found = (PrintedMoves){
                .count = moves->len, .first_line = first->line, .last_line = last->line};
            return true;
        }
    }
    return false;
}

/* ---- The moves among other things ---- */

/* Just after the name's next place from here on; NULL if it has none. */
static const char *after_name(const char *output, const char *here, const char *name)
{
    for (const char *at = strstr(here, name); at != NULL; at = strstr(at + 1, name))
        if (is_name_at(output, at, name))
            return at + strlen(name);
    return NULL;
}

bool names_first_expected_pegs(const char *output, const Run *right_run, int disks)
{
    enum { MOST_MOVES = 31 };
    const char *const *names = program_outline(right_run->program)->names;
    g_autoptr(GArray) moves = expected_moves(*right_run, disks, MOST_MOVES);

    const char *here = output;
    for (guint i = 0; moves != NULL && i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        const char *after_from = after_name(output, here, names[move.from]);
        const char *after_to = after_name(output, here, names[move.to]);
        if (after_from == NULL || after_to == NULL)
            return false;

        here = MAX(after_from, after_to);
    }
    return true;
}
