/* Sets of texts, details, functions and frames, each with one copy of every member. */
#include "trace/store.h"

#include <string.h>

#include "base/text.h"

enum { HASH_FACTOR = 31, TEXT_BLOCK_SIZE = 256 };

struct FrameStore {
    GStringChunk *texts;
    GHashTable *details;  /* a set of GBytes */
    GPtrArray *functions; /* a program has few, so a list will do */
    GHashTable *frames;   /* a set of Frames */
};

/* The parts of a frame are stored before the frame is, so their addresses stand for them. */
static guint hash_frame(const void *key)
{
    const Frame *frame = key;
    guint hash = g_direct_hash(frame->detail);
    for (int i = 0; i < frame->function->parameter_count; i++)
        hash = hash * HASH_FACTOR + g_direct_hash(frame->arguments[i]);
    return hash;
}

static gboolean frames_equal(const void *a, const void *b)
{
    const Frame *first = a;
    const Frame *second = b;
    return first->function == second->function && first->detail == second->detail &&
           memcmp(first->arguments, second->arguments, sizeof first->arguments) == 0;
}

FrameStore *frame_store_new(void)
{
    FrameStore *store = g_rc_box_new(FrameStore);
    store->texts = g_string_chunk_new(TEXT_BLOCK_SIZE);
    store->details =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    store->functions = g_ptr_array_new_with_free_func(g_free);
    store->frames = g_hash_table_new_full(hash_frame, frames_equal, g_free, NULL);
    return store;
}

FrameStore *frame_store_share(FrameStore *store)
{
    return g_rc_box_acquire(store);
}

static void clear_store(void *data)
{
    FrameStore *store = data;
    g_hash_table_unref(store->frames);
    g_ptr_array_unref(store->functions);
    g_hash_table_unref(store->details);
    g_string_chunk_free(store->texts);
}

void frame_store_release(FrameStore *store)
{
    g_rc_box_release_full(store, clear_store);
}

const char *frame_store_text(FrameStore *store, const char *text)
{
    if (text == NULL)
        return NULL;

    g_autofree char *printable = text_make_printable(text);
    return g_string_chunk_insert_const(store->texts, printable);
}

const void *frame_store_detail(FrameStore *store, const void *bytes, size_t size)
{
    g_autoptr(GBytes) wanted = g_bytes_new_static(bytes, size);
    GBytes *stored = g_hash_table_lookup(store->details, wanted);
    if (stored == NULL) {
        stored = g_bytes_new(bytes, size);
        g_hash_table_add(store->details, stored);
    }
    return g_bytes_get_data(stored, NULL);
}

/* Overloads share a name, so it takes the name and the line to tell a function. */
static const Function *store_function(FrameStore *store, const Function *function)
{
    const char *name = frame_store_text(store, function->name);
    for (guint i = 0; i < store->functions->len; i++) {
        const Function *known = store->functions->pdata[i];
        if (known->name == name && known->line == function->line)
            return known;
    }

    Function *copy = g_memdup2(function, sizeof *function);
    copy->name = name;
    for (int i = 0; i < function->parameter_count; i++)
        copy->parameters[i] = frame_store_text(store, function->parameters[i]);

    g_ptr_array_add(store->functions, copy);
    return copy;
}

const Frame *frame_store_frame(FrameStore *store, const Frame *frame)
{
    Frame wanted = {.function = store_function(store, frame->function), .detail = frame->detail};
    for (int i = 0; i < wanted.function->parameter_count; i++)
        wanted.arguments[i] = frame_store_text(store, frame->arguments[i]);

    Frame *stored = g_hash_table_lookup(store->frames, &wanted);
    if (stored == NULL) {
        wanted.id = frame_store_count(store);
        stored = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(store->frames, stored);
    }
    return stored;
}

int frame_store_count(const FrameStore *store)
{
    return (int)g_hash_table_size(store->frames);
}
