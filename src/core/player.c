#include "evenfall/player.h"

#include "core/range.h"
#include "core/sweep.h"

#include <stddef.h>

/* What every part of a step needs. */
typedef struct Body {
    ef_player *player;
    const ef_player_def *def;
    const ef_map *map;
} Body;

ef_player_def ef_player_def_default(void) {
    return (ef_player_def){.jump = ef_jump_def_default(),
                           .width = 10.0,
                           .height = 14.0,
                           .run_speed = 130.0,
                           .run_ramp = 0.08,
                           .corner_correction = 4.0};
}

const char *ef_player_def_check(const ef_player_def *def) {
    if (!is_positive(def->width) || !is_positive(def->height) || !is_positive(def->run_speed)) {
        return "the player's width, height and run_speed must be positive";
    }
    if (!is_within(def->run_ramp, 0, DBL_MAX)) {
        return "run_ramp must be 0 or more seconds";
    }
    if (!is_within(def->corner_correction, 0, def->width)) {
        return "corner_correction must be from 0 to the player's width";
    }
    return ef_jump_def_check(&def->jump);
}

static Box box_of(Body body) {
    const ef_player *player = body.player;
    double half = body.def->width / 2;
    return (Box){{player->x - half, player->y - body.def->height}, {player->x + half, player->y}};
}

/* A mover is already at the end of its step, which may be past the player, so it must not block. */
static Contact moved_by(Body body, int mover, int axis, double distance) {
    Box box = box_of(body);
    Contact contact = ef_internal_sweep(body.map, &box, axis, distance, mover);
    ef_player *player = body.player;
    if (axis == AXIS_X) {
        double half = distance < 0 ? -body.def->width / 2 : body.def->width / 2;
        player->x = contact.hit ? contact.face - half : player->x + distance;
    } else {
        double head = distance < 0 ? body.def->height : 0;
        player->y = contact.hit ? contact.face + head : player->y + distance;
    }
    return contact;
}

static Contact move(Body body, int axis, double distance) {
    return moved_by(body, NO_PLATFORM, axis, distance);
}

ef_player ef_player_make(const ef_player_def *def, const ef_map *map, double x, double y) {
    ef_player player = {.x = x, .y = y, .facing = 1};
    Contact floor = move((Body){&player, def, map}, AXIS_Y, 0);
    player.on_ground = floor.hit;
    player.platform = floor.platform;
    return player;
}

/* Nudges the player sideways by the least that `clears`, within corner_correction. */
static bool nudge(Body body, bool (*clears)(Body)) {
    double start_x = body.player->x;
    double reach = body.def->corner_correction;
    for (int pixels = 1; pixels - 1 < reach; pixels++) {
        for (int side = 1; side >= -1; side -= 2) {
            move(body, AXIS_X, (pixels < reach ? pixels : reach) * side * body.player->facing);
            if (clears(body)) {
                return true;
            }
            body.player->x = start_x;
        }
    }
    return false;
}

static bool has_headroom(Body body) {
    Box box = box_of(body);
    return !ef_internal_sweep(body.map, &box, AXIS_Y, -SKIN, NO_PLATFORM).hit;
}

static bool is_clear_of_platforms(Body body) {
    Box box = box_of(body);
    for (int i = 0; i < body.map->platform_count; i++) {
        Box other = platform_box(&body.map->platforms[i]);
        if (boxes_overlap_on(&box, &other, AXIS_X) && boxes_overlap_on(&box, &other, AXIS_Y)) {
            return false;
        }
    }
    return true;
}

/* Shoves the player ahead of a face that passed over them, however far it went. */
static void push(Body body, int mover, int axis, double moved) {
    Box box = box_of(body);
    Box platform = platform_box(&body.map->platforms[mover]);
    double depth =
        moved > 0 ? platform.high[axis] - box.low[axis] : box.high[axis] - platform.low[axis];
    double travel = moved > 0 ? moved : -moved;
    if (travel > 0 && depth > 0 && depth <= travel + 2 * SKIN &&
        boxes_overlap_on(&box, &platform, 1 - axis)) {
        moved_by(body, mover, axis, moved > 0 ? depth : -depth);
    }
}

/* The caller may have moved the player or changed the list since the last step. The tolerance is
   wide enough for platforms that are kept in floats. */
