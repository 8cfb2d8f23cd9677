/* A check keeps nearly all that it learns until its report, so its memory is freed in one go. */
#pragma once

#include <stddef.h>

/* Zeroed. If there is none, the program says so and exits with 1. */
void *pool_take(size_t count, size_t size);

/* The array, or a larger copy of it, with room for `count` items. */
void *pool_grow(void *array, int *capacity, int count, size_t size);

void pool_empty(void);
