/* The yardstick: the program that anyone would write. printf_recursion moves|numbered|trace N */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long long moves;
static char margin[1024];

static void plain(int n, char from, char to, char aux)
{
    if (n == 0)
        return;
    plain(n - 1, from, aux, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    plain(n - 1, aux, to, from);
}

static void numbered(int n, char from, char to, char aux)
{
    if (n == 0)
        return;
    numbered(n - 1, from, aux, to);
    printf("%llu: disk %d from %c to %c\n", ++moves, n, from, to);
    numbered(n - 1, aux, to, from);
}

typedef struct {
    const char *branch, *trunk, *swap;
} Place;

static void trace(int n, char from, char to, char aux, const Place *place, size_t length)
{
    static const Place first = {"├─ ", "│  ", "      to ⇄ aux"};
    static const Place second = {"└─ ", "   ", "      from ⇄ aux"};
    printf("%s%shanoi(%d, from=%c, to=%c, aux=%c)%s\n", margin, place->branch, n, from, to, aux,
           place->swap);
    size_t longer = length + strlen(place->trunk);
    memcpy(margin + length, place->trunk, longer - length + 1);
    if (n > 1)
        trace(n - 1, from, aux, to, &first, longer);
    printf("%s%smove %llu: disk %d %c → %c\n", margin, n > 1 ? "├─ " : "└─ ", ++moves, n, from, to);
    if (n > 1)
        trace(n - 1, aux, to, from, &second, longer);
    margin[length] = '\0';
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    int disks = (int)strtol(argv[2], NULL, 10);
    if (strcmp(argv[1], "trace") == 0)
        trace(disks, 'A', 'C', 'B', &(Place){"", "", ""}, 0);
    else
        (strcmp(argv[1], "moves") == 0 ? plain : numbered)(disks, 'A', 'C', 'B');
    return 0;
}
