#include "control/student.h"

#include "course/questions/choice.h"

Student *student_new(const Lesson *lesson, TextOptions text_options)
{
    Student *student = g_new(Student, 1);
    *student = (Student){.lesson = lesson,
                         .pool = pool_new(text_options),
                         .lesson_cursor = {.lesson = lesson},
                         .index = -1,
                         .works = g_new0(Work, (size_t)lesson_length(lesson) + 1)};
    for (int i = 0; i <= lesson_length(lesson); i++)
        student->works[i].marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    student_go(student, 0);
    return student;
}

void student_free(Student *student)
{
    for (int i = 0; i <= lesson_length(student->lesson); i++) {
        g_array_unref(student->works[i].marks);
        g_free(student->works[i].feedback);
    }
    g_clear_pointer(&student->question, question_free);
    lesson_cursor_end(&student->lesson_cursor);
    pool_free(student->pool);
    g_free(student->works);
    g_free(student);
}

const LessonStep *student_step(const Student *student)
{
    return student->index < lesson_length(student->lesson)
               ? lesson_step(student->lesson, student->index)
               : NULL;
}

/* Answers are compared as plain text, so a question is posed without colour codes. */
static Question *pose(Student *student, const LessonStep *step)
{
    bool has_colour = student->pool->text_options.colour;
    student->pool->text_options.colour = false;
    Question *question = lesson_cursor_pose(&student->lesson_cursor, step, student->pool);
    student->pool->text_options.colour = has_colour;
    return question;
}

void student_go(Student *student, int index)
{
    index = CLAMP(index, 0, lesson_length(student->lesson));
    g_clear_pointer(&student->question, question_free);
    pool_clear(student->pool);
    lesson_cursor_go(&student->lesson_cursor, student->index, index);
    student->index = index;
    const LessonStep *step = student_step(student);
    if (step != NULL && step->ask != NULL)
        student->question = pose(student, step);
}

static bool wants_answer(const Line *line)
{
    return line->field_count > 0 && !line->is_given;
}

int student_open_line(const Student *student)
{
    int index = (int)student_work(student)->marks->len;
    while (index < question_line_count(student->question) &&
           !wants_answer(question_line(student->question, index)))
        index++;
    return index;
}

static void set_feedback(Work *work, const char *text)
{
    g_free(work->feedback);
    work->feedback = g_strdup(text);
}

static void record_mark(Student *student, Mark mark)
{
    Work *work = student_work(student);
    const Mark given = MARK_RIGHT;
    for (int line = student_open_line(student); (int)work->marks->len < line;)
        g_array_append_val(work->marks, given);
    g_array_append_val(work->marks, mark);
    work->is_done = student_open_line(student) >= question_line_count(student->question);
    work->is_right = work->is_done;
    for (guint i = 0; i < work->marks->len; i++)
        work->is_right = work->is_right && g_array_index(work->marks, Mark, i) == MARK_RIGHT;
}

static const char *say_wrong(const Student *student, const Line *line, const char *typed)
{
    if (student->question->choice_count == 0)
        return SAY(student->pool, MSG_LEARN_WRONG, TYPED("typed", typed));
    return SAY(student->pool, MSG_LEARN_WRONG_CHOICE,
               NUMBER("chosen", choice_picked(student->question, typed)),
               TEXT("right", line->fields[0].accepted[0]));
}

bool student_answer(Student *student, const char *typed)
{
    TextPool *pool = student->pool;
    if (student->question->kind == &open_kind)
        return student_work(student)->is_done = true;
    const Line *line = question_line(student->question, student_open_line(student));
    const char *remark = "";
    Mark mark = mark_line(student->question, line, typed, &remark);
    if (mark == MARK_UNREAD)
        return false;
    record_mark(student, mark);
    set_feedback(student_work(student),
                 mark == MARK_RIGHT ? SAY(pool, MSG_LEARN_RIGHT)
                                    : pool_then(pool, say_wrong(student, line, typed), remark));
    return true;
}

void student_give_up(Student *student)
{
    Work *work = student_work(student);
    set_feedback(work, NULL);
    work->is_done = student->question->kind == &open_kind;
    while (!work->is_done)
        record_mark(student, MARK_UNREAD);
}

