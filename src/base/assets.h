/* Files from assets/ that are compiled into the program. */
#ifndef NIMBER_BASE_ASSETS_H
#define NIMBER_BASE_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *name;  /* its path below assets/ */
    const char *bytes; /* followed by a NUL */
    size_t size;
} Asset;

/* Written by assets/embed, in the order that the makefiles list the files. */
extern const Asset embedded_assets[];
extern const size_t embedded_asset_count;

/* NULL if there is none of that name. */
const Asset *asset_find(const char *name);

#endif
