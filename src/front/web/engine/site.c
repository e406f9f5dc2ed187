/* The fields, the storage and the keys, as a screen sees them. */
#include "front/web/engine/site.h"

#include "base/json_writer.h"

const char *site_field(const Site *site, const char *name)
{
    return g_hash_table_lookup(site->fields, name);
}

void site_fill(Site *site, const char *id, const char *text)
{
    json_put_text(site->reply.fill, id, text);
}

const char *site_stored(const Site *site, const char *key)
{
    return g_hash_table_lookup(site->stored, key);
}

void site_store(Site *site, const char *key, const char *text)
{
    json_put_text(site->reply.store, key, text);
    if (*text == '\0')
        g_hash_table_remove(site->stored, key);
    else
        g_hash_table_insert(site->stored, g_strdup(key), g_strdup(text));
}

void site_warn(Site *site, const HanoiError *error)
{
    site->reply.warning = pool_printf(site->pool, "%s", error->message);
}

void site_take_key(Site *site, const char *key)
{
    json_put_text(site->reply.keys, NULL, key);
}
