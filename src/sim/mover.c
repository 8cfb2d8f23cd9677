#include "sim/mover.h"

#include "evenfall/clock.h"

static int64_t whole_ticks(double seconds) {
    return (int64_t)(seconds * 1000 + 0.5) * EF_TICK_NS;
}

void mover_schedule(Mover *mover, double offset, double speed, double rest) {
    mover->travel_ns = whole_ticks(mover->length / speed);
    mover->rest_ns = whole_ticks(rest);
    mover->phase_ns = offset > 0 ? mover->rest_ns + whole_ticks(offset / speed) : 0;
}

Point mover_position(const Mover *mover, int64_t time_ns) {
    Point position = mover->low_end;
    if (mover->travel_ns == 0) {
        return position;
    }
    /* A cycle: rest, go, rest, come back. */
    int64_t leg_ns = mover->rest_ns + mover->travel_ns;
    int64_t cycle_ns = (time_ns + mover->phase_ns) % (2 * leg_ns);
    bool returning = cycle_ns >= leg_ns;
    int64_t moving_ns = cycle_ns - (returning ? leg_ns : 0) - mover->rest_ns;
    double gone = moving_ns > 0 ? mover->length * (double)moving_ns / (double)mover->travel_ns : 0;
    *(mover->upright ? &position.y : &position.x) += returning ? mover->length - gone : gone;
    return position;
}
