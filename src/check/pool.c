#include "check/pool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Block {
    union Block *earlier;
    max_align_t alignment;
} Block;

static Block *latest;

void *pool_take(size_t count, size_t size) {
    Block *block = calloc(1, sizeof *block + count * size);
    if (!block) {
        fputs("evenfall: there is not enough memory; try a shorter --duration\n", stderr);
        exit(1);
    }
    block->earlier = latest;
    latest = block;
    return block + 1;
}

void *pool_grow(void *array, int *capacity, int count, size_t size) {
    if (array && count <= *capacity) {
        return array;
    }
    int room = 2 * count + 16;
    void *larger = pool_take((size_t)room, size);
    if (array) {
        memcpy(larger, array, (size_t)*capacity * size);
    }
    *capacity = room;
    return larger;
}

void pool_empty(void) {
    while (latest) {
        Block *block = latest;
        latest = block->earlier;
        free(block);
    }
}
