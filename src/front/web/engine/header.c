/* A setting is an action, a value in the address and a key in the storage, all of one name. */
#include "front/web/engine/header.h"

#include "front/web/engine/kept_progress.h"
#include "listings/language.h"
#include "messages/error.h"

static const char *language_name(HanoiLanguage language)
{
    return language == HANOI_CHINESE ? "zh" : "en";
}

/* The site keeps only constants, never the value itself. */
static bool set(Site *site, const char *name, const char *value)
{
    if (g_str_equal(name, "code-lang")) {
        Dialect language = code_language_named(value);
        if (language != DIALECT_NONE)
            site->code_language = code_language_name(language);
        return language != DIALECT_NONE;
    }

    if (g_str_equal(name, "theme") && g_str_equal(value, "light"))
        site->theme = "light";
    else if (g_str_equal(name, "theme") && g_str_equal(value, "dark"))
        site->theme = "dark";
    else if (g_str_equal(name, "lang") && g_str_equal(value, "en"))
        site->language = HANOI_ENGLISH;
    else if (g_str_equal(name, "lang") && g_str_equal(value, "zh"))
        site->language = HANOI_CHINESE;
    else
        return false;

    site->pool->text_options.language = site->language;
    return true;
}

/* A choice holds for the pages that start alike. So one that was made in Chinese opens in Chinese,
 * whatever was chosen on an English one. */
static const char *storage_key(const Site *site, const char *name)
{
    const Cargo *cargo = site->cargo;
    const char *code_language = cargo->run.value[RUN_CODE_LANG];
    return pool_printf(site->pool, "settings/%s/%s/%s", language_name(cargo->language),
                       code_language != NULL ? code_language : "any", name);
}

void settings_restore(Site *site)
{
    if (site->cargo->run.value[RUN_CODE_LANG] != NULL)
        set(site, "code-lang", site->cargo->run.value[RUN_CODE_LANG]);

    for (const char *const *name = address_settings; *name != NULL; name++) {
        const char *value = site_stored(site, storage_key(site, *name));
        if (value != NULL)
            set(site, *name, value);
    }
}

bool settings_read(Site *site, const Address *address, HanoiError *error)
{
    for (const char *const *name = address_settings; *name != NULL; name++) {
        const char *value = address_value(address, *name);
        if (value != NULL && !set(site, *name, value))
            return FAIL(error, MSG_WEB_UNKNOWN_PART,
                        TYPED("typed", CONCAT(site->pool, *name, "=", value)));
    }
    return true;
}

void settings_write(const Site *site, Address *address)
{
    if (site->language != site->cargo->language)
        address_add_value(address, "lang", language_name(site->language));
    if (g_strcmp0(site->code_language, site->cargo->run.value[RUN_CODE_LANG]) != 0)
        address_add_value(address, "code-lang", site->code_language);
    address_add_value(address, "theme", site->theme);
}

bool header_act(Site *site, const char *action, const char *value)
{
    if (!g_strv_contains(address_settings, action))
        return false;

    if (set(site, action, value))
        site_store(site, storage_key(site, action), value);
    return true;
}

static void show_code_languages(const Site *site, Html *html)
{
    static const struct {
        const char *name, *label;
    } languages[] = {
        {"c", "C"}, {"cpp", "C++"}, {"java", "Java"}, {"python", "Python"}, {"js", "JavaScript"}};

    const char *shown = site->reply.code_language;
    if (shown == NULL)
        shown = site->code_language;

    html_add(html, "<select id=\"code-lang\" data-act=\"code-lang\" aria-label=\"%s\">",
             SAY(site->pool, MSG_WEB_CODE_LANGUAGE));
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        bool is_chosen = g_strcmp0(languages[i].name, shown) == 0;
        html_option(html, languages[i].name, languages[i].label, is_chosen);
    }
    html_add(html, "</select>");
}

/* On every screen, so that the next student at this computer sees whose work it is. */
static void show_student(const Site *site, Html *html)
{
    const char *student = site->progress->notebook.record->student;
    const char *label = SAY(site->pool, MSG_WEB_MY_WORK);
    if (*student != '\0')
        label = CONCAT(site->pool, label, " · ", student);
    html_link(html, "to-student", "button quiet", "#student", label);
}

static void show_settings(const Site *site, Html *html)
{
    TextPool *pool = site->pool;
    html_add(html, "<div id=\"settings\">");
    show_student(site, html);
    show_code_languages(site, html);

    HanoiLanguage other = site->language == HANOI_CHINESE ? HANOI_ENGLISH : HANOI_CHINESE;
    html_add(html,
             "<button type=\"button\" id=\"lang\" class=\"quiet\" data-act=\"lang\" "
             "data-value=\"%s\" lang=\"%s\">%s</button>",
             language_name(other), language_name(other),
             message_catalogue[MSG_WEB_OWN_LANGUAGE][other]);

    bool is_dark = site->theme != NULL ? g_str_equal(site->theme, "dark") : site->system_is_dark;
    const char *other_theme = is_dark ? "light" : "dark";
    html_button(html, (Button){"◐", "theme", other_theme, .id = "theme", .class = "quiet",
                               .hint = SAY(pool, MSG_WEB_THEME), .is_sign = true});
    html_add(html, "</div>");
}

void header_show(Site *site, Html *html, const WebScreen *current)
{
    html_add(html,
             "<header id=\"header\"><span id=\"brand\">hanoi</span><nav id=\"screens\" "
             "aria-label=\"%s\">",
             SAY(site->pool, MSG_WEB_SCREENS));

    for (const WebScreen *const *row = web_screens; *row != NULL; row++) {
        const WebScreen *screen = *row;
        if (screen->label == MSG_NONE)
            continue;

        bool is_current = screen == current || g_strcmp0(current->under, screen->name) == 0;
        html_add(html, "<a id=\"to-%s\" href=\"#%s\" aria-current=\"%s\">%s</a>", screen->name,
                 screen->name, is_current ? "page" : "false", SAY(site->pool, screen->label));
    }

    html_add(html, "</nav>");
    show_settings(site, html);
    html_add(html, "</header>");
}
