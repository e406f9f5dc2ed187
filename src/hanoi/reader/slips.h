/* Plain slips of the pen, which a compiler would refuse. They are found from the text alone. */
#ifndef HANOI_READER_SLIPS_H
#define HANOI_READER_SLIPS_H

#include "hanoi/reader/problem.h"

/* False, with the error, if a call that is meant for a solver has another name. */
bool check_calls_are_spelt(SyntaxTree *tree, ReaderError *error);

/* The same for a variable in a function that may be part of a solver. */
bool check_names_are_spelt(SyntaxTree *tree, ReaderError *error);

/* The same for a full-width sign, a brace, a semicolon, or = in place of ==. */
bool check_punctuation(SyntaxTree *tree, ReaderError *error);

/* The same for Java's missing static, a string given for a char, or Scanner with no import. */
bool check_java(SyntaxTree *tree, ReaderError *error);

#endif
