/* Looks for an address among the local variables, the global ones, and what malloc has given. */
#include "lang/run/guest/native/extents.h"

#include "lang/run/guest/c_runtime.h"

enum { BLOCK_LIMIT = 1 << 13 };

/* The latest blocks, in a ring. One that was freed is hidden by any that has taken its place. */
static Span blocks[BLOCK_LIMIT];
static size_t block_count;

void *library_malloc(size_t size) __asm__("__libc_malloc");
void *library_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *library_realloc(void *old, size_t size) __asm__("__libc_realloc");

static void *note_block(void *block, size_t size)
{
    if (block != NULL) {
        blocks[block_count % BLOCK_LIMIT] = (Span){block, (Address)block + size};
        block_count++;
    }
    return block;
}

/* C++'s new comes here too. */
EXPORT PROVIDE(void *, malloc, (size_t size))
{
    return note_block(library_malloc(size), size);
}

EXPORT PROVIDE(void *, calloc, (size_t count, size_t size))
{
    return note_block(library_calloc(count, size), count * size);
}

EXPORT PROVIDE(void *, realloc, (void *old, size_t size))
{
    return note_block(library_realloc(old, size), size);
}

static bool is_within(Address address, Address start, size_t size)
{
    return (uintptr_t)address - (uintptr_t)start < size;
}

static Extent find_in_heap(Address address)
{
    for (size_t age = 1; age <= block_count && age <= BLOCK_LIMIT; age++) {
        Span block = blocks[(block_count - age) % BLOCK_LIMIT];
        if (block.start <= address && address < block.end)
            return (Extent){.end = block.end};
    }
    return (Extent){0};
}

/* Goes down through rows and members to the array that holds the element itself. */
static Extent find_in_value(Value whole, size_t size, Value element)
{
    if (whole.type == NULL || !is_within(element.address, whole.address, size))
        return (Extent){0};

    size_t element_size = type_size(element.type);
    if (whole.type->tag == TAG_DIMENSION) {
        const Entry *item = type_element(whole.type);
        size_t item_size = type_size(item);
        if (item_size <= element_size || item->tag == TAG_DIMENSION)
            return (Extent){.end = whole.address + size};

        size_t index = (size_t)(element.address - whole.address) / item_size;
        return find_in_value((Value){item, whole.address + index * item_size}, item_size, element);
    }

    for (const Entry *part = whole.type->child; part != NULL; part = part->next) {
        if (!entry_is_field(part) || whole.type == element.type)
            continue;
        Value field = {type_of(part), whole.address + part->value};
        Extent extent = find_in_value(field, type_size(field.type), element);
        if (extent.end != NULL)
            return extent;
    }
    return (Extent){.end = whole.address + size, .is_single = true};
}

/* As type_size, but an array's length may be a variable of this frame. */
static size_t size_in_frame(const Entry *type, Address base)
{
    if (!type_is(type, TAG_DIMENSION))
        return type_size(type);

    Address last = as_address((uint64_t)type->value);
    if (!type->has_value && !dwarf_evaluate(type->expression, base, &last))
        return 0;
    return ((size_t)last + 1) * size_in_frame(type_element(type), base);
}

/* base is NULL for a global variable. */
static Extent find_in_variable(const Entry *variable, Address base, Value element)
{
    Value whole = {.type = type_of(variable)};
    if (!dwarf_evaluate(variable->expression, base, &whole.address))
        return (Extent){0};

    /* An array of variable length has any address and size until its declaration is reached. */
    size_t size = size_in_frame(whole.type, base);
    if (base != NULL && type_size(whole.type) == 0) {
        bool is_on_stack = whole.address > (Address)__builtin_frame_address(0);
        if (!is_on_stack || whole.address > base || size > (size_t)(base - whole.address))
            return (Extent){0};
    }
    return find_in_value(whole, size, element);
}

static Extent find_in_scope(const Entry *scope, Address base, Value element)
{
    Extent extent = {0};
    for (const Entry *part = scope->child; part != NULL && extent.end == NULL; part = part->next) {
        if (part->tag == TAG_BLOCK)
            extent = find_in_scope(part, base, element);
        else if (part->tag == TAG_VARIABLE || part->tag == TAG_PARAMETER)
            extent = find_in_variable(part, base, element);
    }
    return extent;
}

static Extent find_in_stack(Value element, Frames frames)
{
    size_t low = 0, high = frames.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (frames.items[middle].base > element.address)
            low = middle;
        else
            high = middle;
    }
    return find_in_scope(frames.items[low].function->entry, frames.items[low].base, element);
}

static Extent find_in_globals(Value element)
{
    static Value *globals;
    static size_t count;
    if (globals == NULL) {
        Entries entries = dwarf_entries();
        globals = reserve(entries.count * sizeof *globals);
        for (const Entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
            globals[count].type = type_of(entry);
            if (entry->tag == TAG_VARIABLE &&
                dwarf_evaluate(entry->expression, NULL, &globals[count].address))
                count++;
        }
    }

    Extent extent = {0};
    for (size_t i = 0; i < count && extent.end == NULL; i++)
        extent = find_in_value(globals[i], type_size(globals[i].type), element);
    return extent;
}

Extent extent_of(Value element, Frames frames)
{
    if (frames.count > 0 && element.address > (Address)__builtin_frame_address(0))
        return find_in_stack(element, frames);

    Extent extent = find_in_globals(element);
    return extent.end != NULL ? extent : find_in_heap(element.address);
}
