/* Looks for a solver, and for a main function, with regular expressions. */
#include "hanoi/homework/code.h"

/* A call with three arguments or more, of which one is made smaller by 1. */
static const char RECURSIVE_CALL[] =
    "\\b(?!(?:range|for|if|while|print|printf|log|format)\\b)\\w++ *\\("
    "(?=[^();,]{0,80},[^();,]{0,80},)"
    "[^();]{0,200}?(?:\\w *- *1 *[,)]|-- *\\w+ *[,)])";

static const char MAIN_FUNCTION[] = "\\b(?:_t)?main\\s*\\([^(){};]*\\)[\\w\\s,.]*\\{";

bool code_has_solver(const char *masked)
{
    return text_matches(masked, RECURSIVE_CALL);
}

bool text_has_solver(const char *text, Dialect language)
{
    g_autofree char *masked = code_mask(text, language);
    return code_has_solver(masked);
}

bool code_has_main(const char *masked)
{
    return text_matches(masked, MAIN_FUNCTION);
}

bool text_matches(const char *text, const char *expression)
{
    return g_regex_match_simple(expression, text, G_REGEX_MULTILINE, 0);
}

GPtrArray *text_find_all(const char *text, const char *expression)
{
    /* As bytes, or else the whole text is checked for UTF-8 again at every match. */
    g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);

    g_regex_match(regex, text, 0, &match);
    while (g_match_info_matches(match)) {
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
        g_match_info_next(match, NULL);
    }
    return found;
}
