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

/* The whole numbers that the call's language is held to: those of a long, or in JavaScript those
 * that a double keeps exact. */
int64_t example_least(const ExampleCall *call);
int64_t example_most(const ExampleCall *call);

/* Whether the listing's numbers are declared as long, so that an error may say so. */
bool example_has_long(const ExampleCall *call);

typedef struct {
    int in_long, in_double;
} SizeLimit;

/* The one argument of a function whose result is too large when that is above the limit. */
bool example_read_size(const ExampleCall *call, SizeLimit limit, int64_t *n, HanoiError *error);

/* An argument that example_read_number has accepted. */
int64_t example_number(const ExampleCall *call, int index);

char *example_show_number(int64_t number);

/* Leaves the running call, and gives back its result. */
int64_t example_return_number(const Tracing *tracing, const char *mark, int64_t result);

/* The result of the call that tracing_enter has just found to be recorded already. */
int64_t example_shared_number(const Tracing *tracing);

/* A number that is at most reach away from this one, and at least least. */
int64_t example_draw_near(Random *random, int64_t number, int reach, int64_t least);

/* ---- Lists ---- */

bool example_read_list(const ExampleCall *call, int index, List *list, HanoiError *error);

/* An argument that example_read_list has accepted. */
List example_list(const ExampleCall *call, int index);

/* As in "[5, 2, 4]", or C++'s "{5, 2, 4}". */
char *example_show_list(Dialect language, const List *list);

/* The items from start up to end, which is left out. */
List example_slice(const List *list, int start, int end);

void example_append(List *list, int item);
void example_sort(List *list);

/* Small numbers that all differ, in any order. */
List example_draw_list(Random *random, int length);

#endif
