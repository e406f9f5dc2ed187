/* The menu of lessons, in lines and on the whole screen. */
#include "front/terminal/course_menu.h"

#include "front/terminal/screen.h"
#include "front/terminal/terminal.h"
#include "front/text/print.h"
#include "view/panes/panel.h"

static const MenuItem *item_at(const GArray *items, int index)
{
    return &g_array_index(items, MenuItem, index);
}

/* A lesson's number and title, what follows that, and any status. */
static const char *item_text(TextPool *pool, const GArray *items, int index, const char *after)
{
    const MenuItem *item = item_at(items, index);
    const char *text = pool_printf(pool, "%2d  %s%s", index + 1, item->title, after);
    if (*item->status == '\0')
        return text;
    return pool_printf(pool, "%s  [%s]", text, item->status);
}

/* ---- In lines ---- */

static int find_item(const GArray *items, const char *typed)
{
    Count number = 0;
    if (count_parse(typed, &number) && number >= 1 && number <= items->len)
        return (int)number - 1;

    for (int i = 0; i < (int)items->len; i++)
        if (strcmp(typed, item_at(items, i)->name) == 0)
            return i;
    return NOTHING_CHOSEN;
}

int choose_in_lines(TextPool *pool, const GArray *items, int selected, LineMode mode)
{
    sink_line(mode.sink, SAY(pool, MSG_LEARN_COURSE));
    for (int i = 0; i < (int)items->len; i++) {
        const char *name = CONCAT(pool, " (", item_at(items, i)->name, ")");
        sink_line(mode.sink, item_text(pool, items, i, name));
    }

    int chosen = NOTHING_CHOSEN;
    while (chosen == NOTHING_CHOSEN) {
        print_paragraph(pool, SAY(pool, MSG_LEARN_CHOOSE_IN_LINES, NUMBER("number", selected + 1)),
                        mode.sink);
        g_autofree char *typed = line_mode_read(mode);
        if (typed == NULL || strcmp(typed, "quit") == 0 || strcmp(typed, "q") == 0)
            break;
        chosen = *typed == '\0' ? selected : find_item(items, typed);
    }
    return chosen;
}

/* ---- On the screen ---- */

static void draw_menu(TextOptions text_options, const GArray *items, int selected)
{
    enum { OTHER_ROWS = 6 };
    g_autoptr(TextPool) pool = pool_new(text_options);
    Room room = terminal_size();
    int count = (int)items->len;
    int rows = MAX(1, room.rows - OTHER_ROWS);
    int first = window_start(count, rows, selected);

    Lines *lines = lines_new(pool);
    screen_add_text(lines, SAY(pool, MSG_LEARN_COURSE), MEANS_HEADING, room.columns);
    lines_add(lines, "");

    for (int i = first; i < MIN(first + rows, count); i++) {
        StyledText *line = lines_add(lines, " ");
        styled_add(line, marked_if(pool, i == selected, item_text(pool, items, i, "")));
        if (i == selected)
            styled_set_meaning(line, MEANS_SELECTED);
    }

    lines_add(lines, "");
    screen_add_text(lines, item_at(items, selected)->summary, MEANS_NOTHING_SPECIAL, room.columns);
    screen_finish(lines, CONCAT(pool, " ", SAY(pool, MSG_LEARN_CHOOSE_KEYS)), room);
    terminal_show(lines, false);
}

/* A digit adds to the number typed so far, or starts another if there is no such lesson. */
static int number_after(int number, const char *key, int count)
{
    if (!g_ascii_isdigit(*key))
        return 0;

    int digit = *key - '0';
    int longer = number * 10 + digit;
    return longer <= count ? longer : digit;
}

int choose_on_screen(TextPool *pool, const GArray *items, int selected)
{
    int count = (int)items->len;
    int number = 0;
    for (;;) {
        draw_menu(pool->text_options, items, selected);
        Input input = terminal_wait(WAIT_FOREVER);
        const char *key = input.kind == INPUT_KEY ? input.key : "";
        if (input.kind == INPUT_HANG_UP || key_is(key, "q") || key_is(key, "Escape"))
            return NOTHING_CHOSEN;
        if (key_is(key, "Enter") || key_is(key, "Right"))
            return selected;

        number = number_after(number, key, count);
        if (number > 0)
            selected = number - 1;
        else if (key_is(key, "Down"))
            selected = (selected + 1) % count;
        else if (key_is(key, "Up"))
            selected = (selected + count - 1) % count;
    }
}
