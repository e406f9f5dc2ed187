/* Reads how a command stopped, the shim's note, and the place that a message names. */
#include "lang/run/diagnose.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "lang/run/guest/notes.h"
#include "lang/run/regex.h"

/* ---- A shim's note ---- */

typedef struct {
    const char *word;
    EndKind kind;
    Message cause; /* of ENDED_UNTESTED, about the name in the note's message */
} NoteMeaning;

static const NoteMeaning note_meanings[] = {
    {"syntax", ENDED_UNBUILT, MSG_NONE},
    {"crash", ENDED_CRASHED, MSG_NONE},
    {"deep", ENDED_TOO_DEEP, MSG_NONE},
    {"input", ENDED_WANTING_INPUT, MSG_NONE},
    {"memory", ENDED_OUT_OF_MEMORY, MSG_NONE},
    {"window", ENDED_UNTESTED, MSG_RUNNING_NEEDS_WINDOW},
    {"system", ENDED_UNTESTED, MSG_RUNNING_NEEDS_SYSTEM},
    {"library", ENDED_UNTESTED, MSG_RUNNING_NEEDS_LIBRARY},
    {"file", ENDED_UNTESTED, MSG_RUNNING_NEEDS_FILE},
};

/* NULL for a word that no shim writes. */
static const NoteMeaning *meaning_of(const ShimNote *note)
{
    for (size_t i = 0; i < G_N_ELEMENTS(note_meanings); i++)
        if (g_strcmp0(note->word, note_meanings[i].word) == 0)
            return &note_meanings[i];
    return NULL;
}

ShimNote shim_note_read(const Outcome *outcome)
{
    enum { MARK, WORD, PLACE, MESSAGE, FIELDS };
    const char *last = g_strrstr(outcome->errors->str, NOTE_MARK "\t");
    if (last == NULL)
        return (ShimNote){0};

    g_autofree char *line = g_strndup(last, strcspn(last, "\n"));
    g_auto(GStrv) fields = g_strsplit(line, "\t", FIELDS);
    if (g_strv_length(fields) < FIELDS)
        return (ShimNote){0};

    return (ShimNote){g_strdup(fields[WORD]), g_strdup(fields[PLACE]), g_strdup(fields[MESSAGE])};
}

void shim_note_clear(ShimNote *note)
{
    g_free(note->word);
    g_free(note->place);
    g_free(note->message);
}

/* ---- The place at fault ---- */

/* Where the text first has PATH:LINE; or NULL. */
static const char *find_place(const char *text, const char *path, int *line)
{
    size_t length = strlen(path);
    for (const char *at = strstr(text, path); at != NULL; at = strstr(at + 1, path)) {
        bool starts_a_name = at == text || !g_ascii_isalnum(at[-1]);
        if (starts_a_name && at[length] == ':' && g_ascii_isdigit(at[length + 1])) {
            long number = strtol(at + length + 1, NULL, 10);
            *line = (int)MIN(number, G_MAXINT);
            return at;
        }
    }
    return NULL;
}

/* A newline at the very end starts no further line. */
static int count_lines(const char *text)
{
    int count = 1;
    for (const char *at = text; *at != '\0'; at++)
        if (at[0] == '\n' && at[1] != '\0')
            count++;
    return count;
}

bool end_locate(const Build *build, End *end, const char *text)
{
    const char *first = NULL;
    for (guint i = 0; i < build->paths->len; i++) {
        int line = 0;
        const char *path = build->paths->pdata[i];
        const char *at = find_place(text, path, &line);
        if (at == NULL) /* Java gives no folder */
            at = find_place(text, strrchr(path, '/') + 1, &line);

        bool is_first = at != NULL && (first == NULL || at < first);
        if (!is_first)
            continue;

        /* A missing brace may be reported after the last line. */
        int last_line = count_lines(sources_file(build->sources, i)->text);
        end->file = i;
        end->line = MIN(line, last_line);
        first = at;
    }
    return first != NULL;
}

