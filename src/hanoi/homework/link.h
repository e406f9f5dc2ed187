/* Works out which of one student's source files make a program together. */
#ifndef HANOI_HOMEWORK_LINK_H
#define HANOI_HOMEWORK_LINK_H

#include "hanoi/homework/module.h"

typedef struct {
    GPtrArray *modules; /* the one that it starts in, and then all that it needs */
    GPtrArray *names;   /* where each must lie for the others to find it */
} Linked;

/* The programs among these modules, as an array of Linked. A module may be in several. */
GPtrArray *link_programs(const GPtrArray *modules);

Sources *linked_sources(const Linked *linked);

#endif
