/* Sets of texts, details, functions and frames, each with one copy of every member. */
#include "trace/store.h"

#include <string.h>

#include "base/text.h"

enum { HASH_FACTOR = 31, TEXT_BLOCK_SIZE = 256 };

struct FrameStore {
    GStringChunk *texts;
    GHashTable *known_texts; /* the same, as a set */
    GHashTable *details;     /* a set of Details */
    GPtrArray *functions;    /* a program has few, so a list will do */
    GHashTable *frames;      /* a set of Frames */
};

typedef struct {
    const unsigned char *bytes;
    size_t size;
} Detail;

static guint hash_detail(const void *key)
{
    const Detail *detail = key;
    guint hash = 0;
    for (size_t i = 0; i < detail->size; i++)
        hash = hash * HASH_FACTOR + detail->bytes[i];
    return hash;
}

static gboolean details_equal(const void *a, const void *b)
{
    const Detail *first = a;
    const Detail *second = b;
    return first->size == second->size && memcmp(first->bytes, second->bytes, first->size) == 0;
}

static void free_detail(void *data)
{
    Detail *detail = data;
    g_free((void *)detail->bytes);
    g_free(detail);
}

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
    store->known_texts = g_hash_table_new(g_str_hash, g_str_equal);
    store->details = g_hash_table_new_full(hash_detail, details_equal, free_detail, NULL);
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
    g_hash_table_unref(store->known_texts);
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

    char *stored = g_hash_table_lookup(store->known_texts, text);
    if (stored != NULL)
        return stored;

    g_autofree char *printable = text_make_printable(text);
    stored = g_hash_table_lookup(store->known_texts, printable);
    if (stored == NULL) {
        stored = g_string_chunk_insert(store->texts, printable);
        g_hash_table_add(store->known_texts, stored);
    }
    return stored;
}

const void *frame_store_detail(FrameStore *store, const void *bytes, size_t size)
{
    Detail *stored = g_hash_table_lookup(store->details, &(Detail){bytes, size});
    if (stored == NULL) {
        stored = g_new(Detail, 1);
        *stored = (Detail){g_memdup2(bytes, size), size};
        g_hash_table_add(store->details, stored);
    }
    return stored->bytes;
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
