/*
 * Allocation that cannot fail: when memory runs out the program exits with status 3, and says
 * so. Work that could grow large asks a Budget first.
 */
#ifndef NIMBER_BASE_MEMORY_H
#define NIMBER_BASE_MEMORY_H

#include "base/attributes.h"

#include <stddef.h>
#include <stdlib.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* A growable array of `Type`. It starts as {0}; release it with free(list.items). */
#define LIST(Type)       \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Makes room for `extra` more items. `list` points to a LIST and is evaluated more than once. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define LIST_RESERVE(list, extra)                                                              \
    ((list)->items = memory_reserve((list)->items, &(list)->capacity, (list)->count + (extra), \
                                    sizeof *(list)->items))
/* NOLINTEND(bugprone-sizeof-expression) */

/* Appends a value, which must not itself refer to the list. */
#define LIST_PUSH(list, ...) \
    ((void)LIST_RESERVE(list, 1), (void)((list)->items[(list)->count++] = (__VA_ARGS__)))

/* Of a list that is not empty. */
#define LIST_LAST(list) ((list)->items[(list)->count - 1])

/* Names what must be done before that message can be read, such as leaving the full screen. */
void memory_on_exhaustion(void (*prepare)(void));

/* Zeroed room for `count` items. */
void *memory_alloc(size_t count, size_t size) NEVER_NULL;
void *memory_resize(void *items, size_t count, size_t size) NEVER_NULL;
void *memory_copy(const void *items, size_t count, size_t size) NEVER_NULL;
char *memory_copy_string(const char *string) NEVER_NULL;

/* The slow half of memory_reserve. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) NEVER_NULL;

/* Grows `items` geometrically until `*capacity` is at least `needed`. */
static inline void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    return items != NULL && needed <= *capacity ? items
                                                : memory_grow(items, capacity, needed, size);
}

#endif
