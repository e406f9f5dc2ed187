# Turns the system's glibconfig.h into WebAssembly's, where a long and a pointer have 32 bits.
s/signed long (gu?int64);/signed long long \1;/
s/val##(U?)L\)/val##\1LL)/
/define G_GU?INT64_(MODIFIER|FORMAT)/s/"l([iu]?)"/"ll\1"/
/define GLIB_SIZEOF_/s/8$/4/
/define G[US]?(LONG|SIZE)_TO_/s/64/32/
/define G_VA_COPY_AS_ARRAY/d

# There is no pthread.h, which GLib's old interface to threads would include.
s/^#define G_OS_UNIX/&\n#define __G_DEPRECATED_THREAD_H__/
