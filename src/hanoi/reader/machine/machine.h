/*
 * The state of the interpreter, in parts. The comment on each part names the file that works on it.
 *
 * The interpreter follows one call of the solver at a time, and lists that call's actions. A call
 * of the solver is noted and not entered, and whatever outlives a call turns unknown once any call
 * writes to it. So a call's actions depend on its arguments alone, which is what makes it sound to
 * record each distinct call once.
 */
#ifndef HANOI_READER_MACHINE_MACHINE_H
#define HANOI_READER_MACHINE_MACHINE_H

#include "hanoi/puzzle/puzzle.h"
#include "hanoi/reader/machine/user_solver.h"
#include "messages/message.h"

enum {
    MAX_SOLVERS = 8,
    MAX_ARGUMENTS = 32,
    MAX_ACTIONS = 1000, /* of one call */
    MAX_SETUP_STEPS = 200000,
    MAX_RUN_STEPS = 20000000,
};

/* ---- What a call does (actions.c) ---- */

/* The forms in which a program shows a move, the surest first. A program is judged by one. */
typedef enum {
    FORM_PRINTED,
    FORM_POP_PUSH,
    FORM_RETURNED,        /* part of the solver's result */
    FORM_COLLECTED,       /* added to a list or a text that outlives the call */
    FORM_PRINTED_LOOSELY, /* with the spare peg, or with names that we cannot work out */
    FORM_EXTERNAL_CALL,   /* two pegs given to a function that the file does not define */
    FORM_HELPER_CALL,     /* two pegs given to a helper that changes something of each */
    FORM_TARGET_ONLY,     /* printed as a disk and the peg that it goes to */
    FORM_COUNT
} MoveForm;

/* The form of a call or a stop that counts whichever form the program is judged by. */
#define ANY_FORM FORM_PRINTED

typedef enum {
    ACTION_CALL,
    ACTION_MOVE,
    ACTION_REBIND,
    ACTION_UNCLEAR, /* names a peg, but is no clear move */
    ACTION_STOP,    /* cannot be followed */
    ACTION_ENDLESS, /* a loop */
} ActionKind;

/* The words that are printed with a move. */
typedef struct {
    unsigned hash;
    bool tells_of_tower;  /* as in "move 3 disks" */
    bool lacks_direction; /* no word says which peg is the source */
} Wording;

typedef struct {
    ActionKind kind;
    MoveForm form;
    int line; /* in the solver itself, even if a helper does it */
    const Syntax *where;
    const Syntax *condition; /* the unknown one that it depends on; or NULL */
    Message problem;         /* for a stop */
    Move move;
    Wording wording;
    Call call;
    bool is_returned; /* a call whose result is part of its caller's */
} Action;

/* What the solver was seen to do besides calls and moves. */
typedef struct {
    const Syntax *effect;     /* the first output, or call of something unknown */
    const Syntax *three_pegs; /* the first line that names them all */
    int odd_number_line;      /* of a move with a number that may be a wrong disk; or 0 */
    const char *counter;
    Type counter_type;
    bool has_stacks, asks_about_stacks, trusts_stacks;
    bool reads_whole_size;
    bool has_labels[FORM_COUNT]; /* it shows its pegs under other names */
} Findings;

/* ---- The work done, and still allowed (budget.h) ---- */

typedef struct {
    long steps, steps_left;
    int nesting;
} Budget;

/* ---- Variables and objects (memory.c) ---- */

typedef struct {
    Arena setup_arena; /* lasts as long as the machine */
    Arena call_arena;  /* is emptied for each call of the solver */
    Scope globals;
    GPtrArray *methods; /* the closure of each, to find one by its name */
    unsigned variables_made;
    GPtrArray *written;     /* variables that outlive the call, since the last call of the solver */
    unsigned invalidations; /* writes to what some call took to be fixed, which void its actions */
} Memory;

/* ---- Conditions that are not known (branches.c) ---- */

typedef struct {
    Variable *variable;
    bool was_known;
} Write;

typedef struct {
    const Syntax *condition; /* the outermost that we are inside; or NULL */
    GArray *writes;          /* made under one */
    unsigned branches;       /* followed so far */
    unsigned jumps;          /* returns and breaks that those have made */
} Uncertainty;

/* ---- The functions that may be solvers (../find_solvers.c) ---- */

typedef struct {
    UserSolver all[MAX_SOLVERS];
    int count;
    UserSolver *main;   /* the one that is called first; NULL until the setup gets there */
    UserSolver *wanted; /* the only one that may be that, if the user chose */
} Solvers;

/* ---- All that runs before the first call of a solver (../setup.c) ---- */

typedef struct {
    const Syntax *first_call; /* NULL if the file has none */
    const Syntax *first_arguments[HANOI_MAX_PARAMETERS];
    int functions_tried;       /* that nothing calls, in search of a first call */
    const Syntax *size_origin; /* where it gets its number of disks */
    const Syntax *bare_scanf;  /* the n of scanf("%d", n); or NULL */
} Setup;

