/* Chooses the language in which a text is filled in, and the rules of its lesson's format. */
#include "course/lessons/fill_words.h"

#include <string.h>

#include "course/lessons/mentions.h"
#include "course/placeholders/fill.h"

Subject subject_at(const LessonCursor *place, TextPool *pool)
{
    return (Subject){.pool = pool, .run = &place->run, .cursor = place->cursor};
}

static bool fill_in(const Filling *filling, HanoiLanguage language, const char *text, Value *filled,
                    HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
    Subject own = subject_at(filling->own, pool);
    Subject beside = subject_at(filling->beside != NULL ? filling->beside : filling->own, pool);
    Subject subject = subject_at(filling->place, pool);
    subject.lesson = &own;
    subject.beside = filling->beside != NULL ? &beside : NULL;

    bool is_filled = false;
    if (filling->lesson->format == PLAIN_FORMAT)
        is_filled = fill_figures(&subject, text, filled, error);
    else if (filling->is_verbatim)
        is_filled = fill_placeholders(&subject, text, filled, error);
    else
        is_filled = fill_prose(&subject, text, filled, error);
    if (!is_filled)
        return false;

    filled->text = pool_copy(filling->lesson->pool, pool, filled->text);
    return true;
}

/* So that "disks 1 and 2" does not turn up in a Chinese sentence. A text that is all placeholders
 * and signs takes the language that it is otherwise given. */
static HanoiLanguage language_of(const char *text, HanoiLanguage otherwise)
{
    g_autofree char *own = text_outside_placeholders(text);
    if (g_regex_match_simple("\\p{Han}", own, 0, 0))
        return HANOI_CHINESE;
    return g_regex_match_simple("[a-z]{2}", own, 0, 0) ? HANOI_ENGLISH : otherwise;
}

/* A lesson with one title for all readers is taken to be written in that title's language. */
static HanoiLanguage language_for(const Lesson *lesson, Words words, HanoiLanguage reader)
{
    if (lesson->format == PLAIN_FORMAT || words.in[reader] != NULL)
        return reader;

    const char *title = lesson->written.title.any;
    HanoiLanguage usual = title != NULL ? language_of(title, reader) : reader;
    return language_of(words_in(words, reader), usual);
}

/* Whether its author has typed out what a placeholder could have said. */
static bool spells_out_run(const Filling *filling, const char *text)
{
    const Run *run = &filling->place->run;
    if (filling->lesson->format == PLAIN_FORMAT)
        return text_names_a_peg(text, &run->puzzle) || text_names_a_number(text);
    return text_names_a_fixed_peg(text);
}

bool fill_words(const Filling *filling, Words *words, HanoiError *error)
{
    if (!has_words(*words))
        return true;

    Words filled = {0};
    for (HanoiLanguage reader = HANOI_ENGLISH; reader <= HANOI_CHINESE; reader++) {
        const char *text = words_in(*words, reader);
        HanoiLanguage language = language_for(filling->lesson, *words, reader);

        Value value = NO_VALUE;
        if (!fill_in(filling, language, text, &value, error))
            return false;

        filled.in[reader] = value.text;
        if (value.is_of_call || spells_out_run(filling, text))
            filled.is_of_call = true;
    }

    if (strcmp(filled.in[HANOI_ENGLISH], filled.in[HANOI_CHINESE]) == 0)
        filled = (Words){.any = filled.in[HANOI_ENGLISH], .is_of_call = filled.is_of_call};
    filled.pool = filling->lesson->pool;
    *words = filled;
    return true;
}

bool fill_setting(const Filling *filling, const char **setting, HanoiError *error)
{
    if (*setting == NULL || filling->lesson->format == PLAIN_FORMAT)
        return true;

    Value value = NO_VALUE;
    Filling verbatim = *filling;
    verbatim.is_verbatim = true;
    if (!fill_in(&verbatim, HANOI_ENGLISH, *setting, &value, error))
        return false;
    *setting = value.text;
    return true;
}
