#include "base/memory.h"

#include "base/error.h"
#include "base/i18n.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 8
};

static void (*prepare_for_message)(void);

void memory_on_exhaustion(void (*prepare)(void))
{
    prepare_for_message = prepare;
}

static void *or_exit(void *block)
{
    if (block == NULL) {
        if (prepare_for_message != NULL) {
            prepare_for_message();
        }
        fprintf(stderr, "%s\n", _("nimber: out of memory"));
        exit(STATUS_BEYOND_LIMIT);
    }
    return block;
}

void *memory_alloc(size_t count, size_t size)
{
    return or_exit(calloc(MAX(count, 1), size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return or_exit(count > SIZE_MAX / size ? NULL : realloc(items, MAX(count, 1) * size));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

char *memory_copy_string(const char *string)
{
    return memory_copy(string, strlen(string) + 1, 1);
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    const size_t grown = *capacity + *capacity / 2 + FIRST_CAPACITY;
    *capacity = MAX(needed, grown);
    return memory_resize(items, *capacity, size);
}
