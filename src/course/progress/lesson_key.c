/* A lesson is known by its name, by where it came from, and by the options that it was given. */
#include "course/progress/lesson_key.h"

#include "course/lessons/course.h"
#include "course/progress/fingerprint.h"
#include "course/progress/played_options.h"
#include "listings/language.h"

LessonKey lesson_key(TextPool *pool, const char *path, const RunOptions *options)
{
    g_autofree char *name = g_path_get_basename(path);
    bool is_built_in = course_text(path) != NULL;
    return (LessonKey){.name = record_text(pool, name),
                       .origin = is_built_in ? "" : fingerprint_of_text(pool, path),
                       .options = played_options_text(pool, options)};
}

bool lesson_keys_agree(LessonKey one, LessonKey other)
{
    return g_str_equal(one.name, other.name) && g_str_equal(one.origin, other.origin) &&
           played_options_agree(one.options, other.options);
}

RunOptions course_options_for(const Lesson *lesson, const RunOptions *options)
{
    if (run_options_have_pegs(&lesson->run))
        return *options;

    /* The others are about pegs, so a lesson on another recursion stays as it is. */
    RunOptions kept = {0};
    Dialect language = run_options_language(options);
    if (language != DIALECT_NONE)
        kept.value[RUN_CODE_LANG] = code_language_name(language);
    return kept;
}
