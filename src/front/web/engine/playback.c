/* A list has no calls to step through, so its moves are made in a game, one at each tick. */
#include "front/web/engine/playback.h"

#include "front/web/engine/game_part.h"
#include "front/web/engine/stepper_part.h"

enum { STEPS_BEFORE_FAULT = 24, MOVES_BEFORE_FAULT = 10, MILLISECONDS_A_MOVE = 800 };

struct Playback {
    Trace *trace;
    Stepper *stepper; /* for a program */

    Game *game; /* for a list */
    const GArray *moves;
    guint moves_tried;
    bool is_playing;
};

static void try_next_move(Playback *playback)
{
    Move move = g_array_index(playback->moves, Move, playback->moves_tried);
    int made = game_moves_made(playback->game);
    game_pick(playback->game, move.from);

    /* With no disk to lift, the game has already said what is wrong. */
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    if (game_view(playback->game, pool).moment.flying.disk != 0)
        game_pick(playback->game, move.to);

    playback->moves_tried++;
    playback->is_playing =
        playback->moves_tried < playback->moves->len && game_moves_made(playback->game) > made;
}

static void start_list(Playback *playback, const PastedCheck *check, const Site *site)
{
    playback->game = game_new(playback->trace, site->language);
    playback->moves = check->moves;
    playback->is_playing = true;
    while (playback->is_playing &&
           playback->moves_tried + MOVES_BEFORE_FAULT < playback->moves->len)
        try_next_move(playback);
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
    playback->is_playing = false;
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
    else if (g_str_equal(action, "tick") && playback->is_playing)
        try_next_move(playback);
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
    if (playback->stepper != NULL)
        stepper_part_show(playback->stepper, site, html, address);
    else
        game_part_show(playback->game, site, html, address);

    if (playback->is_playing)
        site->reply.tick = MILLISECONDS_A_MOVE;
}
