/*
 * Finds the functions that may be recursive by looking for calls in their x86-64 code. To take
 * other bytes for a call does no harm, since the run shows which recursion is real.
 */
#include "lang/run/guest/native/functions.h"

#include <stdlib.h>

#include "lang/run/guest/native/lines.h"
#include "lang/run/guest/native/types.h"

enum {
    CALL_DIRECT = 0xe8, /* and then how far the function is from the next instruction */
    CALL_DIRECT_SIZE = 5,
    CALL_INDIRECT = 0xff, /* and then one of the eight bytes from CALL_BY_REGISTER */
    CALL_BY_REGISTER = 0xd0,
    REGISTER_MASK = 7,
};

/* A hash table by address, which is never more than half full. */
static Function *table;
static size_t table_size;

static Function *slot_for(Address code)
{
    size_t index = (uintptr_t)code % table_size;
    while (table[index].entry != NULL && table[index].entry->code != code)
        index = (index + 1) % table_size;
    return &table[index];
}

static bool is_defined_function(const Entry *entry)
{
    return entry->tag == TAG_FUNCTION && entry->code != NULL;
}

static void fill_table(void)
{
    Entries entries = dwarf_entries();
    table_size = 1;
    for (size_t i = 0; i < entries.count; i++)
        if (is_defined_function(&entries.items[i]))
            table_size += 2;

    table = reserve(table_size * sizeof *table);
    for (size_t i = 0; i < entries.count; i++)
        if (is_defined_function(&entries.items[i]))
            slot_for(entries.items[i].code)->entry = &entries.items[i];
}

Function *function_at(Address code)
{
    if (table == NULL)
        fill_table();

    Function *function = slot_for(code);
    return function->entry != NULL ? function : NULL;
}

typedef struct {
    const Function *goal;
    unsigned number;
    bool takes_pointers; /* a call through a pointer, as of a virtual function, may lead anywhere */
} Search;

static bool search_from(Function *from, Search search)
{
    from->search = search.number;
    Address end = from->entry->code + from->entry->size;
    for (Address at = from->entry->code; at + 1 < end; at++) {
        bool is_indirect = at[0] == CALL_INDIRECT && (at[1] & ~REGISTER_MASK) == CALL_BY_REGISTER;
        if (is_indirect && search.takes_pointers)
            return true;
        if (at[0] != CALL_DIRECT || at + CALL_DIRECT_SIZE > end)
            continue;

        Function *called = function_at(at + CALL_DIRECT_SIZE + with_sign(number_at(at + 1, 4), 32));
        if (called == search.goal)
            return true;
        if (called != NULL && called->search != search.number && search_from(called, search))
            return true;
    }
    return false;
}

static bool leads_to(Function *from, const Function *goal, bool takes_pointers)
{
    static unsigned searches;
    searches++;
    return search_from(from, (Search){goal, searches, takes_pointers});
}

unsigned function_family(Function *function)
{
    if (!leads_to(function, function, false))
        return 0;

    unsigned family = function->id;
    for (Function *other = table; other < table + table_size; other++) {
        bool is_earlier = other->id != 0 && other->id < family;
        if (is_earlier && leads_to(function, other, false) && leads_to(other, function, false))
            family = other->id;
    }
    return family;
}

bool function_contains(const Function *function, Address code)
{
    return code >= function->entry->code && code < function->entry->code + function->entry->size;
}

unsigned function_last_line(Function *function)
{
    if (function->last_line != 0)
        return function->last_line;

    for (size_t i = 0; i < function->entry->size; i++) {
        unsigned line = line_of_code(function->entry->code + i);
        if (line > function->last_line)
            function->last_line = line;
    }
    return function->last_line;
}

bool function_is_main(const Function *function)
{
    return text_equals(function->entry->name, "main");
}

static bool is_lambda(const Entry *entry)
{
    return text_starts(entry->name, "operator()") && type_is_lambda(entry->scope);
}

/* Such as a destructor that was never written, or the wrapper of one that delete calls. */
static bool is_made_by_compiler(const Entry *entry)
{
    if (entry->name[0] == '~' && text_ends(entry->linkage_name, "D0Ev"))
        return true;
    return (entry->is_artificial || entry->is_defaulted) && !is_lambda(entry);
}

static bool is_named_by_user(const Function *function)
{
    char name[NAME_SIZE];
    function_name(function, name);
    const char *wanted = getenv("HANOI_FUNCTION");
    return wanted != NULL && text_equals(name, wanted);
}

bool function_is_reported(Function *function)
{
    if (!function->is_judged && !is_made_by_compiler(function->entry)) {
        bool may_recur = leads_to(function, function, !function_is_main(function));
        function->is_reported = may_recur || is_named_by_user(function);
    }
    function->is_judged = true;
    return function->is_reported;
}

/* That of the variable which is declared on the lambda's first line, in the scope around it. */
static const char *lambda_name(const Entry *lambda)
{
    unsigned line = line_of_code(lambda->code);
    const Entry *outer = lambda->scope->scope;
    while (outer->tag == TAG_BLOCK)
        outer = outer->scope;

    Entries entries = dwarf_entries();
    const char *name = "lambda";
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const Entry *type = type_of(entry);
        if (entry->tag != TAG_VARIABLE || entry->line != line || entry->name[0] == '\0')
            continue;
        if (type == lambda->scope)
            return entry->name;

        const Entry *scope = entry->scope;
        while (scope->tag == TAG_BLOCK)
            scope = scope->scope;
        if (scope == outer && type_is_record(type))
            name = entry->name;
    }
    return name;
}

void function_name(const Function *function, char name[NAME_SIZE])
{
    const Entry *entry = function->entry;
    const char *whole = is_lambda(entry) ? lambda_name(entry) : entry->name;
    if (text_equals(whole, "void_main")) /* as c_sources.c renames it */
        whole = "main";

    bool is_operator = text_starts(whole, "operator");
    size_t length = 0;
    while (length + 1 < NAME_SIZE && whole[length] != '\0') {
        if (whole[length] == '<' && !is_operator)
            break;
        name[length] = whole[length];
        length++;
    }
    name[length] = '\0';
}

const char *function_class(const Function *function)
{
    const Entry *entry = function->entry;
    if (!type_is_record(entry->scope))
        return "";

    for (const Function *other = table; other < table + table_size; other++) {
        if (other->entry == NULL || line_of_code(other->entry->code) == 0)
            continue;
        if (text_equals(other->entry->name, entry->name) &&
            !text_equals(other->entry->scope->name, entry->scope->name))
            return entry->scope->name;
    }
    return "";
}
