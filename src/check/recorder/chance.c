/* Chance, made to follow the seed of the orders: the same in two runs, unless it is to differ. */
#include "check/recorder/recorder.h"

#include <stdatomic.h>

void fill_at_random(void *bytes, size_t size) {
    static atomic_uint drawn;
    for (size_t i = 0; i < size; i++) {
        ((unsigned char *)bytes)[i] =
            (unsigned char)(mix(mix(mix(0, orders.seed), drawn++), 0) >> 8);
    }
}

HOOK(ssize_t, getrandom, (void *bytes, size_t size, unsigned flags)) {
    if (!clock_is_made_up()) {
        FIND_NEXT(getrandom)
        return next(bytes, size, flags);
    }
    fill_at_random(bytes, size);
    return (ssize_t)size;
}

HOOK(int, getentropy, (void *bytes, size_t size)) {
    return hook_getrandom(bytes, size, 0) < 0 ? -1 : 0;
}

HOOK(void, arc4random_buf, (void *bytes, size_t size)) {
    hook_getrandom(bytes, size, 0);
}

HOOK(uint32_t, arc4random, (void)) {
    uint32_t value = 0;
    hook_getrandom(&value, sizeof value, 0);
    return value;
}

HOOK(uint32_t, arc4random_uniform, (uint32_t limit)) {
    return (uint32_t)((uint64_t)hook_arc4random() * limit >> 32);
}

/* std::random_device asks the processor, so it is answered where libstdc++ defines it. */
HOOK(unsigned, _ZNSt13random_device9_M_getvalEv, (void *device)) {
    (void)device;
    return hook_arc4random();
}

/* A game that gives rand() a fixed seed, or none, is still random to whoever plays it. */
HOOK(void, srandom, (unsigned seed)) {
    FIND_NEXT(srandom)
    next(seed + (has_orders() ? orders.seed * 7919 : 0));
}

HOOK(void, srand, (unsigned seed)) {
    hook_srandom(seed);
}

__attribute__((constructor)) static void seed_rand(void) {
    hook_srandom(1);
}
