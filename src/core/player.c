#include "evenfall/player.h"

#include "core/body.h"
#include "core/timing.h"

#include <stddef.h>

/* How many steps ahead corner correction looks for harm: a second, in ticks. */
enum { MAX_STEPS_AHEAD = 1000 };

/* A step's rise that has met a ceiling. */
typedef struct Rise {
    double start_x, goal_y;
    ef_controls controls;
    int64_t dt_ns;
} Rise;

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
    if (!(def->run_ramp + def->extra_air_ramp >= 0)) {
        return "run_ramp plus extra_air_ramp must be 0 or more seconds";
    }
    if (!is_within(def->corner_correction, 0, def->width)) {
        return "corner_correction must be from 0 to the player's width";
    }
    return ef_jump_def_check(&def->jump);
}

ef_player ef_player_make(const ef_player_def *def, const ef_map *map, double x, double y) {
    ef_player player = {.x = x, .y = y, .facing = 1};
    Body body = {&player, def, map};
    ef_player_def squeezed;
    ef_internal_settle(&body, false, &squeezed);
    /* Looking from a little higher up also finds a one-way tile that the feet are just inside. */
    Box raised = box_of(&body);
    raised.high[AXIS_Y] -= 0.5;
    Contact floor = ef_internal_sweep(map, &raised, AXIS_Y, 0.5, NO_PLATFORM);
    player.y = floor.hit ? floor.face : player.y;
    player.on_ground = floor.hit;
    player.platform = floor.platform;
    return player;
}

void ef_player_hold_vx(ef_player *player, double vx, int64_t duration_ns) {
    player->vx = sane_or_zero(vx);
    player->hold_ns = duration_ns > 0 ? duration_ns : 0;
}

/* Brings vx towards the speed that the buttons ask for, and returns the distance. */
static double steer(ef_player *player, const ef_player_def *def, const ef_controls *controls,
                    int64_t dt_ns) {
    int direction = controls->run;
    double speed = controls->tilt > 0 ? controls->tilt * def->run_speed : def->run_speed;
    double target = sane_or_zero(direction * speed);
    double ramp = player->on_ground ? def->run_ramp : def->run_ramp + def->extra_air_ramp;
    if (direction != 0) {
        player->facing = direction;
    }
    if (!(ramp > 1e-9) || player->vx == target) {
        player->vx = target;
    } else if (ramp <= DBL_MAX) {
        double rate = (target > player->vx ? def->run_speed : -def->run_speed) / ramp;
        double distance =
            ef_integrate(def->jump.integrator, (ef_pull){rate, rate, target}, &player->vx, dt_ns);
        player->vx = sane_or_zero(player->vx);
        return distance;
    }
    return player->vx * to_seconds(dt_ns);
}

static void run(const Body *body, const ef_controls *controls, int64_t dt_ns) {
    ef_player *player = body->player;
    bool holding = player->hold_ns > 0;
    int64_t held_ns = holding ? spend(&player->hold_ns, dt_ns) : 0;
    double distance = holding ? player->vx * to_seconds(held_ns) : 0;
    if (!holding || held_ns < dt_ns) {
        distance += steer(player, body->def, controls, dt_ns - held_ns);
    }
    if (!player->on_ground && player->lent_vx != 0) {
        distance += player->lent_vx * to_seconds(dt_ns);
    }
    if (distance != 0 && move(body, AXIS_X, distance).hit) {
        /* Running against a platform's lent speed may still point away from the wall. */
        if (player->vx * distance > 0) {
            ef_player_hold_vx(player, 0, 0);
        }
        player->lent_vx = 0;
    }
}

/* A step in which the platforms stand still and no corner is rounded. True if it met anything
   above or below. */
static bool coast(const Body *body, ef_controls controls, int64_t dt_ns) {
    ef_player *player = body->player;
    double dy = ef_jump_step(&player->jump, &body->def->jump, controls, player->on_ground, dt_ns);
    run(body, &controls, dt_ns);
    return move(body, AXIS_Y, dy).hit;
}

static ef_box spanning(ef_box a, ef_box b) {
    return (ef_box){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                    fmax(a.bottom, b.bottom)};
}

typedef enum Until { THE_TOP, THE_LANDING } Until;

/* Plays on with a copy of the player, and the buttons as they are. `from` is where this step's part
   of the rise began. */
