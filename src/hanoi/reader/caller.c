/* Writes the caller. Its own names end in an underscore, so that they hide none of the user's. */
#include "hanoi/reader/caller.h"

#include <string.h>

#include "files/decode.h"
#include "hanoi/puzzle/roles.h"
#include "hanoi/reader/bare.h"
#include "hanoi/reader/entry_point.h"
#include "messages/text_pool.h"

typedef struct {
    TextPool *pool; /* only to hold strings */
    const SyntaxTree *tree;
    const CallerOrder *order;
    EntryPoint entry;
} Writer;

static const char *const list_names[PEG_ROLES] = {"from_", "to_", "spare_"};

static const Syntax *parameter_at(const Writer *writer, int index)
{
    return entry_parameter(&writer->entry, index);
}

static bool parameter_is(const Writer *writer, int index, const char *pattern)
{
    return source_matches(writer->tree, parameter_at(writer, index), pattern);
}

/* "vector<int>" from "vector<int> &a". */
static const char *type_of(const Writer *writer, int index)
{
    const Syntax *parameter = parameter_at(writer, index);
    const char *text = pool_printf(writer->pool, "%.*s", parameter->end - parameter->start,
                                   writer->tree->text + parameter->start);
    g_autoptr(GRegex) name = g_regex_new("[\\s&*]*\\w+\\s*(=.*)?$|\\b(const|final)\\b", 0, 0, NULL);
    return pool_keep(writer->pool, g_regex_replace_literal(name, text, -1, 0, "", 0, NULL));
}

/* ---- Arguments ---- */

static bool is_typed(const Writer *writer)
{
    return !language_is_script(writer->tree->dialect);
}

static const char *peg_argument(const Writer *writer, int index, HanoiRole role)
{
    static const char *const numbers[PEG_ROLES] = {"1", "3", "2"};
    const char *name = writer->order->pegs[role];
    if (writer->entry.takes_lists)
        return list_names[role];

    /* Reading has found that the pegs are numbers, as in 6 - from - to. */
    TypeKind kind = parameter_at(writer, index)->type.kind;
    bool is_digit = g_ascii_isdigit(name[0]) && name[1] == '\0';
    if (kind == TYPE_INTEGER || (is_digit && !is_typed(writer)))
        return is_digit ? name : numbers[role];

    if (kind == TYPE_CHARACTER)
        return pool_printf(writer->pool, "'%c'", name[0]);
    return pool_printf(writer->pool, "\"%s\"", name);
}

/* A counter, a depth, or a list to gather the moves in. */
static const char *other_argument(const Writer *writer, int index)
{
    const char *name = parameter_at(writer, index)->text;
    if (!is_typed(writer)) {
        g_autofree char *grows = g_strdup_printf("\\b%s\\.(append|push|extend)", name);
        return source_matches(writer->tree, writer->entry.function, grows) ? "[]" : "0";
    }

    if (writer->tree->dialect == DIALECT_JAVA) {
        if (parameter_is(writer, index, "\\bList\\b"))
            return "new java.util.ArrayList<>()";
        if (parameter_is(writer, index, "\\["))
            return "new int[64]";
        if (parameter_at(writer, index)->type.kind == TYPE_ANY)
            return pool_printf(writer->pool, "new %s()", type_of(writer, index));
        return "0";
    }

    const char *type = type_of(writer, index);
    bool is_pointer = parameter_is(writer, index, "\\*");
    if (writer->tree->dialect == DIALECT_C)
        return is_pointer ? pool_printf(writer->pool, "&(%s){0}", type) : "0";
    return pool_printf(writer->pool, "%snew %s()", is_pointer ? "" : "*", type);
}

/* What stands before the function's name, such as "Solution()." */
static const char *receiver(const Writer *writer)
{
    const EntryPoint *entry = &writer->entry;
    const char *class = entry->class != NULL ? entry->class->text : entry->function->class_name;
    Dialect dialect = writer->tree->dialect;
    bool is_static = (entry->function->flags & IS_STATIC) != 0;
    if (dialect == DIALECT_JAVA && class == NULL)
        class = "Bare_";

    if (class == NULL)
        return "";
    if (is_static && dialect != DIALECT_CPP)
        return pool_printf(writer->pool, "%s.", class);
    bool needs_new = dialect == DIALECT_JAVA || dialect == DIALECT_JAVASCRIPT;
    return pool_printf(writer->pool, "%s%s().", needs_new ? "new " : "", class);
}

