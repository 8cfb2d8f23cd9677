/* Hills, a small game on Evenfall's library: gather the gems, and then race your own ghost.
 * hero.c has the moves, valley.c the room and its crabs, and race.c the replay. None of those knows
 * SDL, which is left to main.c and draw.c. */
#pragma once

#include <evenfall/evenfall.h>

enum { DASH = EF_FIRST_OWN_BUTTON, DOWN, UP, RESTART };

typedef enum State { FREE, CLIMBING, THROWN, DASHING, HURT } State;

typedef struct Hero {
    ef_player player;
    ef_player_def def;
    State state;
    bool can_dash, can_air_jump;
} Hero;

void hero_step(Hero *hero, const ef_map *map, ef_box ladder, ef_controls controls);
void hero_throw(Hero *hero, double height);
void hero_hurt(Hero *hero, int away);

enum { TILE = 16, COLUMNS = 32, ROWS = 18, CRABS = 3, GEMS = 5, ALL_GEMS = (1 << GEMS) - 1 };

typedef struct Crab {
    ef_mover body;
    double vx, vy;
    int stunned_ticks;
} Crab;

/* All that changes. It holds no pointer, so a copy is a valley of its own. */
typedef struct Valley {
    Hero hero;
    Crab crabs[CRABS];
    ef_platform ferry;
    unsigned gems; /* a bit for each that is taken */
    int ticks;
    int safe_ticks; /* for which nothing hurts */
} Valley;

typedef struct Room {
    const char *rows[ROWS];
    ef_box ladder, spring, spikes, gems[GEMS];
} Room;

extern const Room room;

Valley valley_make(void);
ef_map valley_map(const Valley *valley);

/* Returns true if a blow landed. */
bool valley_step(Valley *valley, ef_controls controls);
uint64_t valley_hash(const Valley *valley);

enum { REPLAY_EVENTS = 50000 };

/* The attempt being played, and the one before it as a ghost. */
typedef struct Race {
    ef_clock clock;
    ef_input input, playback;
    Valley valley, ghost;
    uint64_t last_hash; /* of the attempt before, at its end */
    int attempts;
    ef_replay replays[2];
    ef_event memory[2][REPLAY_EVENTS];
} Race;

void race_start(Race *race);

/* Plays the ticks of the frame that the clock has begun. */
void race_play_frame(Race *race);

struct SDL_Renderer;
void draw_race(struct SDL_Renderer *renderer, const Race *race);
