/* Words what stopped the reader for a user: where it was, the line itself, and some advice. */
#include "hanoi/setup/unreadable.h"

#include "base/text.h"
#include "messages/message.h"

enum { MOST_BYTES_PER_CHARACTER = 4 };

bool fail_unreadable(const ReaderError *cause, const char *path, HanoiError *error)
{
    if (error == NULL)
        return false;

    g_autofree char *name = text_make_printable(path);
    g_autofree char *message = NULL;
    if (cause->line > 0) {
        g_autofree char *advice =
            message_format(error->language, MSG_CODE_ADVICE, &END_OF_ARGS, NULL);
        message = g_strdup_printf("%s:%d: %s\n%s\n%s", name, cause->line, cause->error.message,
                                  cause->quote, advice);
    } else {
        message = g_strdup_printf("%s: %s", name, cause->error.message);
    }

    g_utf8_strncpy(error->message, message, sizeof error->message / MOST_BYTES_PER_CHARACTER);
    return false;
}
