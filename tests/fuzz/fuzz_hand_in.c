/* Fuzzes the reading of a hand-in, checks that it can be written and read again, and marks it. */
#include "harness.h"

#include "course/progress/record_text.h"
#include "front/text/grades.h"

static void check_round_trip(const StudentRecord *record, HanoiError *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);
    record_write_progress(record, sink);
    sink_flush(sink);

    RecordProblem problem;
    g_autoptr(StudentRecord) again = record_read(text->str, &problem, error);
    g_assert(again != NULL && student_record_includes(again, record));
}

/* No made-up fingerprint would be a real one, so each answer is also given to a real question. */
static void answer_real_questions(Input *input, const LessonRecord *fuzzed)
{
    ReadOptions reading = {.language = input->error.language};
    const char *name = input_one_in(input, 2) ? "stack" : "factorial";
    g_autoptr(Lesson) lesson = lesson_read(name, reading, &input->error);
    g_autoptr(Quiz) quiz = quiz_new(lesson);
    g_autoptr(StudentRecord) student = student_record_new();
    LessonRecord *record = student_record_open(student, fuzzed->key);

    guint next = 0;
    for (int step = 0; step < lesson_length(lesson); step++) {
        const QuizItem *item = &quiz->items[step];
        for (guint i = 0; item->fingerprint != NULL && i < item->lines->len; i++) {
            SavedAnswer answer = *(SavedAnswer *)fuzzed->answers->pdata[next];
            next = (next + 1) % fuzzed->answers->len;
            answer.question = item->fingerprint;
            answer.line = g_array_index(item->lines, int, i);
            lesson_record_add(record, &answer);
        }
    }
    quiz_mark(quiz, record, FIRST_ATTEMPTS, input->pool);
}

void fuzz(Input *input)
{
    enum { FOR_ROUND_TRIP = 7, FOR_MARKING = 10007 };
    RecordProblem problem;
    g_autoptr(StudentRecord) record = record_read(input->text, &problem, &input->error);
    if (record == NULL)
        return;

    if (input_one_in(input, FOR_ROUND_TRIP))
        check_round_trip(record, &input->error);
    if (record->lessons->len == 0 || !input_one_in(input, FOR_MARKING))
        return;

    g_autoptr(Gradebook) book = gradebook_new(input->pool, &(RunOptions){0});
    gradebook_mark(book, "fuzzed.yaml", record);
    grades_write_text(input->pool, book->grades, input->sink);
    grades_write_json(book->grades, input->sink);
    grades_write_csv(input->pool, book->grades, input->sink);

    const LessonRecord *first = record->lessons->pdata[0];
    if (first->answers->len > 0)
        answer_real_questions(input, first);
}
