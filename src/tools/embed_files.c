/* A build tool: embed_files FILE... prints the table of files/embedded.h. */
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool print_row(const char *path)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        perror(path);
        return false;
    }

    g_autofree char *escaped = g_strescape(text, NULL);
    g_autoptr(GString) literal = g_string_new(escaped);
    g_string_replace(literal, "?", "\\?", 0); /* or two in a row could start a trigraph */

    printf("    {\"%s\", \"%s\"},\n", path, literal->str);
    return true;
}

int main(int argc, char **argv)
{
    puts("#include \"files/embedded.h\"\n\nconst Embedded embedded_files[] = {");
    for (int i = 1; i < argc; i++)
        if (!print_row(argv[i]))
            return EXIT_FAILURE;
    puts("    {0},\n};");

    bool is_written = fflush(stdout) == 0 && !ferror(stdout);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
