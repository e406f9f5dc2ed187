/*
 * A seal is a comment near the end of a file, "Made by hanoi: output 3f9c...", with a checksum of
 * the rest. By it a later run knows our own output, and whether anyone has changed it since.
 */
#ifndef FRONT_CLI_SEAL_H
#define FRONT_CLI_SEAL_H

#include <stdbool.h>

/* How a format writes a comment. */
typedef enum {
    NO_SEAL,
    SEAL_IN_MARKUP,
    SEAL_IN_DOT,
    SEAL_IN_MERMAID,
    SEAL_IN_PDF,
    SEAL_IN_PNG
} SealStyle;

typedef enum {
    SEALED_OUTPUT, /* the same command makes it again */
    SEALED_RANDOM, /* drawn by chance, so it cannot simply be made again */
    SEALED_KINDS
} SealKind;

typedef struct {
    bool is_ours;
    bool is_changed;
    SealKind kind;
} Seal;

/* On failure, errno says why. */
bool seal_add(const char *path, SealStyle style, SealKind kind);

/* A file that cannot be read is not ours. */
Seal seal_read(const char *path);

#endif
