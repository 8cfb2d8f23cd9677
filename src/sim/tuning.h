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

/* clang-format off */
#define TUNING_KEYS(X) \
    X(KEY_JUMP_HEIGHT, "jump_height", "px", "height with the button held", player.jump.height, 1, 1000, 32) \
    X(KEY_JUMP_DURATION, "jump_duration", "s", "time from take-off to the top", player.jump.duration, 0.05, 10, 1) \
    X(KEY_JUMP_CUT, "jump_cut", "×", "share of upward speed kept when jump is let go", player.jump.cut, 0, 1, 1) \
    X(KEY_FALL_GRAVITY, "fall_gravity", "×", "gravity is multiplied by this while falling", player.jump.fall_gravity, 0.1, 10, 1) \
    X(KEY_MAX_FALL_SPEED, "max_fall_speed", "px/s", "the fastest that the player can fall", player.jump.max_fall_speed, 1, 10000, 10000) \
    X(KEY_RUN_SPEED, "run_speed", "px/s", "top running speed", player.run_speed, 1, 2000, 100) \
    X(KEY_RUN_RAMP, "run_ramp", "s", "time from rest to full speed, and back", player.run_ramp, 0, 5, 0) \
    X(KEY_COYOTE_TIME, "coyote_time", "s", "time after a ledge in which a press still jumps", player.jump.coyote_time, 0, 1, 0) \
    X(KEY_JUMP_BUFFER, "jump_buffer", "s", "time before landing in which a press is remembered", player.jump.buffer_time, 0, 1, 0) \
    X(KEY_CORNER_CORRECTION, "corner_correction", "px", "sideways nudge round a ceiling's corner", player.corner_correction, 0, 8, 0) \
    X(KEY_BULLET_TIME, "bullet_time", "×", "the game's speed while slow motion is held", bullet_time, 0.01, 1, 0.25) \
    X(KEY_STALL_LIMIT, "stall_limit", "s", "a longer frame is a stall", clock.stall_limit, 0.05, 10, 1) \
    X(KEY_STALL_CREDIT, "stall_credit", "s", "what a stall counts for, at most stall_limit", clock.stall_credit, 0, 10, 0) \
    X(KEY_RESPAWN_BUFFER, "respawn_buffer", "s", "time before a respawn in which a held press jumps", respawn_buffer, 0, 0.4, 0)
/* clang-format on */

enum { TUNING_KEYS(AS_NAME) TUNING_KEY_COUNT };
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
