/* The pegs are a picture, with a clear button over each. See game.css. */
#include "front/web/engine/game_part.h"

#include <math.h>

#include "messages/error.h"
#include "view/panes/pegs_picture.h"

static const struct {
    const char *name, *key;
    Message label, does;
} buttons[] = {
    {"hint", "h", MSG_WEB_GAME_HINT, MSG_GAME_HINT},
    {"undo", "u", MSG_WEB_GAME_UNDO, MSG_GAME_UNDO},
    {"redo", "r", MSG_WEB_GAME_REDO, MSG_GAME_REDO},
    {"restart", "s", MSG_GAME_RESTART, MSG_GAME_RESTART},
    {"task", "t", MSG_WEB_GAME_TASK, MSG_GAME_TASK},
};

/* ---- The address ---- */

/* Each move is two digits, the places of its pegs from the left. */
static const char *moves_in_digits(const Game *game, TextPool *pool)
{
    GString *digits = g_string_new(NULL);
    for (int i = 0; i < game_moves_made(game); i++) {
        Move move = game_move(game, i);
        g_string_append_printf(digits, "%d%d", move.from + 1, move.to + 1);
    }
    return pool_keep(pool, g_string_free(digits, FALSE));
}

bool game_part_open(Game *game, Site *site, const Address *address, HanoiError *error)
{
    const char *digits = address_value(address, "moves");
    if (digits == NULL)
        digits = "";
    if (g_str_equal(digits, moves_in_digits(game, site->pool)))
        return true;

    game_obey(game, "restart");
    for (const char *at = digits; *at != '\0'; at += 2) {
        int made = game_moves_made(game);
        if (g_ascii_isdigit(at[0]) && g_ascii_isdigit(at[1])) {
            game_press(game, (const char[]){at[0], '\0'});
            game_press(game, (const char[]){at[1], '\0'});
        }

        if (game_moves_made(game) == made) {
            game_obey(game, "task");
            return FAIL(error, MSG_WEB_GAME_BAD_MOVE, NUMBER("move", made + 1));
        }
    }
    return true;
}

/* ---- What the player does ---- */

bool game_part_act(Game *game, const char *action, const char *value)
{
    if (!g_str_equal(action, "game"))
        return false;

    game_press(game, value);
    return true;
}

void game_part_press(Game *game, const char *key)
{
    game_press(game, key);
}

static void take_keys(Site *site, const GameView *view)
{
    const Puzzle *puzzle = moment_puzzle(&view->moment);
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
        g_hash_table_add(keys, (void *)buttons[i].key);

    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        site_take_key(site, pool_printf(site->pool, "%d", peg + 1));

        /* A name of one letter is a key too, unless it is the terminal's key for leaving. */
        const char *name = pool_keep(site->pool, g_ascii_strdown(puzzle->names[peg], -1));
        bool is_key = strlen(name) == 1 && g_ascii_isalpha(*name) && *name != 'q';
        if (is_key && !g_hash_table_contains(keys, name)) {
            site_take_key(site, name);
            site_take_key(site, pool_printf(site->pool, "%c", g_ascii_toupper(*name)));
        }
    }

    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
        site_take_key(site, buttons[i].key);
    if (view->moment.flying.disk != 0)
        site_take_key(site, "Escape");
}

/* ---- Showing ---- */

/* No wider than the pegs will be drawn, so that equal buttons lie just over them. */
static Size room_for_board(const Site *site, const Puzzle *puzzle)
{
    const double frame = 26;
    const double for_title_and_desk = site_is_narrow(site) ? 350 : 270;
    const double lowest = 200;
    const double most_for_a_peg = 280;

    double column = fmin(most_for_a_peg, (site->room.width - frame) / puzzle->pegs);
    double wanted = pegs_figure_height(puzzle) + 0.6 * column;
    double height = fmax(lowest, fmin(wanted, site->room.height - for_title_and_desk));
    return (Size){floor(fmin(column, height)) * puzzle->pegs, floor(height)};
}

static void add_board(const GameView *view, const Site *site, Html *html)
{
    const double for_lifted_disk = 36;
    TextPool *pool = html->pool;
    const Moment *moment = &view->moment;
    const Puzzle *puzzle = moment_puzzle(moment);

    Size room = room_for_board(site, puzzle);
    g_autoptr(Scene) scene = scene_new(html_measure(pool), room);
    scene->size.height += for_lifted_disk;
    pegs_picture.draw(moment, (Rect){0, for_lifted_disk, room.width, room.height}, scene);

    html_add(html, "<div id=\"game-table\" class=\"card\"><div id=\"game-board\">");
    html_scene(html, "game-picture", view->pegs, scene);
    html_add(html, "<div id=\"game-pegs\">");
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        const char *name = phrase_peg(&moment->narrator, peg);
        bool is_held = moment->flying.disk != 0 && moment->flying.from == peg;
        html_add(html,
                 "<button type=\"button\" id=\"game-peg-%d\" data-act=\"game\" data-value=\"%d\" "
                 "data-repeats aria-pressed=\"%s\" aria-label=\"%s\"></button>",
                 peg + 1, peg + 1, is_held ? "true" : "false",
                 phrase_peg_holds(&moment->narrator, name, moment->board->on[peg]));
    }
    html_add(html, "</div></div></div>");
}

static void add_desk(const GameView *view, Html *html)
{
    TextPool *pool = html->pool;
    html_add(html, "<div id=\"game-desk\" class=\"card\"><p id=\"game-words\" aria-live=\"polite\" "
                   "aria-atomic=\"true\">");
    html_element(html, "span", view->is_solved ? "strong good" : NULL, view->notice);
    html_add(html, "</p><div id=\"game-buttons\" class=\"buttons\">");

    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        const char *hint = SAY(pool, MSG_WEB_DOES_WITH_KEY, PHRASE("does", buttons[i].does),
                               TEXT("key", buttons[i].key));
        html_button(html, (Button){SAY(pool, buttons[i].label), "game", buttons[i].key,
                                   .id = CONCAT(pool, "game-", buttons[i].name), .hint = hint,
                                   .repeats = true});
    }
    html_add(html, "<span id=\"game-score\">%s</span></div>", view->score);
    html_element(html, "p", "note", SAY(pool, MSG_GAME_HOW_ON_SCREEN));
    html_add(html, "</div>");
}

void game_part_show(Game *game, const char *words, Site *site, Html *html, Address *address)
{
    game_set_language(game, site->language);
    GameView view = game_view(game, html->pool);
    if (words != NULL)
        view.notice = words;
    take_keys(site, &view);

    html_add(html, "<div id=\"game\" tabindex=\"-1\">");
    add_board(&view, site, html);
    add_desk(&view, html);
    html_add(html, "</div>");

    if (game_moves_made(game) > 0)
        address_add_value(address, "moves", moves_in_digits(game, site->pool));
}
