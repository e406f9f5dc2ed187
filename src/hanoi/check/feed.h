/* What to type into a program. */
#ifndef HANOI_CHECK_FEED_H
#define HANOI_CHECK_FEED_H

#include "hanoi/check/requirement.h"

typedef struct {
    const char *input;    /* in which {n} stands for the number of disks */
    const char *argument; /* what stands before that number on the command line; NULL for none */
    bool is_blind;        /* it goes by no question that the program was seen to ask */
    bool sets_size;       /* one way or the other; if not, the program has a size of its own */
    bool names_ends;      /* it answers questions for the start and the goal, with these: */
    const char *from, *to;
} Feed;

/* The ways to try, the likeliest first. Their strings belong to the pool. */
typedef struct {
    GArray *feeds;
    bool is_certain;    /* that the first is what the program wants */
    bool may_want_pegs; /* other ones, or in another order */
    bool may_ask_more;  /* in a loop, so that it may never end once its input has */
} Feeds;

Feeds feeds_guess(TextPool *pool, const Requirement *requirement, const Sources *sources);
void feeds_clear(Feeds *feeds);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Feeds, feeds_clear)

/* The pegs to type or pass, by HanoiRole: those that the marker requires, or else A, C and B. */
void feed_pegs(const Requirement *requirement, const char *pegs[PEG_ROLES]);

const char *feed_text(TextPool *pool, const Feed *feed, int disks);

#endif
