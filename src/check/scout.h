/* Getting to know a game, at one rate: what gets past its menus, what its keys do, and what to
 * follow. */
#pragma once

#include "check/hero.h"

/* A key that is tried by itself is held for this long, in seconds, and watched for that. */
#define SOLO_HOLD 1.3
#define SOLO_LENGTH 2.5

typedef struct Scouting {
    /* Yours to set. Without keys, the usual ones are tried. */
    Keys keys;
    double fps;
    double duration;    /* s, or 0 to go on a little after the last key */
    const char *wanted; /* the hero's name, or NULL */

    int start; /* the first key edge that the hero answers; those before it work the menus */
    Heroes heroes;
    Trial *trial; /* with all the keys */
    Role roles[SDL_NUM_SCANCODES];
    SDL_Scancode blurred_jump; /* a usual key that lifted the hero, but not so as to be measured */
} Scouting;

bool scout(Scouting *scouting, Problem *problem);

/* The first press of a key with that role from the start on, or -1. */
int scouting_press(const Scouting *scouting, Role role);

/* A trial that works the menus, and then holds one key at the time of the start. */
Trial *scouting_solo(const Scouting *scouting, int scancode, double hold, double length);
