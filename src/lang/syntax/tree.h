/*
 * One small syntax tree for five languages. It keeps what a solver can depend on. A statement that
 * cannot be parsed becomes a SYNTAX_BROKEN, which does no harm unless a run reaches it.
 */
#ifndef LANG_SYNTAX_TREE_H
#define LANG_SYNTAX_TREE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "lang/syntax/arena.h"
#include "lang/syntax/dialect.h"

/* What a declaration, a cast or a literal says of a value. A pointer or an array is TYPE_ANY. */
typedef enum { TYPE_ANY, TYPE_INTEGER, TYPE_CHARACTER, TYPE_BOOLEAN, TYPE_REAL } TypeKind;

typedef struct {
    uint8_t kind; /* a TypeKind */
    uint8_t bits; /* 8 to 64; 0 in Python and JavaScript, whose integers have no width */
    bool is_unsigned;
} Type;

/* The int of C, C++ and Java. */
#define TYPED_INT ((Type){TYPE_INTEGER, 32, false})

/* The comments give each kind's parts. One in [brackets] may be NULL. */
typedef enum {
    SYNTAX_INTEGER,  /* number and type; also a character, true or false */
    SYNTAX_REAL,     /* real */
    SYNTAX_STRING,   /* text, with its escapes undone */
    SYNTAX_NOTHING,  /* null, NULL, nullptr, None or undefined */
    SYNTAX_NAME,     /* text; this is a name too. std::cout is the name cout */
    SYNTAX_TEMPLATE, /* the strings and expressions of f"..." or `...` */
    SYNTAX_LIST,     /* the items of a list, tuple, set or initialiser. Also a target */
    SYNTAX_MAP,      /* key, value, key, value...; a bare key is a string */
    SYNTAX_SPREAD,   /* operand of *x or ...x */
    SYNTAX_KEYWORD,  /* the value of the argument called text */
    SYNTAX_UNARY,    /* op: operand */
    SYNTAX_BINARY,   /* op: left, right */
    SYNTAX_ASSIGN,   /* op, which is OP_NONE for a plain =: target, value */
    SYNTAX_STEP,     /* op is OP_ADD for ++ and OP_SUBTRACT for --: target */
    SYNTAX_CHOICE,   /* condition, value if true, value if false */
    SYNTAX_CALL,     /* callee, arguments... */
    SYNTAX_NEW,      /* the arguments for the class called text */
    SYNTAX_INDEX,    /* container, index */
    SYNTAX_MEMBER,   /* the owner of the member called text, after . or -> or :: */
    SYNTAX_CAST,     /* type: operand */
    SYNTAX_YIELD,    /* operand, which is a SYNTAX_SPREAD for yield from and yield* */
    SYNTAX_OPAQUE,   /* a value that we do not model, and whatever working it out may run */

    SYNTAX_FUNCTION, /* [text], type of its result: body, a SYNTAX_DECLARE for each parameter */
    SYNTAX_CLASS,    /* text: its members. Also a struct with a body */
    SYNTAX_DECLARE,  /* text, type: [first value] */
    SYNTAX_BLOCK,    /* statements; an expression may stand as one */
    SYNTAX_GROUP,    /* the same, with no scope of its own: int a, b; */
    SYNTAX_IF,       /* condition, then, [else] */
    SYNTAX_LOOP,     /* [start], [condition], [step], body */
    SYNTAX_EACH,     /* target or SYNTAX_DECLARE, container, body */
    SYNTAX_SWITCH,   /* subject, then statements among which stand its SYNTAX_CASEs */
    SYNTAX_CASE,     /* [value], which default lacks */
    SYNTAX_RETURN,   /* [value] */
    SYNTAX_BREAK,
    SYNTAX_CONTINUE,
    SYNTAX_THROW,
    SYNTAX_OUTER,  /* global or nonlocal, for the name text */
    SYNTAX_BROKEN, /* its span starts at the token that made no sense */
} SyntaxKind;

typedef enum {
    OP_NONE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_FLOOR_DIVIDE,
    OP_REMAINDER,
    OP_POWER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_SHIFT_UNSIGNED,
    OP_BIT_AND,
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_SAME, /* === and is */
    OP_NOT_SAME,
    OP_IN,
    OP_AND,
    OP_OR,
    OP_OR_IF_NOTHING, /* ?? */
    OP_COMMA,
    OP_NOT, /* these are unary, as OP_ADD and OP_SUBTRACT can be */
    OP_BIT_NOT,
    OP_ADDRESS,
    OP_DEREFERENCE,
} Operator;

enum {
    IS_POSTFIX = 1 << 0,    /* a step */
    TESTS_LAST = 1 << 1,    /* a do loop */
    OVER_KEYS = 1 << 2,     /* JavaScript's for...in */
    IS_STATIC = 1 << 3,     /* a declaration or a method; also @staticmethod */
    IS_CONSTANT = 1 << 4,   /* const or final */
    IS_REFERENCE = 1 << 5,  /* C++'s int &n */
    IS_COPY = 1 << 6,       /* a parameter that takes one of C++'s containers by value */
    IS_HOISTED = 1 << 7,    /* JavaScript's var, which outlives its block */
    IS_STATEMENT = 1 << 8,  /* a function that is declared, and is no expression */
    IS_ARROW = 1 << 9,      /* a lambda, which has no this of its own */
    IS_GATHERING = 1 << 10, /* a parameter such as *args or ...rest */
    IS_DECORATED = 1 << 11, /* by anything that may change what a call does */
    IS_GENERATOR = 1 << 12, /* a function that holds a yield */
    IS_ASYNC = 1 << 13,     /* a function */
    IS_AWAITED = 1 << 14,   /* a call */
    IS_EXPANDED = 1 << 15,  /* from a macro, so its span is that of the macro's use */
};

typedef struct Syntax Syntax;

struct Syntax {
    SyntaxKind kind;
    Operator op;
    unsigned flags;
    Type type;
    int line;       /* where it starts */
    int start, end; /* offsets in the text; a statement's span takes in its semicolon */
    const char *text;
    /* For a function, the class before its ::. For a declaration, the last name in its type, if
     * that is a class and it is no pointer or array: stack for std::stack<int>. Otherwise NULL. */
    const char *class_name;
    union {
        int64_t number;
        double real;
    };
    int count;
    Syntax **parts;
};

/* NULL if it has none, as for a declaration with no value, or a bare return. */
static inline const Syntax *first_part(const Syntax *syntax)
{
    return syntax->count > 0 ? syntax->parts[0] : NULL;
}

/* A parsed file. Equal names are the same pointer, so that comparing them costs nothing. */
typedef struct {
    Dialect dialect;
    const char *text;
    Syntax *root;           /* a SYNTAX_GROUP */
    const Syntax *too_deep; /* the first place where nesting passes the limit; or NULL */
    bool is_too_large;      /* it has too many tokens or nodes, so the root is empty */
    GStringChunk *names;
    Arena arena;
} SyntaxTree;

/* The pointer that the tree uses for this name. */
const char *syntax_name(SyntaxTree *tree, const char *name);

#endif
