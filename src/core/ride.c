/* Platforms carry, push and crush. */
#include "core/body.h"

#include <stddef.h>

static bool is_clear_of_platforms(Body *body, const void *unused) {
    (void)unused;
    Box box = box_of(body);
    for (int i = 0; i < solid_platform_count(body->map); i++) {
        Box other = platform_box(&body->map->platforms[i]);
        if (boxes_overlap(&box, &other)) {
            return false;
        }
    }
    return true;
}

/* Shoves the box ahead of a face that passed over it, however far that went. */
static inline void push(Body *body, int pusher, int axis, double moved) {
    if (moved == 0) {
        return;
    }
    Box box = box_of(body);
    Box platform = platform_box(&body->map->platforms[pusher]);
    double depth =
        moved > 0 ? platform.high[axis] - box.low[axis] : box.high[axis] - platform.low[axis];
    if (depth > 0 && depth <= fabs(moved) + 2 * SKIN &&
        boxes_overlap_on(&box, &platform, 1 - axis)) {
        double distance = moved > 0 ? depth : -depth;
        if (axis == AXIS_X) {
            go_across(body, distance, body->on_ground, pusher);
        } else {
            slide(body, AXIS_Y, distance, pusher);
        }
    }
}

/* The caller may have moved the box or changed the list since the last step. */
static bool was_underfoot(const Body *body, const ef_platform *platform) {
    double reach = body->width / 2 + PLATFORM_SLACK;
    return is_within(*body->y - (platform->y - platform->dy), -PLATFORM_SLACK, PLATFORM_SLACK) &&
           is_within(*body->x - (platform->x - platform->dx), -reach, platform->width + reach);
}

static bool is_lifted_clear(Body *body, const void *unused) {
    for (int i = 0; i < solid_platform_count(body->map); i++) {
        if (body->map->platforms[i].dy < 0) {
            push(body, i, AXIS_Y, body->map->platforms[i].dy);
        }
    }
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
    int solid_count = solid_platform_count(body->map);
    for (int i = 0; i < body->map->platform_count; i++) {
        const ef_platform *platform = &body->map->platforms[i];
        if (i == body->platform && was_underfoot(body, platform)) {
            slide(body, AXIS_Y, platform->y - *body->y, i);
            go_across(body, platform->dx, false, i);
        } else if (i < solid_count) {
            push(body, i, AXIS_X, platform->dx);
            push(body, i, AXIS_Y, platform->dy);
        } else if (platform->dy < 0) {
            push(body, i, AXIS_Y, platform->dy);
        }
    }
    body->crushed = !is_clear_of_platforms(body, NULL) && !escapes(body, leeway);
}