bool student_may_play(const Student *student)
{
    return student_step(student) != NULL && student->lesson_cursor.run.program == NULL;
}

const char *student_line(const Student *student, int index)
{
    TextPool *pool = student->pool;
    const Work *work = student_work(student);
    const Line *line = question_line(student->question, index);
    bool is_marked = wants_answer(line) && index < (int)work->marks->len;
    Mark mark = is_marked ? g_array_index(work->marks, Mark, index) : MARK_UNREAD;
    const char *text = pool_printf(pool, "%*s%s", 2 * line->indent, "",
                                   line_text(pool, line, is_marked || line->is_given));
    if (mark == MARK_UNREAD)
        return text;
    return pool_printf(pool, "%s  %s", text,
                       SAY(pool, mark == MARK_RIGHT ? MSG_LEARN_MARK_RIGHT : MSG_LEARN_MARK_WRONG));
}

const char *student_hint(const Student *student)
{
    const Question *question = student->question;
    if (question->kind == &open_kind)
        return SAY(student->pool, MSG_LEARN_HINT_OPEN);
    const Line *line = question_line(question, student_open_line(student));
    Message hint = question->choice_count > 0             ? MSG_LEARN_HINT_CHOICE
                   : line->fields[0].kind == FIELD_PILE   ? MSG_LEARN_HINT_PILE
                   : line->field_count > 1                ? MSG_LEARN_HINT_BLANKS
                   : line->fields[0].kind == FIELD_NUMBER ? MSG_LEARN_HINT_NUMBER
                                                          : MSG_LEARN_HINT_PEG;
    return SAY(student->pool, hint,
               NUMBER("count", MAX(question->choice_count, line->field_count)));
}

const char *student_refusal(const Student *student)
{
    TextPool *pool = student->pool;
    const Question *question = student->question;
    const Puzzle *puzzle = trace_puzzle(question->narrator.trace);
    int blanks = question_line(question, student_open_line(student))->field_count;
    if (blanks == 1)
        return pool_then(pool,
                         SAY(pool, question->choice_count > 0 ? MSG_LEARN_NO_SUCH_CHOICE
                                                              : MSG_LEARN_NOT_AN_ANSWER),
                         student_hint(student));
    const char *names[HANOI_MAX_PEGS];
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = puzzle->names[peg];
    return SAY(pool, MSG_LEARN_NOT_THE_BLANKS, NUMBER("count", blanks),
               TEXT("pegs", pool_list(pool, names, puzzle->pegs)));
}

const char *student_reveal(const Student *student)
{
    const Question *question = student->question;
    if (!student_work(student)->is_done)
        return "";
    return question->kind == &open_kind ? reason_text(question) : question->reason;
}

static bool is_scored(const LessonStep *step)
{
    return step->ask != NULL && step->ask != &open_kind;
}

Score student_score(const Student *student)
{
    Score score = {0};
    for (int i = 0; i < lesson_length(student->lesson); i++) {
        score.questions += is_scored(lesson_step(student->lesson, i));
        score.right += student->works[i].is_right;
    }
    return score;
}

const char *student_score_text(const Student *student)
{
    TextPool *pool = student->pool;
    Score score = student_score(student);
    g_autoptr(GPtrArray) missed = g_ptr_array_new();
    for (int i = 0; i < lesson_length(student->lesson); i++)
        if (is_scored(lesson_step(student->lesson, i)) && student->works[i].is_done &&
            !student->works[i].is_right)
            strings_add(missed, pool_printf(pool, "%d", i + 1));
    if (score.questions == 0)
        return SAY(pool, MSG_LEARN_NO_SCORE);
    const char *text = SAY(pool, MSG_LEARN_SCORE, NUMBER("right", score.right),
                           NUMBER("questions", score.questions));
    if (missed->len == 0)
        return text;
    return pool_then(pool, text,
                     SAY(pool, MSG_LEARN_LOOK_AGAIN, NUMBER("count", (int)missed->len),
                         TEXT("steps", phrase_numbers(pool, (const char *const *)missed->pdata,
                                                      (int)missed->len))));
}
