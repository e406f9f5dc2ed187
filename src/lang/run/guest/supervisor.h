/* What the files of the supervisor share. It uses only the C library, so that it starts at once. */
#ifndef LANG_RUN_GUEST_SUPERVISOR_H
#define LANG_RUN_GUEST_SUPERVISOR_H

#include <sys/types.h>

#include "lang/run/guest/protocol.h"

enum { HANOI_SOCKET = 0 };

/* What a command writes on one of its streams. */
typedef struct {
    int pipe; /* -1 once it has ended */
    uint32_t size, limit;
    char bytes[PROBED_OUTPUT_LIMIT];
} Capture;

/* A probe's stream is not kept here, but passed on as it comes. */
typedef struct {
    int pipe; /* -1 once it has ended, or if there is no probe */
    uint32_t size;
} Relay;

typedef struct {
    Reply reply;
    Capture output, errors;
    Relay probe;
} Result;

/* Runs a command within the limits, and leaves none of its processes alive. */
void command_run(const Request *request, char *words, const char *input, Result *result);

/* What a command and all its descendants use, together. */
typedef struct {
    double cpu_seconds;
    double memory_bytes;
} Usage;

Usage processes_measure(pid_t command);
void processes_kill(pid_t command);

/* Makes the folders on the way too. */
bool folder_write_file(char *path, const char *bytes, size_t size);
void folder_remove(int parent, const char *name);

#endif
