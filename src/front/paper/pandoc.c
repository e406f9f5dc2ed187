/* Pandoc gets its files in memory, so that not even a crash leaves a key lying in /tmp. */
#include "front/paper/pandoc.h"

#include <errno.h>
#include <gio/gio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/text.h"
#include "files/embedded.h"
#include "front/paper/word_styles.h"

/* Only what we write ourselves. Raw TeX and HTML, metadata and notes are not among it. */
#define READER                                                                                     \
    "--from=markdown_strict-raw_html-shortcut_reference_links-spaced_reference_links"              \
    "+all_symbols_escapable+backtick_code_blocks+bracketed_spans+fenced_divs+pipe_tables"          \
    "+superscript"

/* The descriptors that the commands below, and the filter, name. */
enum { FILTER_DESCRIPTOR = 3, STYLES_DESCRIPTOR, FIGURES_DESCRIPTOR, MARKDOWN_DESCRIPTOR };

bool pandoc_is_installed(HanoiError *error)
{
    g_autofree char *path = g_find_program_in_path("pandoc");
    if (path == NULL)
        return FAIL(error, MSG_PANDOC_NOT_INSTALLED);
    return true;
}

Conversion *conversion_new(ConversionTarget target, Paper paper, Sink *destination)
{
    Conversion *conversion = g_new(Conversion, 1);
    *conversion = (Conversion){.target = target,
                               .paper = paper,
                               .destination = destination,
                               .markdown = g_string_new(NULL),
                               .figures = g_string_new(NULL)};
    conversion->sink = sink_new_gathering(conversion->markdown);
    return conversion;
}

void conversion_free(Conversion *conversion)
{
    g_free(conversion->sink);
    g_string_free(conversion->markdown, TRUE);
    g_string_free(conversion->figures, TRUE);
    g_free(conversion);
}

void conversion_add_figure(Conversion *conversion, const char *name, const GString *bytes)
{
    g_string_append_printf(conversion->figures, "%s\n%zu\n", name, bytes != NULL ? bytes->len : 0);
    if (bytes != NULL)
        g_string_append_len(conversion->figures, bytes->str, (gssize)bytes->len);
}

/* ---- Running it ---- */

static bool hand_over(GSubprocessLauncher *launcher, const GString *bytes, int as_descriptor,
                      HanoiError *error)
{
    int file = memfd_create("hanoi", MFD_CLOEXEC);
    if (file < 0)
        return FAIL(error, MSG_PANDOC_FAILED, error_cause(errno));
    g_subprocess_launcher_take_fd(launcher, file, as_descriptor);

    for (size_t done = 0; done < bytes->len;) {
        ssize_t written = write(file, bytes->str + done, bytes->len - done);
        if (written < 0)
            return FAIL(error, MSG_PANDOC_FAILED, error_cause(errno));
        done += (size_t)written;
    }
    return true;
}

static GString *styles_for(const Conversion *conversion)
{
    if (conversion->target == TO_WORD)
        return word_styles(conversion->paper, conversion->language);

    GString *preamble = g_string_new(embedded_text("src/front/paper/pandoc/characters.tex"));
    return g_string_append(preamble, embedded_text("src/front/paper/pandoc/handout.tex"));
}

static bool hand_over_files(GSubprocessLauncher *launcher, const Conversion *conversion,
                            HanoiError *error)
{
    g_autoptr(GString) filter = g_string_new(embedded_text("src/front/paper/pandoc/filter.lua"));
    g_autoptr(GString) styles = styles_for(conversion);
    return hand_over(launcher, filter, FILTER_DESCRIPTOR, error) &&
           hand_over(launcher, styles, STYLES_DESCRIPTOR, error) &&
           hand_over(launcher, conversion->figures, FIGURES_DESCRIPTOR, error) &&
           hand_over(launcher, conversion->markdown, MARKDOWN_DESCRIPTOR, error);
}

static GStrv command_for(const Conversion *conversion)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, "pandoc", READER, "--standalone", "--output=-",
                            "--data-dir=/dev/null", /* the user's own has no say */
                            "--lua-filter=/dev/fd/3", "/dev/fd/6", NULL);

    if (conversion->target == TO_WORD) {
        g_strv_builder_add_many(command, "--to=docx", "--reference-doc=/dev/fd/4", NULL);
    } else {
        bool is_letter = conversion->paper == PAPER_LETTER;
        g_strv_builder_add_many(
            command, "--to=latex", "--include-in-header=/dev/fd/4", "--wrap=none",
            "--variable=fontsize:11pt", "--variable=geometry:margin=48pt,includefoot",
            is_letter ? "--variable=papersize:letter" : "--variable=papersize:a4", NULL);
    }
    return g_strv_builder_end(command);
}

static bool fail_with_complaint(HanoiError *error, GBytes *complaint)
{
    size_t length = 0;
    const char *bytes = g_bytes_get_data(complaint, &length);
    if (length == 0)
        return FAIL(error, MSG_PANDOC_STOPPED);

    g_autofree char *said = g_strndup(bytes, length);
    g_autofree char *cause = text_make_printable(g_strdelimit(g_strstrip(said), "\n", ' '));
    return FAIL(error, MSG_PANDOC_FAILED, TEXT("cause", cause));
}

bool conversion_run(Conversion *conversion, HanoiError *error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    sink_flush(conversion->sink);
    if (!hand_over_files(launcher, conversion, error))
        return false;

    /* With a fixed date in it, the same command makes the same file. This is 1 January 2000. */
    g_subprocess_launcher_setenv(launcher, "SOURCE_DATE_EPOCH", "946684800", TRUE);

    g_autoptr(GBytes) document = NULL;
    g_autoptr(GBytes) complaint = NULL;
    g_autoptr(GError) failure = NULL;
    g_auto(GStrv) command = command_for(conversion);
    g_autoptr(GSubprocess) pandoc =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)command, &failure);
    if (pandoc == NULL ||
        !g_subprocess_communicate(pandoc, NULL, NULL, &document, &complaint, &failure))
        return FAIL(error, MSG_PANDOC_FAILED, TEXT("cause", failure->message));

    if (!g_subprocess_get_successful(pandoc))
        return fail_with_complaint(error, complaint);

    sink_write(conversion->destination, g_bytes_get_data(document, NULL),
               g_bytes_get_size(document));
    conversion->is_written = true;
    return true;
}
