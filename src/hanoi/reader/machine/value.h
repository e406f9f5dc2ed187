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
    VALUE_JOINED, /* text, or a sequence, kept in pieces so that its pegs can still be told */
    VALUE_OBJECT,
    VALUE_FUNCTION,
    VALUE_POINTER,
    VALUE_RESULT, /* whatever a call of the solver returns; integer is the index of its action */
    VALUE_HEIGHT, /* of a stack of disks */
    VALUE_DISK,   /* on top of one */
} ValueKind;

/* A value's peg_id tells peg 1 from disk 1. It is one more than the peg that the value goes with,
 * or else one of these. */
enum { NO_PEG_ID = 0, STRAY_PEG_ID = -1 /* worked out from pegs, and equal to none */ };

enum {
    FLAG_PEG = 1 << 0,  /* the peg itself, and no name or stack that goes with it */
    FLAG_SIZE = 1 << 1, /* worked out from the number of disks */
    FLAG_COPY = 1 << 2, /* a container that was passed by value */
    FLAG_HUGE = 1 << 3, /* an unknown that is a Python integer too large for 64 bits */
};

/* A stack of disks at some moment of a call, looked up only if the program asks about it. */
typedef struct {
    int16_t peg;
    int16_t action; /* how many the call had done by then */
    int16_t offset; /* added to a height */
    bool is_popped; /* its top disk has been taken, and not yet put anywhere */
} StackState;

typedef struct {
    uint8_t kind; /* a ValueKind */
    uint8_t flags;
    int8_t peg_id;
    Type type;
    const Syntax *origin; /* where it was made; a copy keeps this */
    union {
        int64_t integer;
        double real;
        const char *string;
        struct Joined *joined;
        struct Object *object;
        struct Closure *closure;
        struct Variable *variable;
        StackState stack;
    };
} Value;

typedef struct Joined {
    Value left, right;
    int pieces;
    int line;
} Joined;

/* A variable or a field. */
typedef struct Variable {
    const char *name;
    Value value;
    Type type;
    struct Variable *next;
    struct Variable *alias; /* for a reference, or a name declared global */
    unsigned serial;        /* variables are numbered as they are made */
    bool outlives_call;     /* of the solver */
    bool is_member, is_static;
    bool was_read;     /* so some call has relied on what it holds */
    bool is_reference; /* a parameter of the solver that is really its caller's variable */
} Variable;

typedef struct Scope {
    Variable *variables;
    struct Scope *parent;
    bool outlives_call, holds_members;
} Scope;

typedef enum { OBJECT_LIST, OBJECT_RECORD, OBJECT_CLASS } ObjectKind;

typedef struct Object {
    ObjectKind kind;
    Scope members;
    const Syntax *class;
    Value *items;
    int count, capacity;
    int line;
    bool is_partial; /* its items are some of what it holds, in order, and perhaps not all */
    bool was_read;
} Object;

typedef struct Closure {
    const Syntax *function;
    Scope *scope;
    Object *class; /* for a method */
} Closure;

typedef enum { NO, YES, MAYBE } Truth;

#define UNTYPED ((Type){.kind = TYPE_ANY})
#define TYPED_LONG ((Type){TYPE_INTEGER, 64, false})
#define UNBOUNDED_INT ((Type){TYPE_INTEGER, 0, false})

static inline Truth truth_from(bool is_true)
{
    return is_true ? YES : NO;
}

static inline Truth truth_not(Truth truth)
{
    return truth == MAYBE ? MAYBE : truth_from(truth == NO);
}

/* ---- Making values ---- */

static inline Value unknown_value(const Syntax *origin)
{
    return (Value){.kind = VALUE_UNKNOWN, .origin = origin};
}

static inline Value nothing_value(void)
{
    return (Value){.kind = VALUE_NOTHING};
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
    if (truth == MAYBE)
        return unknown_value(origin);
    return integer_value(truth == YES ? 1 : 0, (Type){.kind = TYPE_BOOLEAN});
}

/* ---- Asking about them ---- */

static inline bool is_number(Value value)
{
    return value.kind == VALUE_INTEGER || value.kind == VALUE_REAL;
}

static inline bool is_text(Value value)
{
    return value.kind == VALUE_STRING || value.kind == VALUE_JOINED;
}

static inline bool is_list(Value value)
{
    return value.kind == VALUE_OBJECT && value.object->kind == OBJECT_LIST;
}

static inline bool is_class(Value value)
{
    return value.kind == VALUE_OBJECT && value.object->kind == OBJECT_CLASS;
}

static inline bool has_flag(Value value, unsigned flag)
{
    return (value.flags & flag) != 0;
}

static inline bool syntax_is(const Syntax *syntax, unsigned flag)
{
    return (syntax->flags & flag) != 0;
}

static inline bool has_kind(const Syntax *syntax, SyntaxKind kind)
{
    return syntax != NULL && syntax->kind == kind;
}

/* The variable that a reference stands for; any other, or NULL, as it is. */
static inline Variable *resolve_alias(const Variable *variable)
{
    if (variable != NULL && variable->alias != NULL)
        return variable->alias;
    return (Variable *)variable;
}

/* Whether they are certainly one and the same. */
bool values_identical(Value a, Value b);

/* A known number or string as the program would print it; otherwise NULL. */
const char *value_text(Arena *arena, Dialect dialect, Value value);

/* NULL if there is no such character. */
const char *character_text(Arena *arena, int64_t character);

/* ---- The peg that a value goes with ---- */

static inline bool has_peg(Value value)
{
    return value.peg_id > NO_PEG_ID;
}

/* True also for a stray value, which has no peg of its own. */
static inline bool comes_from_pegs(Value value)
{
    return value.peg_id != NO_PEG_ID;
}

static inline HanoiPeg value_peg(Value value)
{
    return has_peg(value) ? value.peg_id - 1 : HANOI_NO_PEG;
}

static inline Value with_peg(Value value, HanoiPeg peg)
{
    value.peg_id = (int8_t)(peg + 1);
    return value;
}

/* A field, an item or a name of a peg goes with that peg. */
static inline Value derived_from(Value value, Value source)
{
    if (comes_from_pegs(source) && !has_flag(value, FLAG_PEG) && value.kind != VALUE_DISK)
        value.peg_id = source.peg_id;
    value.flags |= source.flags & FLAG_COPY;
    return value;
}

#endif
