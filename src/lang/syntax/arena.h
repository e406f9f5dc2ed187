/* Many small blocks that are freed together. */
#ifndef LANG_SYNTAX_ARENA_H
#define LANG_SYNTAX_ARENA_H

#include <stddef.h>

/* All zeros is an empty arena. */
typedef struct {
    struct Slab *slab; /* the newest, which links to the rest */
    size_t used;       /* of that slab */
    size_t total;      /* handed out since the last reset */
} Arena;

/* The block is filled with zeros. */
void *arena_take(Arena *arena, size_t size);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, sizeof(Type) * (size_t)(count)))

/* A copy of so many bytes, with a NUL after them. */
char *arena_text(Arena *arena, const char *text, size_t length);

/* Forgets every block, but keeps some memory to hand out again. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#endif
