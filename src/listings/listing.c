/* Reads a built-in listing: takes the marks off its lines, and the names out of its headers. */
#include "listings/listing.h"

#include <assert.h>
#include <string.h>

#include "files/embedded.h"

typedef struct {
    int line;
    const char *code;  /* of that line */
    Function function; /* once it has been asked for */
} Mark;

struct MarkedListing {
    GString *text;
    GHashTable *marks; /* by name */
    GStringChunk *strings;
};

/* ---- Marks ---- */

/* Cuts the comment with the marks off the line. Returns what follows its first @; or NULL. */
static char *cut_marks(char *line, Dialect language)
{
    const char *opener = language == DIALECT_PYTHON ? "# @" : "// @";
    char *comment = strstr(line, opener);
    if (comment == NULL)
        return NULL;

    *comment = '\0';
    g_strchomp(line);
    return comment + strlen(opener);
}

static void add_marks(MarkedListing *listing, const char *marks, int line, const char *code)
{
    g_auto(GStrv) names = g_strsplit(marks, " @", -1);
    for (char **name = names; *name != NULL; name++) {
        Mark *mark = g_new(Mark, 1);
        *mark = (Mark){.line = line, .code = g_string_chunk_insert(listing->strings, code)};
        g_hash_table_insert(listing->marks, g_strdup(*name), mark);
    }
}

MarkedListing *marked_listing_new(const char *name, Dialect language)
{
    g_autofree char *path =
        g_strconcat("lessons/listings/", name, language_extension(language), NULL);
    const char *source = embedded_text(path);
    assert(source != NULL);

    MarkedListing *listing = g_new(MarkedListing, 1);
    listing->text = g_string_new(NULL);
    listing->marks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    listing->strings = g_string_chunk_new(strlen(source));

    /* The file ends in a line break, so the last piece is no line. */
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    for (int i = 0; lines[i + 1] != NULL; i++) {
        const char *marks = cut_marks(lines[i], language);
        if (marks != NULL)
            add_marks(listing, marks, i + 1, lines[i]);
        g_string_append_printf(listing->text, "%s\n", lines[i]);
    }
    return listing;
}

void marked_listing_free(MarkedListing *listing)
{
    g_string_free(listing->text, TRUE);
    g_hash_table_unref(listing->marks);
    g_string_chunk_free(listing->strings);
    g_free(listing);
}

const char *listing_text(const MarkedListing *listing)
{
    return listing->text->str;
}

static Mark *find_mark(const MarkedListing *listing, const char *name)
{
    Mark *mark = g_hash_table_lookup(listing->marks, name);
    assert(mark != NULL);
    return mark;
}

int listing_line(const MarkedListing *listing, const char *mark)
{
    if (g_str_equal(mark, FROM_OUTSIDE))
        return 0;
    return find_mark(listing, mark)->line;
}

/* ---- Headers ---- */

/* In all five languages, a name comes after its type and before any default value. */
static const char *declared_name(MarkedListing *listing, const char *declaration)
{
    g_autofree char *declared = g_strndup(declaration, strcspn(declaration, "="));
    g_strchomp(declared);

    const char *name = declared + strlen(declared);
    while (name > declared && (g_ascii_isalnum(name[-1]) || name[-1] == '_'))
        name--;
    return g_string_chunk_insert(listing->strings, name);
}

const Function *listing_function(MarkedListing *listing, const char *mark)
{
    Mark *header = find_mark(listing, mark);
    Function *function = &header->function;
    if (function->name != NULL)
        return function;

    /* The function, then each parameter, and last whatever follows the closing bracket. */
    g_auto(GStrv) parts = g_strsplit_set(header->code, "(,)", -1);
    function->name = declared_name(listing, parts[0]);
    function->line = header->line;
    function->parameter_count = (int)g_strv_length(parts) - 2;
    for (int i = 0; i < function->parameter_count; i++)
        function->parameters[i] = declared_name(listing, parts[i + 1]);
    return function;
}
