/*
 * Keeps one copy of each text, function, frame and detail of a recording. Equal things then have
 * equal addresses, which is how the recorder knows a repeated call at a glance.
 */
#ifndef TRACE_STORE_H
#define TRACE_STORE_H

#include <stddef.h>

#include "trace/frame.h"

typedef struct FrameStore FrameStore;

FrameStore *frame_store_new(void);

/* Two traces can share a store. It is freed when the last one lets go. */
FrameStore *frame_store_share(FrameStore *store);
void frame_store_release(FrameStore *store);

/* These return the stored copy. Text is made printable, and NULL stays NULL. */
const char *frame_store_text(FrameStore *store, const char *text);
const void *frame_store_detail(FrameStore *store, const void *bytes, size_t size);

/* The details of the frame and of its function must be stored already. */
const Frame *frame_store_frame(FrameStore *store, const Frame *frame);

int frame_store_count(const FrameStore *store);

#endif
