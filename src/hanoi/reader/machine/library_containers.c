/* Lists and stacks: the program's own stacks of disks, and the lists in which it collects moves. */
#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/output.h"

/* ---- Which end ---- */

static bool is_peg_container(const Machine *machine, Value value)
{
    return machine->in_solver && has_peg(value) && value.kind != VALUE_STRING && !is_number(value);
}

/* Which end an index means; END_EITHER for one that is neither. */
static StackEnd end_at(Value index, int offset_of_back)
{
    if (index.kind == VALUE_HEIGHT && index.stack.offset == offset_of_back)
        return END_BACK;
    if (index.kind == VALUE_INTEGER && index.integer == -1)
        return END_BACK;
    if (index.kind == VALUE_INTEGER && index.integer == 0)
        return END_FRONT;
    return END_EITHER;
}

static bool is_made_as(Value container, const char *class_name)
{
    const Syntax *made = container.origin;
    if (container.kind != VALUE_OBJECT || made == NULL)
        return false;

    const char *name = made->kind == SYNTAX_NEW ? made->text : made->class_name;
    return name != NULL && g_str_has_suffix(name, class_name);
}

/* Where push and pop work. In Java that is the front of a Deque, and the back of a Stack. */
static StackEnd usual_end(const Machine *machine, Value container)
{
    if (machine->dialect != DIALECT_JAVA)
        return END_BACK;
    if (is_made_as(container, "Deque") || is_made_as(container, "LinkedList"))
        return END_FRONT;
    return END_EITHER;
}

/* ---- Adding ---- */

static void add_items(Machine *machine, Object *list, Value items)
{
    if (is_known_list(items)) {
        list_add_all(machine, list, items.object);
    } else {
        list_add(machine, list, items);
        list->is_partial = true;
    }
}

static Value add_to_list(Machine *machine, const Arguments *arguments, bool spreads)
{
    Value list = arguments->receiver;
    const Syntax *call = arguments->call;

    /* What another call returned is not a list that we hold, so its variable gets a new value. */
    if (list.kind == VALUE_JOINED || list.kind == VALUE_RESULT) {
        Value added = list_of(machine, arguments->values, arguments->count, call);
        list = join(machine, list, added);
        const Syntax *owner = call->parts[0]->parts[0];
        if (owner->kind == SYNTAX_NAME)
            assign(machine, owner, list);
        return list;
    }

    bool is_followed = is_list(list) && list_may_change(machine, list.object);
    for (int i = 0; i < arguments->count; i++) {
        Value value = arguments->values[i];
        if (!is_followed)
            output_value(machine, FORM_COLLECTED, call, value);
        else if (spreads || has_kind(arguments->syntax[i], SYNTAX_SPREAD))
            add_items(machine, list.object, value);
        else
            list_add(machine, list.object, value);
    }
    return list;
}

/* The list's order is then not that of the run. */
static Value add_out_of_order(Machine *machine, const Arguments *arguments)
{
    if (machine->in_solver)
        add_unclear(machine, FORM_COLLECTED, arguments->call);
    if (is_list(arguments->receiver))
        list_forget_items(machine, arguments->receiver.object);
    return unknown_value(arguments->call);
}

static bool adds_to_container(const Arguments *arguments)
{
    return arguments->has_receiver && arguments->count > 0 &&
           arguments->receiver.kind != VALUE_STRING;
}

static Value add_at_end(Machine *machine, const Arguments *arguments, StackEnd end)
{
    if (!adds_to_container(arguments))
        return call_unknown(machine, arguments);

    if (is_peg_container(machine, arguments->receiver)) {
        Value disk = arguments->values[arguments->count - 1];
        stack_push(machine, arguments->call, arguments->receiver, end, disk);
        return unknown_value(arguments->call);
    }
    if (end == END_FRONT)
        return add_out_of_order(machine, arguments);
    return add_to_list(machine, arguments, false);
}

static Value push(Machine *machine, const Arguments *arguments)
{
    return add_at_end(machine, arguments, usual_end(machine, arguments->receiver));
}

static Value push_back(Machine *machine, const Arguments *arguments)
{
    return add_at_end(machine, arguments, END_BACK);
}

static Value push_front(Machine *machine, const Arguments *arguments)
{
    return add_at_end(machine, arguments, END_FRONT);
}

/* add(item), or add(index, item). */
static Value insert(Machine *machine, const Arguments *arguments)
{
    if (!adds_to_container(arguments))
        return call_unknown(machine, arguments);

    bool is_peg = is_peg_container(machine, arguments->receiver);
    if (arguments->count == 2) {
        StackEnd end = end_at(arguments->values[0], 0);
        if (is_peg && end != END_EITHER)
            return add_at_end(machine, arguments, end);
        return add_out_of_order(machine, arguments);
    }

    /* In Python and JavaScript it is a set, which has no order. */
    if (!is_peg && !is_typed(machine))
        cannot_follow_form(machine, FORM_COLLECTED, arguments->call, MSG_CODE_LOSES_MOVES);
    return push_back(machine, arguments);
}

static Value extend(Machine *machine, const Arguments *arguments)
{
    if (!adds_to_container(arguments))
        return call_unknown(machine, arguments);
    return add_to_list(machine, arguments, true);
}

/* ---- Taking away ---- */

