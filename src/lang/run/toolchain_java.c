/* Java. Each file is given the name that javac wants, and the class that holds main is found. */
#include <string.h>

#include "lang/run/ending.h"
#include "lang/run/pattern.h"

#define NAME "[\\w$\\x80-\\xff]+"

/* The groups are: public, the name of a type, and a main method. Braces match too. */
static const char outline_pattern[] =
    "(?:\\b(public)\\s+(?:(?:final|abstract|strictfp|sealed)\\s+)*)?"
    "(?<!\\.)\\b(?:class|interface|enum|record(?=\\s+\\w+\\s*[(<]))\\s+(" NAME ")"
    "|(\\bvoid\\s+main\\s*\\(\\s*(?:\\)|(?:final\\s+)?String\\b[^,()]*\\)))|[{}]";

static const char newer_java[] =
    "preview feature|not supported in -source|symbol: +variable IO$"
    "|symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed)\\(.*\\n.*List<";

static const char window_imports[] = "\\b(javax\\.swing|java\\.awt|javafx|java\\.applet)\\b";

typedef struct {
    char *public_type; /* the file must be named after it */
    char *main_class;  /* as the JVM names it within its package: Outer$Inner */
    bool has_main_outside_class;
} Outline;

/* Follows the braces. Where a file has several public types, only the first stays so. */
static Outline read_outline(GString *text, const char *code)
{
    Outline outline = {0};
    g_autoptr(GPtrArray) scopes = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *next_scope = NULL;

    g_autoptr(GRegex) regex = pattern_compile(outline_pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, code, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        const char *scope = scopes->len > 0 ? scopes->pdata[scopes->len - 1] : NULL;

        if (code[start] == '{') {
            g_ptr_array_add(scopes, g_steal_pointer(&next_scope));
        } else if (code[start] == '}') {
            if (scopes->len == 0)
                break;
            g_ptr_array_set_size(scopes, (int)scopes->len - 1);
        } else if (code[start] == 'v') {
            outline.has_main_outside_class = scopes->len == 0 && outline.public_type == NULL;
            if (outline.main_class == NULL)
                outline.main_class = g_strdup(scope);
        } else {
            g_autofree char *name = g_match_info_fetch(match, 2);
            g_free(next_scope);
            next_scope = scope != NULL ? g_strjoin("$", scope, name, NULL) : g_strdup(name);

            bool is_public_outermost = code[start] == 'p' && scopes->len == 0;
            if (is_public_outermost && outline.public_type == NULL)
                outline.public_type = g_strdup(name);
            else if (is_public_outermost)
                memset(text->str + start, ' ', strlen("public"));
        }
    }
    return outline;
}

static guint count_of(char sign, const char *code)
{
    guint count = 0;
    for (const char *at = strchr(code, sign); at != NULL; at = strchr(at + 1, sign))
        count++;
    return count;
}

/* Returns the full name of its class with a main, or NULL. Sets is_classless for Java 25's files
 * with no class around their methods. */
static char *write_source(Build *build, guint index, bool *is_classless)
{
    const SourceFile *file = sources_file(build->sources, index);
    g_autoptr(GString) text = g_string_new(file->text);
    if (g_str_has_suffix(file->name, "module-info.java"))
        g_string_truncate(text, 0);
    if (strstr(text->str, "sleep") != NULL)
        pattern_replace_in_code(text, DIALECT_JAVA,
                                "\\b(?:java\\.[a-z.]+\\.)?(?:Thread(?:\\.currentThread\\(\\))?"
                                "|TimeUnit\\.[A-Z]+)\\.sleep\\b(?! *\\( *Duration)",
                                "hanoi_shim.Launcher.sleep");

    g_autofree char *code = code_only(DIALECT_JAVA, text->str);
    Outline outline = read_outline(text, code);
    g_autofree char *public_type = outline.public_type;
    g_autofree char *main_class = outline.main_class;
    if (outline.has_main_outside_class && count_of('{', code) == count_of('}', code))
        *is_classless = true;

    g_autofree char *name = g_strdup_printf("%u/File%u.java", index, index);
    if (public_type != NULL) {
        g_free(name);
        name = g_strdup_printf("%u/%s.java", index, public_type);
    }
    build_write_source(build, name, text->str);

    g_autofree char *package = pattern_find("^\\s*package\\s+([^\\s;]+)\\s*;", code);
    if (main_class == NULL || package == NULL)
        return g_steal_pointer(&main_class);
    return g_strjoin(".", package, main_class, NULL);
}

