#include "lab/chance.h"

#include <limits.h>
#include <math.h>

#define BLAST_ODDS 1000 /* one in this many frames */
#define BLASTS_PER_SECOND 0.06
#define FRAMES_PER_SPRITE 6
#define SPRITES_PER_SECOND 10.0
#define CAMERA_SHARE 0.05 /* of the gap, a frame */

static double camera_rate(void) {
    return -60 * log(1 - CAMERA_SHARE);
}

void chance_start(Chance *chance, uint64_t seed) {
    static const double rates[CHANCE_RATE_COUNT] = {10, 30, 60, 144, 240};
    ef_rng seeds = {seed};
    chance->now_ns = 0;
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        chance->lanes[i] = (ChanceLane){.frames = {.fps = rates[i]}, .rng = {ef_rng_next(&seeds)}};
    }
}

static void roll_bombs(ChanceLane *lane, int64_t delta_ns) {
    for (int bomb = 0; bomb < CHANCE_BOMBS; bomb++) {
        int blasts[WAY_COUNT];
        blasts[PER_FRAME] = ef_rng_next(&lane->rng) % BLAST_ODDS == 0;
        blasts[PER_SECOND] = ef_chance(&lane->rng, BLASTS_PER_SECOND, delta_ns);
        for (int way = 0; way < WAY_COUNT; way++) {
            lane->measured[TOPIC_BOMBS][way] += blasts[way];
            lane->blast_ns[way] = blasts[way] ? lane->frames.end_ns : lane->blast_ns[way];
        }
    }
}

static void follow_target(ChanceLane *lane, int64_t delta_ns) {
    int64_t fps = (int64_t)lane->frames.fps;
    int64_t frame_in_second = (lane->frames.index - 1) % fps;
    if (frame_in_second == 0) {
        /* Each chase starts from rest, so that its figure stands alone. */
        lane->camera[PER_FRAME] = lane->camera[PER_SECOND] = lane->target;
        lane->target = CAMERA_GAP - lane->target;
    }
    lane->camera[PER_FRAME] += (lane->target - lane->camera[PER_FRAME]) * CAMERA_SHARE;
    lane->camera[PER_SECOND] =
        ef_damp(lane->camera[PER_SECOND], lane->target, camera_rate(), delta_ns);
    for (int way = 0; way < WAY_COUNT && frame_in_second + 1 == fps / 2; way++) {
        lane->measured[TOPIC_CAMERA][way] = fabs(lane->target - lane->camera[way]);
    }
}

void chance_advance(Chance *chance, int64_t delta_ns) {
    chance->now_ns += delta_ns;
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        ChanceLane *lane = &chance->lanes[i];
        while (frames_peek(&lane->frames) <= chance->now_ns) {
            int64_t start_ns = lane->frames.end_ns;
            int64_t end_ns = frames_next(&lane->frames);
            roll_bombs(lane, end_ns - start_ns);
            follow_target(lane, end_ns - start_ns);
            lane->measured[TOPIC_ANIMATION][PER_FRAME] +=
                lane->frames.index % FRAMES_PER_SPRITE == 0;
            lane->measured[TOPIC_ANIMATION][PER_SECOND] =
                ef_animation_frame(end_ns, SPRITES_PER_SECOND, INT_MAX);
        }
    }
}

double chance_expected(const ChanceLane *lane, Topic topic, Way way) {
    double fps = lane->frames.fps;
    double seconds = ef_ns_to_seconds(lane->frames.end_ns);
    if (topic == TOPIC_BOMBS) {
        return CHANCE_BOMBS * seconds * (way == PER_FRAME ? fps / BLAST_ODDS : BLASTS_PER_SECOND);
    }
    if (topic == TOPIC_ANIMATION) {
        return seconds * (way == PER_FRAME ? fps / FRAMES_PER_SPRITE : SPRITES_PER_SECOND);
    }
    return CAMERA_GAP *
           (way == PER_FRAME ? pow(1 - CAMERA_SHARE, fps / 2) : exp(-camera_rate() / 2));
}
