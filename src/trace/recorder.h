/* The general forms of the recording functions in hanoi.h, for any puzzle and any arguments. */
#ifndef TRACE_RECORDER_H
#define TRACE_RECORDER_H

#include "trace/frame.h"
#include "trace/puzzle.h"

HanoiRecorder *recorder_new(const Puzzle *puzzle, const char *listing, bool share_calls);
bool recorder_enter(HanoiRecorder *recorder, int line, const Frame *frame);
void recorder_rebind(HanoiRecorder *recorder, int line, const Frame *frame);

#endif
