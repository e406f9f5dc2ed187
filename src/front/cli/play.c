#include <unistd.h>

#include "control/game.h"
#include "front/cli/cli.h"
#include "front/cli/signals.h"

/* A program gives only the puzzle. The fewest moves are those of our own solver. */
static bool record_best(Cli *cli)
{
    if (!cli_record(cli) || cli->run.program == NULL)
        return cli->trace != NULL;
    cli->run.program = NULL;
    trace_free(cli->trace);
    cli->trace = run_record(&cli->run, &cli->error);
    return cli->trace != NULL;
}

/* If the game runs, a signal to end is still put off afterwards. */
static bool run_on_screen(Game *game, bool use_colour)
{
    signals_end_screen();
    bool has_run = game_run_on_screen(game, use_colour);
    if (!has_run)
        signals_obey();
    return has_run;
}

/* The game itself is always on stdout, since -o is for the moves. */
static bool run(Cli *cli)
{
    Output *saved = NULL;
    Output *shown = record_best(cli) ? cli_open(cli, NULL) : NULL;
    if (shown == NULL ||
        (cli_value(cli, OPT_OUTPUT) && !(saved = cli_open(cli, cli_output_path(cli)))))
        return false;
    if (saved != NULL && !output_check_old_file(saved, &cli->error))
        return false;

    g_autoptr(Game) game = game_new(cli->trace, cli_screen_text_options(cli));
    if (!cli_suits_screen(cli, shown) ||
        !run_on_screen(game, cli_text_options(cli, shown).colour)) {
        game->narrator.pool->text_options = cli->pool->text_options;
        if (saved != NULL)
            signals_end_stdin();
        game_run_in_lines(game, stdin, shown->sink, isatty(STDIN_FILENO));
    }
    if (saved != NULL && game->made == 0) {
        cli_note(SAY(cli->pool, MSG_NOTE_NO_MOVES_TO_SAVE));
        output_abandon(saved);
    } else if (saved != NULL) {
        game_write_moves(game, saved->sink);
    }
    bool is_saved = outputs_commit(&cli->error);
    outputs_end();
    signals_obey(); /* only now, so that Ctrl-C loses no moves */
    return is_saved;
}

const Command play_command = {
    .name = "play",
    .operands = "N",
    .summary = MSG_PLAY_SUMMARY,
    .examples = MSG_PLAY_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_PLAIN),
    .formats = {&text_format},
    .run = run,
};
