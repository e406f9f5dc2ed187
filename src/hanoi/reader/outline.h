/* Summing up how a program was read. */
#ifndef HANOI_READER_OUTLINE_H
#define HANOI_READER_OUTLINE_H

#include "hanoi/reader/program.h"

void fill_outline(Program *program);

#endif
