#include "front/terminal/learn_page.h"

#include "base/text.h"
#include "control/stepper/report.h"
#include "front/terminal/stepper_layout.h"
#include "front/terminal/typing.h"
#include "messages/palette.h"
#include "view/exhibit.h"

enum { LEAST_EXHIBIT = 5, WIDEST_TEXT = 100 };

static void add_text(TextPool *pool, const char *text, int columns, bool is_bold, GPtrArray *lines)
{
    if (text != NULL && *text != '\0')
        view_add_wrapped(pool, text, MIN(columns, WIDEST_TEXT), is_bold, lines);
}

/* Gives the row of the line that waits for an answer, or else the last. */
static int add_question(const Student *student, TextPool *pool, int columns, GPtrArray *lines)
{
    enum { MARGIN = 4 };
    const Question *question = student->question;
    int open = student_is_asked(student) ? student_open_line(student) : -1;
    int focus = -1;
    add_text(pool, question->prompt, columns, false, lines);
    for (int i = 0; i < question_line_count(question); i++) {
        const char *text = student_line(student, i);
        bool must_wrap =
            !question_line(question, i)->is_code && text_width(text) > columns - MARGIN;
        g_auto(GStrv) parts =
            must_wrap ? text_wrap(text, MAX(2, columns - 2 * MARGIN)) : g_strsplit(text, "\n", 1);
        focus = i == open ? (int)lines->len : focus;
        strings_add(lines, pool_printf(pool, " %s %s", i == open ? pool_sign(pool, SIGN_HERE) : " ",
                                       *parts ? *parts : ""));
        for (int part = 1; *parts != NULL && parts[part] != NULL; part++)
            strings_add(lines, pool_printf(pool, "       %s", parts[part]));
    }
    add_text(pool, student_work(student)->feedback, columns, true, lines);
    add_text(pool, student_reveal(student), columns, false, lines);
    return focus >= 0 ? focus + 2 : (int)lines->len;
}

static int add_words(const LessonPage *page, TextPool *pool, int columns, GPtrArray *lines)
{
    const Student *student = page->student;
    HanoiLanguage language = pool->text_options.language;
    if (page->is_at_title || student_step(student) == NULL) {
        strings_add(lines, "");
        add_text(pool, words_in(student->lesson->title, language), columns, true, lines);
        add_text(pool, words_in(student->lesson->summary, language), columns, false, lines);
        strings_add(lines, "");
        const char *welcome =
            SAY(pool, MSG_LEARN_WELCOME, TEXT("left", report_key_name(pool, "Left")));
        add_text(pool, page->is_at_title ? welcome : student_score_text(student), columns,
                 !page->is_at_title, lines);
    } else if (student->question != NULL) {
        return add_question(student, pool, columns, lines);
    } else {
        add_text(pool, lesson_cursor_words(&student->lesson_cursor, student_step(student), pool),
                 columns, false, lines);
    }
    return 0;
}

static const char *title_bar(const LessonPage *page, TextPool *pool, int columns)
{
    const Student *student = page->student;
    bool is_at_step = !page->is_at_title && student_step(student) != NULL;
    /* The first and last pages have the lesson's title as their heading. */
    const char *title =
        is_at_step ? words_in(student->lesson->title, pool->text_options.language) : "hanoi learn";
    const char *place = is_at_step
                            ? SAY(pool, MSG_LEARN_STEP_OF, NUMBER("step", student->index + 1),
                                  NUMBER("steps", lesson_length(student->lesson)))
                            : "";
    g_autofree char *one_line = g_strdelimit(g_strdup(title != NULL ? title : ""), "\t\n", ' ');
    int room = MAX(0, columns - text_width(place) - 3);
    g_autofree char *clipped = text_clip(one_line, room, pool_sign(pool, SIGN_ELLIPSIS));
    return paint_style(
        pool, STYLE_REVERSE,
        pool_printf(pool, " %s%*s %s ", clipped, room - text_width(clipped), "", place));
}

static const char *notice_text(const LessonPage *page, TextPool *pool)
{
    switch (page->notice) {
    case NOTICE_REFUSAL:
        return student_refusal(page->student);
    case NOTICE_HOW_TO_SKIP:
        return SAY(pool, MSG_LEARN_RIGHT_SKIPS, TEXT("right", report_key_name(pool, "Right")));
    case NOTICE_ANSWER_FIRST:
        return SAY(pool, MSG_LEARN_ANSWER_FIRST);
    case NOTICE_HINT:
        break;
    }
    return student_hint(page->student);
}

static Message keys_of(const LessonPage *page)
{
    if (page->is_at_title)
        return MSG_LEARN_KEYS_AT_TITLE;
    if (student_step(page->student) == NULL)
        return MSG_LEARN_KEYS_AT_SCORE;
    return student_may_play(page->student) ? MSG_LEARN_KEYS_WITH_GAME : MSG_LEARN_KEYS;
}

static void add_foot(const LessonPage *page, TextPool *pool, int columns, GPtrArray *lines)
{
    static const char prompt[] = " > ";
    if (page->is_at_title || !student_is_asked(page->student)) {
        const char *keys = SAY(pool, keys_of(page), TEXT("left", report_key_name(pool, "Left")));
        strings_add(lines, pool_printf(pool, " %s", keys));
        return;
    }
    view_add_wrapped(pool, notice_text(page, pool), columns, true, lines);
    strings_add(lines, pool_printf(pool, "%s%s", prompt,
                                   typing_in_view(page->typed, columns - text_width(prompt) - 1)));
}

/* Text that is taller than the screen shows the part that matters now, and scrolls. */
static void add_window(LessonPage *page, TextPool *pool, const GPtrArray *words, int focus,
                       int rows, GPtrArray *lines)
{
    int last_first = MAX(0, (int)words->len - rows);
    int usual = CLAMP(focus - rows, 0, last_first);
    int first = CLAMP(usual + page->scrolled, 0, last_first);
    page->scrolled = first - usual;
    for (int row = first; row < MIN(first + rows, (int)words->len); row++) {
        bool hides_more =
            (row == first && first > 0) || (row == first + rows - 1 && first < last_first);
        strings_add(lines, hides_more ? SAY(pool, MSG_LEARN_SCROLL) : words->pdata[row]);
    }
}

void lesson_page_compose(LessonPage *page, TextPool *pool, Room room, GPtrArray *lines)
{
    const LessonStep *step = page->is_at_title ? NULL : student_step(page->student);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_autoptr(GPtrArray) foot = g_ptr_array_new();
    int focus = add_words(page, pool, room.columns, words);
    add_foot(page, pool, room.columns, foot);
    int rows = MAX(1, room.rows - 1 - (int)foot->len);
    int spare = rows - (int)words->len;

    strings_add(lines, title_bar(page, pool, room.columns));
    if (step != NULL && spare >= LEAST_EXHIBIT)
        exhibit_compose(&page->student->lesson_cursor, step, pool,
                        (Room){room.columns, spare - (spare > 2 * LEAST_EXHIBIT + 2)}, lines);
    if ((int)lines->len <= spare)
        strings_add(lines, "");
    add_window(page, pool, words, focus, rows, lines);
    while ((int)lines->len <= rows)
        strings_add(lines, "");
    for (guint i = 0; i + 1 < foot->len; i++)
        strings_add(lines, foot->pdata[i]);
    view_finish_page(pool, foot->pdata[foot->len - 1], room, lines);
}
