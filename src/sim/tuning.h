/* A tuning is the numbers that shape running and jumping. Here are its keys, ranges and presets. */
#pragma once

#include "base/util.h"
#include "evenfall/player.h"

typedef struct Tuning {
    ef_player_def player;
    ef_clock_def clock;
    double bullet_time;
    double respawn_buffer; /* s */
} Tuning;

typedef struct TuningKey {
    const char *name;
    const char *unit;
    const char *meaning;
    size_t offset; /* of its double in Tuning */
    double low, high;
    double off; /* its value in `classic`, and in a recording that lacks it */
} TuningKey;

enum {
    KEY_JUMP_HEIGHT,
    KEY_JUMP_DURATION,
    KEY_JUMP_CUT,
    KEY_FALL_GRAVITY,
    KEY_MAX_FALL_SPEED,
    KEY_RUN_SPEED,
    KEY_RUN_RAMP,
    KEY_COYOTE_TIME,
    KEY_JUMP_BUFFER,
    KEY_CORNER_CORRECTION,
    KEY_BULLET_TIME,
    KEY_STALL_LIMIT,
    KEY_STALL_CREDIT,
    KEY_RESPAWN_BUFFER,
    TUNING_KEY_COUNT
};

enum { PRESET_DEFAULT, PRESET_CLASSIC, PRESET_FLOATY, PRESET_HEAVY, PRESET_COUNT };

extern const TuningKey tuning_keys[TUNING_KEY_COUNT];
extern const char *const preset_names[PRESET_COUNT];

Tuning tuning_preset(int preset);
double tuning_get(const Tuning *tuning, int key);
void tuning_set(Tuning *tuning, int key, double value);

/* A change of one key as an event of the given action, and the effect of such an event. */
ef_event tuning_event(int action, int key, double value);
void tuning_apply(Tuning *tuning, const ef_event *event);

bool tuning_equal(const Tuning *a, const Tuning *b);

/* The preset that has these values, or -1. */
int tuning_match(const Tuning *tuning);

/* That preset's name, or "custom". */
const char *tuning_name(const Tuning *tuning);

/* Steps through the presets, and the latest tuning that was none of them. All zero is ready. */
typedef struct TuningCycle {
    Tuning custom;
    bool has_custom;
} TuningCycle;

Tuning tuning_step(TuningCycle *cycle, const Tuning *current, int direction);
