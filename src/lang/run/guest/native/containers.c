/* Knows how libstdc++ lays out its containers, which its ABI keeps the same in every version. */
#include "lang/run/guest/native/containers.h"

enum { WORD = sizeof(Address), WORD_BITS = 8 * WORD };

/* Where a node has its links, and how much comes before its item. */
enum { TREE_LEFT = 2 * WORD, TREE_RIGHT = 3 * WORD, TREE_HEADER = 4 * WORD };
enum { LIST_HEADER = 2 * WORD, CHAIN_HEADER = WORD };

/* A red-black tree that fits in memory is never higher. */
enum { TREE_HEIGHT_LIMIT = 64 };

typedef struct {
    const Entry *type; /* of the items */
    VisitItem *visit;
    void *context;
} Visitor;

static Address pointer_member(Value record, const char *name)
{
    Value member = value_member(record, name);
    return member.type != NULL ? pointer_at(member.address) : NULL;
}

bool container_text(Value value, Address *bytes, size_t *size)
{
    /* Here the members go unnamed, since the debugging information may leave them out. */
    if (type_is_template(value.type, "basic_string") &&
        text_starts(value.type->name, "basic_string<char,")) {
        *bytes = pointer_at(value.address);
        *size = number_at(value.address + WORD, WORD);
        return true;
    }
    if (type_is_template(value.type, "basic_string_view") &&
        text_starts(value.type->name, "basic_string_view<char,")) {
        *size = number_at(value.address, WORD);
        *bytes = pointer_at(value.address + WORD);
        return true;
    }
    return false;
}

static bool is_bit_vector(const Entry *type)
{
    return type_is_template(type, "vector") && text_starts(type->name, "vector<bool,");
}

bool container_row(Value value, Value *first, size_t *count)
{
    bool is_vector = type_is_template(value.type, "vector") && !is_bit_vector(value.type);
    if (!is_vector && !type_is_template(value.type, "array"))
        return false;

    *first = (Value){type_argument(value.type), value.address};
    size_t size = value.type->size;
    if (is_vector) {
        first->address = pointer_at(value.address);
        size = (size_t)(pointer_at(value.address + WORD) - first->address);
    }

    size_t item_size = type_size(first->type);
    if (item_size == 0)
        return false;
    *count = size / item_size;
    return true;
}

/* The first pointer among the fields, however deep. */
static Value first_pointer(Value value)
{
    if (type_is(value.type, TAG_POINTER))
        return value;
    if (!type_is_record(value.type))
        return (Value){0};

    for (const Entry *part = value.type->child; part != NULL; part = part->next) {
        if (!entry_is_field(part))
            continue;
        Value found = first_pointer((Value){type_of(part), value.address + part->value});
        if (found.type != NULL)
            return found;
    }
    return (Value){0};
}

bool container_pointer(Value value, Value *pointer)
{
    bool is_pointer = type_is_template(value.type, "shared_ptr") ||
                      type_is_template(value.type, "__normal_iterator") ||
                      (type_is_template(value.type, "unique_ptr") && value.type->size == WORD);
    if (!is_pointer)
        return false;

    *pointer = first_pointer(value);
    return pointer->type != NULL;
}

static bool visit_at(Visitor visitor, Address address)
{
    return visitor.visit(visitor.context, (Value){visitor.type, address});
}

static void visit_bits(Visitor visitor, Value vector)
{
    static const Entry boolean = {
        .tag = TAG_BASIC_TYPE, .name = "bool", .size = 1, .encoding = ENCODING_BOOL};
    visitor.type = &boolean;

    Address start = pointer_at(vector.address);
    Value finish = value_member(vector, "_M_finish");
    size_t count = 8 * (size_t)(pointer_member(finish, "_M_p") - start);
    count += number_at(finish.address + WORD, sizeof(unsigned)) % WORD_BITS;
    for (size_t i = 0; i < count; i++) {
        unsigned char bit = (start[i / 8] >> (i % 8)) & 1;
        if (!visit_at(visitor, &bit))
            return;
    }
}

/* A deque is a row of blocks. */
static void visit_deque(Visitor visitor, Value deque)
{
    Value start = value_member(deque, "_M_start");
    Address end = pointer_member(value_member(deque, "_M_finish"), "_M_cur");
    Address block = pointer_member(start, "_M_node");
    size_t block_size =
        (size_t)(pointer_member(start, "_M_last") - pointer_member(start, "_M_first"));

    Address at = pointer_member(start, "_M_cur");
    while (at != end && visit_at(visitor, at)) {
        at += type_size(visitor.type);
        if (at == pointer_at(block) + block_size) {
            block += WORD;
            at = pointer_at(block);
        }
    }
}

static void visit_chain(Visitor visitor, Address node, Address end, size_t header)
{
    while (node != end && visit_at(visitor, node + header))
        node = pointer_at(node);
}

static bool visit_tree(Visitor visitor, Address node, int height)
{
    if (node == NULL)
        return true;
    if (height > TREE_HEIGHT_LIMIT)
        return false;

    if (!visit_tree(visitor, pointer_at(node + TREE_LEFT), height + 1))
        return false;
    if (!visit_at(visitor, node + TREE_HEADER))
        return false;
    return visit_tree(visitor, pointer_at(node + TREE_RIGHT), height + 1);
}

/* The second argument of the tree or the hash table inside a set or a map. */
static const Entry *stored_type(const Entry *table)
{
    int seen = 0;
    for (const Entry *part = table->child; part != NULL; part = part->next) {
        if (part->tag == TAG_TEMPLATE_TYPE)
            seen++;
        if (seen == 2)
            return type_of(part);
    }
    return NULL;
}

bool container_visit(Value value, VisitItem *visit, void *context)
{
    if (type_is_template(value.type, "stack") || type_is_template(value.type, "queue"))
        value = value_member(value, "c");
    if (!type_is_record(value.type) || !type_is_standard(value.type))
        return false;

    Visitor visitor = {type_argument(value.type), visit, context};
    Value table = value_member(value, "_M_h");
    if (table.type == NULL)
        table = value_member(value, "_M_t");
    bool is_tree = type_is_template(table.type, "_Rb_tree");
    bool is_hashed = type_is_template(table.type, "_Hashtable");
    bool is_inside_other =
        table.address != value.address || value.type->size != type_size(table.type);
    if ((is_tree || is_hashed) && !is_inside_other)
        visitor.type = stored_type(table.type);
    else if (!type_is_template(value.type, "deque") && !type_is_template(value.type, "list") &&
             !is_bit_vector(value.type))
        return false;

    if (type_size(visitor.type) == 0 && !is_bit_vector(value.type))
        return false;
    if (visit == NULL)
        return true;

    if (is_bit_vector(value.type))
        visit_bits(visitor, value);
    else if (type_is_template(value.type, "deque"))
        visit_deque(visitor, value);
    else if (type_is_template(value.type, "list"))
        visit_chain(visitor, pointer_at(value.address), value.address, LIST_HEADER);
    else if (is_tree)
        visit_tree(visitor, pointer_member(table, "_M_parent"), 0);
    else
        visit_chain(visitor, pointer_member(table, "_M_before_begin"), NULL, CHAIN_HEADER);
    return true;
}
