/*
 * What hanoi and the supervisor say to each other over their socket. The supervisor first sends an
 * empty reply, to show that it has started. Then it answers each request with one reply.
 * Before that reply, it passes on what a probe writes, in replies of its own.
 */
#ifndef LANG_RUN_GUEST_PROTOCOL_H
#define LANG_RUN_GUEST_PROTOCOL_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

/* The most that is kept of stdout, and of stderr. */
enum { OUTPUT_LIMIT = 1 << 20, PROBED_OUTPUT_LIMIT = 16 << 20 };

/* Where a probe writes its stream, and the most that it may write. */
enum { PROBE_DESCRIPTOR = 3, PROBE_STREAM_LIMIT = 128 << 20 };

/* The exit status of a command that could not be started, as in a shell. */
enum { STATUS_NOT_STARTED = 127 };

typedef enum {
    REQUEST_WRITE, /* the head is a path, and the body is what the file is to hold */
    REQUEST_BUILD, /* the head is a command, each word ending in a NUL, and the body is its stdin */
    REQUEST_RUN,   /* the same, but in an empty folder named work, and with tighter limits */
    REQUEST_PROBE, /* a run that also has PROBE_DESCRIPTOR */
} RequestKind;

/* Followed by the head and the body. */
typedef struct {
    RequestKind kind;
    uint32_t cpu_seconds;
    uint32_t head_size, body_size;
} Request;

typedef enum {
    STOP_EXITED,
    STOP_SIGNALLED,
    STOP_TIME,
    STOP_OUTPUT,
    STOP_MEMORY,
    STOP_FAILED,  /* the request could not be carried out */
    STOP_NOT_YET, /* it is still running, and the output is the next piece of the probe's stream */
} Stop;

/* Followed by what the command wrote on stdout and on stderr. */
typedef struct {
    Stop stop;
    int code; /* the exit status, the signal, or for STOP_FAILED an errno */
    uint32_t output_size, errors_size;
} Reply;

/* These two are false if the other end has gone. */
static inline bool send_all(int socket, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = send(socket, (const char *)data + done, size - done, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0)
            done += (size_t)count;
    }
    return true;
}

static inline bool receive_all(int socket, void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = recv(socket, (char *)data + done, size - done, 0);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        if (count > 0)
            done += (size_t)count;
    }
    return true;
}

#endif
