/* The hero is what answers the keys: it moves in a trial that presses them, as it does not in one
 * that stops short of them. */
#pragma once

#include "check/follow.h"

enum { MAX_HEROES = 5 };

typedef struct Hero {
    char name[MAX_NAME]; /* what it printed, or WIDTHxHEIGHT@X,Y */
    Thing seed;
    Scenery scenery;
    bool upside_down; /* it prints heights, which grow upwards */
    Track track, idle;
    double score;
} Hero;

/* The likeliest first. */
typedef struct Heroes {
    Hero list[MAX_HEROES];
    int count;
} Heroes;

typedef enum Role { ROLE_NONE, ROLE_MOVES, ROLE_JUMPS, ROLE_RUNS } Role;

/* `keyed` presses the key edge `start`, and `idle` has only the edges before it. If `wanted` is not
 * NULL, only a hero with that name or size counts. */
Heroes heroes_find(const Trial *keyed, const Trial *idle, int start, const char *wanted);

/* The hero in another trial, from just before the key edge `start`. It may be empty. */
Track hero_track(const Hero *hero, const Trial *trial, int start, const Track *guide);

/* What a key does, from a track in which it is the only one pressed. */
Role hero_role(const Hero *hero, const Track *track);

/* How much of what one trial shows at a time is made of pictures and colours that the other shows
 * at its time, from 0 to 1. It is low across a change of screen, and 1 only if nothing differs. */
double likeness(const Trial *a, double a_time, const Trial *b, double b_time);
