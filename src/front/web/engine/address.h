/*
 * What follows the # of the page's address: a screen, a path within it, and named values.
 *
 *     #step/move:4?disks=5&break=n%3D2
 *     #lesson/roles/3?lang=zh
 */
#ifndef FRONT_WEB_ENGINE_ADDRESS_H
#define FRONT_WEB_ENGINE_ADDRESS_H

#include "messages/text_pool.h"

/* It belongs to its pool, as do its strings. */
typedef struct {
    TextPool *pool;
    GPtrArray *parts; /* the screen's name, and then the path */
    GPtrArray *names, *values;
} Address;

Address *address_new(TextPool *pool);

/* Any text is some address. */
Address *address_parse(TextPool *pool, const char *text);

/* With its #. */
const char *address_text(const Address *address);

/* Part 0 is the screen's name. NULL past the last. */
const char *address_part(const Address *address, int index);
void address_add_part(Address *address, const char *part);

/* The first value of that name; or NULL. */
const char *address_value(const Address *address, const char *name);

/* A name may come several times. A NULL value adds nothing. */
void address_add_value(Address *address, const char *name, const char *value);

/* The names of the values that any address may have. It ends with NULL. */
extern const char *const address_settings[];

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Fails if it has more than so many parts, or a value that is neither a setting nor among the
 * names, which are NAMES(...) or NULL. A mistyped link would otherwise show something else than
 * it was meant to, without a word. */
bool address_check(const Address *address, int parts, const char *const *names, HanoiError *error);

#endif
