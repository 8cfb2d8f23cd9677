#include "sim/tuning.h"

#define AS_ROW(key, name, unit, meaning, field, ...)                                               \
    {name, unit, meaning, offsetof(Tuning, field), __VA_ARGS__},
const TuningKey tuning_keys[TUNING_KEY_COUNT] = {TUNING_KEYS(AS_ROW)};

const char *const preset_names[PRESET_COUNT] = {"default", "classic", "floaty", "heavy"};

Tuning tuning_preset(int preset) {
    Tuning tuning = {ef_player_def_default(), ef_clock_def_default(), .bullet_time = 0.25,
                     .respawn_buffer = 0.2};
    ef_jump_def *jump = &tuning.player.jump;
    if (preset == PRESET_CLASSIC) {
        for (int key = 0; key < TUNING_KEY_COUNT; key++) {
            tuning_set(&tuning, key, tuning_keys[key].off);
        }
    } else if (preset == PRESET_FLOATY) {
        jump->height = 72;
        jump->duration = 0.6;
        jump->fall_gravity = 0.8;
        jump->max_fall_speed = 170;
        tuning.player.run_speed = 110;
        tuning.player.run_ramp = 0.3;
    } else if (preset == PRESET_HEAVY) {
        jump->height = 52;
        jump->duration = 0.26;
        jump->cut = 0.3;
        jump->fall_gravity = 2;
        jump->max_fall_speed = 640;
        tuning.player.run_speed = 170;
        tuning.player.run_ramp = 0.16;
    }
    return tuning;
}

double tuning_get(const Tuning *tuning, int key) {
    double value = 0;
    memcpy(&value, (const char *)tuning + tuning_keys[key].offset, sizeof value);
    return value;
}

void tuning_set(Tuning *tuning, int key, double value) {
    memcpy((char *)tuning + tuning_keys[key].offset, &value, sizeof value);
}

ef_event tuning_event(int action, int key, double value) {
    return (ef_event){.action = action, .value = value, .data = &tuning_keys[key]};
}

void tuning_apply(Tuning *tuning, const ef_event *event) {
    tuning_set(tuning, (int)((const TuningKey *)event->data - tuning_keys), event->value);
}

bool tuning_equal(const Tuning *a, const Tuning *b) {
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        if (tuning_get(a, key) != tuning_get(b, key)) {
            return false;
        }
    }
    return true;
}

int tuning_match(const Tuning *tuning) {
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        Tuning candidate = tuning_preset(preset);
        if (tuning_equal(tuning, &candidate)) {
            return preset;
        }
    }
    return -1;
}

const char *tuning_name(const Tuning *tuning) {
    int preset = tuning_match(tuning);
    return preset < 0 ? "custom" : preset_names[preset];
}

Tuning tuning_step(TuningCycle *cycle, const Tuning *current, int direction) {
    int index = tuning_match(current);
    if (index < 0) {
        *cycle = (TuningCycle){*current, true};
        index = PRESET_COUNT;
    }
    index = wrap(index + direction, PRESET_COUNT + cycle->has_custom);
    return index == PRESET_COUNT ? cycle->custom : tuning_preset(index);
}
