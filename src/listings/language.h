/* The languages that --code-lang names, and how each of them spells a name. */
#ifndef LISTINGS_LANGUAGE_H
#define LISTINGS_LANGUAGE_H

#include "lang/syntax/dialect.h"
#include "messages/text_pool.h"
#include "trace/trace.h"

/* "c", "cpp", "java", "python" or "js". */
const char *code_language_name(Dialect language);

/* It also takes "C++", "py" and "JavaScript". DIALECT_NONE for any other word. */
Dialect code_language_named(const char *name);

/* That of its listing. C for a trace that does not say. */
Dialect trace_language(const Trace *trace);

/* A name such as move_disk, which Java and JavaScript write as moveDisk. */
const char *code_language_spell(TextPool *pool, Dialect language, const char *name);

#endif
