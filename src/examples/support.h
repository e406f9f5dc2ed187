/* What the examples share: reading, showing and drawing the numbers and lists of their calls.
 * Strings that are returned are the caller's to g_free. */
#ifndef EXAMPLES_SUPPORT_H
#define EXAMPLES_SUPPORT_H

#include "examples/example.h"

enum { MAX_LIST_ITEMS = 256 };

/* It is passed by value, as in the listings, so there is nothing to free. */
typedef struct {
    int items[MAX_LIST_ITEMS];
    int length;
} List;

/* ---- Numbers ---- */

bool example_read_number(const ExampleCall *call, int index, int64_t least, int64_t most,
                         int64_t *number, HanoiError *error);

/* The one argument of a function whose result outgrows a long when that is above largest. */
bool example_read_size(const ExampleCall *call, int largest, int64_t *n, HanoiError *error);

/* An argument that example_read_number has accepted. */
int64_t example_number(const ExampleCall *call, int index);

char *example_show_number(int64_t number);

/* Leaves the running call, and gives back its result. */
int64_t example_return_number(Recorder *recorder, int line, int64_t result);

/* The result of the call that recorder_enter has just found to be recorded already. */
int64_t example_shared_number(const Recorder *recorder);

/* A number that is at most reach away from this one, and at least least. */
int64_t example_draw_near(Random *random, int64_t number, int reach, int64_t least);

/* ---- Lists ---- */

bool example_read_list(const ExampleCall *call, int index, List *list, HanoiError *error);

/* An argument that example_read_list has accepted. */
List example_list(const ExampleCall *call, int index);

/* As in "[5, 2, 4]". */
char *example_show_list(const List *list);

/* The items from start up to end, which is left out. */
List example_slice(const List *list, int start, int end);

void example_append(List *list, int item);
void example_sort(List *list);

/* Small numbers that all differ, in any order. */
List example_draw_list(Random *random, int length);

#endif
