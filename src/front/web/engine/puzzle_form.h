/* Choosing a puzzle's rule and size: as fields of a form, and as values of an address. */
#ifndef FRONT_WEB_ENGINE_PUZZLE_FORM_H
#define FRONT_WEB_ENGINE_PUZZLE_FORM_H

#include "front/web/engine/option_fields.h"

/* The options that say which puzzle is meant. */
extern const OptionList puzzle_options;

/* Their names in an address. */
#define PUZZLE_NAMES "solver", "disks", "pegs", "from", "to", "forbid", "start", "goal"

/* The fields, for a form that the caller has opened. Choosing a rule sends the action "rule". */
void puzzle_form_show(Html *html, const RunOptions *options, const char *when_no_size);

/* One more, for the peg that the tower must end on. */
void puzzle_form_show_goal(Html *html, const RunOptions *options, const char *when_none);

/* What the options become by the action "rule"; and by what is typed in the fields. */
RunOptions puzzle_form_with_rule(const RunOptions *before, const char *rule);
RunOptions puzzle_form_read(const RunOptions *before, const Site *site);

#endif
