/*
 * The product compiles a regular expression each time that it uses one, which would take most of a
 * fuzzer's time. The linker's --wrap sends those calls here, where each is compiled once.
 */
#include <glib.h>

/* A few patterns are made from the input, so there is no end to them. */
enum { MOST_KEPT = 1000 };

GRegex *compile_afresh(const char *pattern, GRegexCompileFlags flags, GRegexMatchFlags match_flags,
                       GError **error) __asm__("__real_g_regex_new");
GRegex *compile_once(const char *pattern, GRegexCompileFlags flags, GRegexMatchFlags match_flags,
                     GError **error) __asm__("__wrap_g_regex_new");
gboolean match_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                      GRegexMatchFlags match_flags) __asm__("__wrap_g_regex_match_simple");
char **split_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                    GRegexMatchFlags match_flags) __asm__("__wrap_g_regex_split_simple");

GRegex *compile_once(const char *pattern, GRegexCompileFlags flags, GRegexMatchFlags match_flags,
                     GError **error)
{
    static GHashTable *kept;
    if (kept == NULL)
        kept =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_regex_unref);

    g_autofree char *key = g_strdup_printf("%x %x %s", flags, match_flags, pattern);
    GRegex *regex = g_hash_table_lookup(kept, key);
    if (regex != NULL)
        return g_regex_ref(regex);

    regex = compile_afresh(pattern, flags, match_flags, error);
    if (regex == NULL)
        return NULL;

    if (g_hash_table_size(kept) == MOST_KEPT)
        g_hash_table_remove_all(kept);
    g_hash_table_insert(kept, g_steal_pointer(&key), regex);
    return g_regex_ref(regex);
}

gboolean match_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                      GRegexMatchFlags match_flags)
{
    g_autoptr(GRegex) regex = compile_once(pattern, flags, 0, NULL);
    if (regex == NULL)
        return FALSE;
    return g_regex_match(regex, text, match_flags, NULL);
}

char **split_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                    GRegexMatchFlags match_flags)
{
    g_autoptr(GRegex) regex = compile_once(pattern, flags, 0, NULL);
    if (regex == NULL)
        return NULL;
    return g_regex_split(regex, text, match_flags);
}
