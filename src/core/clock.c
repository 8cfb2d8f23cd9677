#include "evenfall/clock.h"

#include "core/range.h"

#include <assert.h>

ef_clock_def ef_clock_def_default(void) {
    return (ef_clock_def){.stall_limit = 1.0, .stall_credit = 0.0};
}

ef_clock ef_clock_make(ef_clock_def def) {
    return (ef_clock){.def = def};
}

void ef_clock_begin_frame(ef_clock *clock, int64_t now_ns) {
    /* Unsigned, so that a reading may wrap. */
    clock->delta_ns = clock->started ? (int64_t)((uint64_t)now_ns - (uint64_t)clock->real_ns) : 0;
    clock->skipped = !clock->started || clock->paused;
    clock->started = true;
    clock->real_ns = clock->played_until_ns = now_ns;
    clock->frame_start_ns = clock->play_ns;
    /* A game that does not step while it is paused has yet to stamp what came before the pause. */
    clock->pause_count = clock->paused && clock->delta_ns >= 0 ? clock->pause_count : 0;
    if (clock->skipped || clock->delta_ns < 0) {
        return;
    }
    int64_t limit_ns = ef_seconds_to_ns(clock->def.stall_limit);
    if (clock->delta_ns <= limit_ns) {
        clock->play_ns += clock->delta_ns;
        return;
    }
    /* The stall's time is dropped for good. Catching up would play it with nobody watching. */
    int64_t credit_ns = ef_seconds_to_ns(clock->def.stall_credit);
    credit_ns = credit_ns < limit_ns ? credit_ns : limit_ns;
    clock->play_ns += credit_ns > 0 ? credit_ns : 0;
    clock->skipped = true;
    clock->stalls++;
}

int64_t ef_clock_elapsed_ns(const ef_clock *clock) {
    return clock->play_ns - clock->frame_start_ns;
}

bool ef_clock_next_tick(ef_clock *clock, double scale) {
    if (is_standstill(scale)) {
        if (clock->tick_start_ns <= clock->play_ns) { /* or else a freeze has yet to end */
            clock->tick_start_ns = clock->play_ns;
            clock->frozen_ns = 0;
        }
        return false;
    }
    int64_t cost_ns = scale < 1e6 ? (int64_t)((double)EF_TICK_NS / scale + 0.5) : 1;
    int64_t unspent_ns = clock->play_ns - clock->tick_start_ns;
    if (unspent_ns < cost_ns) {
        clock->tick_fraction = unspent_ns > 0 ? (double)unspent_ns / (double)cost_ns : 0;
        return false;
    }
    clock->tick_start_ns += cost_ns;
    clock->frozen_ns = 0;
    return true;
}

void ef_clock_freeze(ef_clock *clock, int64_t duration_ns) {
    /* The next tick may now start after play_ns. Inputs are due up to its start, as ever. */
    duration_ns = duration_ns < INT64_MAX / 2 ? duration_ns : INT64_MAX / 2;
    if (duration_ns > clock->frozen_ns) {
        clock->tick_start_ns += duration_ns - clock->frozen_ns;
        clock->frozen_ns = duration_ns;
    }
}

int64_t ef_clock_freeze_left_ns(const ef_clock *clock) {
    return clock->tick_start_ns > clock->play_ns ? clock->tick_start_ns - clock->play_ns : 0;
}

static int64_t clamp_ns(int64_t ns, int64_t low_ns, int64_t high_ns) {
    ns = ns > low_ns ? ns : low_ns;
    return ns < high_ns ? ns : high_ns;
}

/* For a moment since the latest pause. */
static int64_t play_time_at(const ef_clock *clock, int64_t real_ns) {
    int64_t ago_ns = real_ns < clock->played_until_ns ? clock->played_until_ns - real_ns : 0;
    bool at_start = clock->skipped || ago_ns > ef_clock_elapsed_ns(clock);
    return at_start ? clock->frame_start_ns : clock->play_ns - ago_ns;
}

