/* Java. Each file is given the name that javac wants, and the class that holds main is found. */
#include "lang/run/toolchain_java.h"

#include <string.h>

#include "lang/run/code_only.h"
#include "lang/run/command.h"
#include "lang/run/diagnose.h"
#include "lang/run/explain_error.h"
#include "lang/run/regex.h"

#define NAME "[\\w$\\x80-\\xff]+"

/* The groups are: public, the name of a type, and a main method. Braces match too. */
static const char outline_pattern[] =
    "(?:\\b(public)\\s+(?:(?:final|abstract|strictfp|sealed)\\s+)*)?"
    "(?<!\\.)\\b(?:class|interface|enum|record(?=\\s+\\w+\\s*[(<]))\\s+(" NAME ")"
    "|(\\bvoid\\s+main\\s*\\(\\s*(?:\\)|(?:final\\s+)?String\\b[^,()]*\\)))|[{}]";

static const char newer_java[] =
    "preview feature|not supported in -source|symbol: +variable IO$"
    "|symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed)\\(.*\\n.*List<";

static const char sleep_call[] = "\\b(?:java\\.[a-z.]+\\.)?(?:Thread(?:\\.currentThread\\(\\))?"
                                 "|TimeUnit\\.[A-Z]+)\\.sleep\\b(?! *\\( *Duration)";

static const char window_imports[] = "\\b(javax\\.swing|java\\.awt|javafx|java\\.applet)\\b";

/* Java's own types that beginners misspell, or forget to import. */
static const char standard_types[] =
    "^(?:char|int|long|void|boolean|double|System|String|Integer|Character|Math|Scanner|Random"
    "|Stack|Vector|Arrays|Collections|Iterator|Date|File|\\w*(?:List|Map|Set|Queue|Deque|Reader"
    "|Writer|Stream|Exception|Format)|Big(?:Integer|Decimal)|StringTokenizer)$";

/* ---- Writing the files ---- */

typedef struct {
    char *public_type; /* the file must be named after it */
    char *main_class;  /* as the JVM names it within its package: Outer$Inner */
    bool has_main_outside_class;
} JavaFile;

/* Follows the braces of the text's code. Where a file has several public types, it changes the
 * text so that only the first stays public. */
