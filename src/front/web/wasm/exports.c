/* What worker.js may call. It passes text as the address of UTF-8 that ends with a zero byte. */
#include <glib.h>

#include "front/web/engine/engine.h"

#define EXPORT(name) __attribute__((export_name(name)))

EXPORT("allocate") void *export_allocate(size_t size)
{
    return g_malloc(size);
}

EXPORT("release") void export_release(void *block)
{
    g_free(block);
}

EXPORT("open") WebEngine *export_open(const char *cargo)
{
    return web_engine_new(cargo);
}

EXPORT("answer") char *export_answer(WebEngine *engine, const char *request)
{
    return web_engine_answer(engine, request);
}
