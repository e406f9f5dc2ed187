/* Lists and stacks: the program's own piles of disks, and the lists in which it gathers moves. */
#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/piles.h"
#include "hanoi/reader/machine/utterance.h"

enum { SPREADS = 4, AT_INDEX = 8, END_MASK = 3 };

static bool is_peg_pile(const Machine *m, Value value)
{
    return m->is_running && value.tag > NO_TAG && value.kind != VALUE_STRING && !is_number(value);
}

/* Which end an index means; END_EITHER for one that is neither. */
static PileEnd end_at(Value index, int offset_of_back)
{
    if (index.kind == VALUE_HEIGHT)
        return index.glance.offset == offset_of_back ? END_BACK : END_EITHER;
    if (index.kind != VALUE_INTEGER || (index.integer != 0 && index.integer != -1))
        return END_EITHER;
    return index.integer == 0 ? END_FRONT : END_BACK;
}

static bool is_made_as(Value container, const char *class_name)
{
    const Syntax *made = container.kind == VALUE_OBJECT ? container.origin : NULL;
    const char *name = made == NULL               ? NULL
                       : made->kind == SYNTAX_NEW ? made->text
                                                  : made->class_name;
    return name != NULL && g_str_has_suffix(name, class_name);
}

/* Java's push and pop work at the front of a Deque and at the back of a Stack. */
static PileEnd usual_end(const Machine *m, Value container, int variant)
{
    PileEnd end = (PileEnd)(variant & END_MASK);
    if (end != END_EITHER || m->dialect != DIALECT_JAVA)
        return end != END_EITHER ? end : END_BACK;
    return is_made_as(container, "Deque") || is_made_as(container, "LinkedList") ? END_FRONT
                                                                                 : END_EITHER;
}

static void extend(Machine *m, Object *list, Value value, bool spreads)
{
    if (spreads && is_list(value) && list_is_known(value.object)) {
        for (int i = 0, count = value.object->count; i < count; i++)
            list_add(m, list, value.object->items[i]);
        return;
    }
    list_add(m, list, value);
    list->is_vague = list->is_vague || spreads;
}

static Value add_to_list(Machine *m, const Arguments *arguments, bool spreads)
{
    Value list = arguments->receiver;
    const Syntax *call = arguments->call;
    if (list.kind == VALUE_ROPE || list.kind == VALUE_RESULT) {
        list = join(m, list, list_of(m, arguments->values, arguments->count, call));
        if (call->parts[0]->parts[0]->kind == SYNTAX_NAME)
            store(m, call->parts[0]->parts[0], list);
        return list;
    }
    bool is_followed = is_list(list) && list_may_change(m, list.object);
    for (int i = 0; i < arguments->count; i++) {
        const Syntax *given = arguments->syntax[i];
        if (is_followed)
            extend(m, list.object, arguments->values[i],
                   spreads || (given != NULL && given->kind == SYNTAX_SPREAD));
        else
            utter(m, CHANNEL_KEPT, call, arguments->values[i]);
    }
    return list;
}

static Value put(Machine *m, const Arguments *arguments, int variant)
{
    Value container = arguments->receiver;
    bool has_index = arguments->count == 2 && (variant & AT_INDEX) != 0;
    PileEnd end = has_index ? end_at(arguments->values[0], 0) : usual_end(m, container, variant);
    if (!arguments->has_receiver || arguments->count == 0 || container.kind == VALUE_STRING)
        return call_unknown(m, arguments);
    if (is_peg_pile(m, container) && (variant & SPREADS) == 0 &&
        !(has_index && end == END_EITHER)) {
        pile_put(m, arguments->call, container, end, arguments->values[arguments->count - 1]);
        return unknown_value(arguments->call);
    }
    if (!is_typed(m) && (variant & AT_INDEX) != 0 && !has_index) /* a set has no order */
        stop_channel(m, CHANNEL_KEPT, arguments->call, MSG_CODE_LOSES_MOVES);
    if (end != END_FRONT && !has_index)
        return add_to_list(m, arguments, (variant & SPREADS) != 0);
    if (m->is_running)
        add_oddity(m, CHANNEL_KEPT, arguments->call); /* its order is not that of the run */
    if (is_list(container))
        list_blur(m, container.object);
    return unknown_value(arguments->call);
}

