/* Reads and writes addresses, with their percent escapes. */
#include "front/web/engine/address.h"

#include <string.h>

#include "messages/error.h"

static GPtrArray *new_list(TextPool *pool)
{
    return pool_adopt(pool, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

Address *address_new(TextPool *pool)
{
    Address *address = pool_adopt(pool, g_new(Address, 1), g_free);
    *address = (Address){pool, new_list(pool), new_list(pool), new_list(pool)};
    return address;
}

/* Text with a broken escape is taken as it stands. */
static const char *unescape(TextPool *pool, const char *text)
{
    g_autofree char *plain = g_uri_unescape_string(text, NULL);
    return pool_keep(pool, g_strstrip(g_utf8_make_valid(plain != NULL ? plain : text, -1)));
}

static const char *escape(TextPool *pool, const char *text)
{
    return pool_keep(pool, g_uri_escape_string(text, ":,()", FALSE));
}

Address *address_parse(TextPool *pool, const char *text)
{
    Address *address = address_new(pool);
    if (*text == '#')
        text++;

    size_t path_length = strcspn(text, "?");
    g_autofree char *path = g_strndup(text, path_length);
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    for (char **part = parts; *part != NULL; part++)
        if (**part != '\0')
            address_add_part(address, unescape(pool, *part));
    if (text[path_length] == '\0')
        return address;

    g_auto(GStrv) pairs = g_strsplit(text + path_length + 1, "&", -1);
    for (char **pair = pairs; *pair != NULL; pair++) {
        g_auto(GStrv) sides = g_strsplit(*pair, "=", 2);
        if (sides[0] != NULL)
            address_add_value(address, unescape(pool, sides[0]),
                              unescape(pool, sides[1] != NULL ? sides[1] : ""));
    }
    return address;
}

const char *address_text(const Address *address)
{
    TextPool *pool = address->pool;
    GString *text = g_string_new("#");
    for (guint i = 0; i < address->parts->len; i++)
        g_string_append_printf(text, "%s%s", i == 0 ? "" : "/",
                               escape(pool, address->parts->pdata[i]));

    for (guint i = 0; i < address->names->len; i++)
        g_string_append_printf(text, "%c%s=%s", i == 0 ? '?' : '&',
                               escape(pool, address->names->pdata[i]),
                               escape(pool, address->values->pdata[i]));
    return pool_keep(pool, g_string_free(text, FALSE));
}

const char *address_part(const Address *address, int index)
{
    return index < (int)address->parts->len ? address->parts->pdata[index] : NULL;
}

void address_add_part(Address *address, const char *part)
{
    strings_add(address->parts, pool_printf(address->pool, "%s", part));
}

const char *address_value(const Address *address, const char *name)
{
    for (guint i = 0; i < address->names->len; i++)
        if (g_str_equal(address->names->pdata[i], name))
            return address->values->pdata[i];
    return NULL;
}

void address_add_value(Address *address, const char *name, const char *value)
{
    if (value == NULL)
        return;
    strings_add(address->names, pool_printf(address->pool, "%s", name));
    strings_add(address->values, pool_printf(address->pool, "%s", value));
}

const char *const address_settings[] = {"lang", "code-lang", "theme", NULL};

bool address_check(const Address *address, int parts, const char *const *names, HanoiError *error)
{
    if (address_part(address, parts) != NULL)
        return FAIL(error, MSG_WEB_UNKNOWN_PART, TYPED("typed", address_part(address, parts)));

    for (guint i = 0; i < address->names->len; i++) {
        const char *name = address->names->pdata[i];
        bool is_named = names != NULL && g_strv_contains(names, name);
        if (!is_named && !g_strv_contains(address_settings, name))
            return FAIL(error, MSG_WEB_UNKNOWN_PART, TYPED("typed", name));
    }
    return true;
}
