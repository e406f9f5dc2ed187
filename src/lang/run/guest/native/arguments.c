/* Reads a call's arguments from its frame, and decides how much of an array to show. */
#include "lang/run/guest/native/arguments.h"

#include "lang/run/guest/native/extents.h"
#include "lang/run/guest/native/faults.h"
#include "lang/run/guest/native/stream.h"
#include "lang/run/guest/native/values.h"

/* What programs call the length of an array, and its last index or the one after that. */
static const char *const length_names[] = {"n", "N", "m", "sz", "count", "num", "tam", "tamanho"};
static const char *const length_endings[] = {"size", "Size", "len", "Len", "length", "Length"};
static const char *const high_names[] = {
    "high", "hi", "h", "right", "r", "end", "e", "last", "ub", "upper", "ei", "fim",
};

typedef struct {
    const Entry *items[PARAMETER_LIMIT];
    size_t count;
} Parameters;

/* One value to describe. */
typedef struct {
    Description description;
    Value value;
    const Parameters *parameters; /* NULL for a result */
    size_t index;
} Task;

static void gather_parameters(const Entry *scope, Parameters *parameters)
{
    for (const Entry *part = scope->child; part != NULL; part = part->next) {
        if (part->tag == TAG_PARAMETER_PACK)
            gather_parameters(part, parameters);
        if (part->tag == TAG_PARAMETER && parameters->count < PARAMETER_LIMIT) {
            parameters->items[parameters->count] = part;
            parameters->count++;
        }
    }
}

/* Whether it has a pointer to its own kind. */
static bool is_node(const Entry *record)
{
    for (const Entry *part = record->child; part != NULL; part = part->next) {
        if (part->tag != TAG_MEMBER || !entry_is_field(part))
            continue;

        const Entry *type = type_of(part);
        while (type_is_record(type) && type_is_standard(type))
            type = type_argument(type);
        while (type_is(type, TAG_DIMENSION))
            type = type_element(type);
        if (type == record || (type_is(type, TAG_POINTER) && type_of(type) == record))
            return true;
    }
    return false;
}

/* The receiver is shown only if it is a node, and a lambda that is passed to itself is not. */
static bool is_shown(const Entry *function, const Entry *parameter)
{
    const Entry *type = type_of(parameter);
    if (parameter->is_artificial) {
        bool is_constructor = text_starts(function->scope->name, function->name);
        return text_equals(parameter->name, "this") && is_node(type_of(type)) && !is_constructor;
    }

    if (type_is_reference(type))
        type = type_of(type);
    return type != function->scope || !type_is_lambda(type);
}

void write_parameters(const Function *function)
{
    Parameters parameters = {0};
    gather_parameters(function->entry, &parameters);
    for (size_t i = 0; i < parameters.count; i++) {
        const Entry *parameter = parameters.items[i];
        if (is_shown(function->entry, parameter))
            stream_add_text(parameter->name[0] != '\0' ? parameter->name : "_");
    }
}

static Value argument_of(const Frame *frame, const Entry *parameter)
{
    Value value = {.type = type_of(parameter)};
    if (!dwarf_evaluate(parameter->expression, frame->base, &value.address))
        value.type = NULL;
    return value;
}

static bool is_length_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(length_names); i++)
        if (text_equals(name, length_names[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(length_endings); i++)
        if (text_ends(name, length_endings[i]))
            return true;
    return false;
}

static bool is_high_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(high_names); i++)
        if (text_equals(name, high_names[i]))
            return true;
    return false;
}

/* The nearest integer argument with such a name, the later one first. -1 if there is none. */
static int64_t integer_beside(const Task *task, const Frame *frame, bool is_name(const char *))
{
    const Parameters *parameters = task->parameters;
    for (size_t distance = 1; distance < parameters->count; distance++) {
        const size_t sides[] = {task->index + distance, task->index - distance};
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            if (sides[i] >= parameters->count || !is_name(parameters->items[sides[i]]->name))
                continue;
            Value value = argument_of(frame, parameters->items[sides[i]]);
            if (type_is_integer(value.type))
                return value_integer(value);
        }
    }
    return -1;
}

/* The end of the caller's array that the argument points into; or NULL. Just past the end may lie
 * another variable, so that counts only for the same parameter. */
static Address end_in_caller(const Task *task, Address address)
{
    Frames frames = task->description.frames;
    if (frames.count < 2)
        return NULL;

    const Span *arrays = frames.items[frames.count - 2].arrays;
    for (size_t i = 0; i < ARRAY_LIMIT; i++)
        if (arrays[i].start <= address && address < arrays[i].end)
            return arrays[i].end;
    return task->index < ARRAY_LIMIT && arrays[task->index].end == address ? address : NULL;
}

