/* A lesson: a run, and steps that each point at a moment of it, and say or ask something. */
#ifndef COURSE_LESSONS_LESSON_H
#define COURSE_LESSONS_LESSON_H

#include "base/sink.h"
#include "course/questions/question.h"
#include "hanoi/setup/program_cache.h"
#include "view/panes/pane.h"

/* In format 1 a text is plain words and a few figures. From format 2 on, it has placeholders. */
enum { PLAIN_FORMAT = 1, LESSON_FORMAT = 2 };

/* Text for every reader, or for each language. All is NULL where the lesson has none. */
typedef struct {
    const char *any;
    const char *in[LANGUAGE_COUNT];
    bool is_of_call; /* once filled in: it may be untrue of another call, or of other pegs */
    TextPool *pool;  /* once filled in: the one that knows its styles */
} Words;

/* Falls back on the other language. NULL if there is no text. */
const char *words_in(Words words, HanoiLanguage language);

/* The text in a pool's language, with its styles in that pool; or an empty one. */
const char *words_for(TextPool *pool, Words words);

static inline bool has_words(Words words)
{
    return words_in(words, HANOI_ENGLISH) != NULL;
}

/* The keys that a step may have in a file. */
typedef enum {
    KEY_RUN,
    KEY_AT,
    KEY_FRAME,
    KEY_SWAP,
    KEY_SAY,
    KEY_ASK,
    KEY_ANSWER,
    KEY_WHY,
    KEY_CHOICES,
    KEY_SHOW,
    KEY_DEPTH,
    KEY_NUMBER,
    KEY_BESIDE,
    KEY_LISTING,
    KEY_WHEN,
    KEY_TITLE,
    STEP_KEYS
} StepKey;

enum { FRAME_KEYS = HANOI_DISKS + 1, MAX_CHOICES = MAX_ACCEPTED };

/* The words of a step's `number`, by Numbering, ending with NULL. */
extern const char *const numbering_names[];

/* The words of a step's `show`: the name of each pane, by its index, and then "none". The caller
 * g_frees the array, which ends with NULL. */
const char **show_words(void);

typedef struct {
    Words say, why;
    bool is_right;
    const char *when; /* a condition; or NULL */
} Choice;

typedef struct {
    const char *when;              /* a condition on its run; or NULL */
    RunOptions run;                /* what differs from the lesson's */
    const char *at;                /* NULL: where the step before was */
    const char *frame[FRAME_KEYS]; /* by HanoiRole, as written; each may be NULL */
    bool has_swap;
    RoleSet swap;
    Words title; /* its point, in a few words */
    Words say;
    const QuestionKind *ask;
    Words answer; /* of an open question, or of a number */
    Words why;    /* said once the question has been answered */
    Choice choices[MAX_CHOICES];
    int choice_count;

    unsigned show; /* a bit for each of the show_words; 0 leaves it to step_panes */
    int depth;     /* at which a trace or a tree is folded; or 0 */
    Numbering numbering;
    bool has_beside;
    RunOptions beside; /* a second run, to show the same of; what differs from the step's */
    Words listing;     /* the teacher's own lines, shown as they are */

    int number;          /* among the file's steps, from 1, whichever of them are left out */
    int line[STEP_KEYS]; /* where each key stands in the file, for errors */
} LessonStep;

typedef struct {
    TextPool *pool; /* owns the lesson's strings, and knows its reader's language */
    const char *path;
    const char *encoding; /* that its file was read in; NULL if it has none */
    ProgramCache *program_cache;
    GPtrArray *samples;        /* the paths of the built-in programs that it uses */
    const char *text;          /* of its file; NULL if it has none */
    GHashTable *program_paths; /* of its own programs, by the names that it gives them */
    int format;
    RunOptions run;
    const char *when; /* what its words take for granted of that run; or NULL */
    int title_line, run_line;

    /* As in its file, with placeholders, and with steps for other runs too. */
    struct {
        Words title, summary;
        GArray *steps;
    } written;

    /* As a reader gets it: the steps that apply, with all filled in. */
    Words title, summary;
    GArray *steps;
} Lesson;

Lesson *lesson_new(HanoiLanguage language);
void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

static inline int lesson_length(const Lesson *lesson)
{
    return (int)lesson->steps->len;
}

static inline LessonStep *lesson_step(const Lesson *lesson, int index)
{
    return &g_array_index(lesson->steps, LessonStep, index);
}

bool lesson_has_sample(const Lesson *lesson, const char *path);

/* Format 1 has words about our listings in C, even if the lesson's own program is in another
 * language. This makes a step's run say so. */
void lesson_keep_to_c(const Lesson *lesson, RunOptions *run);

bool step_has_frame(const LessonStep *step);

/* The text under one of a step's keys. NULL for a key that holds something else. */
Words *step_words(LessonStep *step, StepKey key);

/* The panes that its `show` names. */
PaneSet step_named_panes(const LessonStep *step);

/* By default a step shows the usual panes, and a question nothing that could give it away. */
PaneSet step_panes(const LessonStep *step);

static inline bool step_shows(const LessonStep *step, const Pane *pane)
{
    return pane_set_has(step_panes(step), pane);
}

/* Its title in the pool's language, on one line; or an empty one. */
const char *step_title(TextPool *pool, const LessonStep *step);

/* Adds a step's words to its question: say and why, and any choices or answer. */
void step_complete_question(const LessonStep *step, Question *question);

/* The lesson that explains why this run's calls have the roles that they do. */
Lesson *lesson_generate(const Run *run, const Trace *trace, HanoiLanguage language);

/* The same with only its written part, for lesson_settle to finish. */
Lesson *lesson_write_about(const Run *run, const Trace *trace, HanoiLanguage language);

/* These fill in a step's frame, and its swap, from the cursor's innermost call. */
void step_describe_frame(Lesson *lesson, LessonStep *step, const Cursor *cursor);
void step_describe_swap(LessonStep *step, const Cursor *cursor);

typedef struct {
    HanoiLanguage language;
    const char *encoding;      /* of the lesson and its programs; NULL to detect each file's */
    bool allows_outside_files; /* programs that are not in the lesson's folder or below it */
    Runner runner;             /* for programs that are traced by running them */

    /* Where there are no files: the lesson's text, and its programs' by the names it gives them. */
    const char *text;
    GHashTable *programs;
} ReadOptions;

/* Reads a built-in lesson by name, or else a file, and checks it against its run.
 * An error starts with path:line. */
Lesson *lesson_read(const char *path, ReadOptions options, HanoiError *error);

/* The title and summary of a built-in lesson. They belong to the pool. */
void course_describe(TextPool *pool, const char *name, const char **title, const char **summary);

/* The lesson for another run. A step that does not fit it is left out, with a note added to notes.
 */
Lesson *lesson_adapt(const Lesson *lesson, const RunOptions *changes, GPtrArray *notes,
                     HanoiError *error);

/* path is where it is going, which its programs are named from; NULL for the working folder. */
void lesson_write(const Lesson *lesson, const char *path, Sink *sink);

/* The same as a reader gets it. It is in format 1, unless it has marks to keep. */
void lesson_write_filled(const Lesson *lesson, const char *path, Sink *sink);

/* Whether their steps would be written alike, key for key. */
bool lesson_steps_equal(const Lesson *a, const Lesson *b);

#endif
