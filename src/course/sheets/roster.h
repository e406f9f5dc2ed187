/* A class list, read from a table as a spreadsheet or a course platform saves it. */
#ifndef COURSE_SHEETS_ROSTER_H
#define COURSE_SHEETS_ROSTER_H

#include "messages/text_pool.h"

typedef struct {
    const char *name;
    const char *id; /* as text, so that 007 stays 007; or NULL */
    int line;
} Student;

typedef struct {
    TextPool *pool;   /* owns the strings */
    GArray *students; /* in the order of the list; at least one */
    GPtrArray *notes; /* sentences for the teacher on how the list was read */
} Roster;

/* The text is UTF-8, and the path is only for messages. NULL if the list is unclear. */
Roster *roster_parse(const char *text, const char *path, HanoiError *error);
void roster_free(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_free)

static inline int roster_length(const Roster *roster)
{
    return (int)roster->students->len;
}

static inline const Student *roster_student(const Roster *roster, int index)
{
    return &g_array_index(roster->students, Student, index);
}

/* The student's number and name as a short part of a file's name, for g_free. It holds only
 * letters and digits, with hyphens between words, and may be empty. */
char *student_file_stem(const Student *student);

#endif
