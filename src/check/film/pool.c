#include "check/film/pool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Allotment {
    union Allotment *earlier;
    max_align_t alignment;
} Allotment;

void *pool_take(Pool *pool, size_t count, size_t size) {
    Allotment *block = calloc(1, sizeof *block + count * size);
    if (!block) {
        fputs("evenfall: there is not enough memory; try a shorter --duration\n", stderr);
        exit(1);
    }
    block->earlier = pool->latest;
    pool->latest = block;
    return block + 1;
}

/* The room is always a power of two, so it need not be stored. */
void *pool_grow(Pool *pool, void *array, int count, size_t size) {
    if (array && (count & (count - 1)) != 0) {
        return array;
    }
    void *larger = pool_take(pool, count > 0 ? 2 * (size_t)count : 1, size);
    if (array) {
        memcpy(larger, array, (size_t)count * size);
    }
    return larger;
}

void pool_empty(Pool *pool) {
    while (pool->latest) {
        Allotment *block = pool->latest;
        pool->latest = block->earlier;
        free(block);
    }
}
