/* A bare function is one with nothing to call it: no main, and no statements outside functions. */
#ifndef HANOI_READER_BARE_H
#define HANOI_READER_BARE_H

#include "lang/syntax/syntax.h"

bool tree_is_bare(const SyntaxTree *tree);

#endif
