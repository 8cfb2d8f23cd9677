/* Every attempt is recorded, and plays as the next one's ghost. */
#include "hills.h"

static void restart(Race *race) {
    race->last_hash = valley_hash(&race->valley);
    race->playback = ef_replay_play(&race->replays[race->attempts++ % 2]);
    ef_replay_record(&race->replays[race->attempts % 2], &race->input);
    race->valley = race->ghost = valley_make();
}

void race_start(Race *race) {
    race->clock = ef_clock_make(ef_clock_def_default());
    race->input = ef_input_make();
    race->valley = valley_make();
    race->attempts = 0;
    for (int i = 0; i < 2; i++) {
        race->replays[i] = (ef_replay){.events = race->memory[i], .capacity = REPLAY_EVENTS};
    }
    restart(race);
}

void race_play_frame(Race *race) {
    while (ef_input_next_tick(&race->input, &race->clock, 1.0, 0.25)) {
        ef_controls controls = ef_input_take(&race->input);
        if (valley_step(&race->valley, controls)) {
            ef_clock_freeze(&race->clock, 60 * EF_TICK_NS); /* hit-stop */
        }
        if (!ef_replay_ended(&race->playback)) {
            valley_step(&race->ghost, ef_input_take(&race->playback));
        }
        if (ef_button_pressed(controls, RESTART)) {
            restart(race);
        }
    }
}
