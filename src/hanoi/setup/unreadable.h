/* The error for a program that the reader cannot follow. */
#ifndef HANOI_SETUP_UNREADABLE_H
#define HANOI_SETUP_UNREADABLE_H

#include "hanoi/reader/reader.h"

/* Sets an error that starts with the file and line, and is false. */
bool fail_unreadable(const ReaderError *cause, const char *path, HanoiError *error);

/* The same with other advice, unless that is NULL. */
bool fail_unreadable_with(const ReaderError *cause, const char *path, const char *advice,
                          HanoiError *error);

#endif
