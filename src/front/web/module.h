/* The engine as a WebAssembly module, and the part of the HTML file that holds and starts it. */
#ifndef FRONT_WEB_MODULE_H
#define FRONT_WEB_MODULE_H

#include "base/sink.h"
#include "hanoi.h"

/* The build writes these; see wasm.mk. The module is gzipped. Both are empty if there is none. */
extern const char module_base64[], module_notices_text[];

/* Fails, saying what to install, if this program was built without the module. */
bool module_check(HanoiError *error);

/* Writes script elements, with the notices. Any script after them can call ask(), which loader.js
 * describes. The cargo is for web_engine_new. */
void module_write(const char *cargo, Sink *sink);

/* The copyright notices and licences of the libraries inside the module, as plain text. */
const char *module_notices(void);

#endif
