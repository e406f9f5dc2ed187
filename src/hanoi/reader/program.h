/* What is known of a program once it has been read. Private to source/. */
#ifndef HANOI_READER_PROGRAM_H
#define HANOI_READER_PROGRAM_H

#include "hanoi/puzzle/solution.h"
#include "hanoi/reader/machine/machine.h"
#include "hanoi/reader/reader.h"
#include "lang/syntax/visit.h"

/* An obstacle before it is put into words. */
typedef struct {
    Message problem;
    const Syntax *where; /* or NULL */
} Snag;

struct Program {
    SyntaxTree *tree;
    Machine *machine;
    Call root; /* the file's own first call, but for its size */
    Channel channel;
    unsigned channels; /* a bit for each on which small runs showed a move */
    bool has_piles;
    bool looks_right;               /* in a small run */
    bool narrates;                  /* it announces whole towers, besides printing its moves */
    HanoiPeg from, to;              /* in the machine's numbering, */
    HanoiPeg order[HANOI_MAX_PEGS]; /* and that numbering as pegs stand, left to right */
    Truth shares_soundly;           /* for a program that asks about its piles */
    Outline outline;
    HanoiRecorder *survey; /* kept between sizes */
};

/* ---- shapes.c ---- */

enum { COUNTS = 0, IS_KEPT = 1, IS_REPLACED = 2, IS_TRADED = 3 }; /* a slot's likeness */

/* Lists the recursive functions that might be solvers. With none, says what the file seems to be.
 */
Snag find_shapes(Machine *m);

/* ---- setup.c ---- */

/* Follows the program as far as its first call of a solver, or else makes one up. */
Snag run_setup(Machine *m);

/* hanoi(n - 1, ...) from outside means that the solver counts its disks from 0. */
bool is_one_less(const Syntax *size);

/* ---- roles.c ---- */

/* Works out which parameters are pegs, and their roles. call gets the pegs of a first call. */
bool infer_roles(Machine *m, Shape *shape, Call *call);

/* ---- play.c ---- */

enum { PROBE_MOVES = 128 };

/* What a small run does on one channel, and what it was seen to do on the others. */
typedef struct {
    Move moves[PROBE_MOVES];
    unsigned wordings[PROBE_MOVES];
    int count;
    int unbroken; /* how many of the moves came before any call was passed over */
    bool has_gap;
    const Syntax *sure[CHANNEL_COUNT], *doubtful[CHANNEL_COUNT], *odd[CHANNEL_COUNT];
    Snag snag;
} Probe;

void program_probe(Program *program, Channel channel, int disks, Probe *probe);

/* Plays the first call into a recorder. odd is set if a line names a peg and is no clear move. */
Snag play_program(Program *program, HanoiRecorder *recorder, const Puzzle *puzzle,
                  const Syntax **odd);

/* ---- reading.c ---- */

/* Settles how the program is to be read: its roles, its channel, and what it passes along. */
Snag settle_reading(Program *program);

/* Where another reading is possible, under which a wrong run might be right; or NULL. */
const Syntax *rival_reading(Program *program);

/* ---- outline.c ---- */

void draw_outline(Program *program);

/* ---- obstacle.c ---- */

/* Puts a snag into words, and is false. */
bool obstruct(const SyntaxTree *tree, Snag snag, ReaderError *obstacle);

/* ---- mistake.c ---- */

/* A return that leaves a recursive call after it dead; or NULL. */
const Syntax *early_return(const Program *program);

/* ---- edits.c ---- */

typedef struct {
    int start, end;
    const char *text;
    int rank; /* likelier mends have lower ranks */
} Edit;

/* The small changes that might mend the solver. Their texts are in the arena. */
GArray *list_edits(const Program *program, Arena *arena);

#endif
