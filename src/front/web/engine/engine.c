/* Passes each request to the screen that is open, and puts the reply together. */
#include "front/web/engine/engine.h"

#include "base/json_writer.h"
#include "front/web/engine/header.h"
#include "front/web/engine/json_reader.h"
#include "front/web/engine/kept_progress.h"
#include "messages/error.h"

struct WebEngine {
    Site site;
    GPtrArray *states; /* one for each screen */
    int current;       /* a row of web_screens */
    char *address;     /* as the screen last gave it. NULL until one is open */
    char *warning;     /* that is on the screen; or NULL */
    int times_cleared; /* as the storage had it at the last request */
};

enum { NO_SCREEN = -1 };

static const Size USUAL_ROOM = {1248, 660};
static const Size SMALLEST_ROOM = {240, 240};

/* All that the engine knows of a student is in these. */
static void make_states(WebEngine *engine)
{
    engine->site.progress = kept_progress_new(&engine->site);
    engine->states = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; web_screens[i] != NULL; i++)
        g_ptr_array_add(engine->states, g_malloc0(web_screens[i]->state_size));
}

static void free_states(WebEngine *engine)
{
    for (int i = 0; web_screens[i] != NULL; i++)
        if (web_screens[i]->clear != NULL)
            web_screens[i]->clear(engine->states->pdata[i]);

    g_ptr_array_unref(engine->states);
    kept_progress_free(engine->site.progress);
}

WebEngine *web_engine_new(const char *cargo)
{
    message_forget_command_line();

    WebEngine *engine = g_new0(WebEngine, 1);
    engine->site = (Site){.cargo = cargo_new(cargo),
                          .room = USUAL_ROOM,
                          .stored = json_table(NULL),
                          .can_store = true};
    engine->site.language = engine->site.cargo->language;
    make_states(engine);
    return engine;
}

void web_engine_free(WebEngine *engine)
{
    free_states(engine);
    g_hash_table_unref(engine->site.stored);
    cargo_free(engine->site.cargo);
    g_free(engine->address);
    g_free(engine->warning);
    g_free(engine);
}

/* ---- Addresses ---- */

static int find_screen(const char *name)
{
    for (int i = 0; web_screens[i] != NULL; i++)
        if (g_strcmp0(web_screens[i]->name, name) == 0)
            return i;
    return NO_SCREEN;
}

/* #move:4 is short for #step/move:4, and #lesson:3 for step 3 of the first lesson. */
static void spell_out(const Site *site, Address *address)
{
    const char *first = address_part(address, 0);
    if (g_str_has_prefix(first, "lesson:")) {
        address->parts->pdata[0] = (void *)(first + strlen("lesson:"));
        g_ptr_array_insert(address->parts, 0, (void *)cargo_lesson(site->cargo, 0)->name);
        g_ptr_array_insert(address->parts, 0, (void *)"lesson");
    } else if (strchr(first, ':') != NULL || g_ascii_isdigit(*first) ||
               g_str_equal(first, "start") || g_str_equal(first, "end")) {
        g_ptr_array_insert(address->parts, 0, (void *)"step");
    }
}

static void warn_of_link(Site *site, const HanoiError *error)
{
    site->reply.warning = SAY(site->pool, MSG_WEB_BAD_LINK, TEXT("cause", error->message));
}

/* Where the teacher had the page open, or else at its first screen. */
static Address *home_address(const Site *site)
{
    Address *home = address_parse(site->pool, site->cargo->opens != NULL ? site->cargo->opens : "");
    if (find_screen(address_part(home, 0)) != NO_SCREEN)
        return home;
    return address_parse(site->pool, web_screens[0]->name);
}

static void open_address(WebEngine *engine, const char *text)
{
    Site *site = &engine->site;
    HanoiError error = {.language = site->language};
    Address *address = address_parse(site->pool, text);
    if (address_part(address, 0) == NULL)
        address = home_address(site);
    spell_out(site, address);

    if (find_screen(address_part(address, 0)) == NO_SCREEN) {
        FAIL(&error, MSG_WEB_UNKNOWN_PART, TYPED("typed", address_part(address, 0)));
        warn_of_link(site, &error);
        address = home_address(site);
    }

    engine->current = find_screen(address_part(address, 0));
    void *state = engine->states->pdata[engine->current];
    if (!web_screens[engine->current]->open(state, site, address, &error))
        warn_of_link(site, &error);
}

