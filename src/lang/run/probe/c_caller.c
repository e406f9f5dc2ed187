/*
 * Each argument becomes a variable that is declared as its parameter is. So [1, 2] serves for an
 * array of long or a vector<int> &, and the compiler picks the overload.
 */
#include "lang/run/probe/c_caller.h"

#include <string.h>

#include "lang/run/regex.h"
#include "lang/syntax/dialect.h"

enum { SPARE_CHARS = 256 }; /* a function may add to the string that it is given */

/* Its groups are the class before the name, and the parameters. A lambda may stand for it. */
static const char definition_pattern[] =
    "(?:(\\w+)\\s*::\\s*)?(?<![\\w.])%s\\s*(?:=\\s*\\[[^\\]]*\\]\\s*)?"
    "\\(((?:[^()]++|\\((?2)\\))*)\\)[\\w\\s]*(?:->[^{};()]*)?\\{";

/* Its groups are the type, the name and the dimensions. */
static const char parameter_pattern[] =
    "\\A\\s*([^=]*[\\s*&>])(\\w+)\\s*((?:\\[[^\\]]*\\]\\s*)*)(?:=|\\z)";

/* What __builtin_classify_type gives. Integers, characters, enums and bools come before pointers.
 */
enum { CLASS_POINTER = 5, CLASS_REAL = 8 };

/* ---- Arguments ---- */

static void append_quoted(GString *out, const char *text, char quote)
{
    g_string_append_c(out, quote);
    for (const char *at = text; *at != '\0'; at++)
        g_string_append_printf(out, "\\%03o", (unsigned char)*at);
    g_string_append_c(out, quote);
}

/* A string of one character is written as a char if as_char is set. */
static void append_literal(GString *out, const Literal *literal, bool as_char)
{
    switch (literal->kind) {
    case LITERAL_LIST:
        g_string_append_c(out, '{');
        for (guint i = 0; i < literal->items->len; i++) {
            g_string_append(out, i > 0 ? ", " : "");
            append_literal(out, literal_at(literal->items, i), as_char);
        }
        g_string_append_c(out, '}');
        break;
    case LITERAL_STRING:
        append_quoted(out, literal->text, as_char && strlen(literal->text) == 1 ? '\'' : '"');
        break;
    case LITERAL_BOOLEAN:
        g_string_append(out, strcmp(literal->text, "true") == 0 ? "1" : "0");
        break;
    case LITERAL_NULL:
        g_string_append(out, "0");
        break;
    default:
        g_string_append(out, literal->text);
        break;
    }
}

/* The first item that is no list, however deep; or an empty list. depth says how deep. */
static const Literal *first_leaf(const Literal *literal, int *depth)
{
    *depth = 0;
    while (literal->kind == LITERAL_LIST && literal->items->len > 0) {
        literal = literal_at(literal->items, 0);
        (*depth)++;
    }
    return literal;
}

static bool has_kind(const Literal *literal, LiteralKind kind)
{
    for (guint i = 0; literal->kind == LITERAL_LIST && i < literal->items->len; i++)
        if (has_kind(literal_at(literal->items, i), kind))
            return true;
    return literal->kind == kind;
}

static int count_of(const char *text, char mark)
{
    int count = 0;
    for (const char *at = text; *at != '\0'; at++)
        if (*at == mark)
            count++;
    return count;
}

/* C would turn a string into a number, or numbers into a node. This makes the build fail instead.
 */
