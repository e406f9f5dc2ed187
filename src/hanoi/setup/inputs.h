/* What to type into a program, or to pass to it. */
#ifndef HANOI_SETUP_INPUTS_H
#define HANOI_SETUP_INPUTS_H

#include "hanoi/puzzle/roles.h"
#include "lang/syntax/sources.h"
#include "messages/text_pool.h"

typedef struct {
    const char *text;      /* to type, in which {n} stands for the number of disks */
    const char *argument;  /* what stands before that number on the command line; NULL for none */
    const char *from, *to; /* its answers to questions for the start and the goal; or NULL */
    bool sets_size;        /* one way or the other; if not, the program has a size of its own */
    bool is_blind;         /* it goes by no question that the program was seen to ask */
} Input;

const char *input_to_type(TextPool *pool, const Input *input, int disks);

/* The command-line argument; or NULL. */
const char *input_to_pass(TextPool *pool, const Input *input, int disks);

typedef struct {
    GArray *inputs;     /* the likeliest first. Their strings belong to the pool */
    bool is_certain;    /* that the first is what the program wants */
    bool may_want_pegs; /* other ones, or in another order */
    bool may_ask_more;  /* in a loop, so that it may never end once its input has */
} InputGuesses;

/* typed is --input, or NULL. pegs, by HanoiRole, are the answers to any questions for pegs. */
InputGuesses guess_inputs(TextPool *pool, const Sources *sources, const char *typed,
                          const char *const pegs[PEG_ROLES]);
void input_guesses_clear(InputGuesses *guesses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InputGuesses, input_guesses_clear)

#endif
