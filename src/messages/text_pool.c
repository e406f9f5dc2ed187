/* The memory of a pool, and the ways to make a string in it. */
#include "messages/text_pool.h"

#include <string.h>

typedef struct {
    void *object;
    GDestroyNotify destroy;
} Owned;

static void destroy_owned(void *data)
{
    Owned *owned = data;
    owned->destroy(owned->object);
}

TextPool *pool_new(TextOptions text_options)
{
    enum { BLOCK_SIZE = 4096 };
    TextPool *pool = g_new(TextPool, 1);
    pool->text_options = text_options;
    pool->strings = g_string_chunk_new(BLOCK_SIZE);
    pool->styles = g_hash_table_new(NULL, NULL);
    pool->objects = g_array_new(FALSE, FALSE, sizeof(Owned));
    g_array_set_clear_func(pool->objects, destroy_owned);
    return pool;
}

void pool_free(TextPool *pool)
{
    g_array_unref(pool->objects);
    g_hash_table_unref(pool->styles);
    g_string_chunk_free(pool->strings);
    g_free(pool);
}

void pool_clear(TextPool *pool)
{
    g_array_set_size(pool->objects, 0);
    g_hash_table_remove_all(pool->styles);
    g_string_chunk_clear(pool->strings);
}

const char *pool_keep(TextPool *pool, char *text)
{
    const char *kept = g_string_chunk_insert(pool->strings, text);
    g_free(text);
    return kept;
}

void *pool_adopt(TextPool *pool, void *object, GDestroyNotify destroy)
{
    Owned owned = {object, destroy};
    g_array_append_val(pool->objects, owned);
    return object;
}

const Style *pool_styles_of(const TextPool *pool, const char *text)
{
    return g_hash_table_lookup(pool->styles, text);
}

/* The styles of one of the pool's strings, to be written to. They start out plain. */
static Style *styles_to_set(TextPool *pool, const char *text)
{
    Style *styles = g_hash_table_lookup(pool->styles, text);
    if (styles == NULL) {
        styles = pool_adopt(pool, g_new0(Style, strlen(text) + 1), g_free);
        g_hash_table_insert(pool->styles, (void *)text, styles);
    }
    return styles;
}

static void copy_styles(Style *to, const Style *from, size_t count)
{
    memcpy(to, from, count * sizeof(Style));
}

/* A part has been copied into a whole, at this offset. Its styles go with it. */
static void pass_on_styles(TextPool *pool, const char *part, const char *whole, size_t offset)
{
    const Style *styles = pool_styles_of(pool, part);
    if (styles != NULL)
        copy_styles(styles_to_set(pool, whole) + offset, styles, strlen(part));
}

const char *pool_styled(TextPool *pool, const char *text, const Style *styles)
{
    const char *copy = g_string_chunk_insert(pool->strings, text);
    if (*text != '\0')
        copy_styles(styles_to_set(pool, copy), styles, strlen(text));
    return copy;
}

const char *pool_copy(TextPool *pool, const TextPool *other, const char *text)
{
    const Style *styles = pool_styles_of(other, text);
    if (styles == NULL)
        return g_string_chunk_insert(pool->strings, text);
    return pool_styled(pool, text, styles);
}

const char *pool_slice(TextPool *pool, const char *text, size_t start, size_t length)
{
    const char *slice = g_string_chunk_insert_len(pool->strings, text + start, (gssize)length);
    const Style *styles = pool_styles_of(pool, text);
    if (styles != NULL)
        copy_styles(styles_to_set(pool, slice), styles + start, length);
    return slice;
}

const char *pool_in_style(TextPool *pool, const char *text, Style style)
{
    const char *copy = g_string_chunk_insert(pool->strings, text);
    Style *styles = styles_to_set(pool, copy);
    for (size_t i = 0; copy[i] != '\0'; i++)
        styles[i] = style;
    return copy;
}

const char *pool_say(TextPool *pool, Message message, const Arg *args)
{
    g_autoptr(GArray) insertions = g_array_new(FALSE, FALSE, sizeof(Insertion));
    const char *said =
        pool_keep(pool, message_format(pool->text_options.language, message, args, insertions));

    for (guint i = 0; i < insertions->len; i++) {
        Insertion insertion = g_array_index(insertions, Insertion, i);
        pass_on_styles(pool, insertion.text, said, insertion.offset);
    }
    return said;
}

const char *pool_printf(TextPool *pool, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return pool_keep(pool, text);
}

/* The strings end with NULL. */
static const char *join(TextPool *pool, const char *separator, const char *const *strings)
{
    const char *joined = pool_keep(pool, g_strjoinv(separator, (char **)strings));

    size_t offset = 0;
    for (const char *const *part = strings; *part != NULL; part++) {
        pass_on_styles(pool, *part, joined, offset);
        offset += strlen(*part) + strlen(separator);
    }
    return joined;
}

const char *pool_join(TextPool *pool, const char *separator, GPtrArray *strings)
{
    g_ptr_array_add(strings, NULL);
    const char *joined = join(pool, separator, (const char *const *)strings->pdata);
    g_ptr_array_remove_index(strings, strings->len - 1);
    return joined;
}

const char *pool_concat(TextPool *pool, const char *const *strings)
{
    return join(pool, "", strings);
}

const char *pool_then(TextPool *pool, const char *first, const char *second)
{
    if (*first == '\0')
        return second;
    if (*second == '\0')
        return first;
    return SAY(pool, MSG_TWO_SENTENCES, TEXT("first", first), TEXT("second", second));
}

const char *pool_list(TextPool *pool, const char *const *items, int count)
{
    if (count == 0)
        return "";

    const char *list = items[0];
    for (int i = 1; i < count; i++) {
        Message link = i + 1 < count ? MSG_LIST_COMMA : MSG_LIST_AND;
        list = SAY(pool, link, TEXT("list", list), TEXT("item", items[i]));
    }
    return list;
}

const char *pool_list_strings(TextPool *pool, const GPtrArray *strings)
{
    return pool_list(pool, (const char *const *)strings->pdata, (int)strings->len);
}

const char *pool_count(TextPool *pool, Count count)
{
    char text[HANOI_COUNT_TEXT_SIZE];
    count_format(count, text);
    return g_string_chunk_insert(pool->strings, text);
}

const char *pool_brief_count(TextPool *pool, Count count)
{
    char text[HANOI_COUNT_TEXT_SIZE];
    count_format_brief(count, text);
    return g_string_chunk_insert(pool->strings, text);
}

const char *pool_sign(const TextPool *pool, Sign sign)
{
    static const char *const signs[][2] = {
        [SIGN_ARROW] = {"→", "->"},
        [SIGN_SWAP] = {"⇄", "<->"},
        [SIGN_ELLIPSIS] = {"…", "..."},
        [SIGN_BRANCH] = {"├─ ", "+- "},
        [SIGN_LAST_BRANCH] = {"└─ ", "`- "},
        [SIGN_TRUNK] = {"│  ", "|  "},
        [SIGN_POLE] = {"│", "|"},
        [SIGN_DISK] = {"█", "="},
        [SIGN_LIGHT_DISK] = {"░", "."},
        [SIGN_RULE] = {"─", "-"},
        [SIGN_HERE] = {"▶", ">"},
        [SIGN_HERE_BEFORE] = {"◀", "<"},
        [SIGN_WAITING] = {"▷", "*"},
    };
    return signs[sign][pool->text_options.ascii];
}
