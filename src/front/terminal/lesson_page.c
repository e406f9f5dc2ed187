/* From the top: a title bar, the step's panes, its words, and the keys or what is being typed. */
#include "front/terminal/lesson_page.h"

#include "base/text.h"
#include "control/keys.h"
#include "front/terminal/screen.h"
#include "front/terminal/typing.h"
#include "front/text/print.h"

enum { FEWEST_PANE_ROWS = 5, WIDEST_TEXT = 100 };

/* The words of a page, and the row down to which they should be in view. */
typedef struct {
    Lines *lines;
    int focus;
} PageWords;

static void add_text(Lines *lines, const char *text, Meaning meaning, int columns)
{
    screen_add_text(lines, for_terminal(lines->pool, text), meaning, MIN(columns, WIDEST_TEXT));
}

static void add_question_line(Lines *lines, QuestionLineView line, bool is_open, int columns)
{
    enum { MARGIN = 4 };
    TextPool *pool = lines->pool;
    const char *mark = is_open ? pool_sign(pool, SIGN_HERE) : " ";
    const char *text = for_terminal(pool, line.text);
    if (line.is_code || text_width(text) <= columns - MARGIN) {
        lines_add(lines, CONCAT(pool, " ", mark, " ", text));
        return;
    }

    Lines *parts = lines_new(pool);
    lines_add_wrapped(parts, text, 0, MAX(2, columns - 2 * MARGIN));
    for (int i = 0; i < lines_count(parts); i++) {
        const char *margin = i == 0 ? CONCAT(pool, " ", mark, " ") : "       ";
        styled_append(lines_add(lines, margin), lines_at(parts, i));
    }
}

static PageWords words_of_step(const LessonView *view, TextPool *pool, int columns)
{
    PageWords words = {lines_new(pool), 0};
    add_text(words.lines, view->words, MEANS_NOTHING_SPECIAL, columns);
    if (view->invites_game)
        add_text(words.lines, SAY(pool, MSG_LEARN_PRESS_P), MEANS_NOTICE, columns);
    if (!view->has_question)
        return words;

    for (int i = 0; i < view->line_count; i++) {
        if (i == view->open_line)
            words.focus = lines_count(words.lines) + 2; /* that line, and the next */
        add_question_line(words.lines, view->lines[i], i == view->open_line, columns);
    }
    add_text(words.lines, view->written, MEANS_NOTHING_SPECIAL, columns);
    add_text(words.lines, view->feedback, MEANS_NOTICE, columns);
    add_text(words.lines, view->reason, MEANS_NOTHING_SPECIAL, columns);

    if (view->open_line == NO_OPEN_LINE)
        words.focus = lines_count(words.lines);
    return words;
}

/* The first page and the last. */
static PageWords words_of_cover(const LessonView *view, bool is_first, TextPool *pool, int columns)
{
    Lines *lines = lines_new(pool);
    lines_add(lines, "");
    add_text(lines, view->title, MEANS_HEADING, columns);
    add_text(lines, view->summary, MEANS_NOTHING_SPECIAL, columns);
    lines_add(lines, "");

    if (is_first) {
        const char *welcome = SAY(pool, MSG_LEARN_WELCOME, TEXT("left", key_label(pool, "Left")));
        add_text(lines, welcome, MEANS_NOTHING_SPECIAL, columns);
        add_text(lines, view->progress, MEANS_NOTICE, columns);
    } else {
        add_text(lines, view->score, MEANS_NOTICE, columns);
    }

    if (view->retry_count > 0)
        add_text(lines, SAY(pool, MSG_LEARN_PRESS_R, NUMBER("count", view->retry_count)),
                 MEANS_NOTHING_SPECIAL, columns);
    if (view->can_restart)
        add_text(lines, SAY(pool, MSG_LEARN_PRESS_A), MEANS_NOTHING_SPECIAL, columns);
    return (PageWords){lines, 0};
}

static int room_for_title(const char *place, int columns)
{
    enum { SPACES = 3 };
    return MAX(0, columns - text_width(place) - SPACES);
}

static const char *title_bar(TextPool *pool, const char *title, const char *place, int columns)
{
    g_autofree char *one_line = g_strdelimit(g_strdup(title), "\t\n", ' ');
    StyledText *fitted = styled_new(pool, one_line);
    styled_fit(fitted, room_for_title(place, columns));

    const char *bar = CONCAT(pool, " ", styled_plain(fitted), " ", place, " ");
    return as_meaning(pool, MEANS_TITLE_BAR, bar);
}

