/* The keys to press in a game, and their file: `MS KEY down|up` a line, with SDL's key names. */
#pragma once

#include "base/problem.h"
#include "check/protocol.h"

#include <SDL.h>

enum { LONGEST_RUN_S = 3600 };

typedef struct Keys {
    KeyEdge *edges; /* in order of time, in the pool */
    int count, capacity;
} Keys;

void keys_add(Keys *keys, double time, SDL_Scancode key, bool down);
void keys_hold(Keys *keys, double time, SDL_Scancode key, double seconds);

/* A copy of the first `count` edges. */
Keys keys_first(Keys keys, int count);

/* In seconds. */
double keys_time(Keys keys, int edge);
double keys_end(Keys keys);

/* The next edge of the same key, or the count if there is none. */
int keys_release_of(Keys keys, int press);

bool keys_read(const char *path, Keys *keys, Problem *problem);
bool keys_save(const char *path, Keys keys, Problem *problem);

const char *key_name(int scancode);
