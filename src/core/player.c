#include "evenfall/player.h"

#include "core/body.h"
#include "core/range.h"

/* How many steps ahead corner correction looks for harm: a second, in ticks. */
enum { MAX_STEPS_AHEAD = 1000 };

/* A step's rise that has met a ceiling. */
typedef struct Rise {
    ef_player *player;
    const ef_player_def *def;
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
    if (!is_within(def->step_height, 0, DBL_MAX)) {
        return "step_height must be 0 or more pixels";
    }
    return ef_jump_def_check(&def->jump);
}

ef_player ef_player_make(const ef_player_def *def, const ef_map *map, double x, double y) {
    ef_mover mover = ef_mover_make(map, x, y, def->width, def->height);
    return (ef_player){.x = mover.x,
                       .y = mover.y,
                       .facing = 1,
                       .platform = mover.platform,
                       .on_ground = mover.on_ground};
}

void ef_player_hold_vx(ef_player *player, double vx, int64_t duration_ns) {
    player->vx = sane_or_zero(vx);
    player->hold_ns = duration_ns > 0 ? duration_ns : 0;
}

/* Brings vx towards the speed that the buttons ask for, and returns the distance. */
static inline double steer(ef_player *player, const ef_player_def *def, const ef_controls *controls,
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

/* Returns what is left of dy, the step's rise or fall. */
static inline double run(ef_player *player, const ef_player_def *def, Body *body,
                         const ef_controls *controls, double dy, int64_t dt_ns) {
    bool holding = player->hold_ns > 0;
    int64_t held_ns = holding ? spend(&player->hold_ns, dt_ns) : 0;
    double distance = holding ? player->vx * to_seconds(held_ns) : 0;
    if (!holding || held_ns < dt_ns) {
        distance += steer(player, def, controls, dt_ns - held_ns);
    }
    if (!player->on_ground && player->lent_vx != 0) {
        distance += player->lent_vx * to_seconds(dt_ns);
    }
    if (distance == 0) {
        return dy;
    }
    double start_y = player->y;
    if (go_across(body, distance, dy >= 0, NO_PLATFORM).hit) {
        /* Running against a platform's lent speed may still point away from the wall. */
        if (player->vx * distance > 0) {
            ef_player_hold_vx(player, 0, 0);
        }
        player->lent_vx = 0;
    }
    if (dy >= 0) {
        return dy;
    }
    /* What a slope lifts is part of the rise. If it lifts more, the jump pays for that height with
       its speed, so that its top stays where it was. */
    double left = dy + (start_y - player->y);
    ef_jump *jump = &player->jump;
    if (left > 0 && jump->velocity < 0 && jump->hold_ns == 0) {
        double squared = jump->velocity * jump->velocity - 2 * ef_jump_gravity(&def->jump) * left;
        jump->velocity = is_positive(squared) ? -sqrt(squared) : 0;
    }
    return left < 0 ? left : 0;
}

/* A step in which the platforms stand still and no corner is rounded. True if it met anything
   above or below. */
static bool coast(ef_player *player, const ef_player_def *def, Body *body, ef_controls controls,
                  int64_t dt_ns) {
    double dy = ef_jump_step(&player->jump, &def->jump, controls, player->on_ground, dt_ns);
    dy = run(player, def, body, &controls, dy, dt_ns);
    return slide(body, AXIS_Y, dy, NO_PLATFORM).hit;
}

/* The body may be smaller than the def says, in a tight gap. */
static ef_box box_at(const Body *body, const ef_player *player) {
    return ef_player_box(player, &(ef_player_def){.width = body->width, .height = body->height});
}

typedef enum Until { THE_TOP, THE_LANDING } Until;

/* Plays on with a copy of the player, and the buttons as they are. `from` is where this step's part
   of the rise began. */
static bool meets_harm(ef_player copy, Body body, ef_box from, const Rise *rise, Until until) {
    ef_controls held = rise->controls;
    held.jump_pressed = false;
    int64_t dt_ns = rise->dt_ns > EF_TICK_NS ? rise->dt_ns : EF_TICK_NS;
    dt_ns = dt_ns < EF_SECOND_NS ? dt_ns : EF_SECOND_NS;
    body.x = &copy.x;
    body.y = &copy.y;
    body.path = NULL;
    bool stopped = false;
    for (int steps = 0; steps < MAX_STEPS_AHEAD; steps++) {
        ef_box to = box_at(&body, &copy);
        ef_box both = {fmin(from.left, to.left), fmin(from.top, to.top), fmax(from.right, to.right),
                       fmax(from.bottom, to.bottom)};
        if (body.map->hurts(body.map->user, both, steps * dt_ns)) {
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
        stopped = coast(&copy, rise->def, &body, held, dt_ns);
    }
    return false;
}

/* Where a player who is steering comes down is their own doing. One who is not must come down as
   safely as they would have after bumping their head. */
static bool nudge_harms(const ef_player *player, const Body *body, double start_y,
                        const Rise *rise) {
    ef_player bumped = *player;
    bumped.x = rise->start_x;
    bumped.y = start_y;
    ef_jump_set_velocity(&bumped.jump, 0);
    ef_box from = box_at(body, player);
    from.bottom = start_y;
    return meets_harm(*player, *body, from, rise, THE_TOP) ||
           (rise->controls.run == 0 && meets_harm(*player, *body, from, rise, THE_LANDING) &&
            !meets_harm(bumped, *body, box_at(body, &bumped), rise, THE_LANDING));
}

/* Finishes a rise from where a nudge has put the player, if there is headroom and it is safe. */
static bool rounds_corner(Body *body, const void *context) {
    const Rise *rise = context;
    ef_player *player = rise->player;
    Box box = box_of(body);
    if (sweep(body->map, &box, AXIS_Y, -SKIN, NO_PLATFORM).hit) {
        return false;
    }
    double start_y = player->y;
    bool bumped = slide(body, AXIS_Y, rise->goal_y - player->y, NO_PLATFORM).hit;
    /* The nudge was in whole pixels: give back what the corner does not need. */
    go_across(body, rise->start_x - player->x, false, NO_PLATFORM);
    ef_player nudged = *player;
    if (bumped && nudged.jump.velocity < 0 && rise->goal_y < player->y - SKIN) {
        ef_jump_set_velocity(&nudged.jump, 0);
    }
    if (body->map->hurts && nudge_harms(&nudged, body, start_y, rise)) {
        return false;
    }
    *player = nudged;
    return true;
}

static Leeway leeway_of(const ef_player *player, const ef_player_def *def) {
    return (Leeway){def->corner_correction, player->facing};
}

static void land(ef_player *player, const ef_map *map, int platform, int64_t dt_ns) {
    ef_jump_set_velocity(&player->jump, 0);
    player->on_ground = true;
    player->platform = platform;
    player->lent_vx = 0;
    player->jump.ground_velocity = 0;
    if (platform >= 0 && dt_ns > 0) {
        double dt = to_seconds(dt_ns);
        player->lent_vx = sane_or_zero(map->platforms[platform].dx / dt);
        player->jump.ground_velocity = sane_or_zero(map->platforms[platform].dy / dt);
    }
}

void ef_player_ride(ef_player *player, const ef_player_def *def, const ef_map *map) {
    Body body = BODY_OF(player, def, map);
    ride(&body, leeway_of(player, def));
    player->crushed = body.crushed;
}

void ef_player_step(ef_player *player, const ef_player_def *def, const ef_map *map,
                    ef_controls controls, int64_t dt_ns) {
    Body body = BODY_OF(player, def, map);
    ride(&body, leeway_of(player, def));
    player->crushed = body.crushed;
    double dy = ef_jump_step(&player->jump, &def->jump, controls, player->on_ground, dt_ns);
    dy = run(player, def, &body, &controls, dy, dt_ns);
    player->on_ground = false;
    player->platform = NO_PLATFORM;
    if (dy < 0) {
        double goal_y = player->y + dy;
        if (slide(&body, AXIS_Y, dy, NO_PLATFORM).hit && goal_y < player->y - SKIN &&
            !ef_internal_nudge(&body, leeway_of(player, def), rounds_corner,
                               &(Rise){player, def, player->x, goal_y, controls, dt_ns}) &&
            player->jump.velocity < 0) {
            ef_jump_set_velocity(&player->jump, 0);
        }
    } else if (dy > 0 || player->jump.velocity >= 0) {
        Contact floor = slide(&body, AXIS_Y, dy, NO_PLATFORM);
        if (floor.hit) {
            land(player, map, floor.platform, dt_ns);
        }
    }
}

ef_player ef_player_predict(const ef_player *player, const ef_player_def *def, const ef_map *map,
                            ef_controls controls, double fraction) {
    ef_player copy = *player;
    Body body = BODY_OF(&copy, def, map);
    coast(&copy, def, &body, controls, (int64_t)(fraction * (double)EF_TICK_NS));
    return copy;
}