static const char *call_text(const Writer *writer)
{
    const EntryPoint *entry = &writer->entry;
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (int i = 0; i < entry->parameters; i++) {
        HanoiRole role = entry->roles[i];
        bool has_default = first_part(parameter_at(writer, i)) != NULL;
        if (role == HANOI_DISKS)
            strings_add(arguments, "n_");
        else if (role <= HANOI_AUX)
            strings_add(arguments, peg_argument(writer, i, role));
        else if (has_default)
            break;
        else
            strings_add(arguments, other_argument(writer, i));
    }
    return pool_printf(writer->pool, "%s%s(%s)", receiver(writer), entry->name,
                       pool_join(writer->pool, ", ", arguments));
}

static const char *list_type(const Writer *writer)
{
    int index = 0;
    while (index + 1 < writer->entry.parameters && writer->entry.roles[index] != HANOI_FROM)
        index++;
    return type_of(writer, index);
}

/* ---- The caller in each language: one line, so that its errors are told from the user's ---- */

static const char *python_caller(const Writer *writer)
{
    const char *call = call_text(writer);
    if ((writer->entry.function->flags & IS_ASYNC) != 0)
        call = pool_printf(writer->pool, "__import__('asyncio').run(%s)", call);

    if (writer->entry.takes_lists)
        return pool_printf(
            writer->pool,
            "n_ = int(input()); from_, spare_, to_ = list(range(n_, 0, -1)), [], []; "
            "%s; print(from_, spare_, to_)",
            call);
    if (writer->order->returns_moves)
        return pool_printf(
            writer->pool,
            "n_ = int(input()); moves_ = %s; "
            "print(*([moves_] if isinstance(moves_, (str, int)) else moves_ or []), sep='\\n')",
            call);
    return pool_printf(writer->pool, "n_ = int(input()); %s", call);
}

static const char *script_caller(const Writer *writer)
{
    const char *after = "";
    if (writer->entry.takes_lists)
        after = "console.log([from_, spare_, to_].map(peg => JSON.stringify(peg)).join(' '));";
    else if (writer->order->returns_moves)
        after = "for (const move of typeof moves_ === 'object' ? moves_ : [moves_]) "
                "console.log(typeof move === 'string' ? move : JSON.stringify(move));";

    return pool_printf(
        writer->pool,
        ";(async () => { const n_ = Number(globalThis.prompt()); "
        "const from_ = Array.from({length: n_}, (_, i) => n_ - i), spare_ = [], to_ = []; "
        "const moves_ = await %s; %s })();",
        call_text(writer), after);
}

static const char *java_caller(const Writer *writer)
{
    const char *before = "";
    const char *after = "";
    if (writer->entry.takes_lists) {
        const char *type = list_type(writer);
        const char *class = "ArrayList";
        if (strstr(type, "Stack") != NULL)
            class = "Stack";
        else if (strstr(type, "Linked") != NULL)
            class = "LinkedList";
        before = pool_printf(
            writer->pool,
            "%s from_ = new java.util.%s<>(), spare_ = new java.util.%s<>(), "
            "to_ = new java.util.%s<>(); for (int i_ = n_; i_ > 0; i_--) from_.add(i_);",
            type, class, class, class);
        after = "System.out.println(from_ + \" \" + spare_ + \" \" + to_);";
    }

    return pool_printf(writer->pool,
                       "public static void main(String[] words_) throws Exception { "
                       "int n_ = new java.util.Scanner(System.in).nextInt(); %s %s; %s }",
                       before, call_text(writer), after);
}

static const char *c_caller(const Writer *writer)
{
    const char *before = "";
    const char *after = "";
    if (writer->entry.takes_lists) {
        const char *type = list_type(writer);
        bool is_stack = strstr(type, "stack") != NULL;
        const char *back = is_stack ? "" : "_back";
        before = pool_printf(
            writer->pool,
            "%s from_, spare_, to_; for (int i_ = n_; i_ > 0; i_--) from_.push%s(i_);", type, back);
        after = pool_printf(writer->pool,
                            "for (auto peg_ : {from_, spare_, to_}) { std::string text_; "
                            "for (; !peg_.empty(); peg_.pop%s()) "
                            "text_ = std::to_string(peg_.%s()) + \" \" + text_; "
                            "printf(\"[%%s] \", text_.c_str()); }",
                            back, is_stack ? "top" : "back");
    }

    return pool_printf(writer->pool,
                       "int main(void) { int n_ = 0; scanf(\"%%d\", &n_); %s %s; %s return 0; }",
                       before, call_text(writer), after);
}

