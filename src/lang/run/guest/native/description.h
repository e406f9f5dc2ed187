/*
 * A value as it is being written out: a short text to show, and a key that stands for all of it.
 * Once the text is full, the rest of the value still goes into the key.
 */
#ifndef LANG_RUN_GUEST_NATIVE_DESCRIPTION_H
#define LANG_RUN_GUEST_NATIVE_DESCRIPTION_H

#include "lang/run/guest/native/frames.h"

enum { DESCRIPTION_SIZE = 512 };

typedef struct {
    char text[DESCRIPTION_SIZE];
    size_t length, cells;
    uint64_t key;
    size_t work;    /* how much has been read for it */
    int hidden;     /* above 0, nothing is added to the text */
    int nesting;    /* how many values this one is inside */
    bool in_record; /* pointers to other records are not followed */
    Frames frames;  /* where to look for arrays */
} Description;

void add_text(Description *description, const char *text);
void add_to_key(Description *description, const void *bytes, size_t size);

/* Adds "…" for something that was not read, and makes the key unlike any other. */
void add_unknown(Description *description);

/* Makes the key unlike any other. */
void make_key_unique(Description *description);

bool text_is_full(const Description *description);

/* If so, it is better to give up on the rest, and the key has been made unique. */
bool is_too_much_work(Description *description);

/* In quotes, with C's escapes. */
void add_quoted(Description *description, Address bytes, size_t size, char quote);

/* Items in braces, with "…" for those that do not fit. */
typedef struct {
    Description *description;
    size_t count;
    bool is_cut;
} List;

List list_open(Description *description);

/* Comes before each item. False if the rest are to be left unread. */
bool list_next(List *list);

/* Ends the list's text with "…". Further items go only into the key. */
void list_cut(List *list);

void list_close(List *list);

#endif
