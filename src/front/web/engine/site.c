/* The fields, the storage and the keys, as a screen sees them. */
#include "front/web/engine/site.h"

#include "base/json_writer.h"
#include "front/web/engine/json_reader.h"

static const char TIMES_CLEARED[] = "times-cleared";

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

const YamlNode *site_stored_json(const Site *site, const char *key, YamlTree *tree)
{
    const char *json = site_stored(site, key);
    HanoiError ignored = {0};
    if (json == NULL || !json_read(tree, json, &ignored))
        return NULL;
    return tree->root;
}

void site_store(Site *site, const char *key, const char *text)
{
    const char *before = site_stored(site, key);
    if (g_str_equal(text, before != NULL ? before : ""))
        return;

    json_put_text(site->reply.store, key, text);
    if (*text == '\0')
        g_hash_table_remove(site->stored, key);
    else
        g_hash_table_insert(site->stored, g_strdup(key), g_strdup(text));
}

int site_times_cleared(const Site *site)
{
    const char *text = site_stored(site, TIMES_CLEARED);
    gint64 times = 0;
    if (text != NULL)
        g_ascii_string_to_signed(text, 10, 0, G_MAXINT - 1, &times, NULL);
    return (int)times;
}

void site_clear_storage(Site *site)
{
    int times = site_times_cleared(site) + 1;

    GHashTableIter entries;
    void *key = NULL;
    g_hash_table_iter_init(&entries, site->stored);
    while (g_hash_table_iter_next(&entries, &key, NULL))
        if (!g_str_equal(key, TIMES_CLEARED))
            json_put_text(site->reply.store, key, "");

    g_hash_table_remove_all(site->stored);
    site_store(site, TIMES_CLEARED, pool_printf(site->pool, "%d", times));
}

bool site_keeps_anything(const Site *site)
{
    guint count = g_hash_table_size(site->stored);
    if (site_stored(site, TIMES_CLEARED) != NULL)
        count--;
    return count > 0;
}

void site_warn(Site *site, const HanoiError *error)
{
    site->reply.warning = pool_printf(site->pool, "%s", error->message);
}

void site_take_key(Site *site, const char *key)
{
    json_put_text(site->reply.keys, NULL, key);
}