static Value take_from_end(Machine *machine, const Arguments *arguments, StackEnd end)
{
    Value container = arguments->receiver;
    if (!is_peg_container(machine, container))
        return list_remove(machine, arguments, end);

    if (arguments->count > 0) {
        Value index = arguments->values[0];
        end = end_at(index, -1);
        if (end == END_EITHER && (is_number(index) || index.kind == VALUE_HEIGHT))
            return call_unknown(machine, arguments);
    }
    if (is_made_as(container, "queue"))
        end = END_FRONT;
    return stack_pop(machine, arguments->call, container, end);
}

static Value pop(Machine *machine, const Arguments *arguments)
{
    return take_from_end(machine, arguments, usual_end(machine, arguments->receiver));
}

static Value pop_back(Machine *machine, const Arguments *arguments)
{
    return take_from_end(machine, arguments, END_BACK);
}

static Value pop_front(Machine *machine, const Arguments *arguments)
{
    return take_from_end(machine, arguments, END_FRONT);
}

/* ---- Looking ---- */

static Value peek(Machine *machine, const Arguments *arguments)
{
    if (!is_peg_container(machine, arguments->receiver))
        return unknown_value(arguments->call);
    return stack_look(machine, VALUE_DISK, arguments->receiver);
}

static Value get(Machine *machine, const Arguments *arguments)
{
    if (arguments->count != 1)
        return call_unknown(machine, arguments);
    return item_of(machine, arguments->call, arguments->receiver, arguments->values[0]);
}

static Value length(Machine *machine, const Arguments *arguments)
{
    return length_of(machine, arguments->call, subject_of(arguments));
}

static Value is_empty(Machine *machine, const Arguments *arguments)
{
    return apply_unary(machine, arguments->call, OP_NOT, length(machine, arguments));
}

/* ---- Making ---- */

static Value make_list(Machine *machine, const Arguments *arguments)
{
    return list_of(machine, arguments->values, arguments->count, arguments->call);
}

static Value concatenate(Machine *machine, const Arguments *arguments)
{
    Value list = object_new(machine, OBJECT_LIST, arguments->call);
    if (arguments->has_receiver && arguments->receiver.kind != VALUE_UNKNOWN)
        add_items(machine, list.object, arguments->receiver);
    for (int i = 0; i < arguments->count; i++)
        add_items(machine, list.object, arguments->values[i]);
    return list;
}

/* range(stop), or range(start, stop [, step]). */
static Value range(Machine *machine, const Arguments *arguments)
{
    enum { MOST_BOUNDS = 3, LONGEST = 128 };
    const Value *bounds = arguments->values;
    int count = arguments->count;
    if (count > MOST_BOUNDS)
        return unknown_value(arguments->call);
    for (int i = 0; i < count; i++)
        if (bounds[i].kind != VALUE_INTEGER || bounds[i].integer != (int32_t)bounds[i].integer)
            return unknown_value(arguments->call);

    Value item = integer_value(0, UNBOUNDED_INT);
    int64_t stop = count == 1 ? bounds[0].integer : 0;
    int64_t step = count == MOST_BOUNDS ? bounds[2].integer : 1;
    if (count > 1) {
        item.integer = bounds[0].integer;
        item.flags = bounds[0].flags & FLAG_SIZE;
        stop = bounds[1].integer;
    }

    Value list = object_new(machine, OBJECT_LIST, arguments->call);
    for (; step > 0 ? item.integer < stop : item.integer > stop; item.integer += step) {
        if (list.object->count == LONGEST)
            return unknown_value(arguments->call);
        list_add(machine, list.object, item);
    }
    return list;
}

static Value swap(Machine *machine, const Arguments *arguments)
{
    if (arguments->count != 2 || arguments->syntax[0] == NULL || arguments->syntax[1] == NULL)
        return call_unknown(machine, arguments);

    const Value *values = arguments->values;
    if (values[0].kind == VALUE_POINTER && values[1].kind == VALUE_POINTER) {
        Value first = dereference(machine, values[0]);
        Value second = dereference(machine, values[1]);
        variable_write(machine, values[0].variable, second);
        variable_write(machine, values[1].variable, first);
    } else if (machine->dialect == DIALECT_CPP && arguments->syntax[0]->kind != SYNTAX_UNARY) {
        assign(machine, arguments->syntax[0], values[1]);
        assign(machine, arguments->syntax[1], values[0]);
    } else {
        return call_unknown(machine, arguments);
    }
    return unknown_value(arguments->call);
}

const Builtin container_builtins[] = {
    {" push emplace ", push},
    {" append push_back emplace_back addLast offer offerLast addElement ", push_back},
    {" unshift push_front addFirst offerFirst appendleft ", push_front},
    {" add insert ", insert},
    {" extend addAll ", extend},
    {" pop ", pop},
    {" pop_back removeLast pollLast ", pop_back},
    {" shift pop_front removeFirst pollFirst popleft poll remove discard ", pop_front},
    {" peek top back front peekLast peekFirst getLast getFirst lastElement ", peek},
    {" get at ", get},
    {" len size length ", length},
    {" empty isEmpty ", is_empty},
    {" asList of make_pair make_tuple ", make_list},
    {" list tuple set concat chain ", concatenate},
    {" range xrange ", range},
    {" swap ", swap},
    {0},
};
