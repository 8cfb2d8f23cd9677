/* Platforms carry, push and crush. */
#include "core/body.h"

#include <stddef.h>

static bool is_clear_of_platforms(ef_mover *mover, const ef_map *map, const void *unused) {
    (void)unused;
    Box box = box_of(mover);
    for (int i = 0; i < solid_platform_count(map); i++) {
        Box other = platform_box(&map->platforms[i]);
        if (boxes_overlap(&box, &other)) {
            return false;
        }
    }
    return true;
}

/* Shoves the box ahead of a face that passed over it, however far that went. */
static inline void push(ef_mover *mover, const ef_map *map, int pusher, int axis, double moved) {
    if (moved == 0) {
        return;
    }
    Box box = box_of(mover);
    Box platform = platform_box(&map->platforms[pusher]);
    double depth =
        moved > 0 ? platform.high[axis] - box.low[axis] : box.high[axis] - platform.low[axis];
    if (depth > 0 && depth <= fabs(moved) + 2 * SKIN &&
        boxes_overlap_on(&box, &platform, 1 - axis)) {
        double distance = moved > 0 ? depth : -depth;
        if (axis == AXIS_X) {
            go_across(mover, map, distance, mover->on_ground, pusher);
        } else {
            slide(mover, map, AXIS_Y, distance, pusher);
        }
    }
}

/* The caller may have moved the box or changed the list since the last step. */
static bool was_underfoot(const ef_mover *mover, const ef_platform *platform) {
    double reach = mover->width / 2 + PLATFORM_SLACK;
    return is_within(mover->y - (platform->y - platform->dy), -PLATFORM_SLACK, PLATFORM_SLACK) &&
           is_within(mover->x - (platform->x - platform->dx), -reach, platform->width + reach);
}

static bool is_lifted_clear(ef_mover *mover, const ef_map *map, const void *unused) {
    for (int i = 0; i < solid_platform_count(map); i++) {
        if (map->platforms[i].dy < 0) {
            push(mover, map, i, AXIS_Y, map->platforms[i].dy);
        }
    }
    return is_clear_of_platforms(mover, map, unused);
}

/* Slips off the platform's edge, or else round the corner of the ceiling, as a jump would. */
static bool escapes(ef_mover *mover, const ef_map *map, Leeway leeway) {
    double start_x = mover->x;
    if (ef_internal_nudge(mover, map, leeway, is_clear_of_platforms, NULL)) {
        return true;
    }
    if (!ef_internal_nudge(mover, map, leeway, is_lifted_clear, NULL)) {
        return false;
    }
    /* The nudge was in whole pixels: give back what the corner does not need. */
    go_across(mover, map, start_x - mover->x, false, NO_PLATFORM);
    return true;
}

void ef_internal_follow_platforms(ef_mover *mover, const ef_map *map, Leeway leeway) {
    int solid_count = solid_platform_count(map);
    for (int i = 0; i < map->platform_count; i++) {
        const ef_platform *platform = &map->platforms[i];
        if (i == mover->platform && was_underfoot(mover, platform)) {
            slide(mover, map, AXIS_Y, platform->y - mover->y, i);
            go_across(mover, map, platform->dx, false, i);
        } else if (i < solid_count) {
            push(mover, map, i, AXIS_X, platform->dx);
            push(mover, map, i, AXIS_Y, platform->dy);
        } else if (platform->dy < 0) {
            push(mover, map, i, AXIS_Y, platform->dy);
        }
    }
    mover->crushed = !is_clear_of_platforms(mover, map, NULL) && !escapes(mover, map, leeway);
}
