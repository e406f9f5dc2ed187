/* Making and freeing the interpreter's state. */
#include "hanoi/reader/machine/machine.h"

Machine *machine_new(SyntaxTree *tree)
{
    Machine *machine = g_new0(Machine, 1);
    machine->tree = tree;
    machine->dialect = tree->dialect;
    machine->this_name = syntax_name(tree, "this");
    machine->builtins = g_hash_table_new(NULL, NULL);

    machine->memory.globals.outlives_call = true;
    machine->memory.methods = g_ptr_array_new();
    machine->memory.written = g_ptr_array_new();
    machine->uncertainty.writes = g_array_new(FALSE, FALSE, sizeof(Write));
    machine->actions = g_array_new(FALSE, FALSE, sizeof(Action));
    return machine;
}

void machine_free(Machine *machine)
{
    g_hash_table_unref(machine->builtins);
    g_ptr_array_unref(machine->memory.methods);
    g_ptr_array_unref(machine->memory.written);
    g_array_unref(machine->uncertainty.writes);
    g_array_unref(machine->actions);
    arena_free(&machine->memory.setup_arena);
    arena_free(&machine->memory.call_arena);
    g_free(machine);
}
