/* Calls of functions that the file does not define. */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/output.h"

static const Builtin *search_tables(const char *name)
{
    static const Builtin *const tables[] = {print_builtins, text_builtins, container_builtins,
                                            search_builtins, number_builtins};
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Builtin *builtin = tables[i]; builtin->names != NULL; builtin++)
            if (strstr(builtin->names, word) != NULL)
                return builtin;
    return NULL;
}

static const Builtin *find_builtin(Machine *machine, const char *name)
{
    void *builtin = NULL;
    if (!g_hash_table_lookup_extended(machine->builtins, name, NULL, &builtin)) {
        builtin = (void *)search_tables(name);
        g_hash_table_insert(machine->builtins, (void *)name, builtin);
    }
    return builtin;
}

bool is_builtin(Machine *machine, const char *name)
{
    return find_builtin(machine, name) != NULL;
}

Value call_library(Machine *machine, const char *name, const Arguments *arguments)
{
    const Builtin *builtin = find_builtin(machine, name);
    if (builtin == NULL)
        return call_unknown(machine, arguments);
    return builtin->function(machine, arguments);
}

Value subject_of(const Arguments *arguments)
{
    Value receiver = arguments->receiver;
    bool is_namespace = receiver.kind == VALUE_UNKNOWN && !comes_from_pegs(receiver);
    return is_namespace && arguments->count > 0 ? arguments->values[0] : receiver;
}

/* We cannot say when or how often it is called. But the setup only seeks the first call. */
static void call_back(Machine *machine, Closure *closure, const Syntax *call)
{
    Arguments none = {.call = call};
    Branch branch = branch_begin(machine, call);
    invoke(machine, closure, &none);
    branch_end(machine, branch);
}

static void give_away(Machine *machine, const Arguments *arguments, int index)
{
    const Syntax *call = arguments->call;
    Value value = argument_at(arguments, index);
    bool is_receiver = index == AT_RECEIVER;

    if (value.kind == VALUE_FUNCTION)
        call_back(machine, value.closure, call);
    if (is_receiver && is_list(value))
        list_forget_items(machine, value.object);
    bool has_syntax = !is_receiver && arguments->syntax != NULL;
    value_escapes(machine, value, has_syntax ? arguments->syntax[index] : call);
    note_peg_changed(machine, value);

    if (arguments->is_statement && (!is_receiver || comes_from_pegs(value))) {
        Value word = join(machine, string_value(" "), value);
        output_value(machine, FORM_EXTERNAL_CALL, call, word);
    }
}

Value call_unknown(Machine *machine, const Arguments *arguments)
{
    note_effect(machine, arguments->call);

    Value result = unknown_value(arguments->call);
    int pegs = 0;
    bool may_hold_moves = false;
    for (int i = AT_RECEIVER; i < arguments->count; i++) {
        give_away(machine, arguments, i);

        Value value = argument_at(arguments, i);
        bool is_plain_list = i != AT_RECEIVER && is_list(value) && !comes_from_pegs(value);
        if (value.kind == VALUE_JOINED || value.kind == VALUE_RESULT ||
            (is_plain_list && machine->in_solver))
            may_hold_moves = true;
        if (comes_from_pegs(value))
            pegs++;
        result = derived_from(result, value);
    }
    if (pegs < 2 && !may_hold_moves)
        return result;

    /* It may be making a move into a record or a text, so its result keeps what it was given. */
    result = list_of(machine, arguments->values, arguments->count, arguments->call);
    result.object->is_partial = true;
    return result;
}
