/* Whether a new file may take the place of an old one. Nobody's work is to be lost by a rerun. */
#ifndef FRONT_CLI_OVERWRITE_H
#define FRONT_CLI_OVERWRITE_H

#include "front/cli/signature.h"
#include "messages/message.h"

/* What is known about the new file. */
typedef struct {
    bool is_named;       /* by the user; we made up the name of a key or a numbered picture */
    bool is_forced;      /* --force was given */
    bool is_for_editing; /* so whatever is there may hold someone's work */
    SignatureStyle signature;
    ContentKind kind;
} NewFile;

/* Whether it is a regular file that can be read, and holds just these bytes. */
bool file_holds(const char *path, const char *bytes, size_t length);

/* Whether both can be read, and hold the same bytes. */
bool files_are_equal(const char *first, const char *second);

/* Why the file at this path must stay, as a message with a {path}; MSG_NONE if it may go. */
Message reason_to_keep(const char *path, NewFile new_file);

#endif
