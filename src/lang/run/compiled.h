/* What the Makefile compiles from guest/ and builds into hanoi, so that no run waits for it. */
#ifndef LANG_RUN_COMPILED_H
#define LANG_RUN_COMPILED_H

#include <stddef.h>

/* A program, from guest/supervisor*.c. */
extern const unsigned char supervisor_bytes[];
extern const size_t supervisor_size;

/* An object file, from guest/c_*.c. */
extern const unsigned char c_runtime_bytes[];
extern const size_t c_runtime_size;

/* An object file, from guest/native/. It is one byte long on a processor other than x86-64. */
extern const unsigned char c_probe_bytes[];
extern const size_t c_probe_size;

#endif