static void append_check(GString *out, const char *name, const Literal *literal, bool as_char,
                         int indexes)
{
    g_autoptr(GString) kind = g_string_new("");
    g_string_printf(kind, "__builtin_classify_type(%s", name);
    for (int i = 0; i < indexes; i++)
        g_string_append(kind, "[0]");
    g_string_append_c(kind, ')');

    int depth;
    const Literal *leaf = first_leaf(literal, &depth);
    if (leaf->kind == LITERAL_LIST || depth > indexes)
        return;

    bool is_char = leaf->kind == LITERAL_STRING && as_char && strlen(leaf->text) == 1;
    g_string_append(out, "(void)sizeof(char[");
    if (leaf->kind == LITERAL_NULL || (leaf->kind == LITERAL_STRING && !is_char))
        g_string_append_printf(out, "%s >= %d", kind->str, CLASS_POINTER);
    else if (has_kind(literal, LITERAL_REAL))
        g_string_append_printf(out, "%s == %d", kind->str, CLASS_REAL);
    else
        g_string_append_printf(out, "%s < %d || %s == %d", kind->str, CLASS_POINTER, kind->str,
                               CLASS_REAL);
    g_string_append(out, " ? 1 : -1]);\n");
}

/* Declares a variable that can be passed for the type, which may end in stars, and the dimensions.
 */
static void declare(GString *out, const char *type, const char *dimensions, const char *name,
                    const Literal *literal)
{
    int depth;
    first_leaf(literal, &depth);
    int indirections = count_of(type, '*') + count_of(dimensions, '[');
    bool has_room_for_strings = indirections > depth || !regex_is_in("\\bchar\\b", type);
    bool as_char = !has_room_for_strings;

    /* A pointer is given the first item of an array. */
    g_autofree char *item = g_strchomp(g_strdup(type));
    bool is_pointer = dimensions[0] == '\0' && g_str_has_suffix(item, "*");
    bool is_array = (is_pointer || dimensions[0] != '\0') && literal->kind != LITERAL_NULL;
    if (is_pointer && is_array)
        item[strlen(item) - 1] = '\0';
    const char *rows = dimensions[0] != '\0' ? strchr(dimensions, ']') + 1 : "";

    g_autoptr(GString) value = g_string_new("");
    bool has_separate_rows = is_array && depth > 1 && rows[0] == '\0' && strchr(item, '*') != NULL;
    if (has_separate_rows) {
        for (guint i = 0; i < literal->items->len; i++) {
            g_autofree char *row = g_strdup_printf("%s_%u", name, i);
            declare(out, item, "", row, literal_at(literal->items, i));
            g_string_append_printf(value, "%s%s", i > 0 ? ", " : "{", row);
        }
        g_string_append_c(value, '}');
    } else {
        append_literal(value, literal, as_char);
    }

    if (!is_array) {
        const char *star = dimensions[0] != '\0' ? "*" : "";
        g_string_append_printf(out, "%s %s%s = %s;\n", item, star, name, value->str);
        append_check(out, name, literal, as_char, 0);
    } else if (literal->kind == LITERAL_LIST) {
        g_string_append_printf(out, "%s %s[]%s = %s;\n", item, name, rows, value->str);
        append_check(out, name, literal, as_char, MIN(depth, indirections));
    } else if (literal->kind == LITERAL_STRING) {
        size_t size = strlen(literal->text) + SPARE_CHARS;
        g_string_append_printf(out, "%s %s[%zu]%s = %s;\n", item, name, size, rows, value->str);
    } else if (is_pointer) {
        g_autofree char *target = g_strconcat(name, "_target", NULL);
        declare(out, item, "", target, literal);
        g_string_append_printf(out, "%s *%s = &%s;\n", item, name, target);
    } else {
        g_string_append(out, "#error\n"); /* a number is no array */
    }
}

/* False if the parameter cannot be read, or is not the one that the argument names. */
static bool declare_argument(GString *out, const char *parameter, const char *name,
                             const Literal *literal)
{
    g_autoptr(GRegex) regex = regex_compile(parameter_pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, parameter, 0, &match))
        return false;

    g_autofree char *written_type = g_match_info_fetch(match, 1);
    g_autofree char *own_name = g_match_info_fetch(match, 2);
    g_autofree char *dimensions = g_match_info_fetch(match, 3);
    if (literal->keyword != NULL && strcmp(literal->keyword, own_name) != 0)
        return false;

    g_autoptr(GString) type = g_string_new(written_type);
    regex_replace(type, "&|\\bregister\\b|(?<=\\*)\\s*(?:const|restrict)\\b", "");
    declare(out, type->str, dimensions != NULL ? dimensions : "", name, literal);
    return true;
}

