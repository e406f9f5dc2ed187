/*
 * The stepper's state and commands. It knows no screen: a front end hands it a line or a key,
 * and then shows the state and the reply in its own way.
 */
#ifndef CONTROL_STEPPER_STEPPER_H
#define CONTROL_STEPPER_STEPPER_H

#include "control/stepper/breakpoint.h"
#include "view/panes.h"

typedef enum {
    SHOW_NOTHING,
    SHOW_MOMENT, /* the cursor has moved */
    SHOW_FRAME,  /* another frame is selected */
    SHOW_STACK,
    SHOW_PEGS,
    SHOW_CODE,
    SHOW_WHY,
    SHOW_HELP,
} Showing;

typedef enum { NOT_AN_ANSWER, ANSWER_RIGHT, ANSWER_WRONG } Verdict;

/* What the last command has to say. */
typedef struct {
    Showing showing;
    char *notice; /* or NULL */
    bool is_error;
    Verdict verdict;
} Reply;

enum { SLOWEST = 1, USUAL_SPEED = 3, FASTEST = 8 };

typedef struct {
    Narrator narrator; /* its pool forgets at each command */
    Cursor *cursor;
    int selected; /* a depth */
    GArray *breakpoints;
    int breakpoints_made;
    const char *check_command; /* for a user's program, what would find its mistake; or NULL */

    bool is_asking;       /* for the arguments of the call that comes next */
    GHashTable *answered; /* call numbers, as text */
    int asked, right;

    bool can_play, is_playing; /* a front end that can animate sets the first */
    int speed;

    char *last_line; /* for an empty line to repeat; or NULL */
    Reply reply;
    bool has_quit;
} Stepper;

typedef struct {
    const char *name, *short_name;
    const char *argument; /* as help shows it; in brackets if it is optional */
    const char *key;      /* on the full screen: a character, or Right, Left, Up, Down, Home, End */
    Message help;
    Message prompt; /* if the key must ask for the argument */
    bool repeats, needs_screen;
    bool (*run)(Stepper *stepper, const char *argument, HanoiError *error);
} StepperCommand;

/* The one table behind typed commands, keys and help. It ends with a NULL name. */
extern const StepperCommand stepper_commands[];

Stepper *stepper_new(const Trace *trace, TextOptions text_options);
void stepper_free(Stepper *stepper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stepper, stepper_free)

/* Obeys a command, or marks an answer. If that fails, only the reply changes. An empty line
 * repeats the last motion. */
void stepper_obey(Stepper *stepper, const char *line);

/* Every motion ends with this. A step past the end is taken as the end. */
void stepper_go_to(Stepper *stepper, Count step);

const StepperCommand *stepper_command_for_key(const char *key);

/* One step of play mode, which stops by itself at a breakpoint or the end. */
void stepper_play_step(Stepper *stepper);

Moment stepper_moment(const Stepper *stepper);

/* The sentences for now: the open question, or else why the selected frame is as it is. */
const char *stepper_sentence(const Stepper *stepper);

const char *stepper_breakpoint_list(const Stepper *stepper);

/* For commands: adds a sentence to the reply. */
void stepper_notify(Stepper *stepper, const char *sentence);

#endif
