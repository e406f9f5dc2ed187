/* Reads the options of check. */
#include "input_requirement.h"

#include "front/text/moves.h"

bool input_requirement(Input *input, Requirement *requirement, Pattern *pattern)
{
    if (!requirement_init(requirement, &input->run, &input->error))
        return false;

    const char *template = input_option(input, "template");
    if (template == NULL)
        return true;
    if (!template_check(template, &input->error))
        return false;

    requirement->expectation.template = pattern;
    requirement->expectation.wording = template;
    return pattern_parse(template, pattern, &input->error);
}
