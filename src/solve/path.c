#include "solve/path.h"

int place_play(Place *place, const Tuning *tuning, Move move, int ticks) {
    ef_controls controls = {.run = move.run,
                            .jump_held = move.jump,
                            .jump_pressed = move.jump && !place->move.jump,
                            .slow = move.slow};
    int played = 0;
    for (; played < ticks && place->world.deaths == 0 && !place->world.finished; played++) {
        world_step(&place->world, tuning, controls, EF_TICK_NS, NULL);
        controls.jump_pressed = false;
        place->move = move;
    }
    return played;
}

bool path_log(const WayThrough *path, const Tuning *tuning, int64_t game_ns, Log *log) {
    int64_t time_ns = 0;
    unsigned was = 0;
    bool whole = true;
    for (const Move *move = path->moves; move < path->moves + path->count; move++) {
        unsigned held = (move->run < 0 ? 1U << EF_LEFT : 0) | (move->run > 0 ? 1U << EF_RIGHT : 0) |
                        (unsigned)move->jump << EF_JUMP | (unsigned)move->slow << EF_SLOW;
        for (int action = EF_LEFT; action <= EF_SLOW; action++) {
            /* No tick is shorter than 1 ms, so the whole ms below still means this one. */
            ef_event event = {time_ns - time_ns % EF_TICK_NS, action, .down = held >> action & 1};
            whole &= !((held ^ was) >> action & 1) || log_add(log, event);
        }
        int64_t due = game_ns / EF_TICK_NS;
        int64_t ticks = (int64_t)clamp((double)due, 0, path->stride_ticks);
        time_ns += ticks * nearest(EF_TICK_NS / (move->slow ? tuning->bullet_time : 1));
        game_ns -= ticks * EF_TICK_NS;
        was = held;
    }
    log->end_ns = time_ns;
    return whole;
}
