/*
 * The interpreter. It follows one call of the solver at a time, and lists that call's deeds.
 *
 * A call of the solver is noted and not entered, and whatever outlives a call turns unknown once
 * any call writes to it. So a call's deeds depend on its arguments alone, which is what makes it
 * sound to record each distinct call once. Where a condition is unknown, both ways are followed
 * "in doubt": what they assign turns unknown, and what they do is marked, never believed.
 */
#ifndef HANOI_READER_MACHINE_MACHINE_H
#define HANOI_READER_MACHINE_MACHINE_H

#include "hanoi/reader/machine/deed.h"

enum {
    MAX_SHAPES = 8,
    MAX_ARGUMENTS = 32,
    MAX_ITEMS = 1024,    /* of a list that is still known */
    MAX_TEXT = 4096,     /* bytes of a string that is */
    MAX_PIECES = 512,    /* of a rope */
    MAX_DEEDS = 1000,    /* of one call */
    MAX_ROUNDS = 10000,  /* of one loop */
    MAX_NESTING = 1200,  /* of statements, expressions and helpers, on our own stack */
    MAX_HEAP = 32 << 20, /* for the setup, and for each call */
    MAX_SETUP_STEPS = 200000,
    MAX_RUN_STEPS = 20000000,
};

typedef enum { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN, FLOW_HALT } Flow;

typedef struct Activation {
    const Syntax *function;
    struct Activation *caller;
    Scope *scope;
    Value result;
    Object *yields;
    const Syntax *maybe_returned, *maybe_left; /* the doubt that lingers after a return or break */
} Activation;

typedef struct {
    const Syntax *call;
    Value receiver;
    bool has_receiver;
    bool is_statement; /* nothing uses its result */
    bool is_made_up;   /* by us, so that any constructor will do */
    int count;
    Value *values;
    const Syntax **syntax; /* of each; NULL for one that was spread */
} Arguments;

enum { MAX_MENTIONS = 8, LINE_SIZE = 240 };

/* A line on its way out. Its text has a placeholder for each value that is not plain text. */
typedef struct {
    char text[LINE_SIZE];
    int length;
    Value mentions[MAX_MENTIONS]; /* of pegs */
    int count;
    int64_t sizes[MAX_MENTIONS]; /* numbers worked out from the number of disks */
    int size_count;
    int line;
    const Syntax *where, *doubt;
} Utterance;

typedef enum { END_EITHER, END_BACK, END_FRONT } PileEnd;

/* Half of a move: a pop, or a push. */
typedef struct {
    int tag;
    int source_tag; /* of the disk that is pushed, if it has one */
    PileEnd end;
    const Syntax *where, *doubt;
} Half;

/* What the solver was seen to do besides calls and moves. */
typedef struct {
    const Syntax *effect; /* the first output, or call of something unknown */
    const char *counter;
    Type counter_type;
    const Syntax *three_pegs; /* the first line that names them all */
    bool has_piles, asks_board, reads_size, trusts_piles;
    bool has_labels[CHANNEL_COUNT]; /* it shows its pegs under other names */
} Findings;

