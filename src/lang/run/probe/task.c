/* Writes a task as JSON, with the arguments of its call in Python or JavaScript. */
#include "lang/run/probe/task.h"

#include <string.h>

#include "base/json_writer.h"
#include "base/limits.h"
#include "files/embedded.h"

static void append_literals(GString *code, const GPtrArray *literals, Dialect language);

static const char *python_word(const Literal *literal)
{
    if (literal->kind == LITERAL_NULL)
        return "None";
    if (literal->kind == LITERAL_BOOLEAN)
        return strcmp(literal->text, "true") == 0 ? "True" : "False";
    return literal->text;
}

static void append_list(GString *code, const Literal *list, Dialect language)
{
    const char *opener = "[";
    const char *closer = "]";
    if (language == DIALECT_PYTHON && list->bracket == '(') {
        opener = "(";
        closer = list->items->len == 1 ? ",)" : ")";
    } else if (list->bracket == '{' && (language == DIALECT_PYTHON || list->items->len == 0)) {
        opener = "{";
        closer = "}";
    }

    g_string_append(code, opener);
    append_literals(code, list->items, language);
    g_string_append(code, closer);
}

static void append_literals(GString *code, const GPtrArray *literals, Dialect language)
{
    for (guint i = 0; i < literals->len; i++) {
        const Literal *literal = literal_at(literals, i);
        if (i > 0)
            g_string_append(code, ", ");
        if (literal->keyword != NULL)
            g_string_append_printf(code, "%s=", literal->keyword);

        if (literal->kind == LITERAL_LIST) {
            append_list(code, literal, language);
        } else if (literal->kind == LITERAL_STRING) {
            /* Both languages take a string as JSON writes it. */
            g_autoptr(GString) quoted = g_string_new("");
            json_put_text(quoted, NULL, literal->text);
            g_string_append(code, quoted->str);
        } else {
            g_string_append(code,
                            language == DIALECT_PYTHON ? python_word(literal) : literal->text);
        }
    }
}

void task_write(Build *build, const ProbeTask *task, const char *const *guests)
{
    g_autoptr(GString) arguments = g_string_new("");
    if (task->call != NULL)
        append_literals(arguments, task->call->arguments, build->sources->language);

    g_autoptr(GString) json = g_string_new("");
    json_open(json, NULL, '{');
    json_put_text(json, "function", task->function);
    json_put_text(json, "name", task->call != NULL ? task->call->name : NULL);
    json_put_text(json, "arguments", arguments->str);
    json_put_number(json, "calls", MAX_TRACED_CALLS);
    json_put_number(json, "depth", MAX_TRACED_DEPTH);
    json_close(json, '}');
    build_write_text(build, "shims/task.json", json->str);

    for (const char *const *guest = guests; *guest != NULL; guest++) {
        g_autofree char *built_in = g_strconcat("src/lang/run/guest/", *guest, NULL);
        g_autofree char *path = g_strconcat("shims/", *guest, NULL);
        build_write_text(build, path, embedded_text(built_in));
    }
}
