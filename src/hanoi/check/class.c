/* What only shows when a whole class is marked together: the rows that differ from most. */
#include "hanoi/check/check.h"

/* Rows are compared within a group, by a value. Both are NULL for a row that has no say. */
typedef struct {
    const char *group, *value;
} Vote;

typedef Vote Voter(TextPool *pool, const Row *row);

/* The votes of one group. */
typedef struct {
    const char *leader;
    int lead;
    guint votes, votes_for_leader;
} Tally;

static bool has_moves(const Row *row)
{
    bool is_judged = verdict_passes(row->kind) || verdict_fails(row->kind);
    return is_judged && row->from != NULL && row->to != NULL;
}

/* A program is tried at every size, so it has none to differ in. */
static Vote vote_on_size(TextPool *pool, const Row *row)
{
    if (!has_moves(row) || row->is_program)
        return (Vote){0};

    return (Vote){.group = "", .value = pool_printf(pool, "%d", row->disks)};
}

/* Goals can be compared only among files that start alike. */
static Vote vote_on_goal(TextPool *pool, const Row *row)
{
    if (!has_moves(row))
        return (Vote){0};

    return (Vote){.group = pool_keep(pool, g_ascii_strup(row->from, -1)),
                  .value = pool_keep(pool, g_ascii_strup(row->to, -1))};
}

static Vote vote_on_asking(TextPool *pool, const Row *row)
{
    (void)pool;
    if (row->size_origin == SIZE_ORIGIN_UNKNOWN)
        return (Vote){0};

    return (Vote){.group = "", .value = row->size_origin == SIZE_IS_ASKED_FOR ? "asks" : "sets"};
}

static Tally *tally_of(GHashTable *tallies, const char *group)
{
    if (!g_hash_table_contains(tallies, group))
        g_hash_table_insert(tallies, (void *)group, g_new0(Tally, 1));
    return g_hash_table_lookup(tallies, group);
}

/* A Tally for each group. This is Boyer and Moore's majority vote: only the last value to lead can
 * have a majority, and a second pass counts whether it has. */
static GHashTable *count_votes(const Vote *votes, guint count)
{
    GHashTable *tallies = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < count; i++) {
        if (votes[i].group == NULL)
            continue;

        Tally *tally = tally_of(tallies, votes[i].group);
        if (tally->lead == 0)
            tally->leader = votes[i].value;
        if (g_strcmp0(votes[i].value, tally->leader) == 0)
            tally->lead++;
        else
            tally->lead--;
    }

    for (guint i = 0; i < count; i++) {
        if (votes[i].group == NULL)
            continue;

        Tally *tally = tally_of(tallies, votes[i].group);
        tally->votes++;
        if (g_strcmp0(votes[i].value, tally->leader) == 0)
            tally->votes_for_leader++;
    }
    return tallies;
}

/* The value of most of the vote's group, if the vote differs from it; or NULL. */
static const char *majority_against(GHashTable *tallies, Vote vote)
{
    if (vote.group == NULL)
        return NULL;

    const Tally *tally = tally_of(tallies, vote.group);
    bool has_majority = 2 * tally->votes_for_leader > tally->votes;
    if (!has_majority || g_strcmp0(tally->leader, vote.value) == 0)
        return NULL;
    return tally->leader;
}

/* For each row, the majority against it. */
static GPtrArray *hold_vote(TextPool *pool, const GArray *rows, Voter *voter)
{
    Vote *votes = g_new0(Vote, rows->len);
    for (guint i = 0; i < rows->len; i++)
        votes[i] = voter(pool, &g_array_index(rows, Row, i));
    g_autoptr(GHashTable) tallies = count_votes(votes, rows->len);

    GPtrArray *majorities = g_ptr_array_sized_new(rows->len);
    for (guint i = 0; i < rows->len; i++)
        strings_add(majorities, majority_against(tallies, votes[i]));

    g_free(votes);
    return majorities;
}

bool rows_are_a_class(const GArray *rows)
{
    const char *file = NULL;
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (row->kind == VERDICT_SKIPPED)
            continue;

        if (file != NULL && row->file != file)
            return true;
        file = row->file;
    }
    return false;
}

void flag_odd_rows(TextPool *pool, GArray *rows)
{
    if (!rows_are_a_class(rows))
        return;

    g_autoptr(GPtrArray) usual_sizes = hold_vote(pool, rows, vote_on_size);
    g_autoptr(GPtrArray) usual_goals = hold_vote(pool, rows, vote_on_goal);
    g_autoptr(GPtrArray) usual_asking = hold_vote(pool, rows, vote_on_asking);
    for (guint i = 0; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);

        const char *size = usual_sizes->pdata[i];
        if (row->assumes_disks && size != NULL)
            row_flag(pool, row, SAY(pool, MSG_NOTE_ODD_SIZE, TEXT("disks", size)));
        else if (row->assumes_disks && !row->is_program && row->moves == 1)
            row_flag(pool, row, SAY(pool, MSG_NOTE_ONE_MOVE));

        const char *goal = usual_goals->pdata[i];
        if (row->assumes_to && goal != NULL)
            row_flag(pool, row,
                     SAY(pool, MSG_NOTE_ODD_GOAL, TEXT("start", row->from), TEXT("goal", goal)));

        bool should_ask = row->size_origin == SIZE_IS_ITS_OWN && usual_asking->pdata[i] != NULL;
        if (should_ask && verdict_passes(row->kind) && !row->has_note_on_size)
            row_flag(pool, row, SAY(pool, MSG_NOTE_OTHERS_ASK));
    }
}
