/* How pegs, disks, calls and swaps are written. The strings belong to the pool. */
#ifndef HANOI_EXPLAIN_PHRASES_H
#define HANOI_EXPLAIN_PHRASES_H

#include "explain/calls.h"
#include "hanoi/puzzle/solution.h"
#include "messages/text_pool.h"

/* All that it takes to talk about a run. */
typedef struct {
    TextPool *pool;
    const Trace *trace;
    const char *const *peg_names; /* to use instead of the puzzle's; optional */
} Narrator;

/* The bare name, "A", styled as that peg. */
const char *phrase_peg_name(const Narrator *narrator, HanoiPeg peg);

/* For sentences: "peg A". A name that could pass for a word or a parameter is put in quotes. */
const char *phrase_peg(const Narrator *narrator, HanoiPeg peg);

/* One or more numbers that share a noun: the "3 and 12" of "steps 3 and 12" or "第 3、12 步". */
const char *phrase_numbers(TextPool *pool, const char *const *numbers, int count);

/* "disk 3", "disks 1 and 2", "disks 1-5". */
const char *phrase_disks(const Narrator *narrator, DiskSet disks);

/* A peg's disks from the bottom up, "64..5 3 1", or a word for none. */
const char *phrase_pile(const Narrator *narrator, DiskSet disks);

/* These three, and phrase_swap and phrase_achievement, also serve a run without pegs.
 * One argument; all that stands between the brackets; and the whole call. */
const char *phrase_argument(const Narrator *narrator, const Frame *frame, int index);
const char *phrase_arguments(const Narrator *narrator, const Frame *frame, CallSpelling spelling);
const char *phrase_call(const Narrator *narrator, const Frame *frame, CallSpelling spelling);

/* "to ⇄ aux", in the code's own names. Empty if there is no frame before. */
const char *phrase_swap(const Narrator *narrator, const Frame *before, const Frame *after);

/* "from: start, to: goal, aux: spare". */
const char *phrase_role_key(const Narrator *narrator, const Function *function);

/* "start", "goal" or "spare". */
Message role_meaning(HanoiRole role);

/* What a whole call achieves: "disks 1-3 A → B in 7 moves". */
const char *phrase_achievement(const Narrator *narrator, const Event *call);

/* Sentences: what must go from where to where, and under which special rule. */
const char *phrase_task(const Narrator *narrator);

/* Only what a first call does not tell: the rule, the order of many pegs, or the two positions.
 * Empty for the usual puzzle.
 */
const char *phrase_conditions(const Narrator *narrator);

/* "Peg A holds disks 1 and 2." */
const char *phrase_peg_holds(const Narrator *narrator, const char *peg, DiskSet pile);

/* How a call's total of moves or calls is made up: "3 + 1 + 3 = 7". */
const char *phrase_sum(TextPool *pool, const Node *node, Unit unit);

/* Why a disk makes this journey in two moves, by way of the third peg. */
const char *phrase_detour(const Narrator *narrator, Move journey);

#endif
