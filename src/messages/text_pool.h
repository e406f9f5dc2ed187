/*
 * A TextPool says messages in one language, and keeps the strings that it makes until it is freed
 * or told to forget. So phrases nest in sentences with nothing to free one by one.
 */
#ifndef MESSAGES_TEXT_POOL_H
#define MESSAGES_TEXT_POOL_H

#include "messages/message.h"

/* Signs that have a plain stand-in for --ascii. */
typedef enum {
    SIGN_ARROW,
    SIGN_SWAP,
    SIGN_ELLIPSIS,
    SIGN_BRANCH,
    SIGN_LAST_BRANCH,
    SIGN_TRUNK,
    SIGN_POLE,
    SIGN_DISK,
    SIGN_LIGHT_DISK,
    SIGN_RULE,
    SIGN_HERE,
    SIGN_HERE_BEFORE,
    SIGN_WAITING,
} Sign;

typedef struct {
    HanoiLanguage language;
    bool ascii;
    bool colour; /* may use a terminal's colour codes */
} TextOptions;

typedef struct {
    TextOptions text_options;
    GStringChunk *strings;
} TextPool;

TextPool *pool_new(TextOptions text_options);
void pool_free(TextPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextPool, pool_free)

/* Frees every string made so far. A loop that says much calls this to keep its memory flat. */
void pool_clear(TextPool *pool);

/* SAY(pool, MSG_ONE_DISK, NUMBER("disk", 3)) is "disk 3" or "3 号盘". */
#define SAY(pool, ...) SAY_WITH(pool, __VA_ARGS__, END_OF_ARGS)
#define SAY_WITH(pool, message, ...) pool_say(pool, message, (const Arg[]){__VA_ARGS__})
const char *pool_say(TextPool *pool, Message message, const Arg *args);

const char *pool_printf(TextPool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over a string that would need g_free. */
const char *pool_keep(TextPool *pool, char *text);

/* For arrays of strings that a pool owns, and the array therefore does not. */
static inline void strings_add(GPtrArray *strings, const char *text)
{
    g_ptr_array_add(strings, (void *)text);
}

/* Such strings, with a separator between each and the next. */
const char *pool_join(TextPool *pool, const char *separator, GPtrArray *strings);

/* Two sentences, one after the other. Either may be empty. */
const char *pool_then(TextPool *pool, const char *first, const char *second);

/* "A", "A and B", "A, B and C". */
const char *pool_list(TextPool *pool, const char *const *items, int count);

const char *pool_count(TextPool *pool, Count count);
const char *pool_brief_count(TextPool *pool, Count count);
const char *pool_sign(const TextPool *pool, Sign sign);

#endif
