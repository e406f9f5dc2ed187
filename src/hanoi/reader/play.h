/* Playing a whole run: into a recorder, or into a small sample. */
#ifndef HANOI_READER_PLAY_H
#define HANOI_READER_PLAY_H

#include "hanoi/reader/problem.h"
#include "hanoi/reader/program.h"

enum { MOST_SAMPLE_MOVES = 128 };

/* Where a sample run first did each of these in one form; or NULL. */
typedef struct {
    const Syntax *sure_move;
    const Syntax *uncertain_move; /* this is the condition that it depends on */
    const Syntax *unclear;
} Sightings;

/* The moves that a small run makes in one form, and what it was seen to do in each. */
typedef struct {
    Move moves[MOST_SAMPLE_MOVES];
    Wording wordings[MOST_SAMPLE_MOVES];
    int count;
    bool has_gap;   /* some call was passed over, or the run stopped */
    int before_gap; /* how many of the moves came before that */
    Sightings seen[FORM_COUNT];
    Problem problem;
} Sample;

void play_sample(Program *program, MoveForm form, int disks, Sample *sample);

/* unclear is set to the first place, if any, that names a peg and is no clear move. */
Problem play_program(Program *program, HanoiRecorder *recorder, const Puzzle *puzzle,
                     const Syntax **unclear);

#endif
