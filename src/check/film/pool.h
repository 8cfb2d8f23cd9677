/* Memory that is freed in one go. All zero is an empty pool. */
#pragma once

#include <stddef.h>

typedef struct Pool {
    union Allotment *latest;
} Pool;

/* Zeroed. If there is none, the program says so and exits with 1. */
void *pool_take(Pool *pool, size_t count, size_t size);

/* For an array that only this has made, and that has `count` items: the array, or a larger copy of
 * it, with room for one more. */
void *pool_grow(Pool *pool, void *array, int count, size_t size);

void pool_empty(Pool *pool);

#define POOL_NEW(pool, Type, count) ((Type *)pool_take(pool, (size_t)(count), sizeof(Type)))

/* Adds an item to such an array, and is that item. */
#define POOL_ADD(pool, array, count)                                                               \
    (*((array) = pool_grow(pool, array, count, sizeof *(array)), &(array)[(count)++]))
