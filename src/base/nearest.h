/* Finds the name that a mistyped word most resembles: offer it each name, then read best. */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

/* Distances. An abbreviation ranks just behind a single slip of the fingers. */
enum { NEAREST_ONE_SLIP = 2, NEAREST_ABBREVIATION = 3 };

typedef struct {
    const char *typed;
    const char *best; /* NULL until a name is offered; of equals, the first */
    int distance;     /* from typed to best */
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);

/* Offers a name that counts as near if the typed word is near to the alias. */
void nearest_offer_as(Nearest *nearest, const char *alias, const char *name);

#endif
