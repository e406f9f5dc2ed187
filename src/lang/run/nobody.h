/* No limit on processes binds root, so root's programs run as the user nobody. */
#ifndef LANG_RUN_NOBODY_H
#define LANG_RUN_NOBODY_H

/* A GSpawnChildSetupFunc. It does nothing for any other user. */
void become_nobody(void *unused);

#endif
