/* Python. A program is taken for Python 3 until it fails as only Python 2 programs do. */
#include <string.h>

#include "lang/run/diagnose.h"
#include "lang/run/regex.h"

/* What Python 2 would refuse, or print as a tuple; and a habit that it had no need of. */
static const char python3_code[] =
    "\\b[fF][rR]?[\"']|\\bnonlocal\\b|\\)\\s*->|:=|\\byield\\s+from\\b|\\basync\\s+def\\b"
    "|\\bdef\\s+\\w+\\s*\\([^()=]*:"
    "|\\bprint\\s*\\((?:[^(),]|(\\((?:[^()]|(?1))*+\\)))*+,"
    "|\\b(?:int|eval)\\s*\\(\\s*input\\b";

static const char python2_syntax[] =
    "(?:^|[:;])[ \\t]*(?:print|exec)(?:[ \\t]+[\\w\"'\\[>-]|[\"'])|<>|`|\\b\\d+L\\b"
    "|^\\s*except\\s+[\\w.]+\\s*,|^\\s*raise\\s+\\w+\\s*,|\\bur[\"']"
    "|\\bdef\\s+\\w+\\s*\\((?:[^()=]*,)?\\s*\\(";

/* How Python 3 complains of what Python 2 does differently. */
static const char python2_errors[] =
    "^TabError|name '(?:raw_input|xrange|unicode|long|reduce|reload|cmp|unichr|basestring|file)'"
    "|'(?:range|map|zip|filter|dict_\\w+)' (?:object|and)|\\(not \"range\"\\)"
    "|no attribute '(?:has_key|iter\\w+|maxint|next|decode|letters|setdefaultencoding)'"
    "|'float' object cannot be interpreted|indices must be integers.*float|of type 'float'";

/* Python 2's input() gives a number where one is typed. */
static const char text_for_number_errors[] =
    "^TypeError.*(?:'str' and 'int'|'int' and 'str'|'str' object cannot be interpreted|not str$"
    "|\\(not \"int\"\\) to str)|^ValueError.*(?:to unpack|format code)";

/* Since Python 3.12, the braces of an f-string may hold its own quotation mark or a backslash. */
static const char newer_f_string[] = "\\bf([\"']).*\\{[^{}]*(?:\\1[^{}]*\\1|\\\\)[^{}]*\\}";

static const Toolchain python2_toolchain;

/* An import of a window's library stops a program, so it is left out if nothing uses its name. */
static void drop_unused_window_imports(GString *text)
{
    static const char window_import[] =
        "^(import +(?:turtle|tkinter|pygame)(?: +as +\\w+)?) *(?:#.*)?$";

    g_auto(GStrv) imports = regex_find_all(window_import, text->str);
    for (char **import = imports; *import != NULL; import++) {
        const char *name = strrchr(*import, ' ') + 1;
        g_autofree char *mention = g_strdup_printf("\\b(%s)\\b", name);
        g_auto(GStrv) mentions = regex_find_all(mention, text->str);
        if (g_strv_length(mentions) > 1)
            continue;

        g_autofree char *line = g_strdup_printf("^%s *(?:#.*)?$", *import);
        regex_replace(text, line, "");
    }
}

static End prepare(Build *build)
{
    bool is_python2 = build->toolchain == &python2_toolchain;
    for (guint i = 0; i < build->sources->files->len; i++) {
        const SourceFile *file = sources_file(build->sources, i);

        /* The text is UTF-8, whatever its first lines say. Python 2 is told so by a BOM. */
        g_autoptr(GString) text = g_string_new(file->text);
        regex_replace(text, "\\A(.*\\n)?[ \\t]*#.*coding[:=].*", "\\1#");
        if (build->sources->files->len == 1) /* or else another file may use the name */
            drop_unused_window_imports(text);
        if (is_python2)
            g_string_prepend(text, "\uFEFF");
        build_write_source(build, file->name, text->str);
    }
    build_write_shim(build, "python.py", "shims/hanoi_shim.py");

    /* -S leaves out installed libraries, so that a verdict is the same on any machine. */
    g_autofree char *program = g_strconcat("../", build->paths->pdata[0], NULL);
    const char *command[] = {build->installed->program, "-SBu", "../shims/hanoi_shim.py", program,
                             NULL};
    build->command = g_strdupv((char **)command);
    return end_of_kind(ENDED_WELL);
}

static void review(const Build *build, const Outcome *outcome, End *end)
{
    (void)outcome;
    bool is_about_f_string = strstr(end->message, "f-string") != NULL;
    if (is_about_f_string && regex_is_in(newer_f_string, end_line_text(build, end)))
        end_as_untested(end, SAY(build->pool, MSG_RUNNING_NEEDS_NEWER_PYTHON));
}

static bool may_be_python2(const Build *build, const End *end)
{
    bool says_python3 = regex_is_in("\\A#!.*python3", sources_file(build->sources, 0)->text);
    bool has_python2_syntax = regex_is_in(python2_syntax, build->code);

    /* Python 2 programs also write print(a, b) now and then, or int(input()). */
    if (end->kind == ENDED_UNBUILT && has_python2_syntax)
        return !regex_is_in("\\b[fF][\"']|\\b(?:end|sep)\\s*=\\s*[\"']", build->code);
    if (end->kind == ENDED_CRASHED && strstr(end->message, "'raw_input'") != NULL)
        return !regex_is_in("\\b[fF][\"']", build->code);
    if (says_python3 || regex_is_in(python3_code, build->code))
        return false;

    /* A forgotten int() is the commonest slip in Python 3, and Python 2 would let it pass. */
    if (regex_is_in(text_for_number_errors, end->message))
        return regex_is_in("\\A#!.*python2", sources_file(build->sources, 0)->text);
    return regex_is_in(python2_errors, end->message);
}

static bool fall_back_to_python2(Build *build, End *end)
{
    if (end->kind == ENDED_UNTESTED || !may_be_python2(build, end))
        return false;

    if (host_find(build->host, python2_toolchain.name, python2_toolchain.probe) == NULL) {
        end_as_untested(end, SAY(build->pool, MSG_RUNNING_NEEDS_PYTHON2));
        return false;
    }
    if (!build_open(build, &python2_toolchain, end))
        return false;

    prepare(build);
    return true;
}

static const char probe[] = "-SE -c 'import sys; print(sys.executable)'";
static const char argv_pattern[] = "\\b(?|(argv)\\b|(\\w+)(?= *=.*\\bargv\\b))";

#define PYTHON_TOOLCHAIN(command, older)                                                           \
    {                                                                                              \
        .name = (command), .package = (command), .probe = probe, .cpu_seconds = 3,                 \
        .arguments_pattern = argv_pattern, .prepare = prepare, .review = review,                   \
        .fall_back = (older),                                                                      \
    }

const Toolchain python3_toolchain = PYTHON_TOOLCHAIN("python3", fall_back_to_python2);
static const Toolchain python2_toolchain = PYTHON_TOOLCHAIN("python2", NULL);
