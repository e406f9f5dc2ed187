/* Margins, feet and scrolling. */
#include "front/terminal/screen.h"

#include "control/keys.h"

void screen_add_text(Lines *lines, const char *text, Meaning meaning, int columns)
{
    enum { MARGINS = 2, NARROWEST = 2 };
    if (meaning != MEANS_NOTHING_SPECIAL)
        text = as_meaning(lines->pool, meaning, text);
    lines_add_wrapped(lines, text, 1, MAX(NARROWEST, columns - MARGINS));
}

void screen_finish(Lines *lines, const char *foot, Room room)
{
    lines_set_count(lines, room.rows - 1);
    lines_add(lines, foot);

    for (int i = 0; i < lines_count(lines); i++)
        styled_clip(lines_at(lines, i), room.columns, pool_sign(lines->pool, SIGN_ELLIPSIS));
}

Lines *screen_of_text(const Lines *text, int *first, Room room)
{
    TextPool *pool = text->pool;
    Lines *wrapped = lines_new(pool);
    for (int i = 0; i < lines_count(text); i++)
        screen_add_text(wrapped, styled_string(lines_at(text, i)), MEANS_NOTHING_SPECIAL,
                        room.columns);

    int last_first = MAX(0, lines_count(wrapped) - (room.rows - 1));
    *first = CLAMP(*first, 0, last_first);
    Lines *lines = lines_new(pool);
    for (int i = *first; i < lines_count(wrapped); i++)
        lines_append(lines, lines_at(wrapped, i));

    Message message = *first < last_first ? MSG_PAGE_MORE : MSG_PAGE_END;
    const char *foot = SAY(pool, message, TEXT("down", key_label(pool, "Down")));
    screen_finish(lines, as_meaning(pool, MEANS_TITLE_BAR, foot), room);
    return lines;
}
