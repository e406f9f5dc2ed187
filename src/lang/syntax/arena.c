/* An arena hands out its blocks from large slabs, one after another. */
#include "lang/syntax/arena.h"

#include <glib.h>
#include <string.h>

enum { SLAB_SIZE = 1 << 14 };

typedef struct Slab {
    struct Slab *older;
    size_t size;
    max_align_t bytes[];
} Slab;

void *arena_take(Arena *arena, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    size = (size + alignment - 1) / alignment * alignment;

    if (arena->slab == NULL || size > arena->slab->size - arena->used) {
        Slab *slab = g_malloc(sizeof *slab + MAX(size, SLAB_SIZE));
        slab->older = arena->slab;
        slab->size = MAX(size, SLAB_SIZE);
        arena->slab = slab;
        arena->used = 0;
    }

    char *block = (char *)arena->slab->bytes + arena->used;
    arena->used += size;
    arena->total += size;
    memset(block, 0, size);
    return block;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_take(arena, length + 1);
    memcpy(copy, text, length);
    return copy;
}

void arena_reset(Arena *arena)
{
    while (arena->slab != NULL && arena->slab->older != NULL) {
        Slab *newest = arena->slab;
        arena->slab = newest->older;
        g_free(newest);
    }
    arena->used = 0;
    arena->total = 0;
}

void arena_free(Arena *arena)
{
    arena_reset(arena);
    g_clear_pointer(&arena->slab, g_free);
}
