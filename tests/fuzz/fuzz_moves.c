/* Fuzzes the reading of a list of moves, as check does it. */
#include "exporters.h"

void fuzz(Input *input)
{
    export_report(input);
}
