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
static inline bool heap_push(Heap *heap, HeapEntry entry) {
    HeapEntry *entries =
        with_room(heap->entries, &heap->capacity, (size_t)heap->count + 1, sizeof entry);
    if (!entries) {
        return false;
    }
    heap->entries = entries;
    int at = heap->count++;
    for (; at > 0 && entry.key < heap->entries[(at - 1) / 2].key; at = (at - 1) / 2) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
    }
    heap->entries[at] = entry;
    return true;
}

/* The heap must not be empty. */
static inline HeapEntry heap_pop(Heap *heap) {
    HeapEntry *entries = heap->entries;
    HeapEntry first = entries[0];
    HeapEntry last = entries[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1].key < entries[child].key;
        if (entries[child].key >= last.key) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return first;
}
