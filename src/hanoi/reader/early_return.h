/* A return that leaves a recursive call after it dead. */
#ifndef HANOI_READER_EARLY_RETURN_H
#define HANOI_READER_EARLY_RETURN_H

#include "lang/syntax/syntax.h"

/* NULL if the function has none. */
const Syntax *find_early_return(const Syntax *function);

#endif
