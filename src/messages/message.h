/*
 * All that the program says is in lessons/messages/, in English and Chinese. The build turns
 * each key there into a Message: peg_doubled becomes MSG_PEG_DOUBLED.
 *
 * In a message, {name} stands for an argument, {Name} gives it a capital, and {name?one|many}
 * picks a word by its number. Arguments are never scanned for braces, so a peg named {to} stays as
 * it is.
 */
#ifndef MESSAGES_MESSAGE_H
#define MESSAGES_MESSAGE_H

#include <glib.h>

#include "base/count.h"
#include "message_ids.h"

enum { LANGUAGE_COUNT = HANOI_CHINESE + 1 };

extern const char *const message_catalogue[MESSAGE_COUNT][LANGUAGE_COUNT];

typedef struct {
    const char *name;
    enum { ARG_TEXT, ARG_TYPED, ARG_NUMBER, ARG_COUNT, ARG_PHRASE } kind;
    const char *text;
    int number;
    Message phrase;
    Count count;
} Arg;

/* TYPED is for raw input, which may be very long or hold control characters. PHRASE is another
 * message, one without arguments. */
#define TEXT(key, value) ((Arg){.name = (key), .kind = ARG_TEXT, .text = (value)})
#define TYPED(key, value) ((Arg){.name = (key), .kind = ARG_TYPED, .text = (value)})
#define NUMBER(key, value) ((Arg){.name = (key), .kind = ARG_NUMBER, .number = (value)})
#define COUNT(key, value) ((Arg){.name = (key), .kind = ARG_COUNT, .count = (value)})
#define PHRASE(key, value) ((Arg){.name = (key), .kind = ARG_PHRASE, .phrase = (value)})
#define END_OF_ARGS ((Arg){.name = NULL})

/* Where a TEXT argument went in a formatted message. */
typedef struct {
    const char *text;
    size_t offset;
} Insertion;

/* The caller g_frees the result. Most code wants SAY or FAIL instead. Unless insertions is NULL, it
 * gets an Insertion for each TEXT that is put in. */
char *message_format(HanoiLanguage language, Message message, const Arg *args, GArray *insertions);

/* For a front in which no option can be typed. From now on, what a message has between [[ and ]] is
 * left out. */
void message_forget_command_line(void);

#endif
