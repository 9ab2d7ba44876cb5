/* A game's own tables of values, each one block of memory, which the solver keeps for it. */
#ifndef NIMBER_SOLVE_TABLE_STORE_H
#define NIMBER_SOLVE_TABLE_STORE_H

#include "base/memory.h"

#include <stdbool.h>

typedef struct {
    void *table;
    size_t bytes;
} StoredTable;

/* Starts as {0}. */
typedef LIST(StoredTable) TableStore;

/* Takes a table over as the last. It replaces those that it covers, unless `covers` is NULL. */
void table_store_add(TableStore *store, void *table, size_t bytes,
                     bool (*covers)(const void *table, const void *other));

size_t table_store_bytes(const TableStore *store);

/* Leaves it empty. */
void table_store_free(TableStore *store);

#endif
