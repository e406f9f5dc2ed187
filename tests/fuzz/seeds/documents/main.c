--name=main.c
#include "a\b.h"
int f(int n) { g(n - 1, a, b); }
