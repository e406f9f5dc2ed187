/* Run options as a screen holds them: in an address, and in the fields of a form. */
#ifndef FRONT_WEB_ENGINE_OPTION_FIELDS_H
#define FRONT_WEB_ENGINE_OPTION_FIELDS_H

#include "front/web/engine/html.h"
#include "front/web/engine/site.h"
#include "hanoi/setup/run.h"

/* Those that a screen deals with, in the order of its address. */
typedef struct {
    const RunOption *options;
    size_t count;
} OptionList;

/* Only the listed ones, with strings that belong to the pool. */
RunOptions options_copy(OptionList list, TextPool *pool, const RunOptions *options);
bool options_equal(OptionList list, const RunOptions *a, const RunOptions *b);

RunOptions options_of_address(OptionList list, const Address *address);
void options_add_to_address(OptionList list, const RunOptions *options, Address *address);

/* The options, changed by what their fields hold. An empty field takes its option away. */
RunOptions options_of_form(OptionList list, const RunOptions *before, const Site *site);

/* A labelled field with the option's name. Its id is FORM-NAME, and the text may be NULL. */
void option_field(Html *html, const char *form, RunOption option, Message label, const char *text,
                  const char *example);

/* The fields, if any, that this solver needs besides a size. */
void option_fields_of_solver(Html *html, const char *form, const Solver *solver,
                             const RunOptions *options);

#endif
