/* Writes a C or C++ program into the sandbox, with stand-ins for what other compilers offer. */
#ifndef LANG_RUN_C_SOURCES_H
#define LANG_RUN_C_SOURCES_H

#include "lang/run/toolchain.h"

void c_sources_write(Build *build);

/* Adds the paths to compile: no header, no file that another includes, and no second main. */
void c_sources_add_units(const Build *build, GStrvBuilder *command);

#endif
