/* Check my program: a box to paste into, the verdict beside it, and the run that goes wrong. */
#include "base/limits.h"
#include "files/decode.h"
#include "front/web/engine/game_part.h"
#include "front/web/engine/mend_html.h"
#include "front/web/engine/playback.h"
#include "front/web/engine/puzzle_form.h"
#include "front/web/engine/screen.h"
#include "front/web/engine/stepper_part.h"
#include "front/web/engine/verdict_html.h"
#include "messages/error.h"

/* A verdict that stays in view while its text is edited. All NULL if there is none. */
typedef struct {
    char *text;
    TextPool *pool;
    PastedCheck *check;
} Reminder;

typedef struct {
    TextPool *pool; /* owns the options */
    RunOptions options;
    char *text; /* this tab's own; NULL until it has any */

    /* While the last file is one that is not UTF-8; otherwise NULL. */
    char *foreign_file;
    char *encoding; /* that the text was read in, once one has been picked */

    /* Once the text has been checked. */
    TextPool *check_pool;
    PastedCheck *check;
    Playback *playback;

    Reminder reminder;
} CheckScreen;

/* By the names that browsers know. GB 18030 includes GBK. */
static const struct {
    const char *name;
    Message label;
} encodings[] = {
    {"gb18030", MSG_WEB_IN_GBK},
    {"big5", MSG_WEB_IN_BIG5},
    {"windows-1252", MSG_WEB_IN_WESTERN},
};

static void forget_file(CheckScreen *screen)
{
    g_clear_pointer(&screen->foreign_file, g_free);
    g_clear_pointer(&screen->encoding, g_free);
}

static void forget_verdict(CheckScreen *screen)
{
    g_clear_pointer(&screen->playback, playback_free);
    g_clear_pointer(&screen->check, pasted_check_free);
    g_clear_pointer(&screen->check_pool, pool_free);
}

static void forget_reminder(Reminder *reminder)
{
    g_clear_pointer(&reminder->check, pasted_check_free);
    g_clear_pointer(&reminder->pool, pool_free);
    g_clear_pointer(&reminder->text, g_free);
}

static void clear(void *state)
{
    CheckScreen *screen = state;
    forget_reminder(&screen->reminder);
    forget_verdict(screen);
    forget_file(screen);
    g_clear_pointer(&screen->pool, pool_free);
    g_clear_pointer(&screen->text, g_free);
}

static void set_options(CheckScreen *screen, const Site *site, RunOptions options)
{
    if (options_equal(puzzle_options, &options, &screen->options))
        return;

    TextPool *pool = pool_new(site_text_options(site));
    options = options_copy(puzzle_options, pool, &options);
    forget_verdict(screen);
    g_clear_pointer(&screen->pool, pool_free);
    screen->pool = pool;
    screen->options = options;
}

/* ---- The text, which is kept in the storage ---- */

static const char STORAGE_KEY[] = "pasted";

/* The storage is only for the next visit. Another tab may be checking another text. */
static void restore_text(CheckScreen *screen, const Site *site)
{
    const char *text = site_stored(site, STORAGE_KEY);
    if (screen->text == NULL)
        screen->text = g_strdup(text != NULL ? text : "");
}

static void keep_text(CheckScreen *screen, Site *site, const char *text)
{
    char *copy = g_strdup(text); /* it may belong to the verdict */
    forget_verdict(screen);
    forget_file(screen);
    g_free(screen->text);
    screen->text = copy;
    site_store(site, STORAGE_KEY, copy);
}

/* ---- Checking ---- */

/* A verdict that is still true of the text stays. */
static bool check(CheckScreen *screen, Site *site, HanoiError *error)
{
    if (screen->check != NULL && screen->check_pool->text_options.language == site->language)
        return true;

    forget_verdict(screen);
    forget_reminder(&screen->reminder);
    const char *text = screen->text;
    if (text[strspn(text, " \t\n")] == '\0')
        return FAIL(error, MSG_WEB_NOTHING_PASTED);
    if (strlen(text) > MAX_PASTED_BYTES)
        return FAIL(error, MSG_WEB_TOO_LONG);

    Requirement requirement;
    if (!requirement_init(&requirement, &screen->options, error))
        return false;

    requirement.keeps_mends_back = site->cargo->no_fix;
    screen->check_pool = pool_new(site_text_options(site));
    site_store(site, STORAGE_KEY, text);
    screen->check = check_pasted(screen->check_pool, &requirement, screen->text);
    return true;
}

static bool watch(CheckScreen *screen, Site *site, HanoiError *error)
{
    if (screen->playback != NULL || !verdict_can_be_watched(screen->check))
        return true;

    screen->playback = playback_new(screen->check, site, error);
    return screen->playback != NULL;
}

