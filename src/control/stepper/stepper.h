/*
 * The stepper's state. It knows no screen: a front hands it a line or a key (commands.h), and then
 * shows the view that comes back (view.h) in its own way.
 */
#ifndef CONTROL_STEPPER_STEPPER_H
#define CONTROL_STEPPER_STEPPER_H

#include "control/stepper/breakpoint.h"
#include "course/questions/mark.h"
#include "hanoi/explain/mistake.h"

/* What a command asks to be shown, besides its notice. */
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

/* What the last command has to say. */
typedef struct {
    Showing showing;
    const char *notice; /* may be empty */
    bool is_error;
    Mark mark; /* MARK_UNREAD unless the command was an answer */
} Reply;

enum { SLOWEST = 1, USUAL_SPEED = 3, FASTEST = 8 };

typedef struct {
    TextOptions text_options;
    bool has_keys; /* the front takes single keys and keeps time, so the run can play by itself */
    Count step;    /* where it starts */

    /* For a user's program that goes wrong: what is to blame, or else what would find that. */
    Blame blame;
    const char *check_command; /* or NULL */
} StepperOptions;

typedef struct {
    StepperOptions options;
    Narrator narrator; /* its pool holds the reply, and is cleared at each command */
    Cursor *cursor;
    int selected; /* a depth */

    GArray *breakpoints;
    int breakpoints_made;

    bool is_asking;       /* about the step that comes next */
    Count asked_about;    /* the step of the last question, until the cursor reaches it; or 0 */
    GHashTable *answered; /* the steps just before those that can score no more, as text */
    int asked, right;

    bool is_playing;
    int speed;

    char *last_line; /* for an empty line to repeat; or NULL */
    Reply reply;
    bool has_quit;
} Stepper;

Stepper *stepper_new(const Trace *trace, StepperOptions options);
void stepper_free(Stepper *stepper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stepper, stepper_free)

/* Every motion ends with this. A step past the end is taken as the end. */
void stepper_go_to(Stepper *stepper, Count step);

/* While it plays. */
int stepper_milliseconds_a_step(const Stepper *stepper);

void stepper_clear_reply(Stepper *stepper);

/* Adds a sentence to the reply. */
void stepper_notify(Stepper *stepper, const char *sentence);

/* Stops playing, and drops any open question. */
void stepper_rest(Stepper *stepper);

/* The reader has finished with what the reply asked to be shown. */
void stepper_close_report(Stepper *stepper);

/* While a question is open, the step that it asks about. The cursor stands just before it. */
Step stepper_hidden_step(const Stepper *stepper);

#endif
