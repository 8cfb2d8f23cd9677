#include "editor/answer.h"

#include "sim/things.h"

enum { DOT_SPACING = 4, LONGEST_JUMP_TICKS = 4000 };

/* The world as a step has left it, which began with this many deaths. */
static void follow(Trail *trail, const World *world, int deaths) {
    TrailDot dot = {feet_of(world), world->deaths > deaths};

    Point last = trail->dots[wrap(trail->count - 1, MAX_TRAIL_DOTS)].feet;
    if (trail->count == 0 || dot.died ||
        hypot(dot.feet.x - last.x, dot.feet.y - last.y) >= DOT_SPACING) {
        trail->dots[trail->count++ % MAX_TRAIL_DOTS] = dot;
    }
}

void trail_of_run(Trail *trail, const RunDef *def, int64_t end_ns) {
    Follower replay;
    const World *world = &replay.run.sim.world;
    follower_start(&replay, def, 240);
    trail->count = 0;
    for (int deaths = 0; follower_next_frame(&replay, end_ns); deaths = world->deaths) {
        follow(trail, world, deaths);
    }
}

double trail_of_jump(Trail *trail, const Level *level, Cell from, int direction) {
    Level here = *level;
    here.start = from;
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    World world = world_make(&here, &tuning.player, 1);
    ef_player *player = &world.player;
    double floor_y = player->y;
    double top_y = floor_y;
    player->on_ground = true; /* so that it also shows a jump from a ledge that is yet to be */
    player->vx = direction * tuning.player.run_speed;
    trail->count = 0;
    follow(trail, &world, 0);
    for (int tick = 0; tick < LONGEST_JUMP_TICKS && is_in_play(&world); tick++) {
        ef_controls controls = {.run = direction, .jump_held = true, .jump_pressed = tick == 0};
        world_step(&world, &tuning, controls, EF_TICK_NS, NULL);
        follow(trail, &world, 0);
        top_y = fmin(top_y, player->y);
        if (player->on_ground && top_y < floor_y) {
            break;
        }
    }
    return floor_y - top_y;
}
