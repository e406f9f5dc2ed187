/* `hanoi show` as text and as JSON: one moment, with its pegs, stack, code and reason. */
#ifndef FRONT_TEXT_SHOW_H
#define FRONT_TEXT_SHOW_H

#include "base/sink.h"
#include "view/moment.h"

void moment_export_text(const Moment *moment, Sink *sink);

/* Adds the moment's members to the JSON object that is open. */
void moment_put_json(GString *json, const Moment *moment);

void moment_export_json(const Moment *moment, Sink *sink);

#endif
