#include "lab/chance.h"

#include "lab/snippets.h"

#include <math.h>
#include <string.h>

void chance_start(Chance *chance, double p, uint64_t seed) {
    static const double rates[CHANCE_RATE_COUNT] = {10, 30, 60, 144, 240};
    ef_rng seeds = {seed};
    *chance = (Chance){.p = p, .k = -60 * log(1 - p)};
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        chance->lanes[i].frames.fps = rates[i];
        chance->lanes[i].rng.state = ef_rng_next(&seeds);
    }
}

static double share_of_frame(const Chance *chance, Way way, double dt_s) {
    double p = chance->p;
    double k = chance->k;
    double t = 0;
    if (way == PER_FRAME) {
        CODE_SHARE_PER_FRAME(AS_CODE)
    } else if (way == HALF_FIX) {
        CODE_SHARE_HALF_FIX(AS_CODE)
    } else {
        CODE_SHARE_PER_SECOND(AS_CODE)
    }
    return t;
}

static double follow(double x, double target, double t) {
    CODE_CAMERA(AS_CODE)
    return x;
}

/* Returns how many have gone off. */
static int roll_bombs(Trial *trial, ef_rng *rng, double t) {
    int count = 0;
    for (int bomb = 0; bomb < CHANCE_BOMBS; bomb++) {
        bool blown = trial->blown[bomb];
        double roll = blown ? 0 : ef_rng_between(rng, 0, 1);
        CODE_BOMB(AS_CODE)
        trial->blown[bomb] = blown;
        count += blown;
    }
    return count;
}

static void animate(Trial *trial, Way way, double dt_s, double elapsed_s) {
    int sprite = trial->sprite;
    if (way == PER_FRAME) {
        int frames = trial->frames;
        CODE_SPRITE_PER_FRAME(AS_CODE)
        trial->frames = frames;
    } else if (way == HALF_FIX) {
        double timer_s = trial->timer_s;
        CODE_SPRITE_HALF_FIX(AS_CODE)
        trial->timer_s = timer_s;
    } else {
        CODE_SPRITE_PER_SECOND(AS_CODE)
    }
    trial->sprite = sprite;
}

static void play_frame(const Chance *chance, ChanceLane *lane) {
    int64_t fps = (int64_t)lane->frames.fps;
    int64_t frame_in_second = lane->frames.index % fps;
    int64_t start_ns = lane->frames.end_ns;
    double dt_s = ef_ns_to_seconds(frames_next(&lane->frames) - start_ns);
    double old_target = lane->target;
    lane->target = frame_in_second == 0 ? CAMERA_GAP - old_target : old_target;
    for (int way = 0; way < WAY_COUNT; way++) {
        Trial *trial = &lane->trials[way];
        if (frame_in_second == 0) { /* each second starts afresh, so that its figures stand alone */
            trial->camera = old_target;
            memset(trial->blown, 0, sizeof trial->blown);
        }
        double t = share_of_frame(chance, (Way)way, dt_s);
        int blown = frame_in_second < fps / 2 ? roll_bombs(trial, &lane->rng, t) : 0;
        trial->camera = follow(trial->camera, lane->target, t);
        animate(trial, (Way)way, dt_s, ef_ns_to_seconds(lane->frames.end_ns));
        if (frame_in_second + 1 == fps / 2) {
            trial->blown_in_time += blown;
            trial->bombs_set += CHANCE_BOMBS;
            trial->measured[TOPIC_BOMBS] =
                100 * (double)trial->blown_in_time / (double)trial->bombs_set;
            trial->measured[TOPIC_CAMERA] = fabs(lane->target - trial->camera);
        }
        if (frame_in_second + 1 == fps) {
            trial->measured[TOPIC_ANIMATION] =
                trial->sprite / ef_ns_to_seconds(lane->frames.end_ns);
        }
    }
}

void chance_advance(Chance *chance, int64_t delta_ns) {
    chance->now_ns += delta_ns;
    for (ChanceLane *lane = chance->lanes; lane < chance->lanes + CHANCE_RATE_COUNT; lane++) {
        while (frames_peek(&lane->frames) <= chance->now_ns) {
            play_frame(chance, lane);
        }
    }
}

double chance_expected(const Chance *chance, double fps, Topic topic, Way way) {
    if (topic == TOPIC_ANIMATION) {
        const double per_second[WAY_COUNT] = {fps / 5, fps / ceil(0.083 * fps), 12};
        return per_second[way];
    }
    double kept = 1 - share_of_frame(chance, way, 1 / fps);
    return topic == TOPIC_CAMERA ? CAMERA_GAP * pow(fabs(kept), fps / 2)
                                 : 100 * (1 - pow(fmax(0, kept), fps / 2));
}
