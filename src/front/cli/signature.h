/*
 * A signature is a comment near the end of a file, "Made by hanoi: output 3f9c...", with a checksum
 * of the rest. By it a later run knows our own output, and whether anyone has changed it since.
 */
#ifndef FRONT_CLI_SIGNATURE_H
#define FRONT_CLI_SIGNATURE_H

#include <stdbool.h>

/* How a format writes a comment. */
typedef enum {
    NO_SIGNATURE,
    SIGNATURE_IN_MARKUP,
    SIGNATURE_IN_DOT,
    SIGNATURE_IN_MERMAID,
    SIGNATURE_IN_TEX,
    SIGNATURE_IN_ZIP,
    SIGNATURE_IN_PDF,
    SIGNATURE_IN_PNG
} SignatureStyle;

typedef enum {
    CONTENT_REPEATABLE, /* the same command makes it again */
    CONTENT_RANDOM,     /* drawn by chance, so it cannot simply be made again */
    CONTENT_KIND_COUNT
} ContentKind;

typedef struct {
    bool is_ours;
    bool is_changed;
    ContentKind kind;
} Signature;

/* On failure, errno says why. */
bool signature_add(const char *path, SignatureStyle style, ContentKind kind);

/* A file that cannot be read is not ours. */
Signature signature_read(const char *path);

#endif