static bool meets_harm(const Body *body, ef_player copy, ef_box from, const Rise *rise,
                       Until until) {
    const ef_map *map = body->map;
    ef_controls held = rise->controls;
    held.jump_pressed = false;
    int64_t dt_ns = rise->dt_ns > EF_TICK_NS ? rise->dt_ns : EF_TICK_NS;
    dt_ns = dt_ns < EF_SECOND_NS ? dt_ns : EF_SECOND_NS;
    bool stopped = false;
    for (int steps = 0; steps < MAX_STEPS_AHEAD; steps++) {
        ef_box to = ef_player_box(&copy, body->def);
        if (map->hurts(map->user, spanning(from, to), steps * dt_ns)) {
            return true;
        }
        bool rising = copy.jump.velocity < 0;
        if (until == THE_TOP ? stopped || !rising : stopped && !rising) {
            break;
        }
        if (stopped) {
            ef_jump_set_velocity(&copy.jump, 0);
        }
        from = to;
        stopped = coast(&(Body){&copy, body->def, map}, held, dt_ns);
    }
    return false;
}

/* Where a player who is steering comes down is their own doing. One who is not must come down as
   safely as they would have after bumping their head. */
static bool nudge_harms(const Body *body, double start_y, const Rise *rise) {
    ef_player bumped = *body->player;
    bumped.x = rise->start_x;
    bumped.y = start_y;
    ef_jump_set_velocity(&bumped.jump, 0);
    ef_box from = ef_player_box(body->player, body->def);
    from.bottom = start_y;
    return meets_harm(body, *body->player, from, rise, THE_TOP) ||
           (rise->controls.run == 0 && meets_harm(body, *body->player, from, rise, THE_LANDING) &&
            !meets_harm(body, bumped, ef_player_box(&bumped, body->def), rise, THE_LANDING));
}

/* Finishes a rise from where a nudge has put the player, if there is headroom and it is safe. */
static bool rounds_corner(const Body *body, const void *context) {
    const Rise *rise = context;
    ef_player *player = body->player;
    Box box = box_of(body);
    if (ef_internal_sweep(body->map, &box, AXIS_Y, -SKIN, NO_PLATFORM).hit) {
        return false;
    }
    double start_y = player->y;
    bool bumped = move(body, AXIS_Y, rise->goal_y - player->y).hit;
    /* The nudge was in whole pixels: give back what the corner does not need. */
    move(body, AXIS_X, rise->start_x - player->x);
    if (bumped && player->jump.velocity < 0 && rise->goal_y < player->y - SKIN) {
        ef_jump_set_velocity(&player->jump, 0);
    }
    return !body->map->hurts || !nudge_harms(body, start_y, rise);
}

static void go_up(const Body *body, double distance, ef_controls controls, int64_t dt_ns) {
    ef_player *player = body->player;
    double goal_y = player->y + distance;
    if (move(body, AXIS_Y, distance).hit && goal_y < player->y - SKIN &&
        !nudge(body, rounds_corner, &(Rise){player->x, goal_y, controls, dt_ns}) &&
        player->jump.velocity < 0) {
        ef_jump_set_velocity(&player->jump, 0);
    }
}

static void land(const Body *body, int platform, int64_t dt_ns) {
    ef_player *player = body->player;
    ef_jump_set_velocity(&player->jump, 0);
    player->on_ground = true;
    player->platform = platform;
    player->lent_vx = 0;
    player->jump.ground_velocity = 0;
    if (platform >= 0 && dt_ns > 0) {
        double dt = to_seconds(dt_ns);
        player->lent_vx = sane_or_zero(body->map->platforms[platform].dx / dt);
        player->jump.ground_velocity = sane_or_zero(body->map->platforms[platform].dy / dt);
    }
}

static void ride(Body *body, ef_player_def *squeezed) {
    /* A crushed player overlaps something on purpose, and must not be moved out. */
    if (!body->map->never_overlaps && !body->player->crushed) {
        ef_internal_settle(body, true, squeezed);
    }
    body->player->crushed = false;
    if (body->map->platform_count > 0) {
        ef_internal_follow_platforms(body);
    }
}

void ef_player_ride(ef_player *player, const ef_player_def *def, const ef_map *map) {
    ef_player_def squeezed;
    ride(&(Body){player, def, map}, &squeezed);
}

void ef_player_step(ef_player *player, const ef_player_def *def, const ef_map *map,
                    ef_controls controls, int64_t dt_ns) {
    Body body = {player, def, map};
    ef_player_def squeezed;
    ride(&body, &squeezed);
    double dy = ef_jump_step(&player->jump, &def->jump, controls, player->on_ground, dt_ns);
    run(&body, &controls, dt_ns);
    player->on_ground = false;
    player->platform = NO_PLATFORM;
    if (dy < 0) {
        go_up(&body, dy, controls, dt_ns);
    } else if (dy > 0 || player->jump.velocity >= 0) {
        Contact floor = move(&body, AXIS_Y, dy);
        if (floor.hit) {
            land(&body, floor.platform, dt_ns);
        }
    }
}

ef_player ef_player_predict(const ef_player *player, const ef_player_def *def, const ef_map *map,
                            ef_controls controls, double fraction) {
    ef_player copy = *player;
    coast(&(Body){&copy, def, map}, controls, (int64_t)(fraction * (double)EF_TICK_NS));
    return copy;
}
