/* The only file that calls ncurses. */
#include "front/terminal/terminal.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "view/palette.h"

#include <curses.h>

enum { CONTROL_D = 4, CONTROL_L = 12, CONTROL_U = 21 };

/* A process has one terminal, so this state is global. */
static SCREEN *screen;
static bool uses_colours;
static volatile sig_atomic_t has_hung_up;
static GQueue clicks = G_QUEUE_INIT; /* the columns of those not yet taken, earliest first */

/* Declared in term.h, which also defines hundreds of macros with names such as lines. */
struct term;
int setupterm(const char *name, int descriptor, int *status);
struct term *set_curterm(struct term *terminal);
int del_curterm(struct term *terminal);

bool terminal_is_capable(void)
{
    int status = 0;
    bool is_capable = setupterm(NULL, STDOUT_FILENO, &status) == OK && tigetstr("cup") != NULL;
    del_curterm(set_curterm(NULL)); /* newterm makes its own */
    return is_capable;
}

bool terminal_is_unicode(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && *locale != '\0')
            return g_regex_match_simple("utf-?8", locale, G_REGEX_CASELESS, 0);
    }
    return false;
}

/* Pair 0 is the terminal's own. */
static short colour_pair_of(HanoiPeg peg)
{
    return (short)(peg + 1);
}

static short colour_pair_of_code(CodeMeaning code)
{
    return (short)(HANOI_MAX_PEGS + code);
}

static void set_up_colours(void)
{
    static const short basic_fills[HANOI_MAX_PEGS] = {COLOR_RED,   COLOR_BLUE,    COLOR_YELLOW,
                                                      COLOR_GREEN, COLOR_MAGENTA, COLOR_CYAN,
                                                      COLOR_WHITE, COLOR_BLACK};

    start_color();
    use_default_colors(); /* so that the background stays the user's, light or dark */

    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        const Colour *colour = peg_colour(peg);
        short fill = basic_fills[peg];
        bool is_dark = fill == COLOR_RED || fill == COLOR_BLUE || fill == COLOR_BLACK;
        if (COLORS == 256)
            init_pair(colour_pair_of(peg), (short)colour->terminal_ink,
                      (short)colour->terminal_fill);
        else
            init_pair(colour_pair_of(peg), is_dark ? COLOR_WHITE : COLOR_BLACK, fill);
    }

    const short users_own = -1;
    for (CodeMeaning code = CODE_KEYWORD; code <= CODE_FUNCTION; code++) {
        short colour = users_own;
        if (code_ink(code) != NULL && code_ink(code)->terminal < COLORS)
            colour = (short)code_ink(code)->terminal;
        init_pair(colour_pair_of_code(code), colour, users_own);
    }
}

bool terminal_open(bool use_colour)
{
    enum { ESCAPE_MILLISECONDS = 50 };
    /* Our text is UTF-8 whatever the user's locale is, and whether or not it is installed. */
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        setlocale(LC_CTYPE, "");

    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL)
        return false;

    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);

    uses_colours = use_colour && has_colors();
    if (uses_colours)
        set_up_colours();
    return true;
}

void terminal_close(void)
{
    endwin();
    delscreen(screen);
}

void terminal_want_clicks(bool are_wanted)
{
    /* A release that was not asked for would hide the clicks before it from getmouse. */
    mousemask(are_wanted ? BUTTON1_PRESSED | BUTTON1_RELEASED : 0, NULL);
    g_queue_clear(&clicks);
    mouseinterval(0);
}

void terminal_hang_up(void)
{
    has_hung_up = true;
}

Room terminal_size(void)
{
    return (Room){COLS, LINES};
}

static void draw_span(Span span)
{
    attrset(A_NORMAL);
    if (emphasis_of(span) == EMPHASIS_BOLD)
        attron(A_BOLD);
    if (emphasis_of(span) == EMPHASIS_REVERSE)
        attron(A_REVERSE);
    if ((span.marks & MARKED_ITALIC) != 0)
        attron(A_ITALIC);
    if (uses_colours && span.peg != HANOI_NO_PEG)
        color_set(colour_pair_of(span.peg), NULL);
    else if (uses_colours && code_ink(terminal_ink_of(span)) != NULL)
        color_set(colour_pair_of_code(terminal_ink_of(span)), NULL);

    addnstr(span.text, (int)span.length);
}

