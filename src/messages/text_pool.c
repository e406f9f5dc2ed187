#include "messages/text_pool.h"

TextPool *pool_new(TextOptions text_options)
{
    enum { BLOCK_SIZE = 4096 };
    TextPool *pool = g_new(TextPool, 1);
    *pool = (TextPool){.text_options = text_options, .strings = g_string_chunk_new(BLOCK_SIZE)};
    return pool;
}

void pool_free(TextPool *pool)
{
    g_string_chunk_free(pool->strings);
    g_free(pool);
}

void pool_clear(TextPool *pool)
{
    g_string_chunk_clear(pool->strings);
}

const char *pool_keep(TextPool *pool, char *text)
{
    const char *kept = g_string_chunk_insert(pool->strings, text);
    g_free(text);
    return kept;
}

const char *pool_say(TextPool *pool, Message message, const Arg *args)
{
    return pool_keep(pool, message_format(pool->text_options.language, message, args));
}

const char *pool_printf(TextPool *pool, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return pool_keep(pool, text);
}

const char *pool_join(TextPool *pool, const char *separator, GPtrArray *strings)
{
    g_ptr_array_add(strings, NULL); /* where g_strjoinv stops */
    char *joined = g_strjoinv(separator, (char **)strings->pdata);
    g_ptr_array_remove_index(strings, strings->len - 1);
    return pool_keep(pool, joined);
}

const char *pool_then(TextPool *pool, const char *first, const char *second)
{
    if (*first == '\0' || *second == '\0')
        return *first == '\0' ? second : first;
    return SAY(pool, MSG_TWO_SENTENCES, TEXT("first", first), TEXT("second", second));
}

const char *pool_list(TextPool *pool, const char *const *items, int count)
{
    const char *list = count > 0 ? items[0] : "";
    for (int i = 1; i < count; i++)
        list = SAY(pool, i + 1 < count ? MSG_LIST_COMMA : MSG_LIST_AND, TEXT("list", list),
                   TEXT("item", items[i]));
    return list;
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
