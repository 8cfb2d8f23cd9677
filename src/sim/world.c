#include "sim/world.h"

#include "sim/blocks.h"
#include "sim/hazards.h"

#include <math.h>

static void spawn(World *world, const ef_player_def *def) {
    world->time_ns = 0;
    world->dead_ns = 0;
    world->crystals = 0;
    world->crumbling_count = 0;
    for (int bomb = 0; bomb < MAX_BOMBS; bomb++) {
        world->lit_ns[bomb] = -1;
    }
    Cell start = world->level->start;
    /* Placed first, because block_at asks where the player is. */
    world->player.x = cell_middle(start.column);
    world->player.y = (start.row + 1.0) * TILE_SIZE;
    ef_platform platforms[MAX_MOVERS];
    ef_map map = world_map(world, 0, platforms);
    world->player = ef_player_make(def, &map, world->player.x, world->player.y);
}

World world_make(const Level *level, const ef_player_def *def, uint64_t seed) {
    World world = {.level = level, .rng = {seed}};
    spawn(&world, def);
    return world;
}

static Point feet_of(const World *world) {
    return (Point){world->player.x, world->player.y};
}

static bool is_in_play(const World *world) {
    return world->dead_ns == 0 && !world->finished;
}

static void die(World *world, Point at, CueLog *cues) {
    if (is_in_play(world)) {
        world->dead_ns = RESPAWN_NS;
        world->deaths++;
        world->player.on_ground = false;
        cue_add(cues, CUE_DEATH, at, 0);
    }
}

static void touch_tile(World *world, const ef_player_def *def, Cell cell, Point feet,
                       CueLog *cues) {
    Tile tile = level_tile(world->level, cell.column, cell.row);
    Point middle = {cell_middle(cell.column), cell_middle(cell.row)};
    ef_player *player = &world->player;
    if (tile == TILE_SPIKES || tile == TILE_HANGING_SPIKES) {
        die(world, feet, cues);
    } else if (tile == TILE_EXIT && is_in_play(world)) {
        world->finished = true;
        cue_add(cues, CUE_EXIT, middle, 0);
    } else if (tile == TILE_CRYSTAL) {
        uint32_t bit = UINT32_C(1) << level_crystal_index(world->level, cell);
        if (!(world->crystals & bit)) {
            world->crystals |= bit;
            cue_add(cues, CUE_CRYSTAL, middle, 0);
        }
    } else if (tile == TILE_SPRING && player->jump.velocity >= 0) {
        /* Unlike exp or sin, sqrt is rounded the same way by every machine. */
        double speed = sqrt(2 * ef_jump_gravity(&def->jump) * world->level->spring_height);
        ef_jump_set_velocity(&player->jump, -speed);
        player->on_ground = false;
        player->platform = -1;
        player->lent_vx = 0;
        cue_add(cues, CUE_SPRING, middle, 0);
    }
}

static void touch(World *world, const ef_player_def *def, Point feet, int64_t time_ns,
                  CueLog *cues) {
    Bounds body = player_bounds(feet);
    int first_column = cell_at(body.left);
    int last_column = cell_at(body.right);
    int last_row = cell_at(body.bottom);
    for (int row = cell_at(body.top); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            if (touches_tile(world->level, &body, (Cell){column, row})) {
                touch_tile(world, def, (Cell){column, row}, feet, cues);
            }
        }
    }
    if (hazards_hit(world, &body, time_ns) || body.top > world->level->height * TILE_SIZE) {
        die(world, feet, cues);
    }
}

/* A long step is looked at every 4 px and 10 ms, so that no method skips a spike or a blast. */
static void touch_along(World *world, const ef_player_def *def, Point from, int64_t dt_ns,
                        CueLog *cues) {
    Point to = feet_of(world);
    int64_t looks =
        1 + (int64_t)((fabs(to.x - from.x) + fabs(to.y - from.y)) / 4) + dt_ns / MILLISECONDS(10);
    for (int64_t look = 1; look < looks && is_in_play(world); look++) {
        double part = (double)look / (double)looks;
        touch(world, def, (Point){lerp(from.x, to.x, part), lerp(from.y, to.y, part)},
              world->time_ns - dt_ns + dt_ns * look / looks, cues);
    }
    if (is_in_play(world)) {
        touch(world, def, to, world->time_ns, cues);
    }
}

void world_step(World *world, const ef_player_def *def, ef_controls controls, int64_t dt_ns,
                CueLog *cues) {
    if (world->finished) {
        return;
    }
    world->time_ns += dt_ns;
    bombs_step(world, dt_ns, cues);
    ef_player *player = &world->player;
    if (world->dead_ns > 0) {
        player->jump.took_off = false;
        world->dead_ns -= dt_ns;
        if (world->dead_ns <= 0) {
            spawn(world, def);
            cue_add(cues, CUE_SPAWN, feet_of(world), 0);
        }
        return;
    }
    Point from = feet_of(world);
    double fall_speed = player->jump.velocity;
    bool was_on_ground = player->on_ground;
    ef_platform platforms[MAX_MOVERS];
    ef_map map = world_map(world, dt_ns, platforms);
    ef_player_step(player, def, &map, controls, dt_ns);
    if (player->jump.took_off) {
        cue_add(cues, CUE_JUMP, from, 0);
    } else if (player->on_ground && !was_on_ground) {
        cue_add(cues, CUE_LAND, feet_of(world), fall_speed);
    }
    if (player->crushed) {
        die(world, feet_of(world), cues);
    }
    crumble_step(world, dt_ns, cues);
    touch_along(world, def, from, dt_ns, cues);
    if (player->on_ground != was_on_ground || world->dead_ns > 0) {
        world->trail = world_hash(world, 0);
    }
}

Point world_predict(const World *world, const ef_player_def *def, ef_controls controls,
                    double fraction) {
    if (!is_in_play(world)) {
        return feet_of(world);
    }
    ef_platform platforms[MAX_MOVERS];
    ef_map map = world_map(world, 0, platforms);
    ef_player ahead = ef_player_predict(&world->player, def, &map, controls, fraction);
    if (world->player.platform >= 0) {
        /* The library's platforms stand still, and ours are drawn where they will be. */
        int index = world->player.platform;
        Point lift = mover_position(&world->level->platforms[index],
                                    world->time_ns + nearest(fraction * EF_TICK_NS));
        ahead.x += lift.x - platforms[index].x;
        ahead.y += lift.y - platforms[index].y;
    }
    return (Point){ahead.x, ahead.y};
}

int world_crystal_count(const World *world) {
    int count = 0;
    for (uint32_t bits = world->crystals; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}
