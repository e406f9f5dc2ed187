/* What is known of a program once it has been read. */
#ifndef HANOI_READER_PROGRAM_H
#define HANOI_READER_PROGRAM_H

#include "hanoi/reader/machine/machine.h"
#include "hanoi/reader/reader.h"

struct Program {
    SyntaxTree *tree;
    Machine *machine;

    Call root;                      /* the file's own first call, but for its size */
    HanoiPeg from, to;              /* in the machine's numbering, */
    HanoiPeg order[HANOI_MAX_PEGS]; /* and that numbering as pegs stand, left to right */

    /* What sample runs have shown. */
    MoveForm form;                /* the one that it is judged by */
    bool shows_moves[FORM_COUNT]; /* in each form */
    bool has_stacks;
    bool narrates; /* it announces whole towers, besides printing its moves */
    bool looks_right;

    Outline outline;
    Truth shares_soundly;          /* for a program that asks about its stacks */
    HanoiRecorder *kept_recording; /* from one size that is tried to the next */
};

#endif
