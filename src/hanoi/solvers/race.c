/* The classic recursion, its tail loop and an explicit stack, each run in full against a clock. */
#include "hanoi/solvers/race.h"

#include <glib.h>
#include <math.h>

typedef struct {
    uint64_t moves, fingerprint;
    int peak;
} Tally;

/* The fingerprint is an FNV-1a hash. Besides showing that the moves agree, it stops the compiler
 * from skipping them. */
static void move(Tally *tally, int from, int to)
{
    const uint64_t fnv_prime = 0x100000001B3U;
    tally->moves++;
    tally->fingerprint ^= (uint64_t)(3 * from + to);
    tally->fingerprint *= fnv_prime;
}

static void recursion(Tally *tally, int depth, int n, int from, int to, int aux)
{
    tally->peak = MAX(tally->peak, depth);
    if (n == 1) {
        move(tally, from, to);
        return;
    }

    recursion(tally, depth + 1, n - 1, from, aux, to);
    move(tally, from, to);
    recursion(tally, depth + 1, n - 1, aux, to, from);
}

static void tail_loop(Tally *tally, int depth, int n, int from, int to, int aux)
{
    tally->peak = MAX(tally->peak, depth);
    for (; n > 0; n--) {
        tail_loop(tally, depth + 1, n - 1, from, aux, to);
        move(tally, from, to);

        int emptied = from;
        from = aux;
        aux = emptied;
    }
}

typedef struct {
    int n, from, to, aux;
} Job;

/* Its peak is the height of its stack, which starts with one job. */
static void explicit_stack(Tally *tally, int height, int n, int from, int to, int aux)
{
    Job stack[2 * MOST_DISKS_RACED] = {{n, from, to, aux}};
    while (height > 0) {
        tally->peak = MAX(tally->peak, height);
        height--;
        Job job = stack[height];

        if (job.n == 1) {
            move(tally, job.from, job.to);
        } else {
            stack[height] = (Job){job.n - 1, job.aux, job.to, job.from};
            stack[height + 1] = (Job){1, job.from, job.to, job.aux};
            stack[height + 2] = (Job){job.n - 1, job.from, job.aux, job.to};
            height += 3;
        }
    }
}

typedef void Racer(Tally *tally, int depth, int n, int from, int to, int aux);

/* Takes a tower from the first peg to the last. */
static Tally run_once(Racer *racer, int disks)
{
    Tally tally = {0};
    racer(&tally, 1, disks, 0, 2, 1);
    return tally;
}

/* A short run is repeated until the clock can see it. */
static RaceResult measure(Racer *racer, int disks)
{
    enum { ENOUGH_MICROSECONDS = 20000 };
    Racer *volatile called = racer; /* so that no repeat is optimised away */

    for (int repeats = 1;; repeats *= 4) {
        Tally tally = {0};
        gint64 start = g_get_monotonic_time();
        for (int i = 0; i < repeats; i++)
            tally = run_once(called, disks);
        gint64 taken = g_get_monotonic_time() - start;

        if (taken >= ENOUGH_MICROSECONDS)
            return (RaceResult){.moves = tally.moves,
                                .seconds = (double)taken / G_USEC_PER_SEC / repeats,
                                .peak = tally.peak,
                                .fingerprint = tally.fingerprint};
    }
}

/* Each further disk doubles the work, and adds as much to the peak as the second disk did. */
static void scale_up(RaceResult *result, Racer *racer, int more_disks)
{
    Tally one = run_once(racer, 1);
    Tally two = run_once(racer, 2);

    result->moves = ((result->moves + 1) << more_disks) - 1;
    result->seconds = ldexp(result->seconds, more_disks);
    result->peak += more_disks * (two.peak - one.peak);
}

void race(int disks, RaceResult results[RACER_COUNT])
{
    static Racer *const racers[RACER_COUNT] = {recursion, tail_loop, explicit_stack};
    static const char *const names[RACER_COUNT] = {"classic", "tail-loop", "explicit-stack"};

    for (int i = 0; i < RACER_COUNT; i++) {
        results[i] = measure(racers[i], MIN(disks, MOST_DISKS_RACED));
        results[i].solver = names[i];
        scale_up(&results[i], racers[i], MAX(0, disks - MOST_DISKS_RACED));
    }
}