const char *end_line_text(const Build *build, const End *end)
{
    if (end->line == 0)
        return "";

    const char *at = sources_file(build->sources, end->file)->text;
    for (int line = 1; line < end->line; line++) {
        const char *newline = strchr(at, '\n');
        if (newline == NULL)
            return "";
        at = newline + 1;
    }
    return pool_keep(build->pool, g_strndup(at, strcspn(at, "\n")));
}

/* ---- How a command stopped ---- */

static const char *say_why_tool_failed(const Build *build, const Outcome *outcome)
{
    static const char out_of_resources[] = "memory exhausted|(?i)out ?of ?memory|limit exceeded";
    Arg tool = TEXT("tool", build->toolchain->name);

    const char *complaint = outcome->errors->len > 0 ? outcome->errors->str : outcome->output->str;
    if (outcome->stop == STOP_FAILED)
        complaint = g_strerror(outcome->code);
    else if (outcome->stop != STOP_EXITED || regex_is_in(out_of_resources, complaint))
        return SAY(build->pool, MSG_RUNNING_BUILD_LIMIT, tool);

    const char *cause = message_for_user(build->pool, complaint);
    return SAY(build->pool, MSG_RUNNING_TOOL_FAILED, tool, TEXT("cause", cause));
}

End end_of_failed_tool(const Build *build, const Outcome *outcome)
{
    End end = end_of_kind(ENDED_UNTESTED);
    end.explanation = say_why_tool_failed(build, outcome);
    return end;
}

static void follow_note(const Build *build, const Outcome *outcome, End *end)
{
    g_auto(ShimNote) note = shim_note_read(outcome);
    if (note.word == NULL || note.place == NULL)
        return;

    const NoteMeaning *meaning = meaning_of(&note);
    if (meaning == NULL)
        return;

    *end = end_of_kind(meaning->kind);
    end_locate(build, end, note.place);

    const char *message = message_for_user(build->pool, note.message);
    if (meaning->kind == ENDED_UNTESTED)
        end_for_lack_of(build->pool, end, meaning->cause, message);
    else
        end->message = message;
}

static bool never_started(const Outcome *outcome)
{
    if (outcome->stop == STOP_FAILED)
        return true;
    if (outcome->stop != STOP_EXITED || outcome->code == 0)
        return false;
    if (outcome->code == STATUS_NOT_STARTED && outcome->errors->len > 0)
        return true;

    /* What Java and Python say when they cannot start themselves. */
    return g_str_has_prefix(outcome->output->str, "Error occurred during initialization") ||
           g_str_has_prefix(outcome->errors->str, "Fatal Python error");
}

static EndKind kind_of_stop(const Outcome *outcome)
{
    switch (outcome->stop) {
    case STOP_TIME:
        return ENDED_OUT_OF_TIME;
    case STOP_OUTPUT:
        return ENDED_OUT_OF_ROOM;
    case STOP_MEMORY:
        return ENDED_OUT_OF_MEMORY;
    case STOP_SIGNALLED:
        if (outcome->code == SIGXCPU)
            return ENDED_OUT_OF_TIME;
        if (outcome->code == SIGXFSZ)
            return ENDED_OUT_OF_ROOM;
        if (regex_is_in("out of memory|bad_alloc|OOM", outcome->errors->str))
            return ENDED_OUT_OF_MEMORY;
        return ENDED_CRASHED;
    default:
        return ENDED_WELL;
    }
}

End end_of_run(const Build *build, const Outcome *outcome)
{
    if (never_started(outcome))
        return end_of_failed_tool(build, outcome);

    End end = end_of_kind(kind_of_stop(outcome));
    if (end.kind == ENDED_WELL || end.kind == ENDED_CRASHED)
        follow_note(build, outcome, &end);
    if (end.kind == ENDED_WELL)
        end.status = outcome->code;

    if (end_is_crash(&end) && *end.message == '\0' && outcome->stop == STOP_SIGNALLED) {
        const char *signal_name = sigdescr_np(outcome->code); /* in English, unlike strsignal */
        if (signal_name != NULL)
            end.message = signal_name;
    }
    return end;
}
