/*
 * Builds and runs the programs in tests/fixtures/toolchains. There, each case is a line with ===
 * and its title, lines of KEY=VALUE, and for each file a line with --- and its name, then its text.
 *
 *   input, argument      what it is given
 *   end, status          how it must end; by default well, with 0
 *   output, file, line   what these must be
 *   said, plain          what these must contain
 *   python2, newer       it may be untested, on a machine that has no toolchain for it
 *   sandboxed            it holds only in the sandbox
 */
#include "check.h"
#include "lang/run/build.h"

static const char *const end_names[] = {
    [ENDED_WELL] = "well",
    [ENDED_UNTESTED] = "untested",
    [ENDED_UNBUILT] = "unbuilt",
    [ENDED_CRASHED] = "crashed",
    [ENDED_TOO_DEEP] = "too deep",
    [ENDED_WANTING_INPUT] = "wanting input",
    [ENDED_OUT_OF_TIME] = "out of time",
    [ENDED_OUT_OF_ROOM] = "out of room",
    [ENDED_OUT_OF_MEMORY] = "out of memory",
};

static Host *host;
static bool has_sandbox;
static int failures;

static Dialect language_of(const char *name)
{
    const char *extensions[] = {[DIALECT_C] = ".c",
                                [DIALECT_CPP] = ".cpp",
                                [DIALECT_JAVA] = ".java",
                                [DIALECT_PYTHON] = ".py",
                                [DIALECT_JAVASCRIPT] = ".js"};
    for (Dialect language = DIALECT_C; language <= DIALECT_JAVASCRIPT; language++)
        if (g_ascii_strcasecmp(strrchr(name, '.'), extensions[language]) == 0)
            return language;
    return DIALECT_NONE;
}

static Sources *read_sources(char **files)
{
    Sources *sources = sources_new(DIALECT_NONE);
    for (; *files != NULL; files++) {
        g_auto(GStrv) name_and_text = g_strsplit(*files, "\n", 2);
        sources_add(sources, name_and_text[0], name_and_text[0], name_and_text[1]);
    }
    sources->language = language_of(sources_file(sources, 0)->name);
    return sources;
}

static char *value_of(GKeyFile *keys, const char *key, const char *usual)
{
    char *value = g_key_file_get_string(keys, "case", key, NULL);
    return value != NULL ? value : g_strdup(usual);
}

static bool has_key(GKeyFile *keys, const char *key)
{
    return g_key_file_has_key(keys, "case", key, NULL);
}

static bool equals(GKeyFile *keys, const char *key, const char *actual)
{
    g_autofree char *wanted = value_of(keys, key, actual);
    return strcmp(actual, wanted) == 0;
}

static bool contains(GKeyFile *keys, const char *key, const char *actual)
{
    g_autofree char *wanted = value_of(keys, key, "");
    return strstr(actual, wanted) != NULL && strstr(actual, "/tmp/") == NULL;
}

static bool is_as_wanted(GKeyFile *keys, const End *end, const char *output)
{
    if (end->kind == ENDED_UNTESTED && has_key(keys, "python2"))
        return strstr(end->explanation, "Python 2") != NULL;
    if (end->kind == ENDED_UNTESTED && has_key(keys, "newer"))
        return strstr(end->explanation, "newer Java") != NULL;

    g_autofree char *kind = value_of(keys, "end", "well");
    int line = g_key_file_get_integer(keys, "case", "line", NULL);
    return strcmp(end_names[end->kind], kind) == 0 && (line == 0 || end->line == line) &&
           end->status == g_key_file_get_integer(keys, "case", "status", NULL) &&
           end->file == g_key_file_get_integer(keys, "case", "file", NULL) &&
           equals(keys, "output", output) && contains(keys, "said", end->message) &&
           contains(keys, "plain", end->explanation);
}

static void try_case(void *text, G_GNUC_UNUSED void *unused)
{
    g_auto(GStrv) parts = g_strsplit(text, "\n--- ", -1);
    g_autofree char *head = g_strconcat("[case]\ntitle=", parts[0], NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_load_from_data(keys, head, -1, 0, NULL);
    if (has_key(keys, "sandboxed") && !has_sandbox)
        return;

    g_autofree char *input = value_of(keys, "input", "");
    g_autofree char *argument = value_of(keys, "argument", NULL);
    g_autoptr(Sources) sources = read_sources(parts + 1);
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});

    End end;
    g_autoptr(Build) build = build_new(host, sources, pool, &end);
    g_autoptr(GString) output = build ? build_run(build, input, argument, &end) : g_string_new("");
    if (is_as_wanted(keys, &end, output->str))
        return;

    g_atomic_int_inc(&failures);
    g_printerr("%s\n  but: %s, status %d, file %u, line %d\n  said: %s\n  plain: %s\n"
               "  output: %.200s\n",
               parts[0], end_names[end.kind], end.status, end.file, end.line, end.message,
               end.explanation, output->str);
}

/* Side by side, as a class is marked. */
static void try_cases(const char *name)
{
    g_autofree char *path = g_strdup_printf("tests/fixtures/toolchains/%s.txt", name);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) cases = g_strsplit(text + strlen("=== "), "\n=== ", -1);

    failures = 0;
    GThreadPool *pool = g_thread_pool_new(try_case, NULL, 3, TRUE, NULL);
    for (char **each = cases; *each != NULL; each++)
        g_thread_pool_push(pool, *each, NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    assert_int_equal(failures, 0);
}

TEST(c_and_cpp)
{
    try_cases("c");
}

TEST(java)
{
    try_cases("java");
}

TEST(python)
{
    try_cases("python");
}

TEST(javascript)
{
    try_cases("javascript");
}

TEST(what_never_ends_is_stopped)
{
    try_cases("limits");
}

static bool sandbox_starts(void)
{
    g_autoptr(Host) trial = host_new(SANDBOX_BUBBLEWRAP);
    g_autoptr(Sources) sources = sources_new(DIALECT_C);
    sources_add(sources, "main.c", "main.c", "int main(void) { return 0; }");
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});

    End end;
    g_autoptr(Build) build = build_new(trial, sources, pool, &end);
    if (build == NULL)
        print_message("Running these without a sandbox, and skipping its own. %s\n",
                      end.explanation);
    return build != NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_and_cpp),
        cmocka_unit_test(java),
        cmocka_unit_test(python),
        cmocka_unit_test(javascript),
        cmocka_unit_test(what_never_ends_is_stopped),
    };

    has_sandbox = sandbox_starts();
    host = host_new(has_sandbox ? SANDBOX_BUBBLEWRAP : SANDBOX_NONE);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    host_free(host);
    return failed;
}