/* In the bar, a step's title costs the panes no row. The lesson's goes before it, if both fit. */
static const char *step_bar(const LessonView *view, TextPool *pool, int columns)
{
    const char *title = view->title;
    if (*view->step_title != '\0') {
        title = SAY(pool, MSG_LEARN_TITLE_AND_STEP, TEXT("lesson", view->title),
                    TEXT("step", view->step_title));
        if (*view->title == '\0' || text_width(title) > room_for_title(view->place, columns))
            title = view->step_title;
    }
    return title_bar(pool, title, view->place, columns);
}

static const char *notice_text(const LessonView *view, Notice notice, TextPool *pool)
{
    switch (notice) {
    case NOTICE_REFUSAL:
        return view->refusal;
    case NOTICE_HOW_TO_SKIP:
        return SAY(pool, MSG_LEARN_RIGHT_SKIPS, TEXT("right", key_label(pool, "Right")));
    case NOTICE_ANSWER_FIRST:
        return SAY(pool, MSG_LEARN_ANSWER_FIRST);
    case NOTICE_HINT:
        break;
    }
    return view->hint;
}

static const char *keys_line(const LessonView *view, const LessonPage *page, TextPool *pool)
{
    Message keys = MSG_LEARN_KEYS;
    if (page->is_at_title && view->can_restart)
        keys = MSG_LEARN_KEYS_TO_RESUME;
    else if (page->is_at_title)
        keys = MSG_LEARN_KEYS_AT_TITLE;
    else if (view->is_at_score)
        keys = MSG_LEARN_KEYS_AT_SCORE;
    else if (view->has_game)
        keys = MSG_LEARN_KEYS_WITH_GAME;

    return CONCAT(pool, " ", SAY(pool, keys, TEXT("left", key_label(pool, "Left"))));
}

static const char *typing_line(const LessonPage *page, TextPool *pool, int columns)
{
    static const char prompt[] = " > ";
    int room = columns - text_width(prompt) - 1;
    return CONCAT(pool, prompt, typing_in_view(page->typed->str, room));
}

/* Words that are taller than their rows show the part that matters now, and scroll. */
static void add_scrolled(Lines *lines, PageWords words, int rows, LessonPage *page)
{
    int count = lines_count(words.lines);
    int last_first = MAX(0, count - rows);
    int usual = CLAMP(words.focus - rows, 0, last_first);
    int first = CLAMP(usual + page->scrolled, 0, last_first);
    page->scrolled = first - usual;

    for (int row = first; row < MIN(first + rows, count); row++) {
        bool has_more_above = row == first && first > 0;
        bool has_more_below = row == first + rows - 1 && first < last_first;
        if (has_more_above || has_more_below)
            lines_add(lines, SAY(lines->pool, MSG_LEARN_SCROLL));
        else
            lines_append(lines, lines_at(words.lines, row));
    }
}

Lines *lay_out_lesson_page(const LessonPlay *play, LessonPage *page, TextPool *pool, Room room)
{
    LessonView view = lesson_view(play, pool);
    bool is_at_step = !page->is_at_title && !view.is_at_score;
    bool is_typing = is_at_step && view.is_asking;

    Lines *lines = lines_new(pool);
    PageWords words;
    if (is_at_step) {
        lines_add(lines, step_bar(&view, pool, room.columns));
        words = words_of_step(&view, pool, room.columns);
    } else {
        lines_add(lines, title_bar(pool, "hanoi learn", "", room.columns));
        words = words_of_cover(&view, page->is_at_title, pool, room.columns);
    }

    Lines *notice = lines_new(pool);
    screen_add_text(notice, view.trouble, MEANS_NOTICE, room.columns);
    if (is_typing)
        screen_add_text(notice, notice_text(&view, page->notice, pool), MEANS_NOTICE, room.columns);

    /* The panes get the rows that the words leave, less one for a gap if there are plenty. */
    int rows = MAX(1, room.rows - 2 - lines_count(notice));
    int spare = rows - lines_count(words.lines);
    if (is_at_step && spare >= FEWEST_PANE_ROWS) {
        bool has_plenty = spare > 2 * FEWEST_PANE_ROWS + 2;
        Room for_panes = {room.columns, has_plenty ? spare - 1 : spare};
        lines_append_all(lines, lesson_view_panes(play, pool, for_panes));
    }
    if (lines_count(lines) <= spare)
        lines_add(lines, "");

    add_scrolled(lines, words, rows, page);
    lines_set_count(lines, 1 + rows);
    lines_append_all(lines, notice);

    if (is_typing)
        screen_finish(lines, typing_line(page, pool, room.columns), room);
    else
        screen_finish(lines, keys_line(&view, page, pool), room);
    return lines;
}
