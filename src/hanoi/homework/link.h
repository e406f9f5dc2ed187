/* Works out which of one student's source files make a program together. */
#ifndef HANOI_HOMEWORK_LINK_H
#define HANOI_HOMEWORK_LINK_H

#include "hanoi/homework/module.h"

typedef struct {
    GPtrArray *modules; /* the one that it starts in, and then all that it needs */
    GPtrArray *names;   /* where each must lie for the others to find it */
} LinkedProgram;

static inline const Module *linked_program_start(const LinkedProgram *program)
{
    return program->modules->pdata[0];
}

/* The programs among these modules, as an array of LinkedProgram. A module may be in several. */
GPtrArray *link_programs(const GPtrArray *modules);

/* Its files, as the reader and the toolchains want them. The caller frees them. */
Sources *linked_program_sources(const LinkedProgram *program);

#endif
