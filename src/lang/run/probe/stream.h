/*
 * The stream that a probe writes on PROBE_DESCRIPTOR. The program can write there too, so nothing
 * in it is trusted.
 *
 * It is lines of UTF-8, with a tab between fields, in which \\, \t and \n are escaped. LINE is a
 * line of the user's file, or 0. PRINTED is how many bytes have gone to stdout so far.
 *
 *   F ID LINE NAME PARAMETER...      Declares a function, before its first call. ID is a number.
 *   W ID FAMILY                      It is written to be recursive, along with the others of that
 *                                    FAMILY, a number. This counts only in a run with no recursion.
 *   C ID LINE PRINTED KEY VALUE...   A call, made from LINE. The values are as at entry, cut to
 * fit. KEY is a hash of the whole of them. R LINE PRINTED [KEY VALUE]       The innermost call
 * returns from LINE. T LINE PRINTED EXCEPTION         An exception ends the innermost call. Its
 * type comes first. P LINE PRINTED                   The output up to here came from this line of
 * the innermost call. S PRINTED deep|long              The probe stopped the run, at
 * MAX_TRACED_DEPTH or at its limit on calls. X WHAT NAME LINE                 The probe refuses to
 * go on. WHAT is the word of a Refusal.
 *
 * A probe may report functions that are not recursive.
 */
#ifndef LANG_RUN_PROBE_STREAM_H
#define LANG_RUN_PROBE_STREAM_H

#include "trace/trace.h"

typedef enum { RECORD_CALL, RECORD_RETURN, RECORD_THROW, RECORD_PRINT } RecordKind;

typedef struct {
    RecordKind kind;
    int function; /* of a call: its index among the stream's functions */
    int line;
    int printed;
    const char *key;    /* NULL for a return without a value */
    const char *values; /* one after another, each with its NUL */
    int value_count;
} Record;

typedef struct {
    Function function;
    bool has_too_many_parameters;
    bool is_written_recursively;
    int family;
} DeclaredFunction;

typedef struct {
    GArray *functions; /* of DeclaredFunction */
    GArray *records;   /* of Record. Nothing returns that was not called */

    Runaway stop; /* from an S */
    int printed_at_stop;

    struct {
        const char *word, *name; /* NULL if there is no X */
        int line;
    } refusal;

    bool is_garbled; /* a line broke the rules, and the rest was not read */
} Stream;

/* Cuts the text up in place, and points into it. A last line that is not whole is left out. */
Stream stream_read(GString *text);
void stream_clear(Stream *stream);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stream, stream_clear)

static inline const Record *stream_record(const Stream *stream, guint index)
{
    return &g_array_index(stream->records, Record, index);
}

static inline const DeclaredFunction *stream_function(const Stream *stream, int index)
{
    return &g_array_index(stream->functions, DeclaredFunction, index);
}

#endif