int64_t ef_clock_stamp(const ef_clock *clock, int64_t real_ns) {
    /* Every tick that has run began before this frame, and before the next tick, so the stamp is
       never on one of them. */
    int64_t play_ns = play_time_at(clock, real_ns);
    for (int i = clock->pause_count - 1; i >= 0 && real_ns < clock->pauses[i].until_ns; i--) {
        int64_t from_ns = clock->pauses[i].from_ns;
        int64_t ago_ns = real_ns < from_ns ? from_ns - real_ns : 0;
        int64_t earliest_ns =
            clamp_ns(clock->tick_start_ns, clock->pauses[i].frame_start_ns, clock->frame_start_ns);
        play_ns = clamp_ns(clock->pauses[i].play_ns - ago_ns, earliest_ns, clock->play_ns);
    }
    return (play_ns + EF_TICK_NS - 1) / EF_TICK_NS * EF_TICK_NS;
}

static void remember_pause(ef_clock *clock) {
    if (clock->pause_count == EF_CLOCK_PAUSES) {
        clock->pause_count--;
        for (int i = 0; i < clock->pause_count; i++) {
            clock->pauses[i] = clock->pauses[i + 1];
        }
    }
    int i = clock->pause_count++;
    clock->pauses[i].from_ns = clock->played_until_ns;
    clock->pauses[i].until_ns = INT64_MAX;
    clock->pauses[i].play_ns = clock->play_ns;
    clock->pauses[i].frame_start_ns = clock->frame_start_ns;
}

void ef_clock_pause_at(ef_clock *clock, int64_t real_ns, bool paused) {
    if (paused == clock->paused) {
        return;
    }
    clock->paused = paused;
    int64_t left_ns = real_ns < clock->real_ns ? clock->real_ns - real_ns : 0;
    if (paused) {
        clock->play_ns = play_time_at(clock, real_ns);
        clock->played_until_ns = clock->real_ns - left_ns;
        remember_pause(clock);
        return;
    }
    if (clock->pause_count > 0 && clock->pauses[clock->pause_count - 1].until_ns == INT64_MAX) {
        clock->pauses[clock->pause_count - 1].until_ns = clock->real_ns - left_ns;
    }
    if (clock->delta_ns > 0 && clock->delta_ns <= ef_seconds_to_ns(clock->def.stall_limit)) {
        clock->play_ns += left_ns < clock->delta_ns ? left_ns : clock->delta_ns;
        clock->played_until_ns = clock->real_ns;
        clock->skipped = false;
    }
}

void ef_clock_add_time(ef_clock *clock, int64_t delta_ns) {
    clock->play_ns += delta_ns > 0 ? delta_ns : 0;
    clock->played_until_ns = INT64_MIN; /* whatever happens next comes after the added time */
    clock->pause_count = 0;
    clock->skipped = false;
}

void ef_clock_cut_frame(ef_clock *clock, int64_t play_ns) {
    clock->play_ns = play_ns < clock->play_ns ? play_ns : clock->play_ns;
    ef_clock_start_tick_at(clock, clock->tick_start_ns);
}

void ef_clock_start_tick_at(ef_clock *clock, int64_t play_ns) {
    clock->tick_start_ns = play_ns < clock->play_ns ? play_ns : clock->play_ns;
    clock->tick_fraction = 0;
    clock->frozen_ns = 0;
}

int64_t ef_counter_to_ns(uint64_t start, uint64_t now, uint64_t frequency) {
    assert(frequency > 0);
    bool backwards = now - start > UINT64_MAX / 2;
    uint64_t counts = backwards ? start - now : now - start;
    /* Whole seconds first: counts * 1e9 overflows after 18 s of a 1 GHz counter. */
    uint64_t second = (uint64_t)EF_SECOND_NS;
    int64_t ns = (int64_t)(counts / frequency * second + counts % frequency * second / frequency);
    return backwards ? -ns : ns;
}

double ef_ns_to_seconds(int64_t ns) {
    return to_seconds(ns);
}

int64_t ef_seconds_to_ns(double seconds) {
    if (is_within(seconds, -9e9, 9e9)) {
        return (int64_t)(seconds * 1e9 + (seconds < 0 ? -0.5 : 0.5));
    }
    if (seconds > 0) {
        return INT64_MAX;
    }
    return seconds < 0 ? INT64_MIN : 0; /* the last is NaN */
}
