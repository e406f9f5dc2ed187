/* Fuzzes the decoding of a file and the reading of a class list, and checks the names in it. */
#include "harness.h"

#include "base/text.h"
#include "files/decode.h"
#include "front/paper/worksheet.h"

static void check_student(const Student *student)
{
    g_assert(*student->name != '\0' && text_is_printable(student->name));
    g_assert(strchr(student->name, '\n') == NULL);
    g_assert(student->id == NULL || text_is_printable(student->id));

    g_autofree char *stem = student_file_stem(student);
    g_assert(strpbrk(stem, "/\\.:* ") == NULL && *stem != '-' && strlen(stem) < NAME_MAX / 2);
}

static void print_key(Input *input, const Roster *roster)
{
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    g_ptr_array_add(kinds, (void *)&pegs_at_kind);
    SheetOptions options = {.language = input->error.language,
                            .kinds = kinds,
                            .versions = roster_length(roster),
                            .is_exam = true,
                            .roster = roster};
    if (!run_resolve_any_size(&(RunOptions){0}, &options.run, &input->error))
        return;

    g_autoptr(SheetPlan) plan = plan_new(&options, &input->error);
    if (plan == NULL)
        return;

    g_autoptr(KeyGrid) grid = key_grid_new(plan);
    SheetOutput output = {.sink = input->sink, .is_key = true, .error = &input->error};
    sheet_as_markdown.add_grid(&output, grid);
}

void fuzz(Input *input)
{
    enum { FOR_KEY = 4001, MOST_STUDENTS_PRINTED = 8 };
    const char *named = NULL;
    if (!input_mend_bytes(input))
        named = input_option(input, "encoding");
    if (!decode_check_name(named, &input->error))
        return;

    g_autoptr(GString) bytes = g_string_new_len(input->bytes, (gssize)input->length);
    const char *encoding = NULL;
    g_autofree char *text = decode_bytes("class.csv", bytes, named, &encoding, &input->error);
    if (text == NULL)
        return;

    g_autoptr(Roster) roster = roster_parse(text, "class.csv", &input->error);
    if (roster == NULL)
        return;

    for (int i = 0; i < roster_length(roster); i++)
        check_student(roster_student(roster, i));
    if (roster_length(roster) <= MOST_STUDENTS_PRINTED && input_one_in(input, FOR_KEY))
        print_key(input, roster);
}
