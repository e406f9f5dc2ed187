/* What wasi-libc does not declare, and libc_gaps.c supplies. Every file is given this first. */
#ifndef FRONT_WEB_WASM_LIBC_GAPS_H
#define FRONT_WEB_WASM_LIBC_GAPS_H

#include <stdio.h>

FILE *tmpfile(void);
char *realpath(const char *path, char *resolved);
unsigned getuid(void); /* only declared: the linker drops the one function that calls it */

#endif
