/* What one call of a solver is found to do. */
#ifndef HANOI_READER_MACHINE_DEED_H
#define HANOI_READER_MACHINE_DEED_H

#include "hanoi/puzzle/puzzle.h"
#include "hanoi/puzzle/roles.h"
#include "hanoi/reader/machine/value.h"
#include "messages/message.h"

/* A slot is a parameter. Slot 0 is the receiver: this, or Python's self. */
enum { MAX_SLOTS = HANOI_MAX_PARAMETERS };

typedef enum {
    SLOT_FIXED,  /* the same in every call */
    SLOT_PASSED, /* such as a counter. It is unknown inside, so that calls can be shared */
    SLOT_STEERS, /* a number that tells calls apart */
    SLOT_SIZE,
    SLOT_PEG,
    SLOT_TWIN, /* goes along with a peg, as its name goes with its stack */
} SlotKind;

/* A recursive function, and what its parameters mean. */
typedef struct {
    const Syntax *function;
    Closure closure;
    int slots;
    const Syntax *parameter[MAX_SLOTS]; /* NULL for an implicit this */
    SlotKind kind[MAX_SLOTS];
    Value first[MAX_SLOTS];  /* in the file's own first call */
    int likeness[MAX_SLOTS]; /* to a peg, going by the recursive calls alone */
    int group[MAX_SLOTS];    /* the same for slots that trade values */
    int twin[MAX_SLOTS];     /* a peg slot's twin, and a twin's peg slot; or 0 */
    bool is_ready;           /* its roles are known */
    bool awaits, returns_value;
    unsigned shown_plus_one; /* a bit for each slot that is, as a disk's number from 0 would be */
    unsigned short_piles;    /* and for each that the first call gives a list with too few disks */
    int last_line;
    int size_slot;
    int size_offset;          /* 1 where the program counts its disks from 0 */
    int role_slot[PEG_ROLES]; /* aux has -1 if no parameter holds it */
    HanoiFunction shown;
} Shape;

typedef struct {
    Shape *shape;
    int64_t slot[MAX_SLOTS]; /* a size, a peg or a number that steers; otherwise 0 */
} Call;

/* The ways in which a program shows a move, the surest first. A program is judged by one. */
typedef enum {
    CHANNEL_PRINTED,
    CHANNEL_STACKED,  /* a pop and a push */
    CHANNEL_RETURNED, /* part of the solver's result */
    CHANNEL_KEPT,     /* added to a list or a text that outlives the call */
    CHANNEL_HINTED,   /* printed with the spare peg, or with names that we cannot work out */
    CHANNEL_HANDED,   /* two pegs given to a function that the file does not define */
    CHANNEL_TRUSTED,  /* two pegs given to a helper that changes something of each */
    CHANNEL_PLACED,   /* printed as a disk and the peg that it goes to */
    CHANNEL_COUNT
} Channel;

typedef enum {
    DEED_CALL,
    DEED_MOVE,
    DEED_REBIND,
    DEED_ODD,     /* names a peg, but is no clear move */
    DEED_STOP,    /* cannot be followed */
    DEED_ENDLESS, /* a loop */
} DeedKind;

/* The low bits of a wording. */
enum { TELLS_OF_TOWER = 1 /* as in "move 3 disks" */, LACKS_DIRECTION = 2, WORDING_BITS = 2 };

typedef struct {
    DeedKind kind;
    Channel channel;
    int line; /* in the solver itself, even if a helper does it */
    const Syntax *where;
    const Syntax *doubt; /* the unknown condition that it depends on; or NULL */
    Message problem;     /* for a stop. One with a channel counts only if that is the program's */
    Move move;
    unsigned wording; /* a hash of the words printed with a move */
    Call call;
    bool is_returned; /* a call whose result is part of its caller's */
} Deed;

#endif