static Outcome compile(Build *build)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, build->installed->program, "-J-XX:+UseSerialGC", "-J-Xmx256m",
                            "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8",
                            "-proc:none", "-nowarn", "-g", "-Xmaxerrs", "1", "-d", "classes", "-cp",
                            "classes", "shims/Launcher.java", NULL);
    for (guint i = 0; i < build->paths->len; i++)
        g_strv_builder_add(words, build->paths->pdata[i]);

    g_auto(GStrv) command = g_strv_builder_end(words);
    return sandbox_build(build->sandbox, (const char *const *)command);
}

/* The library or the other file that the error asks for; or NULL. */
static char *missing_library(const Build *build, const End *end, const char *errors)
{
    g_autofree char *import = pattern_find("^\\s*import\\s+(?:static\\s+)?((?!java\\.)[\\w.]*\\w)",
                                           end_line_text(build, end));
    if (import != NULL && pattern_is_in("does not exist|cannot find symbol", end->said))
        return g_steal_pointer(&import);
    return pattern_find("symbol: +(?:variable|class) (Std(?:In|Out|Draw)|TextIO)$", errors);
}

static bool read_errors(Build *build, const Outcome *outcome, bool is_classless, End *end)
{
    const char *errors = outcome->errors->str;
    g_autofree char *line = pattern_find("^(src/.*?:\\d+: error: .*)", errors);
    if (outcome->stop != STOP_EXITED || line == NULL)
        return end_of_failed_tool(build, outcome, end);

    *end = end_of_kind(ENDED_UNBUILT);
    end_locate(build, end, line);
    g_autoptr(GString) message = g_string_new(strstr(line, ": error: ") + strlen(": error: "));
    g_autofree char *detail = pattern_find("^ +(?:symbol|reason): +(.*)", errors);
    if (detail != NULL)
        g_string_append_printf(message, ": %s", detail);
    end->said = message_for_user(build->pool, message->str);

    g_autofree char *library = missing_library(build, end, errors);
    if (library != NULL)
        return end_as_untested(end,
                               SAY(build->pool, MSG_RUNNING_NEEDS_LIBRARY, TEXT("name", library)));

    /* Since Java 22, _ names a variable that is not used. */
    if (is_classless || pattern_is_in(newer_java, errors) || strstr(errors, "'_' is a key") != NULL)
        return end_as_untested(end, SAY(build->pool, MSG_RUNNING_NEEDS_NEWER_JAVA));
    return false;
}

static bool prepare(Build *build, End *end)
{
    bool is_classless = false;
    g_autofree char *main_class = NULL;
    for (guint i = 0; i < build->sources->files->len; i++) {
        g_autofree char *found = write_source(build, i, &is_classless);
        if (main_class == NULL)
            main_class = g_steal_pointer(&found);
    }
    build_write_shim(build, "launcher.java", "shims/Launcher.java");

    g_auto(Outcome) outcome = compile(build);
    if (!outcome_is_success(&outcome))
        return read_errors(build, &outcome, is_classless, end);

    g_autofree char *toolkit = pattern_find(window_imports, build->code);
    if (main_class == NULL && toolkit != NULL)
        return end_as_untested(end,
                               SAY(build->pool, MSG_RUNNING_NEEDS_WINDOW, TEXT("name", toolkit)));
    if (main_class == NULL) {
        *end = end_of_kind(ENDED_UNBUILT);
        end->said = "Main method not found";
        return false;
    }

    g_autofree char *folder = g_path_get_dirname(build->installed->program);
    g_autofree char *java = g_build_filename(folder, "java", NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m",
                            "-XX:-UsePerfData", "-Djava.awt.headless=true", "-cp", "../classes",
                            "hanoi_shim.Launcher", main_class, NULL);
    build->command = g_strv_builder_end(words);
    return true;
}

static bool review(Build *build, const Outcome *outcome, End *end)
{
    (void)outcome;
    TextPool *pool = build->pool;
    g_autofree char *toolkit = pattern_find(window_imports, build->code);
    g_autofree char *program = pattern_find("Cannot run program \"(.*?)\"", end->said);
    g_autofree char *file =
        pattern_find("(?:FileNotFound|NoSuchFile)Exception: (.*?)(?: \\(.*\\))?$", end->said);

    if (toolkit != NULL && pattern_is_in("Headless|UnsatisfiedLink|AWTError", end->said))
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_WINDOW, TEXT("name", toolkit)));
    else if (program != NULL)
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_SYSTEM, TEXT("name", program)));
    else if (file != NULL)
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_FILE, TEXT("name", file)));
    else if (strstr(end->said, "java.io.Console") != NULL)
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_WINDOW, TEXT("name", "System.console")));
    return false;
}

const Toolchain java_toolchain = {
    .name = "javac",
    .package = "default-jdk-headless",
    .probe = "-J-fullversion",
    .cpu_seconds = 5,
    .arguments_pattern = "\\bmain\\s*\\([^)]*?(\\w+)[\\s\\[\\]]*\\)",
    .prepare = prepare,
    .review = review,
};
