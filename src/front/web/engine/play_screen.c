/* The game's own screen, on which the player chooses the puzzle. */
#include "front/web/engine/game_part.h"
#include "front/web/engine/puzzle_form.h"
#include "front/web/engine/screen.h"
#include "messages/error.h"

typedef struct {
    TextPool *pool; /* owns the options */
    RunOptions options;
    Trace *best;
    Game *game;
} PlayScreen;

static void clear(void *state)
{
    PlayScreen *screen = state;
    g_clear_pointer(&screen->game, game_free);
    g_clear_pointer(&screen->best, trace_free);
    g_clear_pointer(&screen->pool, pool_free);
}

/* On failure, nothing changes. */
static bool load(PlayScreen *screen, const Site *site, RunOptions options, HanoiError *error)
{
    if (options.value[RUN_DISKS] == NULL && !run_options_have_position(&options))
        options.value[RUN_DISKS] = USUAL_DISKS;
    if (screen->game != NULL && options_equal(puzzle_options, &options, &screen->options))
        return true;

    PlayScreen next = {.pool = pool_new(site_text_options(site))};
    next.options = options_copy(puzzle_options, next.pool, &options);

    Run run = {0};
    if (run_resolve_any_size(&next.options, &run, error))
        next.best = run_record(&run, error);
    if (next.best == NULL) {
        clear(&next);
        return false;
    }

    next.game = game_new(next.best, site->language);
    clear(screen);
    *screen = next;
    return true;
}

static bool open_puzzle(void *state, Site *site, const Address *address, HanoiError *error)
{
    PlayScreen *screen = state;
    if (screen->game == NULL && !load(screen, site, site->cargo->first_run, NULL))
        load(screen, site, (RunOptions){0}, NULL);

    if (!address_check(address, 1, NAMES(PUZZLE_NAMES, GAME_NAMES), error))
        return false;
    RunOptions options = options_of_address(puzzle_options, address);

    /* The header's link returns to the game as it stands. */
    if (options_equal(puzzle_options, &options, &(RunOptions){0}) &&
        address_value(address, "moves") == NULL)
        return true;
    return load(screen, site, options, error) && game_part_open(screen->game, site, address, error);
}

static void choose(PlayScreen *screen, Site *site, RunOptions options)
{
    HanoiError error = {.language = site->language};
    if (load(screen, site, options, &error))
        site->reply.is_new = true;
    else
        site_warn(site, &error);
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    PlayScreen *screen = state;
    if (g_str_equal(action, "rule")) {
        choose(screen, site, puzzle_form_with_rule(&screen->options, value));
    } else if (g_str_equal(action, "puzzle")) {
        choose(screen, site, puzzle_form_read(&screen->options, site));
        if (site->reply.is_new)
            site->reply.focus = "game"; /* so that the next digit picks a peg */
    } else {
        game_part_act(screen->game, action, value);
    }
}

static void press(void *state, Site *site, const char *key)
{
    (void)site;
    PlayScreen *screen = state;
    game_part_press(screen->game, key);
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    PlayScreen *screen = state;
    options_add_to_address(puzzle_options, &screen->options, address);
    site->reply.title = SAY(site->pool, MSG_WEB_PLAY);
    site->reply.page = address_text(address);

    html_add(html, "<form id=\"puzzle\" class=\"puzzle-form\" data-act=\"puzzle\">");
    html_element(html, "h1", "unseen", site->reply.title);
    puzzle_form_show(html, &screen->options, "");
    html_add(html, "<button id=\"puzzle-submit\">%s</button></form>",
             SAY(site->pool, MSG_WEB_APPLY));
    game_part_show(screen->game, NULL, site, html, address);
}

const WebScreen play_screen = {
    .name = "play",
    .label = MSG_WEB_PLAY,
    .state_size = sizeof(PlayScreen),
    .clear = clear,
    .open = open_puzzle,
    .act = act,
    .press = press,
    .show = show,
};
