/* Errors are messages, worded at once in the language of whoever will read them. */
#include "messages/error.h"

#include <errno.h>

void error_set(HanoiError *error, Message message, const Arg *args)
{
    if (error == NULL)
        return;

    g_autofree char *text = message_format(error->language, message, args, NULL);
    g_strlcpy(error->message, text, sizeof error->message);

    const char *end = NULL; /* a cut must not leave half a character */
    g_utf8_validate(error->message, -1, &end);
    error->message[end - error->message] = '\0';
}

Arg error_cause(int number)
{
    static const struct {
        int number;
        Message phrase;
    } causes[] = {
        {ENOENT, MSG_CAUSE_MISSING},         {ENOTDIR, MSG_CAUSE_NOT_A_FOLDER},
        {EISDIR, MSG_CAUSE_IS_A_FOLDER},     {EACCES, MSG_CAUSE_NOT_ALLOWED},
        {EPERM, MSG_CAUSE_NOT_ALLOWED},      {EROFS, MSG_CAUSE_READ_ONLY},
        {ENOSPC, MSG_CAUSE_DISK_FULL},       {EDQUOT, MSG_CAUSE_DISK_FULL},
        {EFBIG, MSG_CAUSE_FILE_TOO_BIG},     {ELOOP, MSG_CAUSE_LINK_LOOP},
        {ENAMETOOLONG, MSG_CAUSE_LONG_NAME},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].number == number)
            return PHRASE("cause", causes[i].phrase);
    return TYPED("cause", g_strerror(number));
}

bool error_locate(HanoiError *error, const char *path, int line)
{
    if (error == NULL)
        return false;
    return FAIL(error, MSG_LOCATED, TYPED("path", path), NUMBER("line", line),
                TEXT("message", error->message));
}