/* ---- Definitions ---- */

/* Parts the list at each comma that is in no bracket. */
static GStrv split_parameters(const char *list)
{
    g_autofree char *text = g_strstrip(g_strdelimit(g_strdup(list), "\n", ' '));
    int depth = 0;
    for (char *at = text; *at != '\0'; at++) {
        if (strchr("([{<", *at) != NULL)
            depth++;
        if (strchr(")]}>", *at) != NULL)
            depth--;
        if (*at == ',' && depth == 0)
            *at = '\n';
    }
    return g_strsplit(strcmp(text, "void") == 0 ? "" : text, "\n", -1);
}

/* The start of the declaration or statement, up to this place in it. */
static char *heading_before(const char *code, int place)
{
    int start = place;
    while (start > 0 && strchr(";{}", code[start - 1]) == NULL)
        start--;
    return g_strndup(code + start, (gsize)(place - start));
}

/* Puts the classes and namespaces around this place before the scope, each with its ::. False if
 * the place is in a function. */
static bool find_scope(const char *code, int place, GString *scope, bool *is_member)
{
    int depth = 0;
    for (int at = place - 1; at >= 0; at--) {
        if (code[at] == '}')
            depth++;
        if (code[at] == '{')
            depth--;
        if (depth >= 0)
            continue;

        depth = 0;
        g_autofree char *heading = heading_before(code, at);
        g_autofree char *record = regex_find("\\b(?:class|struct)\\s+(\\w+)[^()<]*\\z", heading);
        g_autofree char *space = regex_find("\\bnamespace\\s+([\\w:]+)\\s*\\z", heading);
        if (record != NULL)
            *is_member = true;
        if (record != NULL || space != NULL) {
            g_string_prepend(scope, "::");
            g_string_prepend(scope, record != NULL ? record : space);
        } else if (!regex_is_in("\\b(?:namespace|extern)\\W*\\z", heading)) {
            return false;
        }
    }
    return true;
}

static const char *type_for(const Literal *literal)
{
    if (has_kind(literal, LITERAL_STRING))
        return literal->is_character ? "char" : "std::string";
    return has_kind(literal, LITERAL_REAL) ? "double" : "int";
}

/* Each of a template's types is that of the first argument whose parameter has it. */
static void define_template_types(GString *out, const char *heading, GStrv parameters,
                                  const LiteralCall *call)
{
    g_auto(GStrv) names = regex_find_all("[<,]\\s*(?:typename|class)\\s+(\\w+)", heading);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *use = g_strdup_printf("\\b%s\\b", *name);
        for (guint i = 0; i < call->arguments->len; i++) {
            if (regex_is_in(use, parameters[i])) {
                const char *type = type_for(literal_at(call->arguments, i));
                g_string_append_printf(out, "typedef %s %s;\n", type, *name);
                break;
            }
        }
    }
}

/* One definition of the function. */
typedef struct {
    char *heading; /* what comes before its name */
    GStrv parameters;
    GString *scope;
    bool needs_receiver;
} Definition;

