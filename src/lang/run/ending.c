#include "lang/run/ending.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "lang/run/guest/notes.h"
#include "lang/run/pattern.h"

enum { MESSAGE_WIDTH = 240 };

static const struct {
    const char *word;
    EndKind kind;
    Message cause; /* of ENDED_UNTESTED, about the name in the note's message */
} note_words[] = {
    {.word = "syntax", ENDED_UNBUILT},
    {.word = "crash", ENDED_CRASHED},
    {.word = "deep", ENDED_TOO_DEEP},
    {.word = "input", ENDED_WANTING_INPUT},
    {.word = "memory", ENDED_OUT_OF_MEMORY},
    {"window", ENDED_UNTESTED, MSG_RUNNING_NEEDS_WINDOW},
    {"system", ENDED_UNTESTED, MSG_RUNNING_NEEDS_SYSTEM},
    {"library", ENDED_UNTESTED, MSG_RUNNING_NEEDS_LIBRARY},
    {"file", ENDED_UNTESTED, MSG_RUNNING_NEEDS_FILE},
};

Note note_read(const Outcome *outcome)
{
    const char *last = g_strrstr(outcome->errors->str, NOTE_MARK "\t");
    if (last == NULL)
        return (Note){0};

    g_autofree char *line = g_strndup(last, strcspn(last, "\n"));
    g_auto(GStrv) fields = g_strsplit(line, "\t", 4);
    if (g_strv_length(fields) < 4)
        return (Note){0};
    return (Note){g_strdup(fields[1]), g_strdup(fields[2]), g_strdup(fields[3])};
}

void note_clear(Note *note)
{
    g_free(note->word);
    g_free(note->place);
    g_free(note->message);
}

End end_of_kind(EndKind kind)
{
    return (End){.kind = kind, .said = "", .plain = ""};
}

bool end_as_untested(End *end, const char *cause_and_cure)
{
    end->kind = ENDED_UNTESTED;
    end->plain = cause_and_cure;
    end->is_about_a_name = false;
    return false;
}

/* Where the text first has PATH:LINE; or NULL. */
static const char *find_place(const char *text, const char *path, int *line)
{
    size_t length = strlen(path);
    for (const char *at = strstr(text, path); at != NULL; at = strstr(at + 1, path)) {
        bool starts_a_name = at == text || !g_ascii_isalnum(at[-1]);
        if (starts_a_name && at[length] == ':' && g_ascii_isdigit(at[length + 1])) {
            *line = (int)MIN(strtol(at + length + 1, NULL, 10), G_MAXINT);
            return at;
        }
    }
    return NULL;
}

/* A missing brace may be reported after the last of them. */
static int count_lines(const char *text)
{
    int count = 1;
    for (const char *at = strchr(text, '\n'); at != NULL && at[1] != '\0';
         at = strchr(at + 1, '\n'))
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

        if (at != NULL && (first == NULL || at < first)) {
            first = at;
            end->file = i;
            end->line = MIN(line, count_lines(sources_file(build->sources, i)->text));
        }
    }
    return first != NULL;
}

const char *message_for_user(TextPool *pool, const char *message)
{
    g_autoptr(GString) line = g_string_new_len(message, (gssize)strcspn(message, "\n"));
    pattern_replace(line, "(?:file://)?(?:/[^\\s'\"]*/hanoi-\\w{6}|\\.\\.)/(?:src|work|shims)/",
                    "");
    pattern_replace(line, "‘|’", "'");
    pattern_replace(line, "(?<![\\w.])(?:/[\\w.+@-]+){2,}/", "");

    g_autofree char *valid = g_utf8_make_valid(line->str, -1);
    g_autofree char *printable = text_make_printable(g_strstrip(valid));
    return pool_keep(pool, text_clip(printable, MESSAGE_WIDTH, "..."));
}

const char *end_line_text(const Build *build, const End *end)
{
    const char *at = sources_file(build->sources, end->file)->text;
    for (int line = 1; line < end->line && at != NULL; line++) {
        at = strchr(at, '\n');
        if (at != NULL)
            at++;
    }
    if (end->line == 0 || at == NULL)
        return "";
    return pool_keep(build->pool, g_strndup(at, strcspn(at, "\n")));
}

bool end_of_failed_tool(const Build *build, const Outcome *outcome, End *end)
{
    Arg tool = TEXT("tool", build->toolchain->name);
    *end = end_of_kind(ENDED_UNTESTED);

    const char *complaint = outcome->errors->len > 0 ? outcome->errors->str : outcome->output->str;
    bool is_at_limit =
        outcome->stop != STOP_EXITED ||
        pattern_is_in("memory exhausted|(?i)out ?of ?memory|limit exceeded", complaint);
    if (outcome->stop == STOP_FAILED)
        complaint = g_strerror(outcome->code);
    else if (is_at_limit)
        return end_as_untested(end, SAY(build->pool, MSG_RUNNING_BUILD_LIMIT, tool));

    Arg cause = TEXT("cause", message_for_user(build->pool, complaint));
    return end_as_untested(end, SAY(build->pool, MSG_RUNNING_TOOL_FAILED, tool, cause));
}

static void follow_note(const Build *build, const Note *note, End *end)
{
    for (size_t i = 0; i < G_N_ELEMENTS(note_words); i++) {
        if (strcmp(note->word, note_words[i].word) != 0)
            continue;

        *end = end_of_kind(note_words[i].kind);
        end_locate(build, end, note->place);
        end->said = message_for_user(build->pool, note->message);
        if (end->kind == ENDED_UNTESTED) {
            end->plain = SAY(build->pool, note_words[i].cause, TEXT("name", end->said));
            end->said = "";
        }
    }
}

static bool never_started(const Outcome *outcome)
{
    if (outcome->stop == STOP_FAILED)
        return true;
    if (outcome->stop != STOP_EXITED || outcome->code == 0)
        return false;
    if (outcome->code == 127 && outcome->errors->len > 0)
        return true;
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
        if (pattern_is_in("out of memory|bad_alloc|OOM", outcome->errors->str))
            return ENDED_OUT_OF_MEMORY;
        return ENDED_CRASHED;
    default:
        return ENDED_WELL;
    }
}

End end_of_run(const Build *build, const Outcome *outcome)
{
    End end = end_of_kind(kind_of_stop(outcome));
    if (never_started(outcome)) {
        end_of_failed_tool(build, outcome, &end);
        return end;
    }

    if (end.kind == ENDED_WELL || end.kind == ENDED_CRASHED) {
        g_auto(Note) note = note_read(outcome);
        if (note.word != NULL)
            follow_note(build, &note, &end);
    }
    if (end.kind == ENDED_WELL)
        end.status = outcome->code;

    bool has_crashed = end.kind == ENDED_CRASHED || end.kind == ENDED_TOO_DEEP;
    if (has_crashed && end.said[0] == '\0' && outcome->stop == STOP_SIGNALLED) {
        const char *signal_name = sigdescr_np(outcome->code); /* in English, unlike strsignal */
        if (signal_name != NULL)
            end.said = signal_name;
    }
    return end;
}