/* The address is check, check/verdict, or check/watch with a position. */
static bool open_check(void *state, Site *site, const Address *address, HanoiError *error)
{
    CheckScreen *screen = state;
    restore_text(screen, site);

    const char *part = address_part(address, 1);
    bool is_known =
        g_strcmp0(part, "watch") == 0
            ? address_check(address, 3, NAMES(PUZZLE_NAMES, STEPPER_NAMES, GAME_NAMES), error)
            : address_check(address, 2, NAMES(PUZZLE_NAMES), error);
    if (!is_known)
        return false;

    set_options(screen, site, options_of_address(puzzle_options, address));
    if (part == NULL) {
        forget_verdict(screen);
        return true;
    }
    if (!g_str_equal(part, "verdict") && !g_str_equal(part, "watch"))
        return FAIL(error, MSG_WEB_UNKNOWN_PART, TYPED("typed", part));
    if (!check(screen, site, error))
        return false;

    if (g_str_equal(part, "verdict"))
        g_clear_pointer(&screen->playback, playback_free);
    else if (!watch(screen, site, error))
        return false;
    return screen->playback == NULL || playback_open(screen->playback, site, address, error);
}

/* ---- What the reader does ---- */

static bool check_afresh(CheckScreen *screen, Site *site, HanoiError *error)
{
    set_options(screen, site, puzzle_form_read(&screen->options, site));
    site->reply.focus = "verdict";
    return check(screen, site, error);
}

/* The browser has decoded it, and has put U+FFFD for each byte that the encoding does not have. */
static bool open_file(CheckScreen *screen, Site *site, const char *text, HanoiError *error)
{
    Arg file = TYPED("file", site->file_name);
    if (*text == '\0')
        return FAIL(error, MSG_WEB_EMPTY_FILE, file);
    if (strlen(text) > MAX_PASTED_BYTES)
        return FAIL(error, MSG_WEB_TOO_LONG);

    if (strstr(text, "\uFFFD") != NULL) {
        forget_verdict(screen);
        forget_reminder(&screen->reminder);
        forget_file(screen);
        screen->foreign_file = g_strdup(site->file_name);
        site->reply.focus = "verdict";
        if (site->file_encoding != NULL)
            return FAIL(error, MSG_WEB_NOT_THAT_ENCODING, file);
        return true;
    }

    g_autoptr(GString) bytes = g_string_new(text);
    const char *taken = NULL;
    g_autofree char *clean = decode_bytes(site->file_name, bytes, NULL, &taken, error);
    if (clean == NULL)
        return false;
    keep_text(screen, site, clean);

    /* A wrong encoding may read without a fault, so the others stay on offer. */
    if (site->file_encoding != NULL) {
        screen->foreign_file = g_strdup(site->file_name);
        screen->encoding = g_strdup(site->file_encoding);
    }
    return check_afresh(screen, site, error);
}

static void start_editing(CheckScreen *screen)
{
    if (pasted_check_row(screen->check)->kind != VERDICT_OPTIMAL)
        screen->reminder = (Reminder){.text = g_strdup(screen->text),
                                      .pool = g_steal_pointer(&screen->check_pool),
                                      .check = g_steal_pointer(&screen->check)};
    forget_verdict(screen);
}

static bool act_on_verdict(CheckScreen *screen, Site *site, const char *action, HanoiError *error)
{
    if (g_str_equal(action, "edit")) {
        start_editing(screen);
        site->reply.focus = "pasted";
    } else if (g_str_equal(action, "mend") && screen->check->reading.mended != NULL) {
        keep_text(screen, site, screen->check->reading.mended);
        return check_afresh(screen, site, error);
    } else if (g_str_equal(action, "watch")) {
        site->reply.is_new = true;
        site->reply.focus = screen->check->is_program ? "stepper" : "game";
        return watch(screen, site, error);
    }
    return true;
}

static bool act_on_form(CheckScreen *screen, Site *site, const char *action, const char *value,
                        HanoiError *error)
{
    if (g_str_equal(action, "type"))
        keep_text(screen, site, value);
    else if (g_str_equal(action, "rule"))
        set_options(screen, site, puzzle_form_with_rule(&screen->options, value));
    else if (g_str_equal(action, "file") && site->file_name != NULL)
        return open_file(screen, site, value, error);
    else if (g_str_equal(action, "check"))
        return check_afresh(screen, site, error);
    else if (screen->check != NULL)
        return act_on_verdict(screen, site, action, error);
    return true;
}

static void leave_playback(CheckScreen *screen, Site *site)
{
    g_clear_pointer(&screen->playback, playback_free);
    site->reply.is_new = true;
    site->reply.focus = "verdict";
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    CheckScreen *screen = state;
    HanoiError error = {.language = site->language};
    if (g_str_equal(action, "leave"))
        leave_playback(screen, site);
    else if (screen->playback != NULL)
        playback_act(screen->playback, site, action, value);
    else if (!act_on_form(screen, site, action, value, &error))
        site_warn(site, &error);
}