static JavaFile read_outline(GString *text, const char *code)
{
    enum { TYPE_NAME_GROUP = 2 };
    JavaFile outline = {0};

    /* For each open brace, the type that it opens; or NULL. */
    g_autoptr(GPtrArray) scopes = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *next_scope = NULL;

    g_autoptr(GRegex) regex = regex_compile(outline_pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, code, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = 0;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        g_autofree char *found = g_match_info_fetch(match, 0);
        bool is_outermost = scopes->len == 0;
        const char *scope = is_outermost ? NULL : scopes->pdata[scopes->len - 1];

        if (*found == '{') {
            g_ptr_array_add(scopes, g_steal_pointer(&next_scope));
        } else if (*found == '}') {
            if (is_outermost)
                break;
            g_ptr_array_remove_index(scopes, scopes->len - 1);
        } else if (g_str_has_prefix(found, "void")) {
            outline.has_main_outside_class = is_outermost && outline.public_type == NULL;
            if (outline.main_class == NULL)
                outline.main_class = g_strdup(scope);
        } else {
            g_autofree char *name = g_match_info_fetch(match, TYPE_NAME_GROUP);
            g_free(next_scope);
            next_scope = scope != NULL ? g_strjoin("$", scope, name, NULL) : g_strdup(name);

            bool is_public = is_outermost && g_str_has_prefix(found, "public");
            if (is_public && outline.public_type == NULL)
                outline.public_type = g_strdup(name);
            else if (is_public)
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
        replace_in_code(text, DIALECT_JAVA, sleep_call, "hanoi_shim.Launcher.sleep");

    g_autofree char *code = code_only(DIALECT_JAVA, text->str);
    JavaFile outline = read_outline(text, code);
    g_autofree char *public_type = outline.public_type;
    g_autofree char *main_class = outline.main_class;
    if (outline.has_main_outside_class && count_of('{', code) == count_of('}', code))
        *is_classless = true;

    /* Each has a folder of its own, so that no two names clash. */
    g_autofree char *name = NULL;
    if (public_type != NULL)
        name = g_strdup_printf("%u/%s.java", index, public_type);
    else
        name = g_strdup_printf("%u/File%u.java", index, index);
    build_write_source(build, name, text->str);

    g_autofree char *package = regex_find("^\\s*package\\s+([^\\s;]+)\\s*;", code);
    if (main_class == NULL || package == NULL)
        return g_steal_pointer(&main_class);
    return g_strjoin(".", package, main_class, NULL);
}

JavaProgram java_write_program(Build *build)
{
    JavaProgram program = {0};
    for (guint i = 0; i < build->sources->files->len; i++) {
        g_autofree char *found = write_source(build, i, &program.is_classless);
        if (program.main_class == NULL && found != NULL)
            program.main_class = pool_keep(build->pool, g_steal_pointer(&found));
    }
    build_write_shim(build, "launcher.java", "shims/Launcher.java");
    return program;
}

/* ---- Building and running ---- */

void java_add_compiler_arguments(const Build *build, GStrvBuilder *command)
{
    command_add_words(command, "-encoding UTF-8 -proc:none -nowarn -g -Xmaxerrs 1");
    command_add_words(command, "-d classes -cp classes");
    for (guint i = 0; i < build->paths->len; i++)
        g_strv_builder_add(command, build->paths->pdata[i]);
}

static Outcome compile(const Build *build)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add(command, build->installed->program);
    command_add_words(command, "-J-XX:+UseSerialGC -J-Xmx256m -J-XX:TieredStopAtLevel=1");
    command_add_words(command, "-J-XX:-UsePerfData shims/Launcher.java");
    java_add_compiler_arguments(build, command);
    return sandbox_build(build->sandbox, command);
}

static bool is_misspelt_class(const Build *build, const char *name)
{
    const char *near = nearest_known_name(build, name);
    if (near == NULL)
        return false;
    if (regex_is_in(standard_types, near))
        return true;

    /* Peg is no misspelling of peg, nor of Pegs if it is written several times. */
    g_autofree char *word = g_strdup_printf("\\b(%s)\\b", name);
    g_auto(GStrv) uses = regex_find_all(word, build->code);
    return g_ascii_isupper(*near) && g_strv_length(uses) == 1;
}

/* A class that seems to have a file of its own, for g_free; or NULL. */
static char *missing_class(const Build *build, const char *errors)
{
    g_autofree char *name = regex_find("symbol: +(?:variable|class) ([A-Z]\\w*[a-z]\\w*)$", errors);
    if (name == NULL || regex_is_in(standard_types, name) || is_misspelt_class(build, name))
        return NULL;

    /* javac calls it a variable in Keyboard.readInt(). */
    g_autofree char *as_owner = g_strdup_printf("\\b%s\\s*\\.", name);
    if (regex_is_in("symbol: +variable", errors) && !regex_is_in(as_owner, build->code))
        return NULL;
    return g_steal_pointer(&name);
}

/* The library or the other file that the error asks for; or NULL. */
static char *missing_library(const Build *build, const End *end, const char *errors)
{
    g_autofree char *import =
        regex_find("^\\s*import\\s+(?:static\\s+)?((?!java\\.)" NAME "(?:\\." NAME ")*)",
                   end_line_text(build, end));
    if (import != NULL && regex_is_in("does not exist|cannot find symbol", end->message))
        return g_steal_pointer(&import);

    char *textbooks =
        regex_find("symbol: +(?:variable|class) (Std(?:In|Out|Draw)|TextIO)$", errors);
    return textbooks != NULL ? textbooks : missing_class(build, errors);
}

End java_end_of_errors(const Build *build, const Outcome *outcome, const JavaProgram *program)
{
    const char *errors = outcome->errors->str;
    g_autofree char *line = regex_find("^(src/.*?:\\d+: error: .*)", errors);
    if (outcome->stop != STOP_EXITED || line == NULL)
        return end_of_failed_tool(build, outcome);

    g_autoptr(GString) message = g_string_new(strstr(line, ": error: ") + strlen(": error: "));
    g_autofree char *detail = regex_find("^ +(?:symbol|reason): +(.*)", errors);
    if (detail != NULL)
        g_string_append_printf(message, ": %s", detail);

    End end = end_of_kind(ENDED_UNBUILT);
    end.message = message_for_user(build->pool, message->str);
    end_locate(build, &end, line);

    /* Since Java 22, _ names a variable that is not used. */
    bool uses_underscore = strstr(errors, "'_' is a key") != NULL;
    g_autofree char *library = missing_library(build, &end, errors);
    if (library != NULL)
        end_for_lack_of(build->pool, &end, MSG_RUNNING_NEEDS_LIBRARY, library);
    else if (program->is_classless || uses_underscore || regex_is_in(newer_java, errors))
        end_as_untested(&end, SAY(build->pool, MSG_RUNNING_NEEDS_NEWER_JAVA));
    return end;
}

/* An applet, or a JavaFX program, needs no main. */
End java_end_without_main(const Build *build)
{
    End end = end_of_kind(ENDED_UNBUILT);
    g_autofree char *toolkit = regex_find(window_imports, build->code);
    if (toolkit != NULL)
        end_for_lack_of(build->pool, &end, MSG_RUNNING_NEEDS_WINDOW, toolkit);
    else
        end.message = "Main method not found";
    return end;
}

GStrvBuilder *java_command_new(const Build *build)
{
    g_autofree char *folder = g_path_get_dirname(build->installed->program);
    g_autofree char *java = g_build_filename(folder, "java", NULL);

    GStrvBuilder *command = g_strv_builder_new();
    g_strv_builder_add(command, java);
    command_add_words(command,
                      "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx256m -XX:-UsePerfData");
    return command;
}

void java_add_launcher(GStrvBuilder *command, const char *main_class)
{
    command_add_words(command, "-Djava.awt.headless=true -cp ../classes hanoi_shim.Launcher");
    g_strv_builder_add(command, main_class);
}

static End prepare(Build *build)
{
    JavaProgram program = java_write_program(build);
    g_auto(Outcome) outcome = compile(build);
    if (!outcome_is_success(&outcome))
        return java_end_of_errors(build, &outcome, &program);
    if (program.main_class == NULL)
        return java_end_without_main(build);

    g_autoptr(GStrvBuilder) command = java_command_new(build);
    java_add_launcher(command, program.main_class);
    build->command = g_strv_builder_end(command);
    return end_of_kind(ENDED_WELL);
}

static void review(const Build *build, const Outcome *outcome, End *end)
{
    (void)outcome;
    TextPool *pool = build->pool;
    g_autofree char *toolkit = regex_find(window_imports, build->code);
    g_autofree char *program = regex_find("Cannot run program \"(.*?)\"", end->message);
    g_autofree char *file =
        regex_find("(?:FileNotFound|NoSuchFile)Exception: (.*?)(?: \\(.*\\))?$", end->message);

    /* With no fonts to be found, Swing fails for want of those before it misses the screen. */
    const char *no_screen = "Headless|UnsatisfiedLink|AWTError|InternalError|Fontconfig";
    if (toolkit != NULL && regex_is_in(no_screen, end->message))
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_WINDOW, toolkit);
    else if (program != NULL)
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_SYSTEM, program);
    else if (file != NULL)
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_FILE, file);
    else if (strstr(end->message, "java.io.Console") != NULL)
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_WINDOW, "System.console");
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
