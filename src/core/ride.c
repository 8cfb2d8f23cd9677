/* Platforms carry, push and crush. */
#include "core/body.h"

#include <stddef.h>

static bool is_clear_of_platforms(const Body *body, const void *unused) {
    (void)unused;
    Box box = box_of(body);
    for (int i = 0; i < body->map->platform_count; i++) {
        Box other = platform_box(&body->map->platforms[i]);
        if (boxes_overlap(&box, &other)) {
            return false;
        }
    }
    return true;
}

/* Shoves the player ahead of a face that passed over them, however far it went. */
static void push(const Body *body, int mover, int axis, double moved) {
    if (moved == 0) {
        return;
    }
    Box box = box_of(body);
    Box platform = platform_box(&body->map->platforms[mover]);
    double depth =
        moved > 0 ? platform.high[axis] - box.low[axis] : box.high[axis] - platform.low[axis];
    if (depth > 0 && depth <= fabs(moved) + 2 * SKIN &&
        boxes_overlap_on(&box, &platform, 1 - axis)) {
        moved_by(body, mover, axis, moved > 0 ? depth : -depth);
    }
}

/* The caller may have moved the player or changed the list since the last step. */
static bool was_underfoot(const Body *body, const ef_platform *platform) {
    const ef_player *player = body->player;
    double reach = body->def->width / 2 + PLATFORM_SLACK;
    return is_within(player->y - (platform->y - platform->dy), -PLATFORM_SLACK, PLATFORM_SLACK) &&
           is_within(player->x - (platform->x - platform->dx), -reach, platform->width + reach);
}

static bool is_lifted_clear(const Body *body, const void *unused) {
    for (int i = 0; i < body->map->platform_count; i++) {
        if (body->map->platforms[i].dy < 0) {
            push(body, i, AXIS_Y, body->map->platforms[i].dy);
        }
    }
    return is_clear_of_platforms(body, unused);
}

/* Slips off the platform's edge, or else round the corner of the ceiling, as a jump would. */
static bool escapes(const Body *body) {
    double start_x = body->player->x;
    if (nudge(body, is_clear_of_platforms, NULL)) {
        return true;
    }
    if (!nudge(body, is_lifted_clear, NULL)) {
        return false;
    }
    /* The nudge was in whole pixels: give back what the corner does not need. */
    move(body, AXIS_X, start_x - body->player->x);
    return true;
}

void ef_internal_follow_platforms(const Body *body) {
    for (int i = 0; i < body->map->platform_count; i++) {
        const ef_platform *platform = &body->map->platforms[i];
        if (i == body->player->platform && was_underfoot(body, platform)) {
            moved_by(body, i, AXIS_Y, platform->y - body->player->y);
            moved_by(body, i, AXIS_X, platform->dx);
        } else {
            push(body, i, AXIS_X, platform->dx);
            push(body, i, AXIS_Y, platform->dy);
        }
    }
    body->player->crushed = !is_clear_of_platforms(body, NULL) && !escapes(body);
}
