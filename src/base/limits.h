/* The limits on input and output, which docs/reference/commands.md lists for users. A budget that
 * only one search needs stands beside that search. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum { MEBIBYTE = 1 << 20 }; /* the unit in which errors state a limit on bytes */

enum {
    MIN_PEGS = 3,
    MOST_PEGS_PROVED = 4, /* for more, no solver is proved to make the fewest moves */
    MAX_PEG_NAME_CHARACTERS = 32,

    MAX_STACK_DEPTH = 1000,        /* a deeper run counts as endless */
    MAX_TRACED_DEPTH = 5000,       /* the same for a program that is traced by running it */
    MAX_TRACED_CALLS = 250000,     /* of such a program, in all */
    MAX_RECORDED_EVENTS = 1 << 21, /* calls, moves and rebinds held in memory */

    MAX_INPUT_BYTES = 4 << 20,
    MAX_LINE_BYTES = 16 << 20, /* in a move list, which may have any length */
    MAX_RUNS_IN_A_LIST = 10000,
    MAX_YAML_DEPTH = 32,
    MAX_CODE_NESTING = 200,
    MAX_CODE_TOKENS = 1000000,
    MAX_SYNTAX_BYTES = 96 << 20, /* of a program's tree */
    MAX_LESSON_STEPS = 10000,
    MAX_VERSIONS = 500,
    MAX_SHEET_BYTES = 128 << 20,   /* of one version's different runs and questions, in memory */
    MAX_PAGE_DATA_BYTES = 8 << 20, /* before it is packed; the most that its engine reads */

    MAX_PASTED_BYTES = 256 << 10, /* on the page, whose text box is slow with more */
    MAX_TERMINAL_LINES = 10000,
    MAX_FILE_BYTES = 1 << 30,

    MAX_PICTURE_CALLS = 4095,
    MAX_MERGED_SPAN = 2500, /* rows crossed by all edges together; dot takes minutes on more */
    MAX_PICTURES = 2000,
    MAX_STATE_DISKS = 6,
    MAX_PNG_PIXELS = 32767,         /* a side; cairo's limit */
    MAX_MERMAID_EDGES = 500,        /* Mermaid's own defaults, */
    MAX_MERMAID_CHARACTERS = 50000, /* which GitHub and others keep */

    MAX_CALLS_EXPLAINED_IN_FULL = 63, /* a longer run's lesson explains distinct calls only */
};

#endif
