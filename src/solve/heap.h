/* A queue of numbered things that gives the one with the least key first. All zero is empty. */
#pragma once

#include "base/util.h"

typedef struct HeapEntry {
    float key;
    int item;
} HeapEntry;

typedef struct Heap {
    HeapEntry *entries; /* yours to free */
    int count;
    size_t capacity;
} Heap;

/* False if there is no memory. */
bool heap_push(Heap *heap, HeapEntry entry);

/* The heap must not be empty. */
HeapEntry heap_pop(Heap *heap);
