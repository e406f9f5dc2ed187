/* What to tell someone who has given the wrong arguments for a call. */
#ifndef HANOI_EXPLAIN_CORRECTION_H
#define HANOI_EXPLAIN_CORRECTION_H

#include "hanoi/explain/phrases.h"

/* These two know one argument, and so speak only of it. They are empty if it is right. */
const char *explain_wrong_disks(const Narrator *narrator, const Event *call, int given);
const char *explain_wrong_peg(const Narrator *narrator, const Node *owner, const Event *call,
                              HanoiRole role, HanoiPeg given);

/* What mistake a whole answer makes, and why that would fail. Empty if the answer is right. A role
 * that was not asked for has HANOI_NO_PEG. In a run that goes wrong, the fault may be the code's,
 * so this only tells what the code does and should do. */
const char *explain_wrong_call(const Narrator *narrator, const Node *owner, const Event *call,
                               Roles answer);

/* For an answer that is not the call that the code makes, but the one that it should. Else empty.
 */
const char *explain_mended_call(const Narrator *narrator, const Node *owner, const Event *call,
                                Roles answer);

/* Asks for the arguments of a call that is about to be made. */
const char *ask_for_arguments(const Narrator *narrator, const Event *call);

#endif
