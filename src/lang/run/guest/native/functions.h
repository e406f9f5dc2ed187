/* The program's functions, and which of them may be recursive. */
#ifndef LANG_RUN_GUEST_NATIVE_FUNCTIONS_H
#define LANG_RUN_GUEST_NATIVE_FUNCTIONS_H

#include "lang/run/guest/native/dwarf.h"

enum { NAME_SIZE = 128 };

typedef struct {
    const Entry *entry;
    unsigned id;        /* in the stream; 0 until it is declared there */
    unsigned last_line; /* 0 until it is asked for */
    bool is_judged, is_reported;
    unsigned search; /* the last search that came by here */
} Function;

/* The one that starts there, or NULL. */
Function *function_at(Address code);

/* Whether its calls go in the stream: it may lead back to itself, or the user has named it. */
bool function_is_reported(Function *function);

/* Without its class or its template arguments. A lambda has the name of the variable that holds it.
 */
void function_name(const Function *function, char name[NAME_SIZE]);

/* Its class, if that is needed to tell it from another function of its name. Otherwise "". */
const char *function_class(const Function *function);

/* The least id among those that it calls and is called by in a circle. 0 if it is in no circle. */
unsigned function_family(Function *function);

bool function_contains(const Function *function, Address code);
unsigned function_last_line(Function *function);

bool function_is_main(const Function *function);

#endif
