/* The choice among the course's lessons, on the whole screen. */
#include "front/terminal/learn.h"
#include "front/terminal/stepper_layout.h"
#include "front/terminal/terminal.h"
#include "messages/palette.h"

static void draw_offers(TextPool *pool, const GArray *offers, int selected)
{
    enum { OTHER_ROWS = 6 };
    Room room = terminal_size();
    int rows = MAX(1, room.rows - OTHER_ROWS);
    int first = window_start((int)offers->len, rows, selected);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    view_add_wrapped(pool, SAY(pool, MSG_LEARN_COURSE), room.columns, true, lines);
    strings_add(lines, "");
    for (int i = first; i < MIN(first + rows, (int)offers->len); i++) {
        const char *text =
            pool_printf(pool, " %s %s", i == selected ? pool_sign(pool, SIGN_HERE) : " ",
                        offer_text(pool, offers, i));
        strings_add(lines, i == selected ? paint_style(pool, STYLE_BOLD, text) : text);
    }
    strings_add(lines, "");
    view_add_wrapped(pool, g_array_index(offers, Offer, selected).summary, room.columns, false,
                     lines);
    view_finish_page(pool, pool_printf(pool, " %s", SAY(pool, MSG_LEARN_CHOOSE_KEYS)), room, lines);
    terminal_show(lines, false);
}

int choose_on_screen(TextPool *pool, const GArray *offers, int selected)
{
    int count = (int)offers->len;
    for (int number = 0;;) {
        draw_offers(pool, offers, selected);
        Input event = terminal_wait(WAIT_FOREVER);
        const char *key = event.kind == INPUT_KEY ? event.key : "";
        if (event.kind == INPUT_HANG_UP || key_is(key, "q") || key_is(key, "Escape"))
            return NO_OFFER;
        if (key_is(key, "Enter") || key_is(key, "Right"))
            return selected;
        number = g_ascii_isdigit(*key) ? number * 10 + *key - '0' : 0;
        number = number > count ? number % 10 : number;
        selected = number > 0
                       ? number - 1
                       : (selected + count + key_is(key, "Down") - key_is(key, "Up")) % count;
    }
}
