/* The verdicts on a list of moves: it is split into attempts, and each is played and reported. */
#include "hanoi/check/check.h"
#include "hanoi/check/list/list_report.h"
#include "hanoi/check/list/split.h"
#include "hanoi/check/wording.h"
#include "hanoi/movelist/direction.h"
#include "hanoi/movelist/numbers.h"

/* With many pegs, a list for 65 disks is short. It reaches under the last disk that we have. */
static bool needs_more_disks(const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    if (attempt->stated_disks > HANOI_MAX_DISKS)
        return true;

    const Replay *replay = &judgement->replay;
    HanoiPeg start = attempt->run.from;
    bool takes_from_empty_start =
        replay->fault != FAULT_NONE && replay->move.from == start && replay->board.on[start] == 0;
    return attempt->assumes_disks && replay->largest == HANOI_MAX_DISKS && takes_from_empty_start;
}

/* Whether it is short of moves, and has enough unread lines to make them up. */
static bool may_have_unread_moves(const Judgement *judgement)
{
    const MoveList *list = judgement->attempt.list;
    uint64_t unread = list->doubtful.count;
    bool has_many_unread = unread >= 2 && 2 * unread >= list->count;
    if (verdict_passes(judgement->kind) || !has_many_unread)
        return false;

    return list->count < judgement->best && list->count + unread >= judgement->best;
}

/* Where a limit of ours may be all that fails an attempt, says which. Otherwise NULL. */
static const char *say_limit(TextPool *pool, const Judgement *judgement)
{
    const MoveList *list = judgement->attempt.list;
    if (needs_more_disks(judgement))
        return SAY(pool, MSG_LIST_HAS_TOO_MANY_DISKS, NUMBER("limit", HANOI_MAX_DISKS));

    if (judgement->kind != VERDICT_OPTIMAL && list->overlong.count > 0)
        return SAY(pool, MSG_LIST_HAS_LONG_LINE, COUNT("line", list->overlong.first[0].line),
                   NUMBER("limit", MAX_RECORD_TOKENS - 1));

    if (may_have_unread_moves(judgement)) {
        const Quote *unread = &list->doubtful.first[0];
        return SAY(pool, MSG_LIST_HAS_UNREAD_MOVES, COUNT("line", unread->line),
                   TEXT("text", unread->text));
    }
    return NULL;
}

/* Whether we are told, and need not guess, what each part of a move is. */
static bool is_wording_known(const Requirement *requirement, const MoveList *list)
{
    const Expectation *expectation = &requirement->expectation;
    if (expectation->template != NULL || expectation->like != NULL)
        return true;
    return list->shows_states || list->spelling.wording != NULL ||
           syntax_is_table(list->pattern.syntax);
}

/* Whether the number that fails the attempt may be no disk at all. */
static bool may_have_other_number(const Judgement *judgement)
{
    /* Numbers that open with 1, 2 and do not count the steps are meant for disks. */
    uint64_t good_moves = judgement->replay.moves;
    if (judgement->mistake.name != MISTAKE_DISK_LABEL || good_moves >= 2)
        return false;

    const MoveList *list = judgement->attempt.list;
    Written bad = attempt_move(&judgement->attempt, good_moves);
    const Pattern *pattern = bad.is_in_second_wording ? &list->second_pattern : &list->pattern;
    return !pattern_surely_names_disk(pattern);
}

/* Where the attempt is right in another fair reading, says which. Otherwise NULL. */
static const char *say_ambiguity(TextPool *pool, const Requirement *requirement,
                                 const Judgement *judgement)
{
    const Attempt *attempt = &judgement->attempt;
    const MoveList *list = attempt->list;
    if (judgement->kind != VERDICT_ILLEGAL || is_wording_known(requirement, list))
        return NULL;

    if (may_have_other_number(judgement))
        return SAY(pool, MSG_LIST_MAY_HAVE_OTHER_NUMBER);
    if (!pattern_shows_direction(&list->pattern) && solves_reversed(requirement, attempt))
        return SAY(pool, MSG_LIST_MAY_BE_REVERSED);
    return NULL;
}

static Row row_without_verdict(const char *name, const Attempt *attempt, const char *why)
{
    Row row = row_new(name, VERDICT_UNREADABLE);
    row.message = why;
    row.first_line = attempt_move(attempt, 0).line;
    return row;
}

static Row check_attempt(TextPool *pool, const Requirement *requirement, const char *name,
                         Attempt attempt)
{
    Judgement judgement = judge_attempt(attempt);

    const char *limit = say_limit(pool, &judgement);
    if (limit != NULL)
        return row_without_verdict(name, &attempt, limit);

    const char *ambiguity = say_ambiguity(pool, requirement, &judgement);
    if (ambiguity != NULL) {
        Row row = row_without_verdict(name, &attempt, ambiguity);
        row.is_ambiguous = true;
        return row;
    }

    Row row = row_of_judgement(pool, name, &judgement);
    bool may_be_reversed = row.kind == VERDICT_ILLEGAL && !attempt.list->shows_states;
    if (may_be_reversed && solves_reversed(requirement, &attempt))
        join_sentence(pool, &row.notes, SAY(pool, MSG_NOTE_REVERSED));
    return row;
}

/* For a list in which a move still has its %c or its {n}. */
static Row row_of_placeholder(TextPool *pool, const char *name, const Quote *quote)
{
    Row row = row_new(name, VERDICT_WRONG_OUTPUT);
    row.line = quote->line;
    row.message =
        SAY(pool, MSG_LIST_HAS_PLACEHOLDER, COUNT("line", quote->line), TEXT("text", quote->text));
    return row;
}

void check_list(TextPool *pool, const Requirement *requirement, const char *name, MoveList *list,
                GArray *rows)
{
    if (list->unfilled.count > 0) {
        Row row = row_of_placeholder(pool, name, &list->unfilled.first[0]);
        g_array_append_val(rows, row);
        return;
    }

    g_autoptr(GArray) parts = split_into_attempts(requirement, list);
    if (parts->len > MAX_RUNS_IN_A_LIST) {
        const char *why =
            SAY(pool, MSG_LIST_HAS_TOO_MANY_RUNS, NUMBER("limit", MAX_RUNS_IN_A_LIST));
        add_unreadable_row(pool, name, why, rows);
        return;
    }

    for (guint i = 0; i < parts->len; i++) {
        MoveRange part = g_array_index(parts, MoveRange, i);
        Attempt attempt = attempt_new(requirement, list, part.first, part.count);
        Row row = check_attempt(pool, requirement, name, attempt);
        g_array_append_val(rows, row);
    }
}
