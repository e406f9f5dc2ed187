/* The steps of building a Java program, for the probe, which compiles it in its own way. */
#ifndef LANG_RUN_TOOLCHAIN_JAVA_H
#define LANG_RUN_TOOLCHAIN_JAVA_H

#include "lang/run/toolchain.h"

typedef struct {
    const char *main_class; /* its full name, which belongs to the build's pool; or NULL */
    bool is_classless;      /* as since Java 25, a file has no class around its methods */
} JavaProgram;

/* Writes the user's files, and shims/Launcher.java. */
JavaProgram java_write_program(Build *build);

/* A command that starts the JVM, with no class to run yet. */
GStrvBuilder *java_command_new(const Build *build);

/* Adds what javac takes to compile the user's files into the folder named classes. */
void java_add_compiler_arguments(const Build *build, GStrvBuilder *command);

End java_end_of_errors(const Build *build, const Outcome *outcome, const JavaProgram *program);
End java_end_without_main(const Build *build);

/* Makes the JVM run this class's main through the Launcher. Its arguments may follow. */
void java_add_launcher(GStrvBuilder *command, const char *main_class);

#endif
