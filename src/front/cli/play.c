/* `hanoi play`: the game, whose moves -o saves. */
#include <unistd.h>

#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/full_screen.h"
#include "front/cli/record.h"
#include "front/cli/signals.h"
#include "front/terminal/game_lines.h"
#include "front/terminal/game_screen.h"
#include "front/terminal/terminal.h"

/* A program gives only the puzzle. The fewest moves are those of our own solver. */
static bool record_best(Cli *cli)
{
    if (!cli_record(cli))
        return false;
    if (!run_has_own_solver(&cli->run))
        return true;

    cli->run.program = NULL;
    cli->run.probed = NULL;
    cli->run.runnable = NULL;
    trace_free(cli->trace);
    cli->trace = run_record(&cli->run, &cli->error);
    return cli->trace != NULL;
}

/* If there are moves to save, a signal to end is still deferred afterwards. */
static void play(const Cli *cli, Game *game, const Output *shown, bool will_save)
{
    if (cli_open_screen(cli, shown)) {
        game_run_on_screen(game, cli_screen_text_options(cli));
        terminal_close();
        return;
    }

    if (will_save)
        signals_defer_for_stdin();
    LineMode mode = {.input = stdin, .sink = shown->sink, .is_interactive = isatty(STDIN_FILENO)};
    game_run_in_lines(game, cli->pool->text_options, mode);
}

static bool run(Cli *cli)
{
    if (!record_best(cli))
        return false;

    /* The game itself is always on stdout, since -o is for the moves. */
    Output *shown = cli_open(cli, NULL);
    if (shown == NULL)
        return false;

    Output *saved = NULL;
    if (cli_has(cli, OPT_OUTPUT)) {
        saved = cli_open(cli, cli_output_path(cli));
        if (saved == NULL || !output_check_old_file(saved, &cli->error))
            return false;
    }

    g_autoptr(Game) game = game_new(cli->trace, cli->pool->text_options.language);
    play(cli, game, shown, saved != NULL);

    if (saved != NULL && game_moves_made(game) == 0) {
        cli_note(SAY(cli->pool, MSG_NOTE_NO_MOVES_TO_SAVE));
        output_abandon(saved);
    } else if (saved != NULL) {
        game_write_moves(game, saved->sink);
    }

    bool is_saved = outputs_commit(&cli->error);
    outputs_end();
    signals_stop_deferring(); /* only now, so that Ctrl-C loses no moves */
    return is_saved;
}

const Command play_command = {
    .name = "play",
    .operands = "N",
    .summary = MSG_PLAY_SUMMARY,
    .examples = MSG_PLAY_EXAMPLES,
    .options = RUN_OPTIONS | PROBE_OPTIONS | WITH(OPT_PLAIN),
    .unlisted = WITH(OPT_ALL) | WITH(OPT_CODE_LANG),
    .formats = {&text_format},
    .run = run,
};
