#include "sim/world.h"

#include "sim/things.h"

/* Enough for a step that is carried across the widest room, and runs back. */
enum { MAX_TURNS = 4 * (MAX_LEVEL_SIDE + 2 * MAX_MOVERS) };

static void spawn(World *world, const ef_player_def *def) {
    world->time_ns = 0;
    world->dead_ns = 0;
    world->crystals = world->kept_crystals;
    world->lag = (Lag){.field = NO_FIELD};
    world->crumbling_count = 0;
    for (int bomb = 0; bomb < MAX_BOMBS; bomb++) {
        world->lit_ns[bomb] = -1;
    }
    const Level *level = world->level;
    int passed = world->checkpoints_passed;
    Cell start = passed > 0 ? level->checkpoints[passed - 1] : level->start;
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

static inline void move_player(World *world, const ef_player_def *def, const ef_map *map,
                               ef_controls controls, int64_t dt_ns, CueLog *cues) {
    ef_player *player = &world->player;
    Point from = feet_of(world);
    double fall_speed = player->jump.velocity;
    bool was_on_ground = player->on_ground;
    ef_player_step(player, def, map, controls, dt_ns);
    if (player->jump.took_off) {
        cue_add(cues, CUE_JUMP, from, 0);
    } else if (player->on_ground && !was_on_ground) {
        cue_add(cues, CUE_LAND, feet_of(world), fall_speed);
    }
}

/* `per-frame` code speeds up or slows down the player, and not the room. A speed that a platform
   lent is the room's, so for the length of the move it is put into the player's time. */
static void move_by_frame(World *world, const ef_player_def *def, const ef_map *still,
                          const FieldFrame *frame, CueLog *cues) {
    ef_player *player = &world->player;
    double lent_vx = player->lent_vx;
    double lent_vy = player->jump.ground_velocity;
    if (world->level->rules > 2) {
        double ratio = (double)frame->length_ns / (double)frame->dt_ns;
        player->lent_vx *= ratio;
        player->jump.ground_velocity *= ratio;
    }
    move_player(world, def, still, frame->controls, frame->dt_ns, cues);
    /* A wall or a landing has set them to 0. */
    player->lent_vx = player->lent_vx != 0 ? lent_vx : 0;
    player->jump.ground_velocity = player->jump.ground_velocity != 0 ? lent_vy : 0;
}

/* A platform is part of the room, so it carries and pushes on every tick. The player's own moves
   come a frame at a time, and meet the platforms as they stand at that moment. */
static void move_in_field(World *world, const Tuning *tuning, const ef_map *map,
                          ef_controls controls, int64_t dt_ns, CueLog *cues) {
    ef_player *player = &world->player;
    ef_player_def def = tuning->player;
    ef_player_ride(player, &def, map);
    bool took_off = false;
    FieldFrame frame = {.integrator = def.jump.integrator};
    while (is_in_play(world) && !player->crushed &&
           lag_next_frame(&world->lag, world->level, feet_of(world), controls, tuning->bullet_time,
                          &frame)) {
        if (player->platform >= 0) {
            player->lent_vx = map->platforms[player->platform].dx / ef_ns_to_seconds(dt_ns);
            player->jump.ground_velocity =
                map->platforms[player->platform].dy / ef_ns_to_seconds(dt_ns);
        }
        ef_platform platforms[MAX_MOVERS];
        ef_map still = world_map(world, 0, platforms);
        still.path = map->path;
        def.jump.integrator = frame.integrator;
        move_by_frame(world, &def, &still, &frame, cues);
        /* A press in the frame that lands is kept, even if that frame outlasts the buffer. */
        if (frame.controls.jump_pressed && player->on_ground && !player->jump.took_off &&
            def.jump.buffer_time > 0) {
            player->jump.buffer_ns = later(player->jump.buffer_ns, 1);
        }
        touch_along(world, &def, &still, dt_ns, cues);
        took_off |= player->jump.took_off;
        frame.integrator = tuning->player.jump.integrator;
    }
    player->jump.took_off = took_off;
}

static void wait_for_respawn(World *world, const Tuning *tuning, ef_controls controls,
                             int64_t dt_ns, CueLog *cues) {
    /* A press made earlier than this was meant to save the last life, and would be a phantom. */
    bool in_time = world->dead_ns <= ef_seconds_to_ns(tuning->respawn_buffer);
    world->jump_waits =
        controls.jump_held && (world->jump_waits || (controls.jump_pressed && in_time));
    world->player.jump.took_off = false;
    world->dead_ns -= dt_ns;
    if (world->dead_ns <= 0) {
        spawn(world, &tuning->player);
        cue_add(cues, CUE_SPAWN, feet_of(world), 0);
    }
}

void world_step(World *world, const Tuning *tuning, ef_controls controls, int64_t dt_ns,
                CueLog *cues) {
    if (world->finished) {
        return;
    }
    world->time_ns += dt_ns;
    if (world->level->bomb_count > 0) {
        bombs_step(world, dt_ns, cues);
    }
    if (world->dead_ns > 0) {
        wait_for_respawn(world, tuning, controls, dt_ns, cues);
        return;
    }
    controls.jump_pressed |= world->jump_waits && controls.jump_held;
    world->jump_waits = false;

    ef_player *player = &world->player;
    Point from = feet_of(world);
    bool was_on_ground = player->on_ground;
    ef_platform platforms[MAX_MOVERS];
    ef_map map = world_map(world, dt_ns, platforms);
    ef_point points[MAX_TURNS];
    map.path = &(ef_path){points, MAX_TURNS, 0, false};
    if (world->level->field_count == 0) {
        move_player(world, &tuning->player, &map, controls, dt_ns, cues);
    } else if (lag_pass(&world->lag, world->level, from, controls, dt_ns)) {
        move_in_field(world, tuning, &map, controls, dt_ns, cues);
        points[0] = (ef_point){player->x, player->y}; /* its frames' paths have been looked along */
        map.path->count = 1;
    } else {
        move_player(world, &tuning->player, &map, lag_take_controls(&world->lag, controls), dt_ns,
                    cues);
    }
    if (player->crushed) {
        die(world, feet_of(world), cues);
    }
    if (world->level->crumbles) {
        crumble_step(world, dt_ns, cues);
    }
    touch_along(world, &tuning->player, &map, dt_ns, cues);
    if (world->level->rules == 2) {
        pass_checkpoints_by_rules_2(world, from, cues);
    }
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
    /* In a field the player is seen to move only on its frames. */
    ef_player ahead = world->lag.field != NO_FIELD
                          ? world->player
                          : ef_player_predict(&world->player, def, &map, controls, fraction);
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
