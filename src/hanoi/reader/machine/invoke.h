/* The program's own functions and classes: invoke.c and classes.c. */
#ifndef HANOI_READER_MACHINE_INVOKE_H
#define HANOI_READER_MACHINE_INVOKE_H

#include "hanoi/reader/machine/machine.h"

Value evaluate_call(Machine *m, const Syntax *call, bool is_statement);
Arguments evaluate_arguments(Machine *m, const Syntax *call, int first);

/* Whether the argument is given by this name; or, for NULL, by any. */
bool is_keyword(const Arguments *arguments, int index, const char *name);

Value closure_new(Machine *m, const Syntax *function, Scope *scope, Object *class);
Value invoke(Machine *m, Closure *closure, const Arguments *arguments);
Scope *function_scope(Machine *m, const Closure *closure, Value receiver);
Value run_function(Machine *m, Activation *activation);

/* Whether the function's first parameter is Python's self. */
bool takes_self(const Machine *m, const Closure *closure);

/* Defines the functions and classes among these statements, so that each can use the others. */
void hoist(Machine *m, const Syntax *block, Scope *scope);
Value instance_new(Machine *m, Object *class, const Syntax *origin);
Value construct(Machine *m, const char *class_name, Arguments *arguments);

/* Looks through a scope and its parents, for the overload that takes so many arguments. */
Closure *find_function(Machine *m, const Scope *scope, const char *name, int count);
Closure *find_method(Machine *m, const char *name, int count);

#endif