/* ---- Requests ---- */

static const char *text_or_empty(const YamlNode *request, const char *key)
{
    const char *text = json_text(request, key);
    return text != NULL ? text : "";
}

static void read_surroundings(Site *site, const YamlNode *request)
{
    if (json_member(request, "width") != NULL) {
        site->room.width = MAX(SMALLEST_ROOM.width, json_number(request, "width"));
        site->room.height = MAX(SMALLEST_ROOM.height, json_number(request, "height"));
    }
    if (json_member(request, "is_dark") != NULL)
        site->system_is_dark = json_flag(request, "is_dark");
    if (json_member(request, "can_store") != NULL)
        site->can_store = json_flag(request, "can_store");
    if (json_member(request, "stored") != NULL) {
        g_hash_table_unref(site->stored);
        site->stored = json_table(json_member(request, "stored"));
    }
    site->file_name = json_text(request, "file");
    site->file_encoding = json_text(request, "encoding");
}

/* Back returns to a place, and leaves the reader's settings as they are now. */
static void open_requested(WebEngine *engine, const YamlNode *request)
{
    Site *site = &engine->site;
    const char *address = text_or_empty(request, "address");
    HanoiError error = {.language = site->language};
    if (!json_flag(request, "revisits") &&
        !settings_read(site, address_parse(site->pool, address), &error))
        warn_of_link(site, &error);
    open_address(engine, address);
}

/* After a setting has changed. The focus stays on that setting. */
static void reopen(WebEngine *engine)
{
    open_address(engine, engine->address != NULL ? engine->address : "");
    engine->site.reply.focus = NULL;
}

/* Otherwise a tab that was left open would show the last student's work, and save it again. */
static void follow_clearing(WebEngine *engine)
{
    Site *site = &engine->site;
    if (site_times_cleared(site) == engine->times_cleared)
        return;

    engine->times_cleared = site_times_cleared(site);
    free_states(engine);
    make_states(engine);
    g_clear_pointer(&engine->warning, g_free);
    open_address(engine, "student");
}

static void obey(WebEngine *engine, const YamlNode *request)
{
    Site *site = &engine->site;
    const char *event = text_or_empty(request, "event");
    if (engine->address == NULL) {
        settings_restore(site);
        engine->times_cleared = site_times_cleared(site);
    }

    follow_clearing(engine);
    kept_progress_load(site->progress);
    if (engine->address == NULL || g_str_equal(event, "open"))
        open_requested(engine, request);

    const WebScreen *screen = web_screens[engine->current];
    void *state = engine->states->pdata[engine->current];
    const char *action = text_or_empty(request, "action");
    const char *value = text_or_empty(request, "value");

    bool is_action = g_str_equal(event, "act");
    if (g_str_equal(event, "overflow"))
        site->reply.warning = SAY(site->pool, MSG_WEB_TOO_LONG);
    else if (g_str_equal(event, "key") && screen->press != NULL)
        screen->press(state, site, text_or_empty(request, "key"));
    else if (is_action && header_act(site, action, value))
        reopen(engine);
    else if (is_action && screen->act != NULL)
        screen->act(state, site, action, value);

    follow_clearing(engine);
    if (site->reply.go_to != NULL) {
        open_address(engine, site->reply.go_to);
        site->reply.is_new = true;
    }
}

/* ---- Replies ---- */

