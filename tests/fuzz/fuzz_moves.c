/* Fuzzes the reading of a list of moves, as check does it. */
#include "exporters.h"
#include "input_requirement.h"

#include "hanoi/movelist/collect.h"
#include "hanoi/movelist/infer_layout.h"
#include "hanoi/movelist/prompts.h"
#include "hanoi/movelist/prose.h"
#include "hanoi/movelist/read.h"
#include "hanoi/movelist/table.h"

/* To infer a list's wording, list_read tries hundreds of patterns on it. */
enum { FOR_INFERENCE = 53, FOR_REPORT = 1009 };

/* The steps of list_read that need no such search: the pegs' states, a table, or else one wording.
 */
static void read_in_known_ways(const GPtrArray *sample, Expectation expectation)
{
    MoveList model = {0};
    g_autoptr(GPtrArray) lines = lines_without_prompts(sample);
    StateCounts counts = layout_infer(sample, expectation.pegs, &model.layout);

    if (states_are_a_list(counts)) {
        model.shows_states = true;
        model.pattern = layout_pattern(&model.layout);
    } else if (!table_find_pattern(lines, expectation, &model.pattern)) {
        pattern_parse("Move disk {disk} from {from} to {to}", &model.pattern, NULL);
        Record pegs = record_of("A B C");
        memcpy(model.pattern.pegs, pegs.tokens, (size_t)pegs.count * sizeof(Token));
        model.pattern.peg_count = pegs.count;
    }

    ListText text = {.sample = sample, .lines = lines, .pegs = expectation.pegs};
    list_free(list_collect(&model, &text));
}

static void read_list(Input *input, LineReader *reader, Expectation expectation)
{
    g_autoptr(GPtrArray) sample = lines_sample(reader);
    if (!input_one_in(input, FOR_INFERENCE)) {
        read_in_known_ways(sample, expectation);
        return;
    }

    g_autoptr(MoveList) list = list_read(sample, reader, expectation, &input->error);
    if (list != NULL)
        list_is_prose(list, sample);
}

void fuzz(Input *input)
{
    Pattern pattern;
    Requirement requirement;
    if (!input_requirement(input, &requirement, &pattern))
        return;

    input_mend_bytes(input);
    FILE *file = input_open(input);
    LineReader *reader = lines_open(file, NULL);
    read_list(input, reader, requirement.expectation);
    lines_close(reader);
    fclose(file);

    if (input_one_in(input, FOR_REPORT))
        export_report(input);
}