typedef struct {
    SyntaxTree *tree;
    Dialect dialect;
    const char *this_name;
    GHashTable *builtins;   /* by name, for the names met so far */
    GPtrArray *closures;    /* of every method, to find one by its name */
    Arena lasting, passing; /* for the setup, and for one call of the solver */
    Scope globals;
    unsigned births; /* of cells */
    long steps, steps_left;
    int nesting;

    /* What the setup finds: all that runs before the first call of a solver. */
    Shape shapes[MAX_SHAPES];
    int shape_count;
    Shape *solver;            /* NULL until the setup has reached a first call */
    Shape *wanted;            /* the only one that may be that, if the user chose */
    const Syntax *first_call; /* NULL if the file has none */
    const Syntax *first_arguments[MAX_SLOTS];
    int unprompted;                /* functions tried in search of a first call */
    const Syntax *size_origin;     /* where the setup gets its number of disks */
    const Syntax *lacks_ampersand; /* the n of scanf("%d", n); or NULL */
    bool is_running;               /* the solver, and no longer the setup */
    int disks;
    bool hides_size; /* the whole number of disks is unknown inside a call */

    /* The pegs, as the program's own values. */
    Value pegs[HANOI_MAX_PEGS], twins[HANOI_MAX_PEGS];
    int peg_count, peg_limit;
    bool goes_by_tags[CHANNEL_COUNT]; /* it shows them under other names, such as from + 1, */
    const char *labels[CHANNEL_COUNT][HANOI_MAX_PEGS]; /* which are these */

    /* Where the interpreter is, and how sure of it. The counts only ever rise. */
    Flow flow;
    Activation *activation;
    const Syntax *doubt; /* the outermost unknown condition that we are inside; or NULL */
    GArray *trail;       /* of cells written in doubt */
    GPtrArray *touched;  /* outside cells written since the last call of the solver */
    unsigned doubts;     /* unknown conditions met */
    unsigned escapes;    /* returns and breaks made in doubt */
    unsigned surprises;  /* writes to what a call had taken to be fixed, which void its deeds */

    /* The call of the solver that is being followed. */
    Call call;       /* with its arguments as a loop last left them */
    Activation *own; /* its own, as against a helper's */
    Scope *own_scope;
    const Syntax *last_return;
    int line, rebind_line;
    GArray *deeds; /* its callers' first, and its own from first_deed on */
    guint first_deed;
    const Board *boards; /* the program's piles before each deed that has been played */
    int board_count;
    bool is_paused; /* it asked about a later board */
    guint deeds_at_pause;
    Utterance utterances[CHANNEL_COUNT];
    Half taken, put;       /* a pop or a push that waits for its partner */
    unsigned changed_tags; /* a bit for each peg of which a helper has changed something */
    Findings findings;
} Machine;

Machine *machine_new(SyntaxTree *tree);
void machine_free(Machine *m);

static inline Arena *machine_arena(Machine *m)
{
    return m->is_running ? &m->passing : &m->lasting;
}

/* Whether a name may stand for a field, and a variable has a type. */
static inline bool is_typed(const Machine *m)
{
    return m->dialect != DIALECT_PYTHON && m->dialect != DIALECT_JAVASCRIPT;
}

/* The language's plain int. */
static inline Type int_type(const Machine *m)
{
    return is_typed(m) ? TYPED_INT : (Type){.kind = TYPE_INTEGER};
}

/* Spends a step. False, having halted, if a budget has run out; true calls for machine_leave. */
bool machine_enter(Machine *m, const Syntax *where);

static inline void machine_leave(Machine *m)
{
    m->nesting--;
}

const Syntax *current_doubt(const Machine *m);

/* The number of disks of the whole run. A call that reads it cannot be shared between sizes. */
Value whole_size(Machine *m, Type type);

/* One way through an unknown condition. */
typedef struct {
    const Syntax *outer, *cause;
    guint trail;
} Arm;

Arm arm_begin(Machine *m, const Syntax *cause);
Flow arm_end(Machine *m, Arm arm);

/* Makes unknown all that was written in doubt since the trail was this long. True if that lost
 * the value of a cell born before birth. */
bool forget_trail(Machine *m, guint length, unsigned birth);
void forget_touched(Machine *m);

Deed *add_deed(Machine *m, DeedKind kind, const Syntax *where);
void add_move(Machine *m, Channel channel, const Syntax *where, Move move);
void add_oddity(Machine *m, Channel channel, const Syntax *where);
void note_effect(Machine *m, const Syntax *where);

/* The run cannot be followed past here. The setup just goes on. Gives an unknown value. */
Value stop(Machine *m, const Syntax *where, Message problem);

/* The same, but only for a program that is judged by this channel. */
void stop_channel(Machine *m, Channel channel, const Syntax *where, Message problem);

#endif
