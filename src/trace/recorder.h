/*
 * Makes a trace from what a running function tells it:
 *
 *     if (recorder_enter(recorder, line, &frame)) {
 *         ...the body, with its own calls...
 *         recorder_leave(recorder, line, result);
 *     }
 *
 * The recorder copies the text that it is given. A misuse stops the recording, and is reported
 * when the trace is asked for, so the function itself needs no error handling.
 */
#ifndef TRACE_RECORDER_H
#define TRACE_RECORDER_H

#include "trace/trace.h"

typedef struct Recorder Recorder;

/* If calls are shared, a repeated call is recorded as a link to the first. */
Recorder *recorder_new(const char *listing, bool shares_calls);

/* A copy that lasts as long as the trace. Every detail that is recorded must be one of these. */
const void *recorder_keep_detail(Recorder *recorder, const void *detail, size_t size);

/* line is that of the caller's call. False if the body is not to be run, and the call not to be
 * left: it was recorded before, or recording has stopped. */
bool recorder_enter(Recorder *recorder, int line, const Frame *frame);

/* After recorder_enter has linked to a call that was recorded before: the result of that call.
 * NULL if it has none, or if recording has stopped. */
const char *recorder_shared_result(const Recorder *recorder);

void recorder_move(Recorder *recorder, int line, const void *detail);
void recorder_rebind(Recorder *recorder, int line, const Frame *frame);

/* The text is one line, without its line break. */
void recorder_print(Recorder *recorder, int line, const char *text);

/* The result is text, or NULL if the function returns nothing. */
void recorder_leave(Recorder *recorder, int line, const char *result);

/* The same for a call that an exception ends. */
void recorder_throw(Recorder *recorder, int line, const char *exception);

/* The run stops here, with its running calls cut short. The message may be NULL. */
void recorder_stop(Recorder *recorder, Runaway why, const char *message);

/* A run that is deeper counts as endless. By default that is MAX_STACK_DEPTH. */
void recorder_allow_depth(Recorder *recorder, int depth);

/* The running call is in a loop that never ends. */
void recorder_loop_forever(Recorder *recorder, int line);

/* The function of the running call. Asking for it outside any call is a misuse, and gives NULL. */
const Function *recorder_running_function(Recorder *recorder);

bool recorder_has_stopped(const Recorder *recorder);

/* The nodes so far, with the latest first call as the root; not yet fit for a cursor. Another first
 * call may follow, and shares the calls of those before it. NULL after a misuse. */
const Trace *recorder_so_far(Recorder *recorder, HanoiError *error);

/* Both free the recorder. */
Trace *recorder_finish(Recorder *recorder, HanoiError *error);
void recorder_free(Recorder *recorder);

#endif