static bool was_underfoot(Body body, const ef_platform *platform) {
    const ef_player *player = body.player;
    double reach = body.def->width / 2 + 0.5;
    return is_within(player->y - (platform->y - platform->dy), -0.5, 0.5) &&
           is_within(player->x - (platform->x - platform->dx), -reach, platform->width + reach);
}

static void follow_platforms(Body body) {
    for (int i = 0; i < body.map->platform_count; i++) {
        const ef_platform *platform = &body.map->platforms[i];
        if (i == body.player->platform && was_underfoot(body, platform)) {
            moved_by(body, i, AXIS_Y, platform->y - body.player->y);
            moved_by(body, i, AXIS_X, platform->dx);
        } else {
            push(body, i, AXIS_X, platform->dx);
            push(body, i, AXIS_Y, platform->dy);
        }
    }
    body.player->crushed = !is_clear_of_platforms(body) && !nudge(body, is_clear_of_platforms);
}

static void run(Body body, int direction, int64_t dt_ns) {
    ef_player *player = body.player;
    const ef_player_def *def = body.def;
    double dt = ef_ns_to_seconds(dt_ns);
    double target = direction * def->run_speed;
    double distance = target * dt;
    if (def->run_ramp > 1e-9 && player->vx != target) {
        double rate = (target > player->vx ? def->run_speed : -def->run_speed) / def->run_ramp;
        distance =
            ef_integrate(def->jump.integrator, (ef_pull){rate, rate, target}, &player->vx, dt_ns);
    } else {
        player->vx = target;
    }
    if (direction != 0) {
        player->facing = direction;
    }
    if (!player->on_ground) {
        distance += player->lent_vx * dt;
    }
    if (distance != 0 && move(body, AXIS_X, distance).hit) {
        /* Running against a platform's lent speed may still point away from the wall. */
        player->vx = player->vx * distance > 0 ? 0 : player->vx;
        player->lent_vx = 0;
    }
}

static void rise(Body body, double distance) {
    ef_player *player = body.player;
    double start_x = player->x;
    double goal_y = player->y + distance;
    bool bumped = move(body, AXIS_Y, distance).hit;
    if (bumped && goal_y < player->y - SKIN && nudge(body, has_headroom)) {
        bumped = move(body, AXIS_Y, goal_y - player->y).hit;
        /* The nudge was in whole pixels: give back what the corner does not need. */
        move(body, AXIS_X, start_x - player->x);
    }
    if (bumped && player->jump.velocity < 0 && goal_y < player->y - SKIN) {
        ef_jump_set_velocity(&player->jump, 0);
    }
}

static void land(Body body, int platform, int64_t dt_ns) {
    ef_player *player = body.player;
    ef_jump_set_velocity(&player->jump, 0);
    player->on_ground = true;
    player->platform = platform;
    player->lent_vx = 0;
    player->jump.ground_velocity = 0;
    if (platform >= 0 && dt_ns > 0) {
        player->lent_vx = body.map->platforms[platform].dx / ef_ns_to_seconds(dt_ns);
        player->jump.ground_velocity = body.map->platforms[platform].dy / ef_ns_to_seconds(dt_ns);
    }
}

void ef_player_step(ef_player *player, const ef_player_def *def, const ef_map *map,
                    ef_controls controls, int64_t dt_ns) {
    Body body = {player, def, map};
    follow_platforms(body);
    double dy = ef_jump_step(&player->jump, &def->jump, controls, player->on_ground, dt_ns);
    run(body, controls.run, dt_ns);
    player->on_ground = false;
    player->platform = NO_PLATFORM;
    if (dy < 0) {
        rise(body, dy);
    } else if (dy > 0 || player->jump.velocity >= 0) {
        Contact floor = move(body, AXIS_Y, dy);
        if (floor.hit) {
            land(body, floor.platform, dt_ns);
        }
    }
}

void ef_player_ride(ef_player *player, const ef_player_def *def, const ef_map *map) {
    follow_platforms((Body){player, def, map});
}

ef_player ef_player_predict(const ef_player *player, const ef_player_def *def, const ef_map *map,
                            ef_controls controls, double fraction) {
    ef_player copy = *player;
    Body body = {&copy, def, map};
    int64_t dt_ns = (int64_t)(fraction * (double)EF_TICK_NS);
    double dy = ef_jump_step(&copy.jump, &def->jump, controls, copy.on_ground, dt_ns);
    run(body, controls.run, dt_ns);
    move(body, AXIS_Y, dy);
    return copy;
}
