/* Passes commands to the stepper, and shows its panes. */
#include "front/web/engine/stepper_part.h"

#include "front/web/engine/html_panes.h"

bool stepper_part_open(Stepper *stepper, Site *site, const char *position, const Address *address,
                       HanoiError *error)
{
    (void)address;
    stepper->options.text_options = site_text_options(site);
    stepper->narrator.pool->text_options = site_text_options(site);
    return position == NULL || do_goto(stepper, position, error);
}

bool stepper_part_act(Stepper *stepper, Site *site, const char *action, const char *value)
{
    (void)site;
    if (!g_str_equal(action, "command"))
        return false;
    stepper_obey(stepper, value);
    return true;
}

void stepper_part_press(Stepper *stepper, Site *site, const char *key)
{
    (void)site;
    stepper_press(stepper, key);
}

void stepper_part_show(Stepper *stepper, Site *site, Html *html, Address *address)
{
    TextPool *pool = site->pool;
    StepperView view = stepper_view(stepper, pool);
    html_panel(html, "code", &(Panel){&code_pane, view.moment, NULL}, (Size){400, 240});
    html_panel(html, "pegs", &(Panel){&pegs_pane, view.moment, NULL}, (Size){400, 240});
    html_element(html, "p", NULL, view.sentence);
    html_button(html, (Button){SAY(pool, MSG_HINT_BACK), "command", "back", .repeats = true});
    html_button(html, (Button){SAY(pool, MSG_HINT_STEP), "command", "step", .repeats = true});
    address_add_part(address,
                     CONCAT(pool, "step:", pool_count(pool, stepper->cursor->done[UNIT_STEPS])));
}