/* A pointer to a node, or to a link, is never taken for an array. Nor is one to a base class. */
static bool may_be_item(const Entry *type, bool has_bound)
{
    if (type_is(type, TAG_POINTER))
        return !type_is_record(type_of(type)) || (has_bound && !is_node(type_of(type)));
    if (!type_is_record(type))
        return type_size(type) > 0 && !type_is_char(type);

    for (const Entry *part = type->child; part != NULL; part = part->next)
        if (part->is_virtual)
            return false;
    return type->size > 0 && !is_node(type) && (has_bound || type_is_standard(type));
}

/* Whether an array ends exactly here, rather than going on. */
static bool is_end_of_array(Value place, Frames frames)
{
    Extent before = extent_of((Value){place.type, place.address - 1}, frames);
    return before.end == NULL || before.end == place.address;
}

/*
 * An array is often only partly filled, and then an argument beside it says how far. A length gives
 * the items to show. With a high bound, all that the outermost call was given are shown. The
 * argument's name is only a hint, so "…" follows unless the array is seen to end there. Returns
 * false if the argument is no array.
 */
static bool describe_bounded_array(Task *task)
{
    if (task->parameters == NULL || !type_is(task->value.type, TAG_POINTER))
        return false;

    Frames frames = task->description.frames;
    Frame *frame = &frames.items[frames.count - 1];
    Value first = {type_of(task->value.type), pointer_at(task->value.address)};
    bool is_row = type_is(first.type, TAG_DIMENSION);
    int64_t length = is_row ? -1 : integer_beside(task, frame, is_length_name);
    int64_t high = is_row ? -1 : integer_beside(task, frame, is_high_name);
    if (first.address == NULL || !may_be_item(first.type, length >= 0 || high >= 0))
        return false;

    Address used_end = end_in_caller(task, first.address);
    Extent extent = extent_of(first, frames);
    if (first.address == used_end && is_end_of_array(first, frames))
        extent = (Extent){.end = used_end};

    size_t size = type_size(first.type);
    size_t capacity = extent.end != NULL ? (size_t)(extent.end - first.address) / size : 0;
    bool is_often_single = type_is_record(first.type) || first.type->tag == TAG_POINTER;
    if (extent.is_single || (is_often_single && capacity < 2 && used_end == NULL))
        return false;
    if (extent.end == NULL) {
        if (task->index < ARRAY_LIMIT && length > 0)
            frame->arrays[task->index] =
                (Span){first.address, first.address + (size_t)length * size};
        describe_items(&task->description, first, 0, NULL, true);
        return true;
    }

    bool has_length = length >= 0 && (size_t)length <= capacity;
    size_t count = used_end != NULL ? 0 : capacity;
    if (has_length)
        count = (size_t)length;
    else if (high >= 0 && (size_t)high < capacity)
        count = (size_t)high + 1;

    Address end = first.address + count * size;
    if (used_end == NULL || used_end < end || used_end > extent.end)
        used_end = end;
    if (task->index < ARRAY_LIMIT)
        frame->arrays[task->index] = (Span){first.address, used_end};

    if (!has_length)
        count = (size_t)(used_end - first.address) / size;
    describe_items(&task->description, first, count, extent.end, used_end + size <= extent.end);
    return true;
}

static void run_task(void *context)
{
    Task *task = context;
    if (!describe_bounded_array(task))
        describe_value(&task->description, task->value);
}

/* The key goes on from that of the values before. */
static void describe(Task *task, Frames frames)
{
    Description *description = &task->description;
    *description = (Description){.key = description->key, .frames = frames};
    if (faults_try(run_task, task))
        return;

    *description = (Description){.key = description->key};
    add_text(description, "?");
    make_key_unique(description);
}

static bool is_variadic(const Entry *function)
{
    for (const Entry *part = function->child; part != NULL; part = part->next)
        if (part->tag == TAG_ELLIPSIS)
            return true;
    return false;
}

void write_arguments(Frames frames)
{
    const Frame *frame = &frames.items[frames.count - 1];
    const Entry *function = frame->function->entry;
    Parameters parameters = {0};
    gather_parameters(function, &parameters);

    char *key = stream_add_key();
    Task task = {.parameters = &parameters};
    for (task.index = 0; task.index < parameters.count; task.index++) {
        const Entry *parameter = parameters.items[task.index];
        task.value = argument_of(frame, parameter);
        if (is_shown(function, parameter)) {
            describe(&task, frames);
            stream_add_text(task.description.text);
        } else if (task.value.type != NULL && !type_is_lambda(function->scope)) {
            add_to_key(&task.description, task.value.address, task.value.type->size);
        }
    }

    if (is_variadic(function) || parameters.count == PARAMETER_LIMIT)
        make_key_unique(&task.description);
    stream_fill_key(key, task.description.key);
}

void write_result(Value result, Frames frames)
{
    Task task = {.value = result};
    describe(&task, frames);
    stream_fill_key(stream_add_key(), task.description.key);
    stream_add_text(task.description.text);
}
