/* A trace as JSON, so that the page can step through a program that it neither holds nor runs. */
#ifndef FRONT_WEB_ENGINE_RECORDED_TRACE_H
#define FRONT_WEB_ENGINE_RECORDED_TRACE_H

#include "course/lessons/yaml_tree.h"
#include "trace/trace.h"

/* For each line from 1, whether a page shows it: those that a worksheet prints, and any other that
 * makes a call or a move. The caller g_frees the array. */
bool *lines_shown(const Trace *trace);

/* These add members to an open object. The first is what the run does, the second its code. */
void recorded_trace_put_run(GString *json, const Trace *trace);
void recorded_trace_put_listing(GString *json, const Trace *trace);

/* From an object that has both. NULL if it has no calls. */
Trace *recorded_trace_read(const YamlNode *object);

#endif
