/* From differences to findings. One fault shows in many things: a jump that is too low also moves
 * its shadow, its dust and the camera. Those are put down to the finding, and not listed. */
#include "check/judge/verdict.h"

#include <math.h>
#include <stdlib.h>

#define KNOCK_ON 1.5 /* s after a faulty leg, in which what answers the keys may follow from it */
#define AT_ONCE 0.25 /* s; legs that start this close are of one thing in several parts */

int verdict_count(const Verdict *verdict, Kind from, Kind to) {
    int count = 0;
    for (int i = 0; i < verdict->count; i++) {
        count += verdict->findings[i].kind >= from && verdict->findings[i].kind < to;
    }
    return count;
}

bool verdict_depends(const Verdict *verdict) {
    return verdict_count(verdict, 0, FIRST_WARNING) > 0;
}

static bool same_thing(const Difference *a, const Difference *b) {
    return strcmp(a->thing.text, b->thing.text) == 0;
}

static bool same_sheet(const Difference *a, const Difference *b) {
    return a->leg.track && b->leg.track &&
           track_thing(a->leg.track, 0)->sheet == track_thing(b->leg.track, 0)->sheet;
}

/* This needs no film, so it holds from one scene to the next. */
static bool covers(const Finding *finding, const Difference *difference) {
    if (finding->kind == KIND_CLAMPED) {
        return fmin(difference->fps, difference->base_fps) < finding->clamp_fps;
    }
    if (finding->kind == KIND_PER_FRAME && finding->is_hero && finding->seen.along_leg) {
        /* At another speed it meets everything at another time. */
        return difference->leg.answers || !difference->along_leg ||
               same_thing(&finding->seen, difference);
    }
    /* An integrator's formula was not seen to hold at a slower rate than it is shown at. */
    return same_thing(&finding->seen, difference) &&
           (finding->kind > KIND_SEMI_IMPLICIT || difference->fps >= finding->seen.fps) &&
           (!difference->along_leg || !finding->seen.along_leg ||
            finding->seen.leg.channel == difference->leg.channel);
}

void verdict_tidy(Verdict *verdict) {
    int kept = 0;
    for (int i = 0; i < verdict->count; i++) {
        bool explained = false;
        for (int j = i + 1; verdict->findings[i].kind == KIND_OTHER && j < verdict->count; j++) {
            explained |= verdict->findings[j].kind < KIND_OTHER &&
                         covers(&verdict->findings[j], &verdict->findings[i].seen);
        }
        verdict->findings[kept] = verdict->findings[i];
        kept += !explained;
    }
    verdict->count = kept;
}

static bool follows_from(const Finding *finding, const Difference *difference) {
    const Leg *cause = &finding->seen.leg;
    if (finding->kind == KIND_CLAMPED || !difference->leg.track) {
        return !difference->leg.track;
    }
    if (!finding->seen.along_leg || !cause->answers) {
        return same_sheet(&finding->seen, difference) &&
               (!difference->along_leg || !difference->leg.answers ||
                finding->kind == KIND_PER_FRAME);
    }
    bool other_axis = difference->leg.channel == CHANNEL_SCREEN_X && cause->channel == CHANNEL_Y;
    return !difference->along_leg || (difference->leg.answers && !other_axis &&
                                      leg_start(&difference->leg) > leg_start(cause) - AT_ONCE &&
                                      leg_start(&difference->leg) < leg_end(cause) + KNOCK_ON);
}

bool inquiry_explains(const Inquiry *inquiry, const Difference *difference) {
    int by_frame = 0;
    for (const Finding *finding = inquiry->named; finding < inquiry->named + inquiry->count;
         finding++) {
        by_frame += finding->kind == KIND_PER_FRAME && finding->seen.along_leg;
        if (covers(finding, difference) || follows_from(finding, difference)) {
            return true;
        }
    }
    for (int i = 0; i < inquiry->verdict->count; i++) {
        if (covers(&inquiry->verdict->findings[i], difference)) {
            return true;
        }
    }
    /* If most of what moves goes by the frame, the rest is what could not be proved to. */
    return 2 * by_frame > inquiry->baseline->legs.count;
}

