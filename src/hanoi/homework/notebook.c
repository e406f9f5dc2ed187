/* Reads a notebook's JSON, and puts plain Python in the place of Jupyter's own lines. */
#include "hanoi/homework/notebook.h"

#include <json.h>
#include <string.h>

#include "base/limits.h"
#include "hanoi/homework/code.h"

enum { MAX_JSON_DEPTH = 256 };

/* A cell such as %%bash is in another language. These few leave theirs in Python. */
static const char FOREIGN_CELL[] =
    "\\A\\s*%%(?!(?:time|timeit|capture|prun)\\b|(?:write)?file .*\\.py\\b)";

/* %time f(3) runs f(3). */
static const char TIMED_STATEMENT[] = "^(\\s*)%(?:time|timeit|prun)(?: +-[nr] *\\d+| +-\\w)* +(.*)";

/* %matplotlib, !ls, files = !ls, hanoi? and pip install are for Jupyter, and are not Python. */
static const char JUPYTER_LINE[] = "^\\s*(?:[%!?]|\\w+ *= *[%!]|[\\w.]+\\?+\\s*$|"
                                   "(?:pip|conda) +install\\b|(?:ls|pwd)\\s*$)";

/* This and the next give NULL or "" for a member that is missing, or is of another type. */
static json_object *member_of(json_object *object, const char *key)
{
    json_object *member = NULL;
    json_object_object_get_ex(object, key, &member);
    return member;
}

static const char *string_of(json_object *value)
{
    if (!json_object_is_type(value, json_type_string))
        return "";
    return json_object_get_string(value);
}

static Dialect language_of(json_object *notebook)
{
    json_object *metadata = member_of(notebook, "metadata");
    json_object *language_info = member_of(metadata, "language_info");
    json_object *kernel = member_of(metadata, "kernelspec");

    const char *name = string_of(member_of(language_info, "name"));
    if (*name == '\0')
        name = string_of(member_of(kernel, "language"));

    if (*name == '\0' || strcasestr(name, "python") != NULL)
        return DIALECT_PYTHON;
    if (g_ascii_strcasecmp(name, "javascript") == 0)
        return DIALECT_JAVASCRIPT;
    return DIALECT_NONE;
}

/* A cell's source is one string, or a list of them. */
static char *source_of(json_object *cell)
{
    json_object *source = member_of(cell, "source");
    GString *text = g_string_new(string_of(source));
    if (json_object_is_type(source, json_type_array))
        for (size_t i = 0; i < json_object_array_length(source); i++)
            g_string_append(text, string_of(json_object_array_get_idx(source, i)));

    g_string_replace(text, "\r\n", "\n", 0);
    g_autofree char *joined = g_string_free(text, FALSE);
    return g_strchomp(g_utf8_make_valid(joined, -1));
}

/* Puts plain Python in its place. */
static void add_jupyter_line(GString *code, const char *line)
{
    g_autoptr(GRegex) timed = g_regex_new(TIMED_STATEMENT, 0, 0, NULL);
    int indent = (int)strspn(line, " \t");

    if (g_regex_match(timed, line, 0, NULL)) {
        g_autofree char *statement = g_regex_replace(timed, line, -1, 0, "\\1\\2", 0, NULL);
        g_string_append_printf(code, "%s\n", statement);
    } else if (indent > 0) { /* it may be all that is in its block */
        g_string_append_printf(code, "%.*spass  # %s\n", indent, line, line + indent);
    } else {
        g_string_append_printf(code, "# %s\n", line);
    }
}

/* Returns how many lines it added, which is as many as the cell has. */
static int add_cell(Notebook *notebook, const char *source)
{
    g_autoptr(GRegex) jupyter_line = g_regex_new(JUPYTER_LINE, 0, 0, NULL);
    g_autofree char *masked = code_mask(source, notebook->language);
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    g_auto(GStrv) masked_lines = g_strsplit(masked, "\n", -1);
    bool is_foreign = text_matches(source, FOREIGN_CELL);

    int depth = 0;
    int count = 0;
    for (; lines[count] != NULL; count++) {
        const char *line = lines[count];
        bool follows_backslash = count > 0 && g_str_has_suffix(lines[count - 1], "\\");
        bool is_continued = depth > 0 || follows_backslash;
        bool may_be_jupyter = notebook->language == DIALECT_PYTHON && !is_continued;

        if (is_foreign) {
            g_string_append_c(notebook->code, '\n');
        } else if (may_be_jupyter && g_regex_match(jupyter_line, masked_lines[count], 0, NULL)) {
            add_jupyter_line(notebook->code, line);
        } else {
            g_string_append_printf(notebook->code, "%s\n", line);
            depth += code_bracket_balance(masked_lines[count]);
        }
    }
    return count;
}

static bool add_cells(Notebook *notebook, json_object *root, HanoiError *error)
{
    json_object *cells = member_of(root, "cells");
    if (!json_object_is_type(cells, json_type_array))
        return FAIL(error, MSG_NOTEBOOK_DAMAGED);
    if (notebook->language == DIALECT_NONE)
        return FAIL(error, MSG_HANDIN_OTHER_LANGUAGE);

    int line = 1;
    for (size_t i = 0; i < json_object_array_length(cells); i++) {
        json_object *cell = json_object_array_get_idx(cells, i);
        if (strcmp(string_of(member_of(cell, "cell_type")), "code") != 0)
            continue;

        g_autofree char *source = source_of(cell);
        if (*source == '\0')
            continue;
        if (notebook->code->len + strlen(source) > MAX_INPUT_BYTES)
            return FAIL(error, MSG_CODE_TOO_LARGE, NUMBER("limit", MAX_INPUT_BYTES >> 20));

        CodeCell place = {.number = (int)i + 1, .first_line = line};
        g_array_append_val(notebook->cells, place);
        line += add_cell(notebook, source);
    }

    if (notebook->cells->len == 0)
        return FAIL(error, MSG_NOTEBOOK_HAS_NO_CODE);
    return true;
}

Notebook *notebook_read(const char *json, HanoiError *error)
{
    json_tokener *tokener = json_tokener_new_ex(MAX_JSON_DEPTH);
    json_object *root = json_tokener_parse_ex(tokener, json, -1);
    json_tokener_free(tokener);

    Notebook *notebook = g_new(Notebook, 1);
    *notebook = (Notebook){.language = language_of(root),
                           .code = g_string_new(NULL),
                           .cells = g_array_new(FALSE, FALSE, sizeof(CodeCell))};
    if (!add_cells(notebook, root, error))
        g_clear_pointer(&notebook, notebook_free);

    json_object_put(root);
    return notebook;
}

void notebook_free(Notebook *notebook)
{
    g_string_free(notebook->code, TRUE);
    g_array_unref(notebook->cells);
    g_free(notebook);
}

CodeCell notebook_cell_at(const Notebook *notebook, int line)
{
    guint index = notebook->cells->len - 1;
    while (index > 0 && g_array_index(notebook->cells, CodeCell, index).first_line > line)
        index--;
    return g_array_index(notebook->cells, CodeCell, index);
}