void terminal_show(const Lines *lines, bool wants_cursor)
{
    erase();
    for (int row = 0; row < MIN(lines_count(lines), LINES); row++) {
        move(row, 0);
        for (Span span = {0}; styled_next_span(lines_at(lines, row), &span);)
            draw_span(span);
    }

    curs_set(wants_cursor);
    refresh();
}

static const char *name_of_key(int status, wint_t code)
{
    static const struct {
        int status;
        wint_t code;
        const char *name;
    } keys[] = {
        {KEY_CODE_YES, KEY_RIGHT, "Right"},
        {KEY_CODE_YES, KEY_LEFT, "Left"},
        {KEY_CODE_YES, KEY_UP, "Up"},
        {KEY_CODE_YES, KEY_DOWN, "Down"},
        {KEY_CODE_YES, KEY_HOME, "Home"},
        {KEY_CODE_YES, KEY_END, "End"},
        {KEY_CODE_YES, KEY_ENTER, "Enter"},
        {KEY_CODE_YES, KEY_BACKSPACE, "Backspace"},
        {OK, '\n', "Enter"},
        {OK, '\t', "Tab"},
        {OK, '\033', "Escape"},
        {OK, '\b', "Backspace"},
        {OK, 0x7F, "Backspace"},
        {OK, CONTROL_U, "Ctrl-U"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].status == status && keys[i].code == code)
            return keys[i].name;
    return NULL;
}

/* Clicks that arrive together make only one KEY_MOUSE. */
static void gather_clicks(void)
{
    bool comes_latest_first = NCURSES_VERSION_MAJOR * 10 + NCURSES_VERSION_MINOR < 66;
    MEVENT event;
    while (getmouse(&event) == OK) {
        if ((event.bstate & BUTTON1_PRESSED) == 0)
            continue;

        if (comes_latest_first)
            g_queue_push_head(&clicks, GINT_TO_POINTER(event.x));
        else
            g_queue_push_tail(&clicks, GINT_TO_POINTER(event.x));
    }
}

static bool take_click(Input *input)
{
    if (g_queue_is_empty(&clicks))
        return false;

    *input = (Input){.kind = INPUT_CLICK, .column = GPOINTER_TO_INT(g_queue_pop_head(&clicks))};
    return true;
}

/* False if no key comes in time. A key that we have no use for counts as a resize: it redraws. */
static bool read_key(int milliseconds, Input *input)
{
    if (take_click(input))
        return true;

    wint_t code = 0;
    timeout(milliseconds);
    int status = get_wch(&code);
    if (status == KEY_CODE_YES && code == KEY_MOUSE)
        gather_clicks();
    if (take_click(input))
        return true;

    const char *name = name_of_key(status, code);
    *input = (Input){.kind = INPUT_KEY};
    if (name != NULL)
        g_strlcpy(input->key, name, sizeof input->key);
    else if (status == OK && g_unichar_isprint(code))
        g_unichar_to_utf8(code, input->key);
    else if (status == OK && code == CONTROL_D)
        input->kind = INPUT_HANG_UP;
    else
        input->kind = INPUT_RESIZE;

    if (status == OK && code == CONTROL_L)
        clearok(curscr, TRUE);
    return status != ERR;
}

/* Signals are held until pselect lets them in, so none can slip between our look and our sleep. */
static Input wait_with_signals(int milliseconds, const sigset_t *while_asleep)
{
    enum { REST_OF_KEY_MILLISECONDS = 100 };
    Input input = {.kind = INPUT_HANG_UP};
    if (has_hung_up || read_key(0, &input))
        return input;

    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);

    int ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL,
                        milliseconds == WAIT_FOREVER ? NULL : &limit, while_asleep);
    if (ready == 0)
        return (Input){.kind = INPUT_TIMEOUT};
    if (has_hung_up || !isatty(STDIN_FILENO))
        return (Input){.kind = INPUT_HANG_UP};

    read_key(ready > 0 ? REST_OF_KEY_MILLISECONDS : 0, &input);
    return input;
}

Input terminal_wait(int milliseconds)
{
    sigset_t held;
    sigset_t before;
    sigfillset(&held);
    sigdelset(&held, SIGTTIN); /* these two stop a job that is in the background */
    sigdelset(&held, SIGTTOU);

    sigprocmask(SIG_BLOCK, &held, &before);
    Input input = wait_with_signals(milliseconds, &before);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return input;
}
