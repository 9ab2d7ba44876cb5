#include "solve/table_store.h"

void table_store_add(TableStore *store, void *table, size_t bytes,
                     bool (*covers)(const void *table, const void *other))
{
    size_t kept = 0;
    for (size_t i = 0; i < store->count; i++) {
        if (covers != NULL && covers(table, store->items[i].table)) {
            free(store->items[i].table);
        } else {
            store->items[kept++] = store->items[i];
        }
    }
    store->count = kept;
    LIST_PUSH(store, (StoredTable){table, bytes});
}

size_t table_store_bytes(const TableStore *store)
{
    size_t bytes = 0;
    for (size_t i = 0; i < store->count; i++) {
        bytes += store->items[i].bytes;
    }
    return bytes;
}

void table_store_free(TableStore *store)
{
    for (size_t i = 0; i < store->count; i++) {
        free(store->items[i].table);
    }
    free(store->items);
    *store = (TableStore){0};
}
