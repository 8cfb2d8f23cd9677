/* Platforms carry, push and crush. */
#include "core/body.h"

static bool is_clear_of_platforms(Body *body, const void *unused) {
    (void)unused;
    Box box = box_of(body);
    return !is_in_platform(body->map, &box, false);
}

/* Shoves the box ahead of a face that has passed over it, however far that went. The box was at
 * `start` before any platform moved it. */
static inline void push(Body *body, const Box *start, int pusher, int axis, double moved) {
    Box box = box_of(body);
    Box platform = platform_box(&body->map->platforms[pusher]);
    double distance =
        moved > 0 ? platform.high[axis] - box.low[axis] : platform.low[axis] - box.high[axis];
    double passed =
        moved > 0 ? platform.high[axis] - start->low[axis] : start->high[axis] - platform.low[axis];
    if (distance * moved > 0 && passed <= fabs(moved) + 2 * SKIN &&
        boxes_overlap_on(&box, &platform, 1 - axis)) {
        if (axis == AXIS_X) {
            go_across(body, distance, body->on_ground, pusher);
        } else {
            slide(body, AXIS_Y, distance, pusher);
        }
    }
}

/* Each platform but the carrier has its turn. One that is one-way can only lift. */
static void push_by_all(Body *body, const Box *start, int carrier, bool lifts_only) {
    const ef_map *map = body->map;
    for (int i = NO_PLATFORM;;) {
        Box box = box_of(body);
        i = ef_internal_next_platform(map, span_of(start, &box), i, carrier);
        if (i == NO_PLATFORM) {
            return;
        }
        bool shoves = i < solid_platform_count(map) && !lifts_only;
        push(body, start, i, AXIS_X, shoves ? map->platforms[i].dx : 0);
        push(body, start, i, AXIS_Y, shoves ? map->platforms[i].dy : fmin(map->platforms[i].dy, 0));
    }
}

/* The platform that was underfoot. It is looked for, since the caller may have moved the box or
 * changed the list since the last step. */
static int find_carrier(const Body *body, const Box *box) {
    int carrier = NO_PLATFORM;
    double least = PLATFORM_SLACK + SKIN;
    double reach = body->width / 2 + PLATFORM_SLACK;
    Box around = swept(swept(*box, least, least), -least, 0);
    for (int i = NO_PLATFORM;
         (i = ef_internal_next_platform(body->map, around, i, NO_PLATFORM)) >= 0;) {
        const ef_platform *platform = &body->map->platforms[i];
        double gap = fabs(*body->y - (platform->y - platform->dy));
        if (gap <= least - SKIN &&
            is_within(*body->x - (platform->x - platform->dx), -reach, platform->width + reach)) {
            carrier = i;
            least = gap;
        }
    }
    return carrier;
}

static bool is_lifted_clear(Body *body, const void *unused) {
    Box start = box_of(body);
    push_by_all(body, &start, NO_PLATFORM, true);
    return is_clear_of_platforms(body, unused);
}

/* Slips off the platform's edge, or else round the corner of the ceiling, as a jump would. */
static bool escapes(Body *body, Leeway leeway) {
    double start_x = *body->x;
    if (ef_internal_nudge(body, leeway, is_clear_of_platforms, NULL)) {
        return true;
    }
    if (!ef_internal_nudge(body, leeway, is_lifted_clear, NULL)) {
        return false;
    }
    /* The nudge was in whole pixels: give back what the corner does not need. */
    go_across(body, start_x - *body->x, false, NO_PLATFORM);
    return true;
}

void ef_internal_follow_platforms(Body *body, Leeway leeway) {
    const ef_map *map = body->map;
    Box start = box_of(body);
    int carrier = body->platform >= 0 ? find_carrier(body, &start) : NO_PLATFORM;
    if (carrier >= 0) {
        slide(body, AXIS_Y, map->platforms[carrier].y - *body->y, carrier);
        go_across(body, map->platforms[carrier].dx, false, carrier);
    }
    push_by_all(body, &start, carrier, false);
    body->crushed = !is_clear_of_platforms(body, NULL) && !escapes(body, leeway);
}