static bool is_listed(const Inquiry *inquiry, Kind kind, const Difference *difference) {
    for (const Finding *finding = inquiry->named; finding < inquiry->named + inquiry->count;
         finding++) {
        const Leg *leg = &finding->seen.leg;
        bool together = finding->seen.along_leg && difference->along_leg &&
                        leg->press == difference->leg.press &&
                        (leg->press >= 0 || (same_sheet(&finding->seen, difference) &&
                                             finding->seen.fps == difference->fps));
        /* A score that changes now and then is not worth listing beside the ball that it follows
         * from. */
        bool is_rare = !difference->along_leg && finding->seen.along_leg &&
                       (difference->aspect == ASPECT_DELAY || difference->base_value < 1);
        if (finding->kind == kind &&
            (together || is_rare || same_thing(&finding->seen, difference))) {
            return true;
        }
    }
    for (const Finding *finding = inquiry->verdict->findings;
         finding < inquiry->verdict->findings + inquiry->verdict->count; finding++) {
        if (finding->kind == kind && (same_thing(&finding->seen, difference) ||
                                      (finding->key && difference->leg.press >= 0))) {
            return true;
        }
    }
    return false;
}

void inquiry_add(Inquiry *inquiry, Kind kind, const Difference *difference) {
    Verdict *verdict = inquiry->verdict;
    const Leg *leg = &difference->leg;
    Finding finding = {.kind = kind,
                       .seen = *difference,
                       .key = leg->press >= 0 ? leg->cast->film->keys.edges[leg->press].key : 0,
                       .is_hero = leg->track && leg->track == inquiry->baseline->hero &&
                                  (difference->along_leg || difference->aspect == ASPECT_JITTER) &&
                                  leg->channel < CHANNEL_SCREEN_X,
                       .clamp_fps = inquiry->rates.clamp_fps};
    finding.is_jump = difference->along_leg && leg->press >= 0 && leg->channel == CHANNEL_Y &&
                      leg_ends_gently(leg);
    bool listed = is_listed(inquiry, kind, difference);
    POOL_ADD(&inquiry->pool, inquiry->named, inquiry->count) = finding;
    if (!listed && verdict_count(verdict, kind, (Kind)(kind + 1)) == MOST_OF_A_KIND) {
        verdict->unlisted[kind]++;
    } else if (!listed) {
        finding.graph = graph_make(&verdict->pool, inquiry, difference);
        finding.seen.leg.cast = NULL;
        finding.seen.leg.track = NULL;
        POOL_ADD(&verdict->pool, verdict->findings, verdict->count) = finding;
    }
}

typedef struct Ranked {
    double rank;
    Difference difference;
} Ranked;

static int by_rank(const void *first, const void *second) {
    return ORDER(((const Ranked *)second)->rank, ((const Ranked *)first)->rank);
}

void differences_sort(const Baseline *baseline, Differences *differences) {
    Ranked *ranked = POOL_NEW(&differences->pool, Ranked, differences->count);
    for (int i = 0; i < differences->count; i++) {
        const Difference *one = &differences->list[i];
        bool of_hero = one->along_leg && one->leg.track == baseline->hero &&
                       (one->leg.channel <= CHANNEL_Y || one->leg.channel == CHANNEL_ANGLE);
        bool of_camera =
            one->leg.channel >= CHANNEL_SCREEN_X || (one->leg.track && one->leg.track->is_camera);
        double gap = fabs(one->value - one->base_value);
        double share = gap / (gap + one->allowed + fabs(one->base_value) + 1e-9);
        /* Each step down the list outweighs all that come after it. */
        ranked[i] = (Ranked){16 * of_hero + 8 * (of_hero && one->leg.press >= 0) + 4 * of_camera +
                                 (one->leg.channel <= CHANNEL_Y ? 2 : 1) * one->along_leg +
                                 (one->leg.press >= 0 ? 1.0 / (1 + one->leg.press) : 0) + share / 8,
                             *one};
    }
    qsort(ranked, (size_t)differences->count, sizeof *ranked, by_rank);
    for (int i = 0; i < differences->count; i++) {
        differences->list[i] = ranked[i].difference;
    }
}
