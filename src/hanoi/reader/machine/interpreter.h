/* The parts of the tree-walking interpreter that call each other, by the file that defines them. */
#ifndef HANOI_READER_MACHINE_INTERPRETER_H
#define HANOI_READER_MACHINE_INTERPRETER_H

#include "hanoi/reader/machine/machine.h"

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

/* A loop over the arguments that starts here takes in the receiver. */
enum { AT_RECEIVER = -1 };

static inline Value argument_at(const Arguments *arguments, int index)
{
    return index == AT_RECEIVER ? arguments->receiver : arguments->values[index];
}

/* ---- evaluate.c ---- */

Value evaluate(Machine *machine, const Syntax *expression);

/* ---- operators.c ---- */

Value apply_binary(Machine *machine, const Syntax *where, Operator op, Value a, Value b);
Value apply_unary(Machine *machine, const Syntax *where, Operator op, Value value);

/* One text or sequence after another. Plain text becomes a string, and the rest stays in pieces. */
Value join(Machine *machine, Value left, Value right);

/* ---- compare.c ---- */

Truth compare(Machine *machine, Operator op, Value a, Value b);
Truth truth_of(Machine *machine, Value value);

/* ---- access.c ---- */

Value member_of(Machine *machine, const Syntax *where, Value owner, const char *name);
Value item_of(Machine *machine, const Syntax *where, Value container, Value index);
Value item_at(Machine *machine, const Syntax *where, Value container, int index);
Value length_of(Machine *machine, const Syntax *where, Value value);
Value dereference(Machine *machine, Value value);

/* The name of the member that an index stands for; or NULL. */
const char *key_of(Machine *machine, Value index);

/* Where an index falls among so many items; or -1. */
int64_t place_of(const Machine *machine, Value index, int64_t count);

/* ---- assign.c ---- */

void assign(Machine *machine, const Syntax *target, Value value);
Value evaluate_assignment(Machine *machine, const Syntax *assignment);

/* ---- execute.c and loops.c ---- */

void execute(Machine *machine, const Syntax *statement);
void execute_all(Machine *machine, const Syntax *block);
Value initial_value(Machine *machine, const Syntax *declaration);
void execute_loop(Machine *machine, const Syntax *syntax);

/* ---- calls.c ---- */

Value evaluate_call(Machine *machine, const Syntax *call, bool is_statement);

/* Those from this part of the call on. */
Arguments evaluate_arguments(Machine *machine, const Syntax *call, int first);

/* Whether the argument is given by this name; or, for NULL, by any. */
bool is_keyword(const Arguments *arguments, int index, const char *name);

/* ---- functions.c ---- */

Value invoke(Machine *machine, Closure *closure, const Arguments *arguments);
Scope *function_scope(Machine *machine, const Closure *closure, Value receiver);
Value run_function(Machine *machine, Activation *activation);

/* Whether the function's first parameter is Python's self. */
bool takes_self(const Machine *machine, const Syntax *function, bool is_method);

/* ---- classes.c ---- */

Value closure_new(Machine *machine, const Syntax *function, Scope *scope, Object *class);

/* Defines the functions and classes among these statements, so that each can use the others. */
void hoist(Machine *machine, const Syntax *block, Scope *scope);

Value construct(Machine *machine, const char *class_name, Arguments *arguments);

/* These look for the overload that takes so many arguments: through a scope and its parents, or
 * among the methods of every class. */
enum { ANY_COUNT = -1 };
Closure *find_function(Machine *machine, const Scope *scope, const char *name, int count);
Closure *find_method(Machine *machine, const char *name, int count);

/* ---- follow.c ---- */

/* Appends a call's actions to the machine's, and gives the line at which it returns. */
int follow_call(Machine *machine, const Call *call);

/* A call of a solver has been reached, and its arguments bound in the scope. */
Value note_solver_call(Machine *machine, UserSolver *solver, const Closure *closure,
                       const Arguments *arguments, const Scope *scope);

/* The end of a loop's round in the solver itself. */
void note_round_end(Machine *machine);

/* ---- stacks.c ---- */

/* Whether it may be one of the program's own stacks of disks. */
bool is_stack(Value value);

/* Its VALUE_HEIGHT, or the VALUE_DISK on top of it. */
Value stack_look(Machine *machine, ValueKind kind, Value stack);

Value stack_pop(Machine *machine, const Syntax *where, Value stack, StackEnd end);
void stack_push(Machine *machine, const Syntax *where, Value stack, StackEnd end, Value disk);

/* Gives up on a pop or a push that is still waiting for its partner. */
void drop_half_moves(Machine *machine);

Truth compare_on_stacks(Machine *machine, Operator op, Value a, Value b);

/* If the program's own function is a push, a pop or the like, does what its name says. */
bool call_as_stack_operation(Machine *machine, Closure *closure, const Arguments *arguments,
                             Value *result);

/* ---- format.c ---- */

Value format_percent(Machine *machine, Value format, const Value *values, int count);
Value format_braces(Machine *machine, Value format, const Arguments *arguments, int first);

/* ---- library.c ---- */

/* A library function that a first course uses, as far as it bears on calls and moves. */
typedef struct {
    const char *names; /* with a space before and after each */
    Value (*function)(Machine *machine, const Arguments *arguments);
} Builtin;

/* Each table is in a file library_*.c, and ends with an entry that has no names. */
extern const Builtin print_builtins[], text_builtins[], container_builtins[], search_builtins[],
    number_builtins[];

bool is_builtin(Machine *machine, const char *name);
Value call_library(Machine *machine, const char *name, const Arguments *arguments);

/* Whatever it does, it may change what it is given, and call what it is given. */
Value call_unknown(Machine *machine, const Arguments *arguments);

/* x in x.size() and in len(x), but not Math in Math.abs(x). */
Value subject_of(const Arguments *arguments);

/* ---- library_print.c ---- */

/* C++'s stream << value. */
Value stream_into(Machine *machine, const Syntax *where, Value stream, Value value);

/* ---- library_search.c ---- */

Value list_without(Machine *machine, const Syntax *where, Value list, Value unwanted);
Value comprehension_value(Machine *machine, const Syntax *opaque);

/* A pop or a remove from a list that is no peg. */
Value list_remove(Machine *machine, const Arguments *arguments, StackEnd end);

#endif
