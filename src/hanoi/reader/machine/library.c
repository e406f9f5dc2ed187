#include "hanoi/reader/machine/library.h"

#include <string.h>

#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/utterance.h"

static const Builtin *find_builtin(Machine *m, const char *name)
{
    static const Builtin *const tables[] = {text_builtins, container_builtins, search_builtins,
                                            number_builtins};
    void *known = NULL;
    char word[32];
    if (g_hash_table_lookup_extended(m->builtins, name, NULL, &known) || *name == '\0' ||
        strlen(name) > sizeof word - 3)
        return known;
    g_stpcpy(g_stpcpy(g_stpcpy(word, " "), name), " ");
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Builtin *builtin = tables[i]; builtin->names != NULL && known == NULL; builtin++)
            known = strstr(builtin->names, word) != NULL ? (void *)builtin : NULL;
    g_hash_table_insert(m->builtins, (void *)name, known);
    return known;
}

bool is_builtin(Machine *m, const char *name)
{
    return find_builtin(m, name) != NULL;
}

Value call_library(Machine *m, const char *name, const Arguments *arguments)
{
    const Builtin *builtin = find_builtin(m, name);
    return builtin != NULL ? builtin->function(m, arguments, builtin->variant)
                           : call_unknown(m, arguments);
}

Value subject_of(const Arguments *arguments)
{
    Value receiver = arguments->receiver;
    bool is_namespace = receiver.kind == VALUE_UNKNOWN && receiver.tag == NO_TAG;
    return is_namespace && arguments->count > 0 ? arguments->values[0] : receiver;
}

/* We cannot say when or how often it is called. But the setup only seeks the first call. */
static void call_back(Machine *m, Closure *closure, const Syntax *call)
{
    Arm arm = arm_begin(m, call);
    invoke(m, closure, &(Arguments){.call = call});
    arm_end(m, arm);
}

Value call_unknown(Machine *m, const Arguments *arguments)
{
    const Syntax *call = arguments->call;
    Value result = unknown_value(call);
    int bearers = 0; /* of pegs */
    note_effect(m, call);
    for (int i = -1; i < arguments->count; i++) {
        Value value = i < 0 ? arguments->receiver : arguments->values[i];
        if (value.kind == VALUE_FUNCTION)
            call_back(m, value.closure, call);
        if (i < 0 && is_list(value))
            list_blur(m, value.object);
        value_escapes(m, value, i < 0 || !arguments->syntax ? call : arguments->syntax[i]);
        m->changed_tags |= value.tag > NO_TAG ? 1U << value.tag : 0;
        if (arguments->is_statement && (i >= 0 || value.tag != NO_TAG))
            utter(m, CHANNEL_HANDED, call, join(m, string_value(" "), value));
        bool is_compound = value.kind == VALUE_ROPE || value.kind == VALUE_RESULT ||
                           (i >= 0 && is_list(value) && value.tag == NO_TAG && m->is_running);
        bearers += is_compound ? 2 : value.tag != NO_TAG;
        result = tagged_like(result, value);
    }
    if (bearers < 2)
        return result;
    result = list_of(m, arguments->values, arguments->count, call);
    result.object->is_vague = true;
    return result;
}
