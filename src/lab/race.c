#include "lab/race.h"

#include <math.h>
#include <string.h>

const double race_rates[RACE_RATE_COUNT] = {5, 10, 15, 30, 60, 144, 240};

/* Off every lane's frame boundaries, as a real press is. */
#define LEAD_IN_NS MILLISECONDS(437)
#define IDLE_NS MILLISECONDS(5000)
#define READING_NS MILLISECONDS(2000)

static void lane_start(Lane *lane, RunDef def, int method, double fps) {
    def.method = method;
    *lane = (Lane){0};
    follower_start(&lane->follower, &def, fps, 0);
    lane->feet = run_pose(&lane->follower.run).feet;
}

static Lane *lane_or_truth(Race *race, int index) {
    return index < race->lane_count ? &race->lanes[index] : &race->truth;
}

static void send(Race *race, int64_t time_ns, int action, bool down) {
    for (int i = 0; i <= race->lane_count; i++) {
        follower_hear(&lane_or_truth(race, i)->follower,
                      (ef_event){.time_ns = time_ns, .action = action, .down = down});
    }
}

/* Drops what is still queued, and puts everyone back at the start with no button down. */
static void line_up(Race *race, int64_t time_ns) {
    for (int i = 0; i <= race->lane_count; i++) {
        timeline_start(&lane_or_truth(race, i)->follower.run.timeline, NULL, 0);
    }
    send(race, time_ns, ACTION_RESTART, false);
}

void race_press(Race *race, int64_t stamp_ns, int action, bool down) {
    race->held = down ? race->held | 1U << action : race->held & ~(1U << action);
    if (race->act != ACT_LIVE) {
        /* Bullet time alone does not take over, since its key is also half of Shift+M. */
        if (!down || action == EF_SLOW) {
            return;
        }
        line_up(race, race->now_ns);
        race->act = ACT_LIVE;
        send(race, stamp_ns, EF_SLOW, race->held & 1U << EF_SLOW);
    }
    race->next_act_ns = stamp_ns + IDLE_NS;
    send(race, stamp_ns, action, down);
}

static void begin_act(Race *race) {
    const RunDef *def = &race->truth.follower.run.def;
    const ef_jump_def *jump = &def->tuning.player.jump;
    double air = jump->duration * (1 + 1 / sqrt(jump->fall_gravity)) / def->time_scale;
    int64_t air_ns = ef_seconds_to_ns(air) / EF_TICK_NS * EF_TICK_NS;
    int64_t start_ns = (race->now_ns + EF_TICK_NS - 1) / EF_TICK_NS * EF_TICK_NS;
    int64_t press_ns = start_ns + LEAD_IN_NS;
    race->act = race->act >= ACT_RUNNING_JUMP ? ACT_FULL_JUMP : race->act + 1;
    race->next_act_ns = press_ns + air_ns + READING_NS;
    line_up(race, start_ns);
    if (race->act == ACT_RUNNING_JUMP) {
        send(race, press_ns - MILLISECONDS(150), EF_RIGHT, true);
    }
    send(race, press_ns, EF_JUMP, true);
    if (race->act == ACT_SHORT_HOP) {
        send(race, press_ns + RACE_HOP_NS, EF_JUMP, false);
    } else {
        send(race, press_ns + air_ns, EF_RIGHT, false);
    }
}

void race_start(Race *race, const RunDef *def, double fps) {
    race->lane_count = fps > 0 ? METHOD_COUNT : RACE_RATE_COUNT;
    for (int i = 0; i < race->lane_count; i++) {
        lane_start(&race->lanes[i], *def, fps > 0 ? i : def->method, fps > 0 ? fps : race_rates[i]);
    }
    lane_start(&race->truth, *def, METHOD_STEADY, 1000);
    race->now_ns = 0;
    race->act = ACT_LIVE;
    race->held = 0;
    begin_act(race);
}

/* Plays and draws the lane's next frame, if it has ended by now. */
static bool lane_frame(Lane *lane, int64_t now_ns) {
    const JumpLog *jumps = &lane->follower.run.jumps;
    bool was_in_air = jumps->in_air;
    if (!follower_next_frame(&lane->follower, now_ns)) {
        return false;
    }
    lane->feet = run_pose(&lane->follower.run).feet;
    if (jumps->count != lane->jumps_drawn) {
        lane->jumps_drawn = jumps->count;
        lane->dots[0] = (Point){0, 0};
        lane->dot_count = 1;
        was_in_air = true;
    }
    const JumpRecord *jump = &jumps->latest;
    if (was_in_air && (jumps->in_air || jump->air_ns >= 0)) {
        if (lane->dot_count == MAX_LANE_DOTS) {
            lane->dot_count /= 2;
            memmove(lane->dots, lane->dots + lane->dot_count, sizeof lane->dots / 2);
        }
        lane->dots[lane->dot_count++] =
            (Point){ef_ns_to_seconds(lane->follower.run.clock.play_ns - jump->start_ns),
                    jump->start.y - lane->feet.y};
    }
    return true;
}

void race_advance(Race *race, int64_t now_ns) {
    /* The truth runs a frame a tick and leads, so no lane can be ahead of it. */
    while (frames_peek(&race->truth.follower.frames) <= now_ns) {
        if (race->now_ns >= race->next_act_ns && (race->act != ACT_LIVE || race->held == 0)) {
            begin_act(race);
        }
        int64_t jumps = race->truth.follower.run.jumps.count;
        lane_frame(&race->truth, now_ns);
        race->now_ns = race->truth.follower.frames.end_ns;
        for (int i = 0; i < race->lane_count; i++) {
            Lane *lane = &race->lanes[i];
            if (race->truth.follower.run.jumps.count != jumps) {
                lane->jumps_before = lane->follower.run.jumps.count;
                lane->dot_count = 0;
            }
            while (lane_frame(lane, race->now_ns - 1)) {
            }
        }
    }
}

LaneState lane_state(const Race *race, const Lane *lane) {
    const JumpLog *truth = &race->truth.follower.run.jumps;
    const JumpLog *jumps = &lane->follower.run.jumps;
    if (truth->count == 0) {
        return LANE_WAITING;
    }
    if (jumps->count == lane->jumps_before) {
        bool had_its_chance =
            !truth->in_air && lane->follower.frames.end_ns > truth->latest.start_ns;
        return had_its_chance ? LANE_LOST : LANE_WAITING;
    }
    return jumps->latest.air_ns < 0 ? LANE_IN_AIR : LANE_LANDED;
}
