/* A command is put together in a GStrvBuilder, a word at a time. No shell ever sees it. */
#ifndef LANG_RUN_COMMAND_H
#define LANG_RUN_COMMAND_H

#include <glib.h>

/* The text has one space between each word and the next. */
static inline void command_add_words(GStrvBuilder *command, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_strv_builder_addv(command, (const char **)words);
}

#endif
