/* The loop of the game's screen, which is the stepper's with only the pegs on it. */
#include "front/terminal/game_screen.h"

#include "front/terminal/stepper_layout.h"
#include "front/terminal/terminal.h"

static void draw(const GameView *view)
{
    TextPool *pool = moment_pool(&view->moment);
    PaneScreen screen = {
        .moment = view->moment,
        .title = CONCAT(pool, " ", view->score),
        .notice = view->notice,
        .sentence = SAY(pool, view->is_solved ? MSG_GAME_OVER : MSG_GAME_HOW_ON_SCREEN),
        .foot = SAY(pool, MSG_GAME_KEYS, NUMBER("pegs", moment_puzzle(&view->moment)->pegs)),
    };
    terminal_show(lay_out_pane_screen(&screen, terminal_size()), false);
}

/* The pegs share the width of the screen equally. */
static HanoiPeg peg_at_column(int column, int pegs)
{
    int peg_columns = MAX(1, terminal_size().columns / pegs);
    return MIN(column / peg_columns, pegs - 1);
}

void game_run_on_screen(Game *game, TextOptions text_options)
{
    g_autoptr(TextPool) pool = pool_new(text_options);
    terminal_want_clicks(true);

    for (GameView view = game_view(game, pool); !view.has_quit; view = game_view(game, pool)) {
        draw(&view);
        Input input = terminal_wait(WAIT_FOREVER);
        if (input.kind == INPUT_HANG_UP)
            break;

        if (input.kind == INPUT_KEY)
            game_press(game, input.key);
        else if (input.kind == INPUT_CLICK)
            game_pick(game, peg_at_column(input.column, moment_puzzle(&view.moment)->pegs));
        pool_clear(pool);
    }
    terminal_want_clicks(false);
}