static Value take(Machine *m, const Arguments *arguments, int variant)
{
    Value container = arguments->receiver;
    PileEnd end =
        arguments->count > 0 ? end_at(arguments->values[0], -1) : usual_end(m, container, variant);
    if (!is_peg_pile(m, container))
        return list_take(m, arguments, usual_end(m, container, variant));
    if (arguments->count > 0 && end == END_EITHER &&
        (is_number(arguments->values[0]) || arguments->values[0].kind == VALUE_HEIGHT))
        return call_unknown(m, arguments);
    return pile_take(m, arguments->call, container,
                     is_made_as(container, "queue") ? END_FRONT : end);
}

static Value peek(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    return is_peg_pile(m, arguments->receiver) ? pile_glance(m, VALUE_DISK, arguments->receiver)
                                               : unknown_value(arguments->call);
}

static Value get(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    return arguments->count == 1
               ? item_of(m, arguments->call, arguments->receiver, arguments->values[0])
               : call_unknown(m, arguments);
}

static Value measure(Machine *m, const Arguments *arguments, int asks_if_empty)
{
    Value length = length_of(m, arguments->call, subject_of(arguments));
    return asks_if_empty ? operate_on_one(m, arguments->call, OP_NOT, length) : length;
}

static Value gather(Machine *m, const Arguments *arguments, int spreads)
{
    Value list = object_new(m, OBJECT_LIST, arguments->call);
    if (spreads && arguments->has_receiver && arguments->receiver.kind != VALUE_UNKNOWN)
        extend(m, list.object, arguments->receiver, true);
    for (int i = 0; i < arguments->count; i++)
        extend(m, list.object, arguments->values[i], spreads);
    return list;
}

static Value range(Machine *m, const Arguments *arguments, int variant)
{
    enum { LONGEST = 128 };
    (void)variant;
    int64_t bounds[3] = {0, 0, 1};
    uint8_t marks = 0;
    for (int i = 0; i < arguments->count; i++) {
        Value bound = arguments->values[i];
        if (i > 2 || bound.kind != VALUE_INTEGER || bound.integer != (int32_t)bound.integer)
            return unknown_value(arguments->call);
        bounds[i + (arguments->count == 1)] = bound.integer;
        marks |= i == 0 && arguments->count > 1 ? bound.marks & MARK_SIZE : 0;
    }
    Value list = object_new(m, OBJECT_LIST, arguments->call);
    for (int64_t at = bounds[0]; bounds[2] > 0 ? at < bounds[1] : at > bounds[1]; at += bounds[2]) {
        Value item = integer_value(at, (Type){TYPE_INTEGER, 0, false});
        item.marks = marks;
        if (list.object->count == LONGEST)
            return unknown_value(arguments->call);
        list_add(m, list.object, item);
    }
    return list;
}

static Value swap(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    if (arguments->count != 2 || !arguments->syntax[0] || !arguments->syntax[1])
        return call_unknown(m, arguments);
    const Value *values = arguments->values;
    if (values[0].kind == VALUE_POINTER && values[1].kind == VALUE_POINTER) {
        Value first = pointee(m, values[0]);
        cell_write(m, values[0].cell, pointee(m, values[1]));
        cell_write(m, values[1].cell, first);
    } else if (m->dialect == DIALECT_CPP && arguments->syntax[0]->kind != SYNTAX_UNARY) {
        store(m, arguments->syntax[0], values[1]);
        store(m, arguments->syntax[1], values[0]);
    } else {
        return call_unknown(m, arguments);
    }
    return unknown_value(arguments->call);
}

const Builtin container_builtins[] = {
    {" push emplace ", put, END_EITHER},
    {" append push_back emplace_back addLast offer offerLast addElement ", put, END_BACK},
    {" add insert ", put, END_BACK | AT_INDEX},
    {" unshift push_front addFirst offerFirst appendleft ", put, END_FRONT},
    {" extend addAll ", put, END_BACK | SPREADS},
    {" pop ", take, END_EITHER},
    {" pop_back removeLast pollLast ", take, END_BACK},
    {" shift pop_front removeFirst pollFirst popleft poll remove discard ", take, END_FRONT},
    {" peek top back front peekLast peekFirst getLast getFirst lastElement ", peek, 0},
    {" get at ", get, 0},
    {" len size length ", measure, false},
    {" empty isEmpty ", measure, true},
    {" asList of make_pair make_tuple ", gather, false},
    {" list tuple set concat chain ", gather, true},
    {" range xrange ", range, 0},
    {" swap ", swap, 0},
    {0},
};
