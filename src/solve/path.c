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

/* The play time that a tick of a move takes. */
static int64_t move_tick_ns(Move move, const Tuning *tuning) {
    return move.slow ? nearest((double)EF_TICK_NS / tuning->bullet_time) : EF_TICK_NS;
}

int64_t path_play_ns(const WayThrough *path, const Tuning *tuning, int64_t game_ns) {
    int64_t play_ns = 0;
    int64_t left = game_ns / EF_TICK_NS;
    for (int stride = 0; stride < path->count && left > 0; stride++, left -= path->stride_ticks) {
        int64_t ticks = left < path->stride_ticks ? left : path->stride_ticks;
        play_ns += ticks * move_tick_ns(path->moves[stride], tuning);
    }
    return play_ns;
}

static bool holds(Move move, int action) {
    const bool held[] = {[EF_LEFT] = move.run<0, [EF_RIGHT] = move.run> 0,
                         [EF_JUMP] = move.jump,
                         [EF_SLOW] = move.slow};
    return held[action];
}

size_t path_events(const WayThrough *path, const Tuning *tuning, ef_event *events) {
    size_t count = 0;
    int64_t time_ns = 0;
    Move was = {0};
    for (int stride = 0; stride < path->count; was = path->moves[stride++]) {
        Move is = path->moves[stride];
        for (int action = EF_LEFT; action <= EF_SLOW; action++) {
            bool down = holds(is, action);
            if (down != holds(was, action) && events) {
                /* No tick is shorter than 1 ms, so the whole ms below still means this one. */
                events[count] =
                    (ef_event){time_ns - time_ns % MILLISECONDS(1), action, .down = down};
            }
            count += down != holds(was, action);
        }
        time_ns += path->stride_ticks * move_tick_ns(is, tuning);
    }
    return count;
}
