/*
 * The values of a program that is followed and not run. Much is simply unknown: input, counters,
 * whatever a library returns. That does no harm until something unknown decides a call or a move.
 */
#ifndef HANOI_READER_MACHINE_VALUE_H
#define HANOI_READER_MACHINE_VALUE_H

#include "hanoi.h"
#include "lang/syntax/syntax.h"

typedef enum {
    VALUE_UNKNOWN,
    VALUE_NOTHING,
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_STRING,
    VALUE_ROPE, /* text, or a sequence, kept in pieces so that its pegs can still be told */
    VALUE_OBJECT,
    VALUE_FUNCTION,
    VALUE_POINTER,
    VALUE_RESULT, /* whatever a call of the solver returns; integer is the index of its deed */
    VALUE_HEIGHT, /* of a pile of disks */
    VALUE_DISK,   /* on top of one */
} ValueKind;

/* A tag tells peg 1 from disk 1. It is one more than the peg that a value stands for. */
enum { NO_TAG = 0, STRAY_TAG = -1 /* worked out from pegs, and equal to none */ };

enum {
    MARK_PEG = 1 << 0,  /* the peg itself, and no name or pile that goes with it */
    MARK_SIZE = 1 << 1, /* worked out from the number of disks */
    MARK_COPY = 1 << 2, /* a container that was passed by value */
    MARK_HUGE = 1 << 3, /* an unknown that is a Python integer too large for 64 bits */
};

/* A pile of disks at some moment of a call, looked up only if the program asks about it. */
typedef struct {
    int16_t peg, deed;
    int16_t lifted; /* disks that are in the program's hand */
    int16_t offset; /* added to a height */
} Glance;

typedef struct {
    uint8_t kind; /* a ValueKind */
    uint8_t marks;
    int8_t tag;
    Type type;
    const Syntax *origin; /* where it was made; a copy keeps this */
    union {
        int64_t integer;
        double real;
        const char *string;
        struct Rope *rope;
        struct Object *object;
        struct Closure *closure;
        struct Cell *cell;
        Glance glance;
    };
} Value;

typedef struct Rope {
    Value left, right;
    int pieces;
    int line;
} Rope;

/* A variable or a field. It is outside if it outlives the solver's call. */
typedef struct Cell {
    const char *name;
    Value value;
    Type type;
    struct Cell *next;
    struct Cell *alias; /* for a reference, or a name declared global */
    unsigned birth;     /* cells are numbered as they are made */
    bool is_outside, is_member, was_read;
    bool is_reference; /* a parameter of the solver that is really its caller's variable */
    bool is_static;
} Cell;

/* The variable that a reference stands for; any other cell, or NULL, as it is. */
static inline Cell *cell_itself(const Cell *cell)
{
    return cell != NULL && cell->alias != NULL ? cell->alias : (Cell *)cell;
}

typedef struct Scope {
    Cell *cells;
    struct Scope *parent;
    bool is_outside, holds_members;
} Scope;

typedef enum { OBJECT_LIST, OBJECT_RECORD, OBJECT_CLASS } ObjectKind;

typedef struct Object {
    ObjectKind kind;
    Scope members;
    const Syntax *class;
    Value *items;
    int count, capacity;
    int line;
    bool is_vague; /* its items are some of what it holds, in order, and perhaps not all */
    bool was_read;
} Object;

typedef struct Closure {
    const Syntax *function;
    Scope *scope;
    Object *class; /* for a method */
} Closure;

typedef enum { NO, YES, MAYBE } Truth;

static inline Value unknown_value(const Syntax *origin)
{
    return (Value){.kind = VALUE_UNKNOWN, .origin = origin};
}

static inline Value integer_value(int64_t integer, Type type)
{
    return (Value){.kind = VALUE_INTEGER, .type = type, .integer = integer};
}

static inline Value string_value(const char *string)
{
    return (Value){.kind = VALUE_STRING, .string = string};
}

static inline Value truth_value(Truth truth, const Syntax *origin)
{
    return truth == MAYBE ? unknown_value(origin)
                          : integer_value(truth, (Type){TYPE_BOOLEAN, 0, 0});
}

static inline Truth truth_not(Truth truth)
{
    return truth == MAYBE ? MAYBE : truth == NO;
}

static inline bool is_number(Value value)
{
    return value.kind == VALUE_INTEGER || value.kind == VALUE_REAL;
}

static inline bool is_list(Value value)
{
    return value.kind == VALUE_OBJECT && value.object->kind == OBJECT_LIST;
}

/* A field, an item or a name of a peg goes with that peg. */
static inline Value tagged_like(Value value, Value source)
{
    if (source.tag != NO_TAG && (value.marks & MARK_PEG) == 0 && value.kind != VALUE_DISK)
        value.tag = source.tag;
    value.marks |= source.marks & MARK_COPY;
    return value;
}

/* Whether they are certainly one and the same. */
bool values_identical(Value a, Value b);

/* A known number or string as the program would print it; otherwise NULL. */
const char *value_text(Arena *arena, Dialect dialect, Value value);

const char *character_text(Arena *arena, int64_t character);

#endif
