/* Lets the probe read through a wild pointer without ending the program. */
#ifndef LANG_RUN_GUEST_NATIVE_FAULTS_H
#define LANG_RUN_GUEST_NATIVE_FAULTS_H

#include <stdbool.h>

/* last_words is called when the program itself is about to die of a signal. */
void faults_catch(void (*last_words)(void));

/* False if the task was cut short, by reading memory that is not there. */
bool faults_try(void (*task)(void *context), void *context);

#endif