static void press(void *state, Site *site, const char *key)
{
    CheckScreen *screen = state;
    if (g_str_equal(key, "q"))
        leave_playback(screen, site);
    else if (screen->playback != NULL)
        playback_press(screen->playback, site, key);
}

/* ---- Showing ---- */

static void add_form(const CheckScreen *screen, const Site *site, Html *html)
{
    TextPool *pool = site->pool;
    html_add(html, "<form id=\"pasting\" data-act=\"check\">");
    const Reminder *reminder = &screen->reminder;
    if (reminder->check != NULL)
        reminder_html(reminder->check, reminder->pool, reminder->text, html);

    html_add(html, "<p id=\"paste-label\">%s</p>", SAY(pool, MSG_WEB_PASTE_HERE));
    if (screen->check != NULL)
        checked_text_html(screen->check, screen->text, html);
    else
        html_add(html,
                 "<textarea id=\"pasted\" name=\"pasted\" data-act=\"type\" wrap=\"off\" "
                 "aria-labelledby=\"paste-label\" autocapitalize=\"off\" autocomplete=\"off\" "
                 "spellcheck=\"false\">\n%s</textarea>",
                 screen->text);

    html_add(html, "<div id=\"required\" class=\"puzzle-form\">");
    puzzle_form_show(html, &screen->options, SAY(pool, MSG_WEB_ANY_SIZE));
    puzzle_form_show_goal(html, &screen->options, SAY(pool, MSG_WEB_ANY_SIZE));
    html_add(html, "</div><div class=\"buttons\"><button id=\"do-check\" class=\"%s\">%s</button>",
             screen->check == NULL ? "chief" : "", SAY(pool, MSG_WEB_CHECK_TEXT));
    if (screen->check != NULL)
        html_button(html, (Button){SAY(pool, MSG_WEB_EDIT), "edit", .class = NULL});
    html_file_button(html, SAY(pool, MSG_WEB_OPEN_FILE), "file");
    html_add(html, "<span class=\"note\">%s</span></div></form>",
             SAY(pool, MSG_WEB_NOTHING_LEAVES));
}

static void add_encodings(const CheckScreen *screen, Html *html)
{
    TextPool *pool = html->pool;
    Message question = screen->encoding == NULL ? MSG_WEB_NOT_UTF8 : MSG_WEB_IF_GARBLED;
    html_add(html, "<div id=\"encodings\"><p>%s</p><div class=\"buttons\">",
             SAY(pool, question, TYPED("file", screen->foreign_file)));

    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        const char *name = encodings[i].name;
        bool is_chosen = g_strcmp0(name, screen->encoding) == 0;
        html_add(html,
                 "<button type=\"button\" id=\"in-%s\" data-act=\"file\" data-encoding=\"%s\" "
                 "aria-pressed=\"%s\">%s</button>",
                 name, name, is_chosen ? "true" : "false", SAY(pool, encodings[i].label));
    }
    html_add(html, "</div></div>");
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    CheckScreen *screen = state;
    TextPool *pool = site->pool;
    site->reply.title = SAY(pool, MSG_WEB_CHECK_SCREEN);
    options_add_to_address(puzzle_options, &screen->options, address);
    if (screen->check != NULL)
        address_add_part(address, screen->playback != NULL ? "watch" : "verdict");

    if (screen->playback != NULL) {
        site->reply.page = "watch";
        site_take_key(site, "q");
        html_aside_top(html, SAY(pool, MSG_WEB_WATCH), SAY(pool, MSG_WEB_BACK_TO_VERDICT));
        playback_show(screen->playback, site, html, address);
        return;
    }

    /* Its words are in the language of the check. */
    Reminder *reminder = &screen->reminder;
    if (reminder->check != NULL && reminder->pool->text_options.language != site->language)
        forget_reminder(reminder);
    const char *mend = reminder->check != NULL ? pasted_check_row(reminder->check)->mend : NULL;

    html_element(html, "h1", "unseen", site->reply.title);
    html_add(html, "<div id=\"checking\">");
    add_form(screen, site, html);
    html_add(html, "<div id=\"verdict\" class=\"card\" tabindex=\"-1\">");
    if (screen->check != NULL)
        verdict_html(screen->check, screen->check_pool, html);
    else if (mend != NULL)
        mend_html(mend, html);
    else if (screen->foreign_file == NULL)
        html_element(html, "p", "note", SAY(pool, MSG_WEB_WHAT_CHECK_DOES));
    if (screen->foreign_file != NULL)
        add_encodings(screen, html);
    html_add(html, "</div></div>");
}

const WebScreen check_screen = {
    .name = "check",
    .label = MSG_WEB_CHECK_SCREEN,
    .state_size = sizeof(CheckScreen),
    .clear = clear,
    .open = open_check,
    .act = act,
    .press = press,
    .show = show,
};
