#include "trace/storage.h"

#include <string.h>

#include "base/text.h"

struct TraceStorage {
    GPtrArray *blocks;
    GPtrArray *functions;
    GHashTable *frames;
    GStringChunk *strings; /* each once, so equal strings have equal addresses */
};

static guint hash_frame(const void *key)
{
    const Frame *frame = key;
    guint hash = (guint)frame->roles.disks * 257 + frame->roles.spare;
    for (int role = 0; role < PEG_ROLES; role++)
        hash = hash * 31 + (guint)frame->roles.peg[role];
    for (int i = 0; i < HANOI_MAX_PARAMETERS; i++)
        hash = hash * 31 + g_direct_hash(frame->values[i]);
    return hash;
}

static gboolean frames_equal(const void *a, const void *b)
{
    const Frame *first = a;
    const Frame *second = b;
    return first->function == second->function &&
           memcmp(&first->roles, &second->roles, sizeof first->roles) == 0 &&
           memcmp(first->values, second->values, sizeof first->values) == 0;
}

Storage *storage_new(void)
{
    enum { STRING_BLOCK_SIZE = 256 };
    Storage *storage = g_new(Storage, 1);
    *storage = (Storage){
        .blocks = g_ptr_array_new_with_free_func(g_free),
        .functions = g_ptr_array_new_with_free_func(g_free),
        .frames = g_hash_table_new_full(hash_frame, frames_equal, g_free, NULL),
        .strings = g_string_chunk_new(STRING_BLOCK_SIZE),
    };
    return storage;
}

void storage_free(Storage *storage)
{
    g_ptr_array_unref(storage->blocks);
    g_ptr_array_unref(storage->functions);
    g_hash_table_unref(storage->frames);
    g_string_chunk_free(storage->strings);
    g_free(storage);
}

void *storage_adopt(Storage *storage, void *block)
{
    g_ptr_array_add(storage->blocks, block);
    return block;
}

static const char *store_text(Storage *storage, const char *text)
{
    if (text == NULL)
        return NULL;
    g_autofree char *printable = text_make_printable(text);
    return g_string_chunk_insert_const(storage->strings, printable);
}

static const HanoiFunction *store_function(Storage *storage, const HanoiFunction *function)
{
    const char *name = store_text(storage, function->name);
    for (guint i = 0; i < storage->functions->len; i++) {
        const HanoiFunction *known = storage->functions->pdata[i];
        if (known->name == name && known->line == function->line)
            return known;
    }
    HanoiFunction *copy = g_memdup2(function, sizeof *function);
    copy->name = name;
    for (int i = 0; i < HANOI_MAX_PARAMETERS; i++)
        copy->parameters[i].name = store_text(storage, function->parameters[i].name);
    g_ptr_array_add(storage->functions, copy);
    return copy;
}

const Frame *storage_frame(Storage *storage, const Frame *frame)
{
    Frame key = *frame;
    key.function = store_function(storage, frame->function);
    for (int i = 0; i < HANOI_MAX_PARAMETERS; i++)
        key.values[i] = store_text(storage, frame->values[i]);

    Frame *stored = g_hash_table_lookup(storage->frames, &key);
    if (stored == NULL) {
        key.id = storage_frame_count(storage);
        stored = g_memdup2(&key, sizeof key);
        g_hash_table_add(storage->frames, stored);
    }
    return stored;
}

int storage_frame_count(const Storage *storage)
{
    return (int)g_hash_table_size(storage->frames);
}
