/* Settling how a program is to be read. */
#ifndef HANOI_READER_SETTLE_H
#define HANOI_READER_SETTLE_H

#include "hanoi/reader/problem.h"
#include "hanoi/reader/program.h"

/* Finds its roles, the form of its moves, and what it passes along. */
Problem settle_reading(Program *program);

/* For a run that looks wrong: a problem if it may be right when read another way. */
Problem check_other_readings(Program *program);

#endif