/* Returns the address of what it shows. */
static const char *show(WebEngine *engine, Html *html)
{
    Site *site = &engine->site;
    const WebScreen *screen = web_screens[engine->current];
    g_autoptr(GString) body = g_string_new(NULL);
    Address *address = address_parse(site->pool, screen->name);
    screen->show(engine->states->pdata[engine->current], site, &(Html){site->pool, body}, address);

    header_show(site, html, screen);
    html_add(html, "<div id=\"warnings\" role=\"alert\">");
    if (site->reply.warning != NULL)
        html_element(html, "p", NULL, site->reply.warning);
    if (!site->can_store)
        html_element(html, "p", NULL, SAY(site->pool, MSG_WEB_NO_STORAGE));
    if (site->progress->is_newer)
        html_element(html, "p", NULL, SAY(site->pool, MSG_WEB_PROGRESS_NEWER));
    html_add(html, "</div><main id=\"screen-%s\" tabindex=\"-1\">", screen->name);
    g_string_append(html->text, body->str);
    html_add(html, "</main>");

    g_free(engine->address);
    engine->address = g_strdup(address_text(address));
    settings_write(site, address);
    return address_text(address);
}

static const char *window_title(const WebEngine *engine)
{
    const Site *site = &engine->site;
    const char *whole = site->cargo->title != NULL ? site->cargo->title : "hanoi";
    if (site->reply.title == NULL || g_str_equal(site->reply.title, whole))
        return whole;
    return CONCAT(site->pool, site->reply.title, " · ", whole);
}

static void put_collection(GString *json, const char *key, const GString *items, const char *ends)
{
    json_open(json, key, ends[0]);
    g_string_append(json, items->str);
    json_close(json, ends[1]);
}

static char *write_reply(WebEngine *engine)
{
    Site *site = &engine->site;
    const SiteReply *reply = &site->reply;
    g_autoptr(GString) html = g_string_new(NULL);
    const char *address = show(engine, &(Html){site->pool, html});

    GString *json = g_string_new("{");
    json_put_text(json, "html", html->str);
    json_put_text(json, "address", address);
    json_put_flag(json, "is_new", reply->is_new);
    json_put_text(json, "page",
                  CONCAT(site->pool, web_screens[engine->current]->name, "/", reply->page));
    json_put_text(json, "title", window_title(engine));
    json_put_text(json, "language", site->language == HANOI_CHINESE ? "zh-Hans" : "en");
    json_put_text(json, "theme", site->theme);
    json_put_text(json, "focus", reply->focus);
    json_put_number(json, "tick", reply->tick);
    put_collection(json, "keys", reply->keys, "[]");
    put_collection(json, "fill", reply->fill, "{}");
    put_collection(json, "store", reply->store, "{}");

    if (reply->file_name != NULL) {
        json_open(json, "save", '{');
        json_put_text(json, "name", reply->file_name);
        json_put_text(json, "text", reply->file_text);
        json_close(json, '}');
    }
    json_close(json, '}');
    return g_string_free(json, FALSE);
}

char *web_engine_answer(WebEngine *engine, const char *request)
{
    Site *site = &engine->site;
    g_autoptr(TextPool) pool = pool_new(site_text_options(site));
    g_autoptr(GString) keys = g_string_new(NULL);
    g_autoptr(GString) fill = g_string_new(NULL);
    g_autoptr(GString) store = g_string_new(NULL);
    site->pool = pool;
    site->reply = (SiteReply){.keys = keys, .fill = fill, .store = store};

    g_auto(YamlTree) tree = {0};
    HanoiError error = {.language = site->language};
    const YamlNode *root = json_read(&tree, request, &error) ? tree.root : NULL;
    if (root == NULL)
        site->reply.warning = SAY(pool, MSG_WEB_UNREAD_REQUEST);
    if (json_flag(root, "restarted"))
        site->reply.warning = SAY(pool, MSG_WASM_RESTARTED);

    g_autoptr(GHashTable) fields = json_table(json_member(root, "fields"));
    site->fields = fields;
    read_surroundings(site, root);
    obey(engine, root);

    /* A warning stays until the reader does something. */
    if (g_str_equal(text_or_empty(root, "event"), "show")) {
        site->reply.warning = engine->warning;
    } else {
        g_free(engine->warning);
        engine->warning = g_strdup(site->reply.warning);
    }
    return write_reply(engine);
}
