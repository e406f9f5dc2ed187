/* A list has no calls to step through, so its moves are made in a game, one at each tick. */
#include "front/web/engine/playback.h"

#include "front/web/engine/game_part.h"
#include "front/web/engine/stepper_part.h"

enum { STEPS_BEFORE_FAULT = 24, MOVES_BEFORE_FAULT = 10, MILLISECONDS_A_MOVE = 800 };

struct Playback {
    Trace *trace;
    Stepper *stepper; /* for a program */

    Game *game; /* for a list */
    const PastedCheck *check;
    bool is_playing;
};

/* How many of the list's moves the game has made; or -1 if the reader has made others. */
static int moves_shown(const Playback *playback)
{
    const GArray *moves = playback->check->moves;
    int made = game_moves_made(playback->game);
    if (made > (int)moves->len)
        return -1;

    for (int i = 0; i < made; i++) {
        Move listed = g_array_index(moves, Move, i);
        Move move = game_move(playback->game, i);
        if (move.from != listed.from || move.to != listed.to)
            return -1;
    }
    return made;
}

static bool has_next_move(const Playback *playback)
{
    int shown = moves_shown(playback);
    return shown >= 0 && shown < (int)playback->check->moves->len;
}

static void make_move(Playback *playback, int index)
{
    Move move = g_array_index(playback->check->moves, Move, index);
    game_pick(playback->game, move.from);
    game_pick(playback->game, move.to);
}

static void start_list(Playback *playback, const PastedCheck *check, const Site *site)
{
    playback->game = game_new(playback->trace, site->language);
    playback->check = check;
    playback->is_playing = true;
    for (int i = 0; i + MOVES_BEFORE_FAULT < (int)check->moves->len; i++)
        make_move(playback, i);
}

static void start_program(Playback *playback, const Row *row, const Site *site)
{
    StepperOptions options = {.text_options = site_text_options(site),
                              .has_keys = true,
                              .blame = {row->mistake, row->mistake_line}};

    /* An endless run is best watched from its start. */
    Count steps = playback->trace->root->total[UNIT_STEPS];
    if (!trace_is_endless(playback->trace) && steps > STEPS_BEFORE_FAULT)
        options.step = steps - STEPS_BEFORE_FAULT;

    playback->stepper = stepper_new(playback->trace, options);
    stepper_obey(playback->stepper, "play");
}

Playback *playback_new(const PastedCheck *check, const Site *site, HanoiError *error)
{
    const Run *run = check->is_program ? &check->reading.simulation.run : &check->run;
    Trace *trace = run_record(run, error);
    if (trace == NULL)
        return NULL;

    Playback *playback = g_new0(Playback, 1);
    playback->trace = trace;
    if (check->is_program)
        start_program(playback, pasted_check_row(check), site);
    else
        start_list(playback, check, site);
    return playback;
}

void playback_free(Playback *playback)
{
    g_clear_pointer(&playback->stepper, stepper_free);
    g_clear_pointer(&playback->game, game_free);
    trace_free(playback->trace);
    g_free(playback);
}

bool playback_open(Playback *playback, Site *site, const Address *address, HanoiError *error)
{
    playback->is_playing = true;
    if (playback->game != NULL)
        return game_part_open(playback->game, site, address, error);
    return stepper_part_open(playback->stepper, site, address_part(address, 2), address, error);
}

void playback_act(Playback *playback, Site *site, const char *action, const char *value)
{
    if (playback->stepper != NULL)
        stepper_part_act(playback->stepper, site, action, value);
    else if (game_part_act(playback->game, action, value))
        playback->is_playing = false; /* the reader has taken over */
    else if (g_str_equal(action, "tick") && playback->is_playing && has_next_move(playback))
        make_move(playback, moves_shown(playback));
}

void playback_press(Playback *playback, Site *site, const char *key)
{
    playback->is_playing = false;
    if (playback->stepper != NULL)
        stepper_part_press(playback->stepper, site, key);
    else
        game_part_press(playback->game, key);
}

void playback_show(Playback *playback, Site *site, Html *html, Address *address)
{
    if (playback->stepper != NULL) {
        stepper_part_show(playback->stepper, site, html, address);
        return;
    }

    /* The pegs stop just before the bad move, and the verdict says what is wrong with it. */
    const char *verdict = NULL;
    if (playback->is_playing && has_next_move(playback))
        site->reply.tick = MILLISECONDS_A_MOVE;
    else if (playback->is_playing && moves_shown(playback) >= 0)
        verdict = pasted_check_row(playback->check)->message;
    game_part_show(playback->game, verdict, site, html, address);
}
