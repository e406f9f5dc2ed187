/* Finds the first error in a failed build of C or C++, and whether it is the program's fault. */
#include "lang/run/c_errors.h"

#include <string.h>

#include "lang/run/code_only.h"
#include "lang/run/diagnose.h"
#include "lang/run/explain_error.h"
#include "lang/run/regex.h"

static const char error_line[] =
    "^(.*(?::\\d+: (?:fatal )?error: |undefined reference to|multiple definition of).*)";

static const char undefined_name[] =
    "(?|'(\\w+)' (?:undeclared|was not declared|does not name|has not been declared)"
    "|unknown type name '(\\w+)'|undefined reference to .(\\w+))";

/* Names that other compilers' libraries have, and ours has not. */
static const char foreign_names[] =
    "^(?:_\\w+|\\w+_s|i?l?toa|str(?:rev|upr|lwr|icmp|cmpi)|gotoxy|where[xy]|clreol|cputs|putch"
    "|cscanf|randomize|flushall|getche?|clrscr|(?:no)?sound|min|max|errno_t|CLK_TCK)$";
static const char windows_names[] = "^(?:[A-Z_0-9]{3,}|(?:[A-Z][a-z]+){2,}[AW]?|byte|boolean)$";

/* A header such as ncurses.h, whose library is not linked. */
static const char library_header[] =
    "#\\s*include\\s*<(?i)(?!(?:std\\w+|string|math|time|ctype|limits|float|assert|errno|locale"
    "|malloc|memory|unistd|conio|windows|iostream|sys/\\w+)\\.h)([\\w/]+\\.h)>";

static const char misspelt_header[] = "^(?:studio|stido|sdtio|stdoi|stdi|sdio|stdlb|stblib)\\.h$"
                                      "|^(?:stdio|iostrem|iosteam|iostram|iosream|isotream)$";

/* A clash with a name that only this system's headers have, and a rule that only gcc enforces. */
static const char own_strictness[] = "^/.*: note: previous declaration|has a default promotion";

/* gcc may place a missing semicolon at the start of the next statement. */
static void move_to_unfinished_line(const Build *build, End *end)
{
    g_autofree char *next =
        regex_find("expected (?:.*';'.*|initializer) before '(.+)'", end->message);
    const char *line = end_line_text(build, end);
    if (next == NULL || !g_str_has_prefix(line + strspn(line, " \t"), next))
        return;

    g_autofree char *code = code_only(DIALECT_C, sources_file(build->sources, end->file)->text);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    for (int before = end->line - 1; before > 0; before--) {
        const char *text = g_strstrip(lines[before - 1]);
        if (*text == '\0')
            continue;

        bool is_finished = regex_is_in("[;{]$|^#", text);
        if (!is_finished)
            end->line = before;
        return;
    }
}

End c_errors_read(const Build *build, const Outcome *outcome)
{
    const char *errors = outcome->errors->str;
    g_autofree char *line = regex_find(error_line, errors);
    if (outcome->stop != STOP_EXITED || line == NULL)
        return end_of_failed_tool(build, outcome);

    /* An error inside a library's header comes after the user's line that led there. */
    End end = end_of_kind(ENDED_UNBUILT);
    bool is_in_users_file = end_locate(build, &end, line);
    if (!is_in_users_file) {
        g_autofree char *origin = regex_find("^(.*)required from here", errors);
        end_locate(build, &end, origin != NULL ? origin : errors);
    }

    g_autofree char *found =
        regex_find("(?|error: (.*)|(undefined reference.*|multiple definition[^;]*))", line);
    g_autoptr(GString) message = g_string_new(found);
    g_string_replace(message, "`", "'", 0);
    g_string_replace(message, "void_main", "main", 0);
    end.message = message_for_user(build->pool, message->str);

    move_to_unfinished_line(build, &end);
    return end;
}

/* The header that is not installed, or whose library is not linked, for g_free; or NULL. */
static char *missing_header(const Build *build, const End *end)
{
    if (g_str_has_prefix(end->message, "undefined reference"))
        return regex_find(library_header, build->code);
    return regex_find("^(.*): No such file", end->message);
}

static void excuse_header(TextPool *pool, const char *header, End *end)
{
    if (regex_is_in("graphics|easyx|ege|gl/|sdl|curses|^q[a-z]+$", header))
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_WINDOW, header);
    else if (!regex_is_in(misspelt_header, header))
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_LIBRARY, header);
}

static bool is_foreign(const Build *build, const char *name)
{
    if (strcmp(name, "main") == 0)
        return strstr(build->code, "WinMain") != NULL;
    if (regex_is_in(foreign_names, name))
        return true;

    bool is_for_windows = regex_is_in("(?i)\\b(?:windows|conio|tchar)\\.h", build->code);
    return is_for_windows && regex_is_in(windows_names, name) &&
           nearest_known_name(build, name) == NULL;
}

/* Visual C++ 6 lets the variable of a for loop live on to the end of the block. */
static bool outlives_its_loop(const Build *build, const End *end, const char *name)
{
    if (build->toolchain != &gxx_toolchain || end->line == 0)
        return false;

    g_autofree char *loop = g_strdup_printf("\\bfor\\s*\\(\\s*[\\w ]+\\s%s\\s*=", name);
    g_autofree char *code = code_only(DIALECT_C, sources_file(build->sources, end->file)->text);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);

    /* Back as far as the brace that closes the function before. */
    for (int line = end->line; line > 0 && lines[line - 1][0] != '}'; line--)
        if (regex_is_in(loop, lines[line - 1]))
            return true;
    return false;
}

void c_errors_excuse(const Build *build, const char *errors, End *end)
{
    TextPool *pool = build->pool;
    g_autofree char *header = missing_header(build, end);
    g_autofree char *name = regex_find(undefined_name, end->message);

    if (header != NULL)
        excuse_header(pool, header, end);
    else if (name != NULL && is_foreign(build, name))
        end_for_lack_of(pool, end, MSG_RUNNING_NEEDS_SYSTEM, name);
    else if (regex_is_in(own_strictness, errors) ||
             (name != NULL && outlives_its_loop(build, end, name)))
        end_as_untested(end, SAY(pool, MSG_RUNNING_OTHER_COMPILER, TEXT("cause", end->message)));
}
