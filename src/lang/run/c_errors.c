#include "lang/run/c_errors.h"

#include <string.h>

#include "lang/run/ending.h"
#include "lang/run/pattern.h"
#include "lang/run/plain.h"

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

/* gcc places some of these at the start of the next statement. */
static void move_to_unfinished_line(const Build *build, End *end)
{
    g_autofree char *next =
        pattern_find("expected (?:.*';'.*|initializer) before '(.+)'", end->said);
    const char *line = end_line_text(build, end);
    if (next == NULL || !g_str_has_prefix(line + strspn(line, " \t"), next))
        return;

    g_autofree char *code = code_only(DIALECT_C, sources_file(build->sources, end->file)->text);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    int before = end->line - 1;
    while (before > 0 && g_strstrip(lines[before - 1])[0] == '\0')
        before--;
    if (before > 0 && !pattern_is_in("[;{]$|^#", lines[before - 1]))
        end->line = before;
}

End c_errors_read(const Build *build, const Outcome *outcome)
{
    End end = end_of_kind(ENDED_UNBUILT);
    const char *errors = outcome->errors->str;
    g_autofree char *line = pattern_find(error_line, errors);
    if (outcome->stop != STOP_EXITED || line == NULL) {
        end_of_failed_tool(build, outcome, &end);
        return end;
    }

    /* An error inside a library's header comes after the user's line that led there. */
    g_autofree char *origin = pattern_find("^(.*)required from here", errors);
    if (!end_locate(build, &end, line))
        end_locate(build, &end, origin != NULL ? origin : errors);

    g_autofree char *found =
        pattern_find("(?|error: (.*)|(undefined reference.*|multiple definition[^;]*))", line);
    g_autoptr(GString) message = g_string_new(found);
    g_string_replace(message, "`", "'", 0);
    g_string_replace(message, "void_main", "main", 0);
    end.said = message_for_user(build->pool, message->str);

    move_to_unfinished_line(build, &end);
    return end;
}

static void excuse_header(TextPool *pool, const char *header, End *end)
{
    if (pattern_is_in("graphics|easyx|ege|gl/|sdl|curses|^q[a-z]+$", header))
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_WINDOW, TEXT("name", header)));
    else if (!pattern_is_in(misspelt_header, header))
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_LIBRARY, TEXT("name", header)));
}

static bool is_foreign(const Build *build, const char *name)
{
    if (strcmp(name, "main") == 0)
        return strstr(build->code, "WinMain") != NULL;
    if (pattern_is_in(foreign_names, name))
        return true;
    return pattern_is_in("(?i)\\b(?:windows|conio|tchar)\\.h", build->code) &&
           pattern_is_in(windows_names, name) && plain_nearest_name(build, name) == NULL;
}

void c_errors_excuse(const Build *build, const char *errors, End *end)
{
    TextPool *pool = build->pool;
    g_autofree char *header = pattern_find("^(.*): No such file", end->said);
    if (g_str_has_prefix(end->said, "undefined reference"))
        header = pattern_find(library_header, build->code);
    g_autofree char *name = pattern_find(undefined_name, end->said);

    if (header != NULL)
        excuse_header(pool, header, end);
    else if (name != NULL && is_foreign(build, name))
        end_as_untested(end, SAY(pool, MSG_RUNNING_NEEDS_SYSTEM, TEXT("name", name)));
    else if (pattern_is_in(own_strictness, errors))
        end_as_untested(end, SAY(pool, MSG_RUNNING_OTHER_COMPILER, TEXT("cause", end->said)));
}
