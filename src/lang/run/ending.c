/* Makes an End, and tidies the message that goes into it. */
#include "lang/run/ending.h"

#include <string.h>

#include "base/text.h"
#include "lang/run/regex.h"

enum { MESSAGE_WIDTH = 240 };

static const char sandbox_folder[] =
    "(?:file://)?(?:/[^\\s'\"]*/hanoi-\\w{6}|\\.\\.)/(?:src|work|shims)/";
static const char system_folder[] = "(?<![\\w.])(?:/[\\w.+@-]+){2,}/";

End end_of_kind(EndKind kind)
{
    return (End){.kind = kind, .message = "", .explanation = ""};
}

void end_as_untested(End *end, const char *cause_and_cure)
{
    end->kind = ENDED_UNTESTED;
    end->explanation = cause_and_cure;
    end->is_about_a_name = false;
}

void end_for_lack_of(TextPool *pool, End *end, Message cause, const char *name)
{
    end_as_untested(end, SAY(pool, cause, TEXT("name", name)));
}

const char *message_for_user(TextPool *pool, const char *message)
{
    g_autoptr(GString) line = g_string_new_len(message, (gssize)strcspn(message, "\n"));
    regex_replace(line, sandbox_folder, "");
    regex_replace(line, "‘|’", "'");
    regex_replace(line, system_folder, "");

    g_autofree char *valid = g_utf8_make_valid(line->str, -1);
    g_autofree char *printable = text_make_printable(g_strstrip(valid));
    return pool_keep(pool, text_clip(printable, MESSAGE_WIDTH, "..."));
}