/* NULL if the arguments do not fit. */
static char *write_main(const Definition *definition, const LiteralCall *call)
{
    guint count = call->arguments->len;
    guint parameter_count = g_strv_length(definition->parameters);
    if (count > parameter_count)
        return NULL;

    g_autoptr(GString) out = g_string_new("signed main(void) {\n");
    define_template_types(out, definition->heading, definition->parameters, call);

    g_autoptr(GString) arguments = g_string_new("");
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("hanoi_argument_%u", i);
        if (!declare_argument(out, definition->parameters[i], name, literal_at(call->arguments, i)))
            return NULL;
        g_string_append_printf(arguments, "%s%s", i > 0 ? ", " : "", name);
    }

    const GString *scope = definition->scope;
    if (definition->needs_receiver) {
        int class_length = (int)(scope->len - strlen("::"));
        g_string_append_printf(out, "(new %.*s())->", class_length, scope->str);
    } else {
        g_string_append(out, scope->str);
    }
    g_string_append_printf(out, "%s(%s);\nreturn 0;\n}\n", unqualified_name(call->name),
                           arguments->str);
    return g_strdup(out->str);
}

/* An overload for reals would take integers too, and one with more parameters may lack defaults. */
static bool is_close_fit(const Definition *definition, const LiteralCall *call)
{
    if (g_strv_length(definition->parameters) != call->arguments->len)
        return false;

    for (guint i = 0; i < call->arguments->len; i++) {
        bool takes_reals = regex_is_in("\\b(?:double|float)\\b", definition->parameters[i]);
        if (takes_reals != has_kind(literal_at(call->arguments, i), LITERAL_REAL))
            return false;
    }
    return true;
}

/* Whether the call names no class, or the one that this scope ends with. */
static bool is_in_named_scope(const LiteralCall *call, const GString *scope)
{
    g_autofree char *owner = regex_find("(\\w+)(?:\\.|::)\\w+\\z", call->name);
    g_autofree char *own = regex_find("(\\w+)::\\z", scope->str);
    return owner == NULL || g_strcmp0(owner, own) == 0;
}

/* False if main could not call it. Either way, the caller clears the definition. */
static bool read_definition(const char *code, const GMatchInfo *match, const LiteralCall *call,
                            Definition *definition)
{
    int place;
    g_match_info_fetch_pos(match, 0, &place, NULL);
    g_autofree char *owner = g_match_info_fetch(match, 1);
    g_autofree char *parameters = g_match_info_fetch(match, 2);
    *definition = (Definition){
        .heading = heading_before(code, place),
        .parameters = split_parameters(parameters),
        .scope = g_string_new(""),
    };

    bool is_member = owner[0] != '\0';
    if (is_member)
        g_string_printf(definition->scope, "%s::", owner);
    if (!find_scope(code, place, definition->scope, &is_member))
        return false;

    g_autofree char *static_member =
        g_strdup_printf("\\bstatic\\b[^;{}()]*\\b%s\\s*\\(", unqualified_name(call->name));
    definition->needs_receiver = is_member && !regex_is_in(static_member, code);
    return is_in_named_scope(call, definition->scope);
}

static void definition_clear(Definition *definition)
{
    g_free(definition->heading);
    g_strfreev(definition->parameters);
    g_string_free(definition->scope, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Definition, definition_clear)

GStrv c_callers(const char *code, const LiteralCall *call)
{
    g_autofree char *name = g_regex_escape_string(unqualified_name(call->name), -1);
    g_autofree char *pattern = g_strdup_printf(definition_pattern, name);
    g_autoptr(GRegex) regex = regex_compile(pattern);
    g_autoptr(GMatchInfo) match = NULL;

    g_autoptr(GPtrArray) callers = g_ptr_array_new();
    int close_fits = 0;
    bool is_defined = false;
    for (g_regex_match(regex, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(Definition) definition;
        if (!read_definition(code, match, call, &definition))
            continue;

        is_defined = true;
        char *caller = write_main(&definition, call);
        if (caller != NULL && is_close_fit(&definition, call)) {
            g_ptr_array_insert(callers, close_fits, caller);
            close_fits++;
        } else if (caller != NULL) {
            g_ptr_array_add(callers, caller);
        }
    }
    if (!is_defined)
        return NULL;

    g_ptr_array_add(callers, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&callers), FALSE);
}
