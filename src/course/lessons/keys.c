/* The spelling of each key of a lesson file. */
#include "course/lessons/keys.h"

const char *const lesson_keys[] = {"format", "title", "summary", "run", "steps", "when", NULL};
const char *const choice_keys[] = {"say", "why", "right", "when", NULL};
const char *const step_keys[] = {"run",    "at",      "frame",   "swap",  "say",   "ask",
                                 "answer", "why",     "choices", "show",  "depth", "number",
                                 "beside", "listing", "when",    "title", NULL};
const char *const frame_keys[] = {"from", "to", "aux", "disks", NULL};
const char *const language_keys[] = {"en", "zh", NULL};
