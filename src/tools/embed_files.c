/* A build tool: embed_files FILE... prints the table of files/embedded.h. */
#include <glib.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    puts("#include \"files/embedded.h\"\n\nconst Embedded embedded_files[] = {");
    for (int i = 1; i < argc; i++) {
        g_autofree char *text = NULL;
        if (!g_file_get_contents(argv[i], &text, NULL, NULL)) {
            perror(argv[i]);
            return 1;
        }
        g_autofree char *escaped = g_strescape(text, NULL);
        g_autoptr(GString) literal = g_string_new(escaped);
        g_string_replace(literal, "?", "\\?", 0); /* or ??= would be a trigraph */
        printf("    {\"%s\", \"%s\"},\n", argv[i], literal->str);
    }
    puts("    {0},\n};");
    return fflush(stdout) != 0;
}
