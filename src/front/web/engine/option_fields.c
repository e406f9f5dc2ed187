/* An option has the same name on the command line, in an address and in a form. */
#include "front/web/engine/option_fields.h"

#include "base/text.h"

RunOptions options_copy(OptionList list, TextPool *pool, const RunOptions *options)
{
    RunOptions copy = {0};
    for (size_t i = 0; i < list.count; i++) {
        const char *value = options->value[list.options[i]];
        if (value != NULL)
            copy.value[list.options[i]] = pool_printf(pool, "%s", value);
    }
    return copy;
}

bool options_equal(OptionList list, const RunOptions *a, const RunOptions *b)
{
    for (size_t i = 0; i < list.count; i++)
        if (g_strcmp0(a->value[list.options[i]], b->value[list.options[i]]) != 0)
            return false;
    return true;
}

RunOptions options_of_address(OptionList list, const Address *address)
{
    RunOptions options = {0};
    for (size_t i = 0; i < list.count; i++)
        options.value[list.options[i]] = address_value(address, run_option_name(list.options[i]));
    return options;
}

void options_add_to_address(OptionList list, const RunOptions *options, Address *address)
{
    for (size_t i = 0; i < list.count; i++)
        address_add_value(address, run_option_name(list.options[i]),
                          options->value[list.options[i]]);
}

RunOptions options_of_form(OptionList list, const RunOptions *before, const Site *site)
{
    RunOptions options = *before;
    for (size_t i = 0; i < list.count; i++) {
        const char *typed = site_field(site, run_option_name(list.options[i]));
        if (typed == NULL)
            continue;

        typed = pool_keep(site->pool, text_narrow(typed));
        options.value[list.options[i]] = *typed != '\0' ? typed : NULL;
    }

    /* A position takes the place of a peg. */
    if (options.value[RUN_START] != NULL)
        options.value[RUN_FROM] = NULL;
    if (options.value[RUN_GOAL] != NULL)
        options.value[RUN_TO] = NULL;
    return options;
}

void option_field(Html *html, const char *form, RunOption option, Message label, const char *text,
                  const char *example)
{
    const char *name = run_option_name(option);
    const char *id = CONCAT(html->pool, form, "-", name);
    html_add(html,
             "<label id=\"label-%s\">%s <input id=\"%s\" name=\"%s\" value=\"%s\" "
             "placeholder=\"%s\" inputmode=\"%s\" autocomplete=\"off\" autocapitalize=\"off\" "
             "spellcheck=\"false\"></label>",
             id, SAY(html->pool, label), id, name, text != NULL ? text : "", example,
             option == RUN_DISKS ? "numeric" : "text");
}

void option_fields_of_solver(Html *html, const char *form, const Solver *solver,
                             const RunOptions *options)
{
    const char *const *value = options->value;
    if (solver == &frame_stewart_solver)
        option_field(html, form, RUN_PEGS, MSG_WEB_FIELD_PEGS, value[RUN_PEGS], "A,B,C,D");
    if (solver == &restricted_solver)
        option_field(html, form, RUN_FORBID, MSG_WEB_FIELD_FORBID, value[RUN_FORBID], "A>C");
    if (solver == &shortest_solver) {
        option_field(html, form, RUN_START, MSG_WEB_FIELD_START, value[RUN_START], "A:3 B:2,1");
        option_field(html, form, RUN_GOAL, MSG_WEB_FIELD_GOAL, value[RUN_GOAL], "C:3,2,1");
    }
}