/* ---- The pegs, as the program's own values (pegs.c) ---- */

typedef struct {
    Value values[HANOI_MAX_PEGS], companions[HANOI_MAX_PEGS];
    int count, limit;
    bool uses_labels[FORM_COUNT];                   /* it shows them as from + 1, or the like, */
    const char *labels[FORM_COUNT][HANOI_MAX_PEGS]; /* which gives these */
} Pegs;

/* ---- Where the interpreter is (execute.c, calls.c) ---- */

typedef enum { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN, FLOW_HALT } Flow;

/* One running function. */
typedef struct Activation {
    const Syntax *function;
    struct Activation *caller;
    Scope *scope;
    Value result;
    Object *yields;
    /* The unknown conditions under which it may have returned, or left its loop, already. */
    const Syntax *maybe_returned, *maybe_left;
} Activation;

/* ---- The call of the solver that is being followed (follow.c) ---- */

typedef struct {
    Call call;              /* with its arguments as a loop last left them */
    Activation *activation; /* its own, as against a helper's */
    Scope *scope;
    guint first_action;
    int line, rebind_line;
    const Syntax *last_return;
    unsigned changed_pegs; /* a bit for each of which a helper has changed something */
} CurrentCall;

/* The number of disks of the whole run, as against that of one call. */
typedef struct {
    int disks;
    bool is_hidden; /* so that calls can be shared between sizes */
} WholeSize;

/* ---- Pegs that the program keeps as stacks (stacks.c) ---- */

typedef enum { END_EITHER, END_BACK, END_FRONT } StackEnd;

/* A pop or a push, which is half of a move. */
typedef struct {
    bool is_pending;
    HanoiPeg peg;
    HanoiPeg source; /* of the disk that is pushed, if that is known */
    StackEnd end;
    const Syntax *where, *condition;
} HalfMove;

typedef struct {
    HalfMove pop, push;  /* each waits for the other */
    const Board *boards; /* the stacks before each action that has been played */
    int board_count;
    bool is_paused; /* the call asked about a later board */
    guint actions_at_pause;
} Stacks;

/* ---- A line that is being printed, collected or returned (output.c) ---- */

enum { MAX_MENTIONS = 8, OUTPUT_LINE_SIZE = 240 };

/* What stands in a line's text for a value that is not plain text. */
enum { PEG_PLACEHOLDER = 1, SIZE_PLACEHOLDER, OTHER_PLACEHOLDER };

typedef struct {
    char text[OUTPUT_LINE_SIZE];
    int length;
    Value mentions[MAX_MENTIONS]; /* of pegs */
    int mention_count;
    int64_t sizes[MAX_MENTIONS]; /* numbers worked out from the number of disks */
    int size_count;
    int line; /* of the program */
    const Syntax *where, *condition;
} OutputLine;

/* ---- The whole ---- */

typedef struct {
    SyntaxTree *tree;
    Dialect dialect;
    const char *this_name;
    GHashTable *builtins; /* by name, for the names met so far */

    bool in_solver; /* and no longer in the setup */
    Flow flow;
    Activation *activation;
    Budget budget;
    Memory memory;
    Uncertainty uncertainty;

    Solvers solvers;
    Setup setup;
    Pegs pegs;
    WholeSize whole_size;

    CurrentCall current;
    Stacks stacks;
    OutputLine output[FORM_COUNT];
    GArray *actions; /* those of the current call's callers, and then its own */
    Findings findings;
} Machine;

Machine *machine_new(SyntaxTree *tree);
void machine_free(Machine *machine);

static inline Arena *machine_arena(Machine *machine)
{
    return machine->in_solver ? &machine->memory.call_arena : &machine->memory.setup_arena;
}

/* Whether a name may stand for a field, and a variable has a type. */
static inline bool is_typed(const Machine *machine)
{
    return !language_is_script(machine->dialect);
}

static inline bool is_c_or_cpp(const Machine *machine)
{
    return machine->dialect == DIALECT_C || machine->dialect == DIALECT_CPP;
}

/* The language's plain int. */
static inline Type int_type(const Machine *machine)
{
    return is_typed(machine) ? TYPED_INT : UNBOUNDED_INT;
}

/* Whether the running function is the solver, and not a helper of it. */
static inline bool in_solver_itself(const Machine *machine)
{
    return machine->activation == machine->current.activation;
}

static inline bool may_be_main_solver(const Machine *machine, const UserSolver *solver)
{
    const UserSolver *wanted = machine->solvers.wanted;
    return solver->function != NULL && (wanted == NULL || wanted == solver);
}

/* A known number or string as the program would print it; otherwise NULL. */
static inline const char *printed_text(Machine *machine, Value value)
{
    return value_text(machine_arena(machine), machine->dialect, value);
}

/* The name by which a solver's body knows one of its parameters. */
static inline const char *parameter_name(const Machine *machine, const Parameter *parameter)
{
    return parameter->syntax != NULL ? parameter->syntax->text : machine->this_name;
}

#endif
