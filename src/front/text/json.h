/* The pieces of JSON that several outputs share. The strings belong to the pool. */
#ifndef FRONT_TEXT_JSON_H
#define FRONT_TEXT_JSON_H

#include "base/json_writer.h"
#include "hanoi/explain/phrases.h"

/* With its quotes. */
const char *json_string(TextPool *pool, const char *text);

/* Members without the braces around them: "disk":1,"from":"A","to":"C". */
const char *json_move(const Narrator *narrator, Move move);

/* Adds a call's members to the object that is open. */
void json_put_frame(GString *json, const Trace *trace, const Frame *frame);

/* Likewise its value, and its exception if it ends by one. */
void json_put_result(GString *json, const Node *node);

const char *step_kind_keyword(StepKind kind);

#endif
