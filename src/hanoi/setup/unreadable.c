/* Words what stopped the reader for a user: where it was, the line itself, and some advice. */
#include "hanoi/setup/unreadable.h"

#include "base/text.h"
#include "messages/message.h"

bool fail_unreadable(const ReaderError *cause, const char *path, HanoiError *error)
{
    return fail_unreadable_with(cause, path, NULL, error);
}

bool fail_unreadable_with(const ReaderError *cause, const char *path, const char *advice,
                          HanoiError *error)
{
    if (error == NULL)
        return false;

    g_autofree char *name = text_make_printable(path);
    g_autoptr(GString) message = g_string_new(name);
    if (cause->line > 0)
        g_string_append_printf(message, ":%d: %s\n%s", cause->line, cause->error.message,
                               cause->quote);
    else
        g_string_append_printf(message, ": %s", cause->error.message);

    g_autofree char *usual = message_format(error->language, MSG_CODE_ADVICE, &END_OF_ARGS, NULL);
    if (advice != NULL)
        g_string_append_printf(message, "\n%s", advice);
    else if (cause->line > 0)
        g_string_append_printf(message, "\n%s", usual);

    /* If it is too long, it is cut between characters. */
    const char *end = NULL;
    g_utf8_validate_len(message->str, MIN(message->len, sizeof error->message - 1), &end);
    g_strlcpy(error->message, message->str, (gsize)(end - message->str) + 1);
    return false;
}
