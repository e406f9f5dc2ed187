/*
 * A seal is a comment near the end of a file, "Made by hanoi: whole 3f9c...", with a checksum of
 * the rest. By it a later run knows our own output, and whether anyone has changed it since.
 */
#ifndef CLI_SEAL_H
#define CLI_SEAL_H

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
    SEALED_WHOLE,  /* the same command makes it again */
    SEALED_PART,   /* one of several numbered files, which the next run may clear away */
    SEALED_RANDOM, /* drawn by chance, so it cannot simply be made again */
    SEALED_KINDS
} SealKind;

typedef struct {
    bool is_ours;
    bool is_changed; /* a part that was renamed counts as changed: someone wants to keep it */
    SealKind kind;
} Seal;

/* Seals the file at path, which is to be called target. On failure, errno says why. */
bool seal_add(const char *path, const char *target, SealStyle style, SealKind kind);

/* A file that cannot be read is not ours. */
Seal seal_read(const char *path);

#endif