static const char *caller_text(const Writer *writer)
{
    Dialect dialect = writer->tree->dialect;
    if (writer->entry.function == NULL) {
        if (dialect == DIALECT_JAVA)
            return "public static void main(String[] words_) {}";
        return is_typed(writer) ? "int main(void) { return 0; }" : "";
    }

    if (dialect == DIALECT_PYTHON)
        return python_caller(writer);
    if (dialect == DIALECT_JAVASCRIPT)
        return script_caller(writer);
    if (dialect == DIALECT_JAVA)
        return java_caller(writer);
    return c_caller(writer);
}

/* ---- The whole program ---- */

/* What an online judge, or the rest of an article, would have put above the function. */
static const char *preamble(const SyntaxTree *tree)
{
    const char *text = tree->text;
    if (tree->dialect == DIALECT_C)
        return "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
    if (tree->dialect == DIALECT_CPP && strstr(text, "#include") != NULL)
        return "#include <cstdio>\n#include <string>\n";
    if (tree->dialect == DIALECT_CPP)
        return "#include <cmath>\n#include <cstdio>\n#include <iostream>\n#include <stack>\n"
               "#include <string>\n#include <vector>\nusing namespace std;\n";
    if (tree->dialect == DIALECT_JAVA &&
        !g_regex_match_simple("^\\s*package ", text, G_REGEX_MULTILINE, 0))
        return "import java.util.*;\n";
    if (tree->dialect == DIALECT_PYTHON && strstr(text, "__future__") == NULL)
        return "from typing import List, Optional, Tuple\n";
    return "";
}

static const Syntax *first_of_kind(const Syntax *group, SyntaxKind kind)
{
    for (int i = 0; i < group->count; i++)
        if (group->parts[i] != NULL && group->parts[i]->kind == kind)
            return group->parts[i];
    return NULL;
}

/* Java's main goes inside the class, where it can call what is private. Returns where it starts. */
static size_t add_to_java(const Writer *writer, GString *whole, size_t start)
{
    const Syntax *root = writer->tree->root;
    const Syntax *loose = first_of_kind(root, SYNTAX_FUNCTION);
    const Syntax *class =
        writer->entry.class != NULL ? writer->entry.class : first_of_kind(root, SYNTAX_CLASS);
    const char *main = pool_printf(writer->pool, " %s ", caller_text(writer));

    if (loose == NULL && class != NULL) {
        size_t brace = start + (size_t) class->end - 1;
        g_string_insert(whole, (gssize)brace, main);
        return brace;
    }

    /* Methods with no class around them, below any imports. */
    const char *last_import = g_strrstr(whole->str, "import ");
    const char *opening = last_import != NULL ? strchr(last_import, ';') : NULL;
    gssize after_imports = opening != NULL ? opening + 1 - whole->str : 0;
    g_string_insert(whole, after_imports, " class Bare_ {");
    g_string_append_c(whole, '\n');

    size_t place = whole->len;
    g_string_append_printf(whole, "%s}\n", main);
    return place;
}

bool caller_add(const char *text, Dialect language, const CallerOrder *order, Caller *caller)
{
    SyntaxTree *tree = syntax_parse(text, language);
    if (!tree_is_bare(tree)) {
        syntax_free(tree);
        return false;
    }

    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    EntryPoint entry = choose_entry_point(tree, order->solver, order->moves_in_lists);
    Writer writer = {pool, tree, order, entry};

    GString *whole = g_string_new(preamble(tree));
    size_t start = whole->len;
    int lines_before = decode_line_at(whole->str, start) - 1;
    g_string_append(whole, text);

    size_t place = whole->len + 1;
    if (language == DIALECT_JAVA)
        place = add_to_java(&writer, whole, start);
    else
        g_string_append_printf(whole, "\n%s\n", caller_text(&writer));

    *caller = (Caller){.function = g_strdup(writer.entry.name),
                       .lines_before = lines_before,
                       .line = decode_line_at(whole->str, place),
                       .passes_lists = writer.entry.takes_lists,
                       .knows_roles = writer.entry.knows_roles};
    caller->text = g_string_free(whole, FALSE);
    syntax_free(tree);
    return true;
}

void caller_clear(Caller *caller)
{
    g_clear_pointer(&caller->text, g_free);
    g_clear_pointer(&caller->function, g_free);
}
